package check

import (
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// AnswerOf returns the answer that a text gives, for the task All. It leaves out the
// incidental boards: the one that a search starts from or leaves behind, and those that it
// prints on its way. Their number is r.Len less the report's Boards.
func AnswerOf(r *notation.Reading) Answer {
	answer := Answer{
		N: r.N, Boards: r.Boards(), Truncated: r.Truncated, Omitted: r.Omitted,
		Threw: r.NegativeIndex, Total: r.Total, HasTotal: r.HasTotal,
	}
	// A list holds only results, so an unfinished board in one is a fault.
	if !r.OneList && r.Len > 1 && r.N > 3 && r.N <= solver.MaxN {
		answer.Boards = withoutIncidental(r)
	}
	return answer
}

func withoutIncidental(r *notation.Reading) iter.Seq[notation.Board] {
	isUnfinished := func(b notation.Board) bool { return b.N == r.N && b.Flaw.Kind == 0 && len(b.Queens) < r.N }
	var previous notation.Board
	var place, unfinished, steps int
	startsAtZero := false // The first board is a list of zeros, and a solution follows.
	reached, isRepeated := map[packedColumns]bool{}, false
	for b := range r.Boards() {
		if place++; isUnfinished(b) {
			unfinished++
		}
		if isStep(previous, b) {
			steps++
		}
		if isFull(b, r.N) && isStep(previous, b) {
			reached[packSquares(b.Queens)] = true
		} else if isFull(b, r.N) && len(reached) > 0 {
			isRepeated = isRepeated || reached[packSquares(b.Queens)]
		}
		if place == 2 && r.Shape == notation.ColumnLists {
			_, clashes := FirstClash(b)
			startsAtZero = !clashes && len(b.Queens) == r.N && len(previous.Queens) == r.N && !slices.ContainsFunc(previous.Queens, func(queen solver.Square) bool { return queen.Col > 0 })
		}
		previous = b
	}
	isTrace := steps > 2 && 4*steps > r.Len
	return func(yield func(notation.Board) bool) {
		var previous notation.Board
		place := 0
		for b := range r.Boards() {
			place++
			isBare := len(b.Queens) <= 1 && (place == 1 || place == r.Len) && unfinished <= 2 && unfinished < r.Len
			isIncidental := isUnfinished(b) && (isTrace || isBare) || place == 1 && startsAtZero
			// If the last steps are printed again as solutions, only those copies are the answer.
			isIncidental = isIncidental || isTrace && isRepeated && isStep(previous, b)
			if previous = b; !isIncidental && !yield(b) {
				return
			}
		}
	}
}

// isStep reports whether a board is the one before with one more queen.
func isStep(before, after notation.Board) bool {
	return len(after.Queens) == len(before.Queens)+1 && (len(before.Queens) == 0 || isPartOf(before, after))
}

// isPartOf reports whether a board has some of another's queens, and no others.
func isPartOf(part, whole notation.Board) bool {
	isLifted := func(queen solver.Square) bool { return !slices.Contains(whole.Queens, queen) }
	return 0 < len(part.Queens) && len(part.Queens) < len(whole.Queens) && len(whole.Queens) <= whole.N && !slices.ContainsFunc(part.Queens, isLifted)
}
