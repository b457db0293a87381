package check

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// A Pattern is something that the faults of an answer have in common.
type Pattern string

// The patterns of invalid boards.
const (
	RowClashes          Pattern = "row-clashes"           // every clash is on a row
	ColumnClashes       Pattern = "column-clashes"        // on a column
	DiagonalClashes     Pattern = "diagonal-clashes"      // on a diagonal
	AntiDiagonalClashes Pattern = "anti-diagonal-clashes" // on an anti-diagonal
	SlantedClashes      Pattern = "slanted-clashes"       // on diagonals of both kinds
	AllEmpty            Pattern = "all-empty"             // no board has a queen
	AllAlike            Pattern = "all-alike"             // there are several boards, and all are the same
	TooFewQueens        Pattern = "too-few-queens"        // on every invalid board
	TooManyQueens       Pattern = "too-many-queens"       // on every invalid board
)

// The patterns of duplicates and of missing solutions.
const (
	AllRepeated    Pattern = "all-repeated"    // every solution is given equally often, and more than once
	MiddleRepeated Pattern = "middle-repeated" // every duplicate starts in the middle column
	JustOne        Pattern = "just-one"        // one solution is all there is
	MirrorsMissing Pattern = "mirrors-missing" // exactly the left-right mirror images are missing
	OnePerFamily   Pattern = "one-per-family"  // one solution stands for all its turns and reflections
	StartMissing   Pattern = "start-missing"   // exactly those with one column in row 0 are missing
)

// faults tallies the invalid boards.
type faults struct {
	clashes          [solver.Row + 1]int
	clashing         int
	empty, few, many int
	first            key
	likeFirst        int
}

func (f *faults) note(board notation.Board, n int, columns key, clashes []solver.Attack) {
	for _, clash := range clashes {
		f.clashes[clash.Along]++
	}
	switch queens := len(board.Queens); {
	case board.N != n || board.Flaw.Kind != 0:
	case clashes != nil:
		if f.clashing++; f.first == "" {
			f.first = columns
		}
		if columns != "" && columns == f.first {
			f.likeFirst++
		}
	case queens == 0:
		f.empty++
		f.few++
	case queens < n:
		f.few++
	case queens > n:
		f.many++
	}
}

func (j *judge) findPatterns() {
	f, boards, given := &j.faults, j.Report.Boards, len(j.firstLines)
	holds := func(pattern Pattern, holds bool) bool {
		if holds {
			j.Patterns = append(j.Patterns, pattern)
		}
		return holds
	}
	if boards == 0 || holds(AllEmpty, f.empty == boards) ||
		holds(AllAlike, boards > 1 && (f.likeFirst == boards || given == 1 && j.Invalid == 0 && j.Missing > 0)) {
		return
	}
	if j.Invalid > 0 {
		holds(TooFewQueens, f.few == j.Invalid)
		holds(TooManyQueens, f.many == j.Invalid)
	}
	if f.clashing > 0 {
		all := f.clashes[solver.Row] + f.clashes[solver.Column] + f.clashes[solver.Diagonal] + f.clashes[solver.AntiDiagonal]
		_ = holds(RowClashes, f.clashes[solver.Row] == all) ||
			holds(ColumnClashes, f.clashes[solver.Column] == all) ||
			holds(DiagonalClashes, f.clashes[solver.Diagonal] == all) ||
			holds(AntiDiagonalClashes, f.clashes[solver.AntiDiagonal] == all) ||
			holds(SlantedClashes, f.clashes[solver.Diagonal]+f.clashes[solver.AntiDiagonal] == all)
	}
	if j.Duplicate > 0 {
		_ = holds(AllRepeated, len(j.repeats) == given && j.everyRepeat(func(_ key, times int) bool { return times*given == j.Duplicate })) ||
			holds(MiddleRepeated, j.everyRepeat(func(k key, _ int) bool { return j.startsInMiddle(k) }))
	}
	if j.Missing > 0 && given > 0 {
		_ = holds(JustOne, boards == 1) || holds(MirrorsMissing, j.lacksMirrors()) ||
			holds(OnePerFamily, j.hasOnePerFamily()) || holds(StartMissing, j.lacksOneStart())
	}
}

func (j *judge) everyRepeat(holds func(k key, times int) bool) bool {
	for k, times := range j.repeats {
		if j.pace.Spend(16); !holds(k, times) {
			return false
		}
	}
	return true
}

func (j *judge) startsInMiddle(k key) bool { return 2*int(k[0]) == j.n-1 }

func (j *judge) has(k key) bool {
	j.pace.Spend(64)
	_, given := j.firstLines[k]
	return given
}

// lacksMirrors allows for the middle column, where a search of half the first row
// finds both images.
func (j *judge) lacksMirrors() bool {
	lacking := 0
	for k := range j.firstLines {
		if !j.has(k.mirrored()) {
			lacking++
		} else if !j.startsInMiddle(k) {
			return false
		}
	}
	return lacking == j.Missing
}

func (j *judge) hasOnePerFamily() bool {
	covered := 0
	for k := range j.firstLines {
		var family []key
		for turned, i := k, 0; i < 4; turned, i = turned.turned(), i+1 {
			family = append(family, turned, turned.mirrored())
		}
		if slices.ContainsFunc(family, func(other key) bool { return other != k && j.has(other) }) {
			return false
		}
		slices.Sort(family)
		covered += len(slices.Compact(family))
	}
	return covered == j.Total
}

func (j *judge) lacksOneStart() bool {
	start := j.FirstMissing[0][0]
	for k := range j.firstLines {
		if j.pace.Spend(16); int(k[0]) == start {
			return false
		}
	}
	return j.Missing > 1 && j.Missing == len(j.FirstMissing) && j.FirstMissing[j.Missing-1][0] == start
}

func (k key) mirrored() key {
	columns := make([]byte, len(k))
	for row := range len(k) {
		columns[row] = byte(len(k)-1) - k[row]
	}
	return key(columns)
}

// turned returns the board after a quarter turn.
func (k key) turned() key {
	columns := make([]byte, len(k))
	for row := range len(k) {
		columns[k[row]] = byte(len(k) - 1 - row)
	}
	return key(columns)
}
