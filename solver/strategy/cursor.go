package strategy

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/lines"
)

// A Cursor is a backtracking search just after one of its placements, or before
// the first. It records nothing: the position alone says which placement came
// before and which comes next. Its size is fixed, a copy moves independently,
// and == compares places. The zero Cursor has no board, and does not move.
type Cursor struct {
	n                          int
	checksForward, picksFewest bool

	queens    [solver.MaxN]queen // in the order of placing; zero from depth on, so that == works
	depth     int
	held      lines.Held
	emptyRows uint64

	placed, tested int64
}

type queen struct{ row, col uint8 }

const noRow = -1

// New returns a cursor at the empty board of size n. The error wraps
// [solver.ErrSize] unless 1 ≤ n ≤ [solver.MaxN].
func New(n int, rule Rule) (Cursor, error) {
	if rule != Plain && rule != Forward && rule != Fewest {
		return Cursor{}, fmt.Errorf("unknown rule %q", string(rule))
	}
	if err := solver.CheckSize(n); err != nil {
		return Cursor{}, err
	}
	return Cursor{n: n, checksForward: rule != Plain, picksFewest: rule == Fewest}.atStart(), nil
}

func (c Cursor) atStart() Cursor {
	start := Cursor{n: c.n, checksForward: c.checksForward, picksFewest: c.picksFewest, emptyRows: lines.All(c.n)}
	start.tested = start.squaresToTest()
	return start
}

// Placed counts the placements so far.
func (c Cursor) Placed() int64 { return c.placed }

// Tested counts the squares that a straightforward program has tested so far. At
// each position, it tests the next row under [Plain], and every empty row under
// the other rules.
func (c Cursor) Tested() int64 { return c.tested }

// Solved reports whether every row has a queen.
func (c Cursor) Solved() bool { return c.depth == c.n && c.n > 0 }

// Queens returns the queens on the board in the order of their placing, so the
// latest placement is last.
func (c Cursor) Queens() []solver.Square {
	queens := make([]solver.Square, c.depth)
	for i, queen := range c.queens[:c.depth] {
		queens[i] = solver.Square{Row: int(queen.row), Col: int(queen.col)}
	}
	return queens
}

// NextRow returns the row that the rule turns to, or −1 on a full board. If that
// row has no safe square, this is a dead end, and the latest queen is lifted
// next. Of several such rows, it is the topmost.
func (c Cursor) NextRow() (row int, deadEnd bool) {
	row, safe := c.chooseRow()
	return row, row != noRow && safe == 0
}

// Forward moves to the next placement, lifting queens first if it must. It
// reports false, and stays, if the search is over. A solution does not end it.
func (c *Cursor) Forward() bool {
	row, choices := c.chooseRow()
	if choices == 0 {
		keep, ok := c.lastQueenThatCanMoveRight()
		if !ok {
			return false
		}
		var lifted queen
		for c.depth > keep {
			lifted = c.lift()
		}
		row = int(lifted.row)
		choices = c.safe(row) &^ lines.All(int(lifted.col)+1)
	}
	c.place(row, bits.TrailingZeros64(choices))
	c.placed++
	c.tested += c.squaresToTest()
	return true
}

// lastQueenThatCanMoveRight returns the index of the queen that backtracking moves next.
func (c *Cursor) lastQueenThatCanMoveRight() (int, bool) {
	held := c.held
	for i := c.depth - 1; i >= 0; i-- {
		row, col := int(c.queens[i].row), int(c.queens[i].col)
		held.Toggle(row, col)
		if lines.All(c.n)&^held.Attacked(row)&^lines.All(col+1) != 0 {
			return i, true
		}
	}
	return 0, false
}

// Back moves to the previous placement. It reports false at the empty board.
func (c *Cursor) Back() bool {
	if c.depth == 0 {
		return false
	}
	c.placed--
	c.tested -= c.squaresToTest()
	lifted := c.lift()
	// If this queen stood further left before, the search came from the last
	// placement under that square: the rightmost choice in every later row.
	row := int(lifted.row)
	for choices := c.safe(row) & lines.All(int(lifted.col)); choices != 0; row, choices = c.chooseRow() {
		c.place(row, bits.Len64(choices)-1)
	}
	return true
}

// placementsPerCheck is about a tenth of a millisecond of native work.
const placementsPerCheck = 4096

// Seek walks to the given number of placements, or to the first or last if it
// lies beyond them. If ctx ends first, Seek returns its error and leaves the
// cursor on its way there; calling it again goes on from that place. Every call
// makes some progress, even if ctx has already ended.
func (c *Cursor) Seek(ctx context.Context, placed int64) error {
	if placed <= c.placed/2 {
		*c = c.atStart()
	}
	for moves := 1; c.placed < placed && c.Forward() || c.placed > placed && c.Back(); moves++ {
		if moves%placementsPerCheck == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func (c *Cursor) safe(row int) uint64 { return lines.All(c.n) &^ c.held.Attacked(row) }

func (c *Cursor) place(row, col int) {
	c.queens[c.depth] = queen{uint8(row), uint8(col)}
	c.depth++
	c.held.Toggle(row, col)
	c.emptyRows ^= 1 << (row & 63)
}

func (c *Cursor) lift() queen {
	c.depth--
	lifted := c.queens[c.depth]
	c.queens[c.depth] = queen{}
	c.held.Toggle(int(lifted.row), int(lifted.col))
	c.emptyRows ^= 1 << (lifted.row & 63)
	return lifted
}
