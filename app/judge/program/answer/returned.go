package answer

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver/notation"
)

func returnedCount(run Run) Answer {
	count, isInt := run.Values[run.Returned].Int()
	return Answer{Count: count, HasCount: isInt, Found: isInt}
}

// returnedBoards reads a returned board or list of boards. It also looks inside a tuple or object of several results.
func returnedBoards(run Run) Answer {
	value := run.Values[run.Returned]
	best := readValue(run.Values, run.Returned, run.N)
	if len(value.Items) <= 8 && best.solutions(run.N) == 0 {
		for _, part := range value.Items {
			inner := readValue(run.Values, part, run.N)
			isBetter := inner.solutions(run.N) > best.solutions(run.N) || !best.Found && inner.Found
			if isBetter && (value.Kind != recording.List || !best.Found && !run.Values[value.Items[0]].IsSequence()) {
				best = inner
			}
		}
	}
	if best.solutions(run.N) > 0 || value.Kind != recording.String && len(value.Items) == 0 {
		return best
	}
	// The checker's reader knows rarer forms, and can say what is wrong with a malformed board.
	text := value.Text
	if value.Kind != recording.String {
		text = run.Values.Text(run.Returned, mostText)
	}
	if asText := readText(text, run); !best.Found || asText.solutions(run.N) > 0 {
		return asText
	}
	return best
}

// readValue reads a value as a list of boards or as one board, in the form that makes them most like solutions.
func readValue(values recording.Values, number, n int) Answer {
	value := values[number]
	isList := value.IsSequence() || value.Kind == recording.Set
	if isList && len(value.Items) == 0 {
		return Answer{Found: true}
	}
	var best Answer
	nearest := -1.0
	for _, single := range []bool{false, true} {
		items := value.Items
		if single {
			items = []int{number}
		} else if !isList {
			continue
		}
		for _, form := range shape.Forms(values, items) {
			boards, nearness := readBoards(values, items, form, n)
			if boards != nil && nearness > nearest {
				best, nearest = Answer{Boards: boards, Found: true, Single: single, Cut: value.Cut}, nearness
			}
		}
	}
	return best
}

// readBoards reads each item as a board of one form, or returns nil if one does not
// fit. Its score is higher the more the boards are like solutions.
func readBoards(values recording.Values, items []int, form shape.Form, n int) ([]notation.Board, float64) {
	var boards []notation.Board
	nearness := 0.0
	for i, item := range items {
		queens, fits := form.Read(values, item, n)
		if !fits {
			return nil, 0
		}
		boards = append(boards, notation.Board{N: n, Queens: queens, Line: i + 1})
		if shape.IsSolution(queens, n) {
			nearness += 2
		}
		if form.Kind == shape.Grid && len(values[item].Items) >= n {
			nearness += 0.8 // A value with a grid's shape is seldom anything but a board.
		}
		nearness += 1 / float64(1+max(len(queens)-n, n-len(queens)))
	}
	return boards, nearness / float64(len(items))
}

// HasLeetCodeForm reports whether a run returned a list of lists of strings of Qs and dots.
func HasLeetCodeForm(run Run) bool {
	isOddRow := func(row int) bool {
		text := run.Values[row].Text
		return run.Values[row].Kind != recording.String || len(text) != run.N || strings.Trim(text, "Q.") != ""
	}
	isOddBoard := func(board int) bool {
		return !run.Values[board].IsSequence() || slices.ContainsFunc(run.Values[board].Items, isOddRow)
	}
	return run.Values[run.Returned].IsSequence() && !slices.ContainsFunc(run.Values[run.Returned].Items, isOddBoard)
}
