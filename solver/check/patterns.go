package check

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// A Pattern is something that the faults of an answer have in common.
type Pattern string

// The patterns of invalid boards.
const (
	AllEmpty      Pattern = "all-empty"       // no board has a queen
	AllAlike      Pattern = "all-alike"       // all boards are the same: an invalid one, or one for each solution
	TooFewQueens  Pattern = "too-few-queens"  // on every invalid board
	TooManyQueens Pattern = "too-many-queens" // on every invalid board
)

// The patterns of duplicates and of missing solutions.
const (
	AllRepeated    Pattern = "all-repeated"    // every solution is given equally often, and more than once
	MiddleRepeated Pattern = "middle-repeated" // every duplicate starts in the middle column
	JustOne        Pattern = "just-one"        // one solution is all there is
	MirrorsMissing Pattern = "mirrors-missing" // half of row 0 was searched, and the mirror images are missing
	OnePerFamily   Pattern = "one-per-family"  // one solution stands for all its turns and reflections
	OnePerStart    Pattern = "one-per-start"   // there is one solution for each column of row 0 that has any
	StartMissing   Pattern = "start-missing"   // exactly those with one column in row 0 are missing
)

// A faultTally counts the kinds of fault among the invalid boards.
type faultTally struct {
	along            lineSet
	empty, few, many int
	first            packedColumns // of those with a queen in each row
	likeFirst        int
}

func (f *faultTally) add(board notation.Board, n int, columns packedColumns, clashes lineSet) {
	switch queens := len(board.Queens); {
	case board.N != n || board.Flaw.Kind != 0:
	case queens == n:
		for along, clashed := range clashes {
			f.along[along] = f.along[along] || clashed
		}
		if f.first = cmp.Or(f.first, columns); columns != "" && columns == f.first {
			f.likeFirst++
		}
	case queens == 0:
		f.empty++
		f.few++
	case queens < n:
		f.few++
	default:
		f.many++
	}
}

func (j *judge) findPatterns() {
	f, given := &j.faults, len(j.firstLines)
	for along, clashed := range f.along {
		if clashed {
			j.Along = append(j.Along, solver.Constraint(along))
		}
	}
	add := func(pattern Pattern) { j.Patterns = append(j.Patterns, pattern) }
	switch {
	case j.Boards > 0 && f.empty == j.Boards:
		add(AllEmpty)
		return
	case j.Boards > 1 && (f.likeFirst == j.Boards || given == 1 && j.Invalid == 0 && j.Boards == j.Total):
		add(AllAlike)
		return
	case j.Invalid == 0:
	case f.few == j.Invalid:
		add(TooFewQueens)
	case f.many == j.Invalid:
		add(TooManyQueens)
	}
	switch {
	case j.Duplicate == 0:
	case j.everyRepeat(func(_ packedColumns, times int) bool { return times*given == j.Duplicate }):
		add(AllRepeated)
	case j.everyRepeat(func(k packedColumns, _ int) bool { return k.startsInMiddle() }):
		add(MiddleRepeated)
	}
	switch {
	case j.Missing == 0 || given == 0 || j.Invalid > 0: // An invalid board may be a missing solution that was misprinted.
	case given == 1:
		add(JustOne)
	case len(j.answer.Given) > 0: // The other patterns assume that no queens were given.
	case j.hasOnePerStart():
		add(OnePerStart)
	case j.lacksMirrors():
		add(MirrorsMissing)
	case j.hasOnePerFamily():
		add(OnePerFamily)
	case j.lacksOneStart():
		add(StartMissing)
	}
	if j.Missing > 0 && j.Invalid == 0 && given > 1 && len(j.answer.Given) == 0 {
		j.Through = j.sharedSquares()
	}
}

func (j *judge) everyRepeat(holds func(k packedColumns, times int) bool) bool {
	for k, times := range j.repeats {
		if !holds(k, times) {
			return false
		}
	}
	return true
}

func (k packedColumns) startsInMiddle() bool { return 2*int(k[0]) == len(k)-1 }

// lacksMirrors reports whether just the mirror images are missing. The boards must all start in one half of the first
// row, or they lack their images only by chance. Those that start in the middle column may have theirs.
func (j *judge) lacksMirrors() bool {
	const mirror = 4 // its place among the symmetries
	var lacking int
	var left, right bool
	for k := range j.firstLines {
		left, right = left || 2*int(k[0]) < j.N-1, right || 2*int(k[0]) > j.N-1
		if !j.wasGiven(k.solution().Symmetries()[mirror]) {
			lacking++
		} else if !k.startsInMiddle() {
			return false
		}
	}
	return lacking == j.Missing && left != right
}

func (j *judge) hasOnePerStart() bool {
	var starts [solver.MaxN]int
	for k := range j.firstLines {
		if starts[k[0]]++; starts[k[0]] > 1 {
			return false
		}
	}
	return len(j.firstLines) == j.N // From n = 7 on, and for n = 5, every column starts a solution.
}

// sharedSquares returns the squares that hold a queen on every board given, and on no missing solution.
func (j *judge) sharedSquares() (shared []solver.Square) {
	for k := range j.firstLines {
		if shared == nil {
			shared = k.solution().Squares()
		}
		shared = slices.DeleteFunc(shared, func(s solver.Square) bool { return int(k[s.Row]) != s.Col })
	}
	return slices.DeleteFunc(shared, func(s solver.Square) bool {
		_, areAllGiven := j.completions([]solver.Square{s}, len(j.firstLines))
		return !areAllGiven
	})
}

func (j *judge) hasOnePerFamily() bool {
	covered := 0
	for k := range j.firstLines {
		own := k.solution()
		family := own.Symmetries()
		same := 0
		for _, other := range family {
			if slices.Equal(other, own) {
				same++
			} else if j.wasGiven(other) {
				return false
			}
		}
		covered += len(family) / same
	}
	return covered == j.Total
}

func (j *judge) lacksOneStart() bool {
	start := j.FirstMissing[0][0]
	for k := range j.firstLines {
		if int(k[0]) == start {
			return false
		}
	}
	return j.Missing > 1 && j.Missing == len(j.FirstMissing) && j.FirstMissing[j.Missing-1][0] == start
}
