package compute

import (
	"context"
	"time"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

// RowsPerBlock keeps a worker's message small enough for the page to read within a frame.
const RowsPerBlock = 1 << 14

// A Block is the queens' columns in some rows, three bytes to a row.
type Block []byte

func (b Block) Rows() int { return len(b) / 3 }

func (b Block) Column(i int) int { return int(b[3*i]) | int(b[3*i+1])<<8 | int(b[3*i+2])<<16 }

// Progress is news from a repair: some more rows are filled, or a queen has moved.
type Progress struct {
	// Block holds the rows from FirstRow on. A FirstRow of 0 means that the repair has started again.
	Block    Block `json:",omitempty"`
	FirstRow int
	// Moved is where a queen went, if there is no Block.
	Moved solver.Square

	// The rest describes the board afterwards.
	Start     int
	Placed    int64
	Conflicts int
	Attacked  []solver.Square
}

type Ending struct {
	Solved bool
	Took   time.Duration
}

// RepairLarge runs a repair to its end, and reports all that a viewer needs to follow it.
func (Here) RepairLarge(ctx context.Context, n int, seed uint64, report func(Progress)) (Ending, error) {
	began := time.Now()
	repair, err := strategy.NewRepair(n, seed)
	if err != nil {
		return Ending{}, err
	}
	var block Block
	for repair.Forward() {
		queen := repair.Latest()
		start, moves := repair.Progress()
		if moves == 0 {
			block = append(block, byte(queen.Col), byte(queen.Col>>8), byte(queen.Col>>16))
			if block.Rows() < RowsPerBlock && queen.Row < n-1 {
				continue
			}
		}
		report(Progress{
			Block: block, FirstRow: queen.Row + 1 - block.Rows(), Moved: queen,
			Start: start, Placed: repair.Placed(), Conflicts: repair.Conflicts(), Attacked: repair.Attacked(),
		})
		block = nil
		if ctx.Err() != nil {
			return Ending{}, ctx.Err()
		}
	}
	return Ending{repair.Solved(), time.Since(began)}, nil
}
