package output

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/trace"
)

// smallestLesson is the smallest board with a search worth watching.
const smallestLesson = 4

// explain adds what the output shows about the cause of a wrong answer. It names a mistake only if no other
// known mistake gives the same output, and few unknown bugs would give it by chance.
func (f *finding) explain(v *judge.Verdict) {
	r := f.report
	for _, mistake := range r.Suspects {
		v.Matches = append(v.Matches, string(mistake))
	}
	isTelling := r.Boards > 0 || f.reading.NegativeIndex || r.WrongTotal && f.reading.Total > r.Expected
	switch {
	case r.Right() && !f.reading.NegativeIndex:
	case f.crash() != "" && f.onlyLacksBoards():
		v.Unclear = []string{"The error may be why solutions are missing, so fix the error first."}
	case len(r.Suspects) == 1 && isTelling:
		nameSuspect(v, r.Suspects[0], r.N)
	case r.Boards == 0 && f.reading.Total == 0:
		v.Unclear = []string{"Many different bugs find no solutions at all, so this output cannot show which one you have.", sizeToTry(r)}
	case len(r.Suspects) > 0:
		v.Unclear = []string{"More than one bug gives exactly this output, so it cannot show which one you have.", sizeToTry(r)}
	case r.Boards == 0 && r.WrongTotal:
		v.Unclear = []string{"A total alone cannot show what is wrong. Print the boards too, and check those."}
	default:
		v.Shared = shared(r)
	}
}

func nameSuspect(v *judge.Verdict, mistake trace.Mistake, n int) {
	fault := listing.Describe(mistake)
	if mistake == trace.NoUnmark { // The listing's words are about its own sets, which the learner's program may not have.
		fault.Effect = "A queen’s marks stay after the queen is lifted, so they block later branches."
		fault.Fix = "After the recursive call, undo every change that you made to place the queen: the board, and any sets or flags."
	}
	n, step := firstWrongStep(mistake, n)
	v.Suspects, v.Unclear = []string{string(mistake)}, nil
	v.Diagnoses = []judge.Diagnosis{{
		Mistake:  string(mistake),
		Title:    "Consistent with the mistake “" + fault.Title + "”",
		Effect:   fault.Effect,
		Fix:      fault.Fix,
		Link:     fmt.Sprintf("n=%d&step=%d&mistake=%s", n, step, mistake),
		LinkText: fmt.Sprintf("See it go wrong at step %d of n = %d", step, n),
	}}
}

// sizeToTry names a size on which the mistakes that match give different numbers of boards.
func sizeToTry(r *check.Report) string {
	if r.N == 1 {
		return "No queen can be attacked at this size, so look at how you store and return a finished board."
	}
	if len(r.Suspects) == 0 && r.N <= 5 {
		return "Try n = 1, where no queen can be attacked. If that finds nothing either, look at how you store and return a finished board."
	}
	mistakes := r.Suspects
	if r.Boards == 0 && r.N > trace.MaxFaultyIndexed || mistakes == nil {
		mistakes = []trace.Mistake{trace.NoUnmark, trace.AbsDiagonal, trace.IntegerSlope} // These mistakes find no solution on most boards.
	}
	for _, n := range []int{5, 6, 4, 7} {
		var results []string
		counts := map[int]bool{}
		for _, mistake := range mistakes {
			count := boardsFound(mistake, n)
			counts[count] = true
			results = append(results, fmt.Sprintf("%d with “%s”", count, listing.Describe(mistake).Title))
		}
		if n != r.N && len(counts) == len(mistakes) {
			return fmt.Sprintf("Try n = %d, where the common bugs give different results. A correct program finds %d solutions there. A wrong one finds %s.",
				n, boardsFound("", n), words.List(results, "and"))
		}
	}
	return "Try n = 5 and n = 6, and check those outputs too."
}

func boardsFound(mistake trace.Mistake, n int) (count int) {
	cursor, _ := trace.NewFaulty(n, mistake) // The callers' sizes are small.
	for cursor.Forward() {
		if cursor.Step().Kind == trace.Solution {
			count++
		}
	}
	return count
}

