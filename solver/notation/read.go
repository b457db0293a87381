package notation

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// maxBytes keeps every count of lines and values within an int32.
const maxBytes = 32 << 20

// Errors that [Read] wraps, beside [solver.ErrSize].
var (
	ErrTooLong  = errors.New("text is longer than 32 MB")
	ErrEncoding = errors.New("text is neither UTF-8 nor UTF-16 with a byte-order mark")
)

// A Shape is one of the three ways to print a board.
type Shape string

// The shapes.
const (
	Grids       Shape = "grid"        // a mark for every square
	ColumnLists Shape = "columns"     // the queen's column in each row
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
}

// A Reading is what a text was taken to say.
type Reading struct {
	// Options say how it was read. N is the commonest size, and is 0 if nothing
	// shows one. Shape is empty if there are no boards, and Origin if it has no bearing.
	Options
	// Queen and Vacant are a grid's first marks for a queen and an empty square.
	Queen, Vacant string
	// Rivals select the other readings that the text bears.
	Rivals []Options

	// Len counts the boards, malformed ones too.
	Len int
	// None is set if the text has no boards and says so, as "[]" does.
	None bool
	// Blank is set if it has nothing but white space.
	Blank bool
	// Truncated is set if the output was cut short. A board that the cut runs through
	// is left out. Omitted counts the boards that are not shown, if the text does.
	Truncated bool
	Omitted   int
	// Crashed is set if a text with no boards reports an exception, and
	// NegativeIndex if that is about an index of −1.
	Crashed, NegativeIndex bool

	// Skipped counts the lines passed over, but for those that are blank or only
	// punctuation. FirstSkipped holds up to 200 of them.
	Skipped      int
	FirstSkipped []Line

	shelf shelf
}

// A Line is a line of the text, numbered from 1.
type Line struct {
	Number int
	Text   string
}

// Boards returns the boards in the order of the text.
func (r *Reading) Boards() iter.Seq[Board] { return r.shelf.all() }

// Read finds the boards in whatever a program printed. Time and memory are linear
// in the text, which may be up to 32 MB long. A text with no boards is not an error.
func Read(ctx context.Context, data []byte, options Options) (*Reading, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, ErrTooLong
	}
	var reading *Reading
	err := pace.Run(ctx, func(p *pace.Pace) (err error) {
		reading, err = read(p, data, options)
		return err
	})
	return reading, err
}

func (o Options) check() error {
	if !slices.Contains([]Shape{"", Grids, ColumnLists, Coordinates}, o.Shape) {
		return fmt.Errorf("unknown shape %q: use grid, columns or coordinates", string(o.Shape))
	}
	if !slices.Contains([]Origin{"", FromZero, FromOne}, o.Origin) {
		return fmt.Errorf("cannot count from %q: use 0 or 1", string(o.Origin))
	}
	if o.N == 0 {
		return nil
	}
	return solver.CheckSize(o.N)
}

func read(p *pace.Pace, data []byte, options Options) (*Reading, error) {
	text, err := decode(p, data)
	if err != nil {
		return nil, err
	}
	r := &reader{Text: scan.Scan(p, text), pace: p, options: options}
	if r.Garbled > 0 {
		return nil, fmt.Errorf("%w: see line %d", ErrEncoding, r.Garbled)
	}
	r.roles = r.Roles()
	r.mend()
	best, rivals := r.choose()
	if r.oversize > 0 && (best == nil || best.tidy == 0) {
		return nil, solver.CheckSize(r.oversize)
	}
	reading := &Reading{Options: Options{N: options.N}, Rivals: rivals, Truncated: r.Abridged}
	if best != nil {
		best.report(reading)
	}
	r.passOver(text, best, reading)
	return reading, nil
}
