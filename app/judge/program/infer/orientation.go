package infer

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Symmetry is one of the eight ways to turn or reflect the board. The first leaves it as it is.
type Symmetry uint8

// A symmetry is a combination of the first three bits, so there are [Symmetries] of them.
const (
	flipColumns Symmetry = 1 << iota
	flipRows
	transpose
	Symmetries
)

func (y Symmetry) Apply(squares []solver.Square, n int) []solver.Square {
	images := slices.Clone(squares)
	for i, square := range images {
		if y&flipColumns != 0 {
			square.Col = n - 1 - square.Col
		}
		if y&flipRows != 0 {
			square.Row = n - 1 - square.Row
		}
		if y&transpose != 0 {
			square.Row, square.Col = square.Col, square.Row
		}
		images[i] = square
	}
	return images
}

func (s *Search) turn(by Symmetry) {
	s.Moves, s.Tries, s.Stays = slices.Clone(s.Moves), slices.Clone(s.Tries), slices.Clone(s.Stays)
	for i, move := range s.Moves {
		s.Moves[i].Queens = by.Apply(move.Queens, s.N)
	}
	for _, tries := range [][]Try{s.Tries, s.Stays} {
		for i, try := range tries {
			tries[i].Queens, tries[i].Square = by.Apply(try.Queens, s.N), by.Apply([]solver.Square{try.Square}, s.N)[0]
		}
	}
}

func (s *Search) transposed() *Search {
	other := *s
	other.turn(transpose)
	other.ID += " transposed"
	other.Label = slices.Concat(s.Label, words.Say(", with rows and columns swapped"))
	return &other
}

// orientLike turns or mirrors a reading of the stack, which cannot tell rows from columns, to agree
// best with a grid or a list of pairs. The variables are in order, from the best.
func (s *Search) orientLike(variables []*Search) {
	const mostMoves = 300
	at := slices.IndexFunc(variables, func(v *Search) bool { return v.Form.Kind == shape.Grid || v.Form.Kind == shape.Pairs })
	// A variable that scores far less than the best is probably not the board, but the list of results or the like.
	if at < 0 || 2*variables[at].score < variables[0].score {
		s.orientByName()
		return
	}
	best, most := Symmetry(0), 0
	for symmetry := range Symmetries {
		agreeing := 0
		for _, move := range s.Moves[:min(len(s.Moves), mostMoves)] {
			// The variable may get its queen a little later than the stack, so this looks before the next move.
			next := s.Moves[min(s.MoveAfter(move.Event), len(s.Moves)-1)]
			held := variables[at].At(next.Event - 1)
			for _, queen := range symmetry.Apply(move.Queens, s.N) {
				if slices.Contains(held, queen) {
					agreeing++
				}
			}
		}
		if agreeing > most {
			best, most = symmetry, agreeing
		}
	}
	s.turn(best)
}

// orientByName swaps rows and columns if the loop's variable is named like a row, as in a search that goes column by column.
func (s *Search) orientByName() {
	if name := strings.ToLower(s.Cursor); name == "r" || strings.HasPrefix(name, "row") {
		s.turn(transpose)
	}
}
