// Package shape reads queens out of a program's values: grids, lists of columns, pairs and bit masks.
package shape

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// A Kind is a way to hold a board.
type Kind string

const (
	Grid    Kind = "grid"    // rows of marks, or all the marks in one row
	Columns Kind = "columns" // the queen's column under each row's index or key
	Bits    Kind = "bits"    // a mask for each row
	Pairs   Kind = "pairs"   // a row and a column for each queen
)

type Form struct {
	Kind Kind
	// FirstRow and FirstCol are the numbers that the program gives to row 0 and column 0.
	FirstRow, FirstCol int
	// Mark is how a grid shows a queen. If it is empty, every mark that is not blank is a queen.
	Mark string
}

var blanks = []string{"", ".", "-", "_", " ", "0", "False", "false", "None", "null", "undefined", "?", "·", "□"}

// IsBlank reports whether a mark is one that programs use for an empty square.
func IsBlank(mark string) bool { return slices.Contains(blanks, mark) }

// Forms returns the forms that some values might have, the plainest first.
func Forms(values recording.Values, numbers []int) []Form {
	var forms []Form
	for _, mark := range append(marks(values, numbers), "") {
		forms = append(forms, Form{Kind: Grid, Mark: mark}, Form{Grid, 1, 1, mark})
	}
	return append(forms,
		Form{Kind: Pairs}, Form{Kind: Pairs, FirstRow: 1, FirstCol: 1},
		Form{Kind: Columns}, Form{Kind: Columns, FirstCol: 1}, Form{Kind: Columns, FirstRow: 1, FirstCol: 1},
		Form{Kind: Bits},
	)
}

// marks returns the first few marks that could be a queen in a grid.
func marks(values recording.Values, numbers []int) []string {
	const mostLooks, mostMarks = 60, 4
	var found []string
	for _, number := range numbers[:min(len(numbers), mostLooks)] {
		rows := values[number].Items
		for _, row := range rows[:min(len(rows), 2*solver.MaxN)] {
			for _, mark := range cells(values, row) {
				if len(found) < mostMarks && !IsBlank(mark) && !slices.Contains(found, mark) {
					found = append(found, mark)
				}
			}
		}
	}
	return found
}

// No value with more items than this is a board.
const mostItems = solver.MaxN * solver.MaxN

// cells returns the marks in a row. It returns nil if the value is no row.
func cells(values recording.Values, number int) []string {
	row := values[number]
	if row.Kind == recording.String && len(row.Text) <= mostItems {
		if spaced := strings.Fields(row.Text); len(spaced) > 1 {
			return spaced
		}
		return strings.Split(strings.TrimSpace(row.Text), "")
	}
	if !row.IsSequence() || len(row.Items) > mostItems {
		return nil
	}
	marks := make([]string, len(row.Items))
	for i, item := range row.Items {
		marks[i] = strings.TrimSpace(values[item].Text)
		// A mark may be a word, but one such as ".Q.." is a whole row.
		if len(values[item].Items) > 0 || len(marks[i]) > 3 && strings.ContainsAny(marks[i], ".-_") {
			return nil
		}
	}
	return marks
}

// Read returns the queens that a value holds. It reports false if the value does not have the form.
func (f Form) Read(values recording.Values, number, n int) ([]solver.Square, bool) {
	value := values[number]
	switch {
	case len(value.Items) > mostItems:
		return nil, false
	case f.Kind == Pairs && (value.IsSequence() || value.Kind == recording.Set):
		return f.readPairs(values, value, n)
	case f.Kind == Grid && value.IsSequence():
		return f.readGrid(values, number, n)
	case f.Kind == Columns && value.HasKeys(), (f.Kind == Columns || f.Kind == Bits) && value.IsSequence():
		return f.readColumns(values, value, n)
	}
	return nil, false
}

