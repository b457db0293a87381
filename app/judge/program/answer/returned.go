package answer

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver/notation"
)

// returnedBoards reads a returned board or list of boards. It also looks inside a tuple or object of several results.
func (r Run) returnedBoards() Answer {
	const mostText = 2 << 20
	value := r.Values[r.Returned]
	best := readValue(r.Values, r.Returned, r.N)
	if len(value.Items) <= 8 && best.Valid() == 0 {
		for _, part := range value.Items {
			inner := readValue(r.Values, part, r.N)
			isBetter := inner.Valid() > best.Valid() || !best.Found && inner.Found
			if isBetter && (value.Kind != recording.List || !best.Found && !r.Values[value.Items[0]].IsSequence()) {
				best = inner
			}
		}
	}
	if best.Valid() > 0 || value.Kind != recording.String && len(value.Items) == 0 {
		return best
	}
	// The checker's reader knows rarer forms, and can say what is wrong with a malformed board.
	text := value.Text
	if value.Kind != recording.String {
		text = r.Values.Text(r.Returned, mostText)
	}
	if asText := r.readText(text, notation.Options{}); !best.Found || asText.Valid() > 0 {
		return asText
	}
	return best
}

// readValue reads a value as a list of boards or as one board, in the form that makes them most like solutions.
func readValue(values recording.Values, number, n int) Answer {
	value := values[number]
	isList := value.IsSequence() || value.Kind == recording.Set
	if isList && len(value.Items) == 0 {
		return Answer{Found: true, InList: true}.checked(n, false)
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
				best, nearest = Answer{Boards: boards, Found: true, InList: !single}, nearness
			}
		}
	}
	return best.checked(n, value.Cut)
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
		boards = append(boards, notation.Board{N: n, Queens: queens, Line: i + 1, Flaw: form.Flaw(values, item, n)})
		if board.IsSolution(n, queens) {
			nearness += 2
		}
		if form.Kind == shape.Grid && len(values[item].Items) >= n {
			nearness += 0.8 // A value with a grid's shape is seldom anything but a board.
		}
		nearness += 1 / float64(1+max(len(queens)-n, n-len(queens)))
	}
	return boards, nearness / float64(len(items))
}

// OddRow returns the number of the first string in a returned list of boards that is long enough
// to be a row, and has other marks than Q and a dot. It returns 0 if there is none.
func (r Run) OddRow() int {
	for _, board := range r.Values[r.Returned].Items {
		for _, row := range r.Values[board].Items {
			if value := r.Values[row]; value.Kind == recording.String && len(value.Text) >= r.N && strings.Trim(value.Text, "Q.") != "" {
				return row
			}
		}
	}
	return 0
}

// HasLeetCodeForm reports whether a run returned a list of lists of strings of Qs and dots.
func (r Run) HasLeetCodeForm() bool {
	isOddRow := func(row int) bool {
		text := r.Values[row].Text
		return r.Values[row].Kind != recording.String || len(text) != r.N || strings.Trim(text, "Q.") != ""
	}
	isOddBoard := func(board int) bool {
		return !r.Values[board].IsSequence() || len(r.Values[board].Items) == 0 || slices.ContainsFunc(r.Values[board].Items, isOddRow)
	}
	return r.Values[r.Returned].IsSequence() && !slices.ContainsFunc(r.Values[r.Returned].Items, isOddBoard)
}
