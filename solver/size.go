package solver

import (
	"errors"
	"fmt"
)

// MaxN is the size of the largest board.
const MaxN = 32

// ErrSize is wrapped by every error about a board size that is out of range.
var ErrSize = errors.New("board size out of range")

// CheckSize returns an error that wraps [ErrSize] unless 1 ≤ n ≤ [MaxN].
func CheckSize(n int) error {
	if n < 1 || n > MaxN {
		return fmt.Errorf("%w: n is %d, and must be 1 to %d", ErrSize, n, MaxN)
	}
	return nil
}