func (f Form) readGrid(values recording.Values, number, n int) ([]solver.Square, bool) {
	var rows [][]string
	if flat := cells(values, number); n > 1 && len(flat) == n*n {
		rows = slices.Collect(slices.Chunk(flat, n))
	} else {
		for _, row := range values[number].Items {
			rows = append(rows, cells(values, row))
		}
	}
	var queens []solver.Square
	for r, row := range rows {
		if len(row) < n+f.FirstCol {
			return nil, false
		}
		for c, mark := range row {
			if f.Mark == "" && IsBlank(mark) || f.Mark != "" && mark != f.Mark {
				continue
			}
			queen := solver.Square{Row: r - f.FirstRow, Col: c - f.FirstCol}
			if !queen.On(n) {
				return nil, false
			}
			queens = append(queens, queen)
		}
	}
	return queens, true
}

// Flaw says what is wrong with the size of a finished board. While it searches, a program may use a larger grid than it needs.
func (f Form) Flaw(values recording.Values, number, n int) notation.Flaw {
	rows := values[number].Items
	switch {
	case f.Kind == Pairs || values[number].HasKeys() || f.Kind == Grid && n > 1 && len(cells(values, number)) == n*n:
	case f.Kind != Grid && len(rows) > n+1:
		return notation.Flaw{Kind: notation.WrongLength, Got: len(rows)}
	case f.Kind == Grid && len(rows) != n+f.FirstRow:
		return notation.Flaw{Kind: notation.WrongHeight, Got: len(rows)}
	case f.Kind == Grid:
		for i, row := range rows {
			if width := len(cells(values, row)); width != n+f.FirstCol {
				return notation.Flaw{Kind: notation.WrongWidth, Row: i, Got: width}
			}
		}
	}
	return notation.Flaw{}
}

// readColumns reads a column for each row. An entry that is off the board means
// an empty row, as programs write −1, 0 or None there.
func (f Form) readColumns(values recording.Values, value recording.Value, n int) ([]solver.Square, bool) {
	var queens []solver.Square
	for i, item := range value.Items {
		row := i
		if value.HasKeys() {
			key, err := strconv.Atoi(values[value.Items[i-i%2]].Text)
			if err != nil {
				return nil, false
			}
			if row = key; i%2 == 0 {
				continue
			}
		}
		col, isInt := values[item].Int()
		if f.Kind == Bits {
			col, isInt = Bit(col), isInt && col&(col-1) == 0
		}
		if !isInt && values[item].Kind != recording.None || col > n {
			return nil, false
		}
		if queen := (solver.Square{Row: row - f.FirstRow, Col: col - f.FirstCol}); isInt && queen.On(n) {
			queens = append(queens, queen)
		}
	}
	return queens, true
}

// Bit returns the index of a mask's only bit, or −1 if it has none or several.
func Bit(mask int) int {
	if bits.OnesCount(uint(mask)) != 1 {
		return -1
	}
	return bits.TrailingZeros(uint(mask))
}

func (f Form) readPairs(values recording.Values, value recording.Value, n int) ([]solver.Square, bool) {
	var queens []solver.Square
	for _, item := range value.Items {
		if values[item].Kind == recording.None {
			continue
		}
		queen, isPair := pair(values, values[item])
		if !isPair {
			return nil, false
		}
		queen = solver.Square{Row: queen.Row - f.FirstRow, Col: queen.Col - f.FirstCol}
		if queen.On(n) {
			queens = append(queens, queen)
		} else if queen.Row >= n || queen.Col >= n {
			return nil, false
		}
	}
	return queens, true
}

// pair reads [row, column], or an object whose first two fields are those.
func pair(values recording.Values, value recording.Value) (solver.Square, bool) {
	var first, second int
	switch {
	case value.IsSequence() && len(value.Items) == 2:
		first, second = value.Items[0], value.Items[1]
	case value.HasKeys() && len(value.Items) >= 4:
		first, second = value.Items[1], value.Items[3]
		if name := strings.ToLower(values[value.Items[0]].Text); name == "x" || strings.HasPrefix(name, "c") {
			first, second = second, first
		}
	}
	row, isRow := values[first].Int()
	col, isCol := values[second].Int()
	return solver.Square{Row: row, Col: col}, isRow && isCol
}