// passes reports whether a faulty program gives the right answer for a small size.
func passes(mistake trace.Mistake, n int) bool {
	right := boardsFound("", n)
	return boardsFound(mistake, n) == right && (mistake != trace.NoCopy || right == 0)
}

// firstWrongStep returns the size and step at which to show a mistake. It prefers the learner's own size to a small one.
func firstWrongStep(mistake trace.Mistake, own int) (n int, step int64) {
	for _, n = range []int{own, 5, 6, trace.MaxFaultyIndexed} {
		if cursor, err := trace.NewFaulty(n, mistake); err == nil {
			if step, ok := cursor.FirstWrongStep(); ok {
				return n, step
			}
		}
	}
	return n, 0
}

var patterns = map[check.Pattern]string{
	check.AllEmpty:       "Every board is empty. That often means the working board was stored without a copy, and backtracking emptied it.",
	check.AllAlike:       "Every board is the same. That often means the working board was stored without a copy.",
	check.TooFewQueens:   "Every invalid board has too few queens. Check that you store a board only after its last row is filled.",
	check.TooManyQueens:  "Every invalid board has too many queens. Check that you take each queen off the board when you backtrack.",
	check.AllRepeated:    "Every solution is repeated equally often. The search may run more than once, or place the same queens in another order.",
	check.MiddleRepeated: "Every duplicate starts in the middle column. If you add mirror images, do not add them for those boards: the search already finds them.",
	check.JustOne:        "If your program has to find every solution, it stops at the first or refuses the others.",
	check.OnePerStart:    "There is one board for each column of the first row. Below that row, your search may return as soon as it finds a solution.",
	check.MirrorsMissing: "Exactly the mirror images of your boards are missing. If you search half of the first row, add each board’s mirror image.",
	check.OnePerFamily:   "Exactly the turned and mirrored copies of your boards are missing. Each of those counts as a solution too.",
}

var onlyAlong = [...]string{
	solver.Row:          "Every clash is on a row. Check that each row gets one queen, and that you take it off again.",
	solver.Column:       "Every clash is on a column. Look at how you test columns.",
	solver.Diagonal:     "Every clash is on a diagonal (↘), where row − column is equal. Look at how you test that direction.",
	solver.AntiDiagonal: "Every clash is on an anti-diagonal (↙), where row + column is equal. Look at how you test that direction.",
}

func shared(r *check.Report) (lines []string) {
	switch {
	case slices.Contains(r.Patterns, check.AllAlike): // One board stored again and again says nothing about the program's tests.
	case len(r.Along) == 1:
		lines = append(lines, onlyAlong[r.Along[0]])
	case slices.Equal(r.Along, []solver.Constraint{solver.Diagonal, solver.AntiDiagonal}):
		lines = append(lines, "Every clash is on a diagonal (↘) or an anti-diagonal (↙). Look at how you test those two directions.")
	}
	for _, pattern := range r.Patterns {
		if pattern == check.StartMissing {
			lines = append(lines, fmt.Sprintf("Exactly the solutions with a queen on row 0, column %d are missing. "+
				"Check where your loop over the columns starts and ends.", r.FirstMissing[0][0]))
		} else if pattern == check.AllEmpty && (r.Boards == 1 || r.Total == 0) {
			lines = append(lines, "No queen is on the board. Print it only when the search finds a solution, and before the queens come off again.")
		} else if isSymmetry := pattern == check.MirrorsMissing || pattern == check.OnePerFamily; !isSymmetry || r.Boards > 2 { // So few boards would fit a symmetry by chance.
			lines = append(lines, patterns[pattern])
		}
	}
	if r.Astray > 0 && r.Astray == r.Invalid {
		lines = append(lines, "Every invalid board is a solution, but a given queen is missing. Check that your search does not move the given queens.")
	}
	if len(lines) == 0 && r.Missing > 0 && r.Invalid == 0 && r.Boards > 0 {
		lines = append(lines, "Every board is valid, so your program may refuse some safe squares, or stop early.")
	}
	return lines
}
