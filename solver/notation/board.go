package notation

import (
	"iter"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/pace"
)

// A Board is a board as a text gives it. Its queens may clash, and there may be
// too few or too many.
type Board struct {
	N      int             // its size; 0 for an empty list in a text that shows no size
	Queens []solver.Square // those that are on the board
	Line   int             // where it starts in the text, counting from 1
	Flaw   Flaw
}

// A Flaw is why a board is malformed. The zero Flaw is none.
type Flaw struct {
	Kind FlawKind
	Row  int // the row at fault, for WrongWidth and UnknownMark
	Got  int // how many rows or squares there are instead
}

// A FlawKind is a way to be malformed.
type FlawKind uint8

// The kinds of flaw.
const (
	WrongHeight FlawKind = iota + 1 // a grid has too few or too many rows
	WrongWidth                      // a row has too few or too many squares
	WrongArea                       // a flattened grid has too few or too many squares
	WrongLength                     // a list has more entries than the board has rows
	UnknownMark                     // a mark or an entry means nothing
	OffBoard                        // a queen is outside the board
)

// A shelf holds boards in a fifth of the memory that a []Board would take.
type shelf struct {
	boards []shelved
	queens [][2]uint8
}

type shelved struct {
	line, end, got int32 // its queens stop at end
	n, row         uint8
	flaw           FlawKind
}

func (s *shelf) add(p *pace.Pace, b *Board) {
	for _, queen := range b.Queens {
		s.queens = pace.Append(p, s.queens, [2]uint8{uint8(queen.Row), uint8(queen.Col)})
	}
	s.boards = pace.Append(p, s.boards, shelved{
		line: int32(b.Line), end: int32(len(s.queens)), got: int32(b.Flaw.Got),
		n: uint8(b.N), row: uint8(b.Flaw.Row), flaw: b.Flaw.Kind,
	})
}

func (s *shelf) all() iter.Seq[Board] {
	return func(yield func(Board) bool) {
		start := int32(0)
		for _, b := range s.boards {
			queens := make([]solver.Square, b.end-start)
			for i, queen := range s.queens[start:b.end] {
				queens[i] = solver.Square{Row: int(queen[0]), Col: int(queen[1])}
			}
			if !yield(Board{int(b.n), queens, int(b.line), Flaw{b.flaw, int(b.row), int(b.got)}}) {
				return
			}
			start = b.end
		}
	}
}

// place puts a queen on the board, or notes that it is off it.
func (b *Board) place(row, col int) {
	if queen := (solver.Square{Row: row, Col: col}); queen.On(b.N) {
		b.Queens = append(b.Queens, queen)
	} else {
		b.fault(Flaw{Kind: OffBoard})
	}
}

// fault keeps the first flaw found.
func (b *Board) fault(flaw Flaw) {
	if b.Flaw.Kind == 0 {
		b.Flaw = flaw
	}
}

// isTidy reports whether the board has one queen in each row and each column,
// which text that is no board seldom has by chance.
func (b *Board) isTidy() bool {
	var rows, cols uint64
	for _, queen := range b.Queens {
		rows, cols = rows|1<<queen.Row, cols|1<<queen.Col
	}
	all := uint64(1)<<b.N - 1
	return b.Flaw.Kind == 0 && len(b.Queens) == b.N && rows == all && cols == all
}
