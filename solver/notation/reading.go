// Package notation turns boards into text, and text into boards.
//
// Reading has five stages, and the context is checked between them:
//
//  1. The bytes are normalised (normalise.go).
//  2. The text is split into sections: the learner's part of a judge's panel, and
//     then each run of the program (read.go, and package prose).
//  3. A section is scanned into chains of values (package scan). A reader for each shape
//     makes a candidate of them (grid.go, columns.go, pairs.go). No reader
//     changes the chains, or knows of another.
//  4. The candidate that explains the most values wins. One that ties with it, or has
//     boards in text that it leaves out, is a rival to ask about (rank.go).
//  5. The remaining lines are searched for a total or an error (remarks.go, totals.go).
package notation

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// MaxLargeN is the size of the largest board that is read with [Options.Large].
const MaxLargeN = 1_000_000

// maxBytes keeps every count of lines and values within an int32.
const maxBytes = 32 << 20

// Errors that [Read] wraps, beside [solver.ErrSize].
var (
	ErrTooLong  = errors.New("text is longer than 32 MB")
	ErrTooDense = errors.New("text has too many short rows or lists for its length")
	ErrEncoding = errors.New("text is neither UTF-8 nor UTF-16 with a byte-order mark")
)

// A Shape is one of the three ways to print a board.
type Shape string

// The shapes.
const (
	Grids       Shape = "grid"        // a mark for every square
	ColumnLists Shape = "columns"     // the queen's column in each row, or its bit
	Coordinates Shape = "coordinates" // pairs, algebraic squares or FEN
)

// An Origin is the number that a text gives to the first row and column.
type Origin string

// The origins.
const (
	FromZero Origin = "0"
	FromOne  Origin = "1"
)

// Options overrule what [Read] would work out from the text. Each may be left zero.
type Options struct {
	N      int
	Shape  Shape
	Origin Origin
	// Counting says that the program was to count solutions, so a number alone is a total.
	Counting bool
	// Large allows sizes above [solver.MaxN], up to [MaxLargeN].
	Large bool
}

func (o Options) check() error {
	switch {
	case !slices.Contains([]Shape{"", Grids, ColumnLists, Coordinates}, o.Shape):
		return fmt.Errorf("unknown shape %q: use grid, columns or coordinates", string(o.Shape))
	case !slices.Contains([]Origin{"", FromZero, FromOne}, o.Origin):
		return fmt.Errorf("cannot count from %q: use 0 or 1", string(o.Origin))
	}
	return o.checkSize(o.N)
}

func (o Options) checkSize(n int) error {
	most := solver.MaxN
	if o.Large {
		most = MaxLargeN
	}
	if n < 0 || n > most {
		return fmt.Errorf("%w: n is %d, and must be 1 to %d", solver.ErrSize, n, most)
	}
	return nil
}

// A Reading is what a text was taken to say.
type Reading struct {
	// Options say how it was read. N is the commonest size, and is 0 if nothing
	// shows one. Shape is empty if there are no boards, and Origin if it has no bearing.
	Options
	// Queen and Vacant are a grid's first marks for a queen and an empty square.
	Queen, Vacant string
	// Masks is set if lists give each column as a bit, as [2, 8, 1, 4] does, and
	// SlotZero if each starts with the unused slot of an array counted from 1.
	Masks, SlotZero bool
	// Panel is set if the text is a judge's panel, of which only the learner's part was read.
	Panel bool
	// OtherForm is the line of a panel's expected boards, if they are written in another form than the program's.
	OtherForm int
	// Denial is the line that says that there is no solution, if that comes after boards or a total above 0.
	Denial int
	// Rivals are the options for other readings that fit the text about as well.
	Rivals []Options

	// Len counts the boards, malformed ones too. OneList is set if one pair of brackets holds them all.
	Len     int
	OneList bool
	// None is set if the text has no boards and says so, as "[]" does.
	None bool
	// Blank is set if it has nothing but white space.
	Blank bool
	// Total is the number of solutions that the text states, if HasTotal is set.
	Total    uint64
	HasTotal bool
	// Truncated is set if the output was cut short. A board that the cut runs through
	// is left out. Omitted counts the boards that are not shown, if the text says.
	Truncated bool
	Omitted   int
	// Crashed is set if a text with no boards reports an exception, and
	// NegativeIndex if that is about an index of −1.
	Crashed, NegativeIndex bool

	// Skipped counts the lines passed over, but for those that are blank or only
	// punctuation. FirstSkipped holds up to 200 of them.
	Skipped      int
	FirstSkipped []Line

	boards packedBoards
	sizes  sizeTally // of the boards
}

// A Line is a line of the text, numbered from 1.
type Line struct {
	Number int
	Text   string
}

// Boards returns the boards in the order of the text.
func (r *Reading) Boards() iter.Seq[Board] { return r.boards.all }
