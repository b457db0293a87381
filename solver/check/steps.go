package check

import (
	"bytes"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/prose"
	"github.com/nqueens/nqueens/solver/notation"
)

// PossibleStep returns the line of a faulty board that may be only a step of the search, or 0 if the faults belong
// to the answer. The reading is of the text, and the report is on its [AnswerOf].
func PossibleStep(text []byte, r *notation.Reading, report *Report) (line int) {
	countsEveryBoard := r.HasTotal && r.Total == uint64(r.Len) // The program itself then takes them all for solutions.
	if report.Invalid+report.Duplicate == 0 || r.OneList || countsEveryBoard || r.N > solver.MaxN {
		return 0
	}
	if report.Invalid == 0 {
		line = report.FirstDuplicates[0].Line
	} else {
		line = report.FirstInvalid[0].Line
	}
	solutions := report.Boards - report.Invalid - report.Duplicate
	// A search leaves boards unfinished and passes through each solution, but a full board that clashes needs other evidence.
	isLeftByASearch := report.Duplicate > 0 || slices.ContainsFunc(report.FirstInvalid, func(b notation.Board) bool { return !isFull(b, r.N) })
	// A search refuses more boards than it accepts.
	mayBeRefused := report.Invalid > max(solutions, 1)
	countsOnlySolutions := report.HasExpected && uint64(solutions) == report.Expected && (r.HasTotal && r.Total == report.Expected || solutions == 0 && r.Denial > 0)
	showsSteps := r.Len > 1 && (isLeftByASearch && showsSearch(r) || mayBeRefused && (countsOnlySolutions || setsSolutionsApart(text, r)))
	// The search of a board below 4 has too few steps to be known by their order, and they may all have been read as one board.
	mayBeStep := func(b notation.Board) bool { return b.N <= 3 && len(b.Queens) > 0 && b.Flaw.Kind != notation.OffBoard }
	if r.N <= 3 && (report.Invalid == 0 || slices.ContainsFunc(report.FirstInvalid, mayBeStep)) {
		triesARowTwice := r.Shape == notation.Coordinates && slices.Contains(report.Along, solver.Row)
		showsSteps = showsSteps || countsOnlySolutions || isLeftByASearch || triesARowTwice || mayBeRefused && callsEachAStep(text, r)
	}
	if !showsSteps {
		return 0
	}
	return line
}

func isFull(b notation.Board, n int) bool { return b.N == n && len(b.Queens) == n && b.Flaw.Kind == 0 }

// showsSearch reports whether the boards often grow out of the one before, or shrink back from it.
// A search that shows every try does so about once in n boards.
func showsSearch(r *notation.Reading) bool {
	var previous notation.Board
	moves := 0
	for b := range r.Boards() {
		if isPartOf(previous, b) || isPartOf(b, previous) {
			moves++
		}
		previous = b
	}
	return moves > 1 && 2*r.N*moves > r.Len
}

// callsEachAStep reports whether a word such as "trying" stands right above every board.
func callsEachAStep(text []byte, r *notation.Reading) bool {
	isProgress := []bool{false} // for each line
	for remark := range prose.Remarks(string(text), 1) {
		isProgress = append(isProgress, remark.Progress)
	}
	for b := range r.Boards() {
		if b.Line > len(isProgress) || !isProgress[b.Line-1] {
			return false
		}
	}
	return true
}

// setsSolutionsApart reports whether a text prints its solutions in another way than most of its invalid boards: more often,
// or beside other words. A program that takes an invalid board for a solution prints the two alike.
func setsSolutionsApart(text []byte, r *notation.Reading) bool {
	var lines lineTable
	var solutionWords []neighbours
	solutions, invalid := map[packedColumns]int{}, map[packedColumns]int{} // how often each is printed
	above, below, invalidCount := map[int]int{}, map[int]int{}, 0
	for b, words := range withNeighbours(text, r) {
		if !isFull(b, r.N) {
			continue
		}
		key := packSquares(b.Queens)
		if lines.clashesOn(b) == (lineSet{}) {
			if solutions[key]++; solutions[key] == 1 {
				solutionWords = append(solutionWords, words)
			}
			continue
		}
		if invalid[key] > 0 || len(invalid) < maxFaultsListed {
			invalid[key]++
		}
		above[words.above]++
		below[words.below]++
		invalidCount++
	}
	times := map[int]bool{}
	for _, count := range solutions {
		times[count] = true
	}
	for _, count := range invalid {
		if len(times) > 0 && !times[1] && !times[count] {
			return true
		}
	}
	return len(solutions) > 0 && !slices.ContainsFunc(solutionWords, func(words neighbours) bool {
		return 2*above[words.above] >= invalidCount && 2*below[words.below] >= invalidCount
	})
}

// neighbours stand for the words around a board: those from the start of the board before, and those up to the start of the next.
type neighbours struct{ above, below int }

// withNeighbours yields each board with the sums of the letters around it. A letter alone is left out, since it may be a mark or a column's name.
func withNeighbours(text []byte, r *notation.Reading) iter.Seq2[notation.Board, neighbours] {
	return func(yield func(notation.Board, neighbours) bool) {
		rest, number := text, 1
		sumUpTo := func(end int) (sum int) {
			for ; number < end && len(rest) > 0; number++ {
				var line []byte
				line, rest, _ = bytes.Cut(rest, []byte("\n"))
				for i := 1; i < len(line); i++ {
					if isLetter(line[i-1]) && isLetter(line[i]) {
						sum += int(line[i])
					}
				}
			}
			return sum
		}
		var previous notation.Board
		var words neighbours
		for b := range r.Boards() {
			if words = (neighbours{words.below, sumUpTo(b.Line)}); previous.Line > 0 && !yield(previous, words) {
				return
			}
			previous = b
		}
		yield(previous, neighbours{words.below, sumUpTo(len(text) + 2)})
	}
}

// isLetter takes every byte beyond ASCII for a part of a letter.
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c >= 0x80 }
