package diagram

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// A Tool says what a press on a square adds or takes away. It is also the action that chooses it.
type Tool uint8

const (
	Queen Tool = iota
	Mark
	Line
)

func (a Tool) apply(s *State) { s.Tool, s.lineStart = a, nil }

// The other actions of the editor.
type (
	SetCaption string
	SetNumbers string
	SetShading bool
	// Clear takes away the queens, marks and lines.
	Clear struct{}
	Undo  struct{}
)

func (a SetCaption) apply(s *State) { s.Caption = string(a) }
func (a SetNumbers) apply(s *State) { s.Numbers = string(a) }
func (a SetShading) apply(s *State) { s.Shading = bool(a) }

func (Clear) apply(s *State) {
	if s.CanClear() {
		s.remember()
		s.pieces = pieces{}
	}
}

func (s *State) undo(fx *task.Effects) {
	if last := len(s.past) - 1; last >= 0 {
		s.pieces, s.past, s.lineStart = s.past[last], s.past[:last], nil
	} else if earlier := s.replaced; earlier != nil {
		n, opened := s.N, s.Opened
		*s = *earlier
		s.N, s.Opened = n, opened+1
		fx.Then(board.SetSize(earlier.shownAt))
	}
}

func (s *State) CanClear() bool { return len(s.queens)+len(s.marks)+len(s.lines) > 0 }

func (s *State) CanUndo() bool { return len(s.past) > 0 || s.replaced != nil }

// AwaitsLineEnd reports whether the first end of a line has been pressed.
func (s *State) AwaitsLineEnd() bool { return s.lineStart != nil && s.lineStart[0].On(s.N) }

// remember lets Undo come back to the pieces as they are now.
func (s *State) remember() {
	const longestUndo = 200
	s.past, s.lineStart = append(slices.Clone(s.past[max(len(s.past)+1-longestUndo, 0):]), s.pieces), nil
}

func (s *State) tap(square solver.Square, fx *task.Effects) {
	switch {
	case s.Tool == Queen:
		s.remember()
		s.queens = toggled(s.queens, square)
	case s.Tool == Mark:
		s.remember()
		s.marks = toggled(s.marks, square)
	case s.AwaitsLineEnd():
		s.toggleLine(board.Line{From: s.lineStart[0], To: square}, fx)
	default:
		s.lineStart = []solver.Square{square}
	}
}

// drag draws a line, or moves a queen to an empty square or off the board.
func (s *State) drag(from, to solver.Square, fx *task.Effects) {
	switch {
	case s.Tool == Line && to.On(s.N):
		s.toggleLine(board.Line{From: from, To: to}, fx)
	case s.Tool == Queen && slices.Contains(s.queens, from) && !slices.Contains(s.Queens(), to):
		s.remember()
		if s.queens = toggled(s.queens, from); to.On(s.N) {
			s.queens = toggled(s.queens, to)
		}
	default:
		return
	}
	fx.Then(board.PointAt(to))
}

func toggled(squares []solver.Square, square solver.Square) []solver.Square {
	if at := slices.Index(squares, square); at >= 0 {
		return slices.Concat(squares[:at], squares[at+1:])
	}
	return append(slices.Clip(squares), square)
}

// mostLines keeps a link short enough to send.
const mostLines = 200

func (s *State) toggleLine(line board.Line, fx *task.Effects) {
	switch at := s.indexOf(line); {
	case line.From == line.To:
		s.lineStart = nil
	case at >= 0:
		s.remember()
		s.lines = slices.Concat(s.lines[:at], s.lines[at+1:])
	case len(s.lines) == mostLines:
		fx.ShowToast(fmt.Sprintf("A board holds %d lines at most.", mostLines))
	default:
		s.remember()
		s.addLine(line)
	}
}

// addLine reports false for a line that has no length, is there already, or is one too many.
func (s *State) addLine(line board.Line) bool {
	fits := line.From != line.To && s.indexOf(line) < 0 && len(s.lines) < mostLines
	if fits {
		s.lines = append(slices.Clip(s.lines), line)
	}
	return fits
}

// indexOf finds a line that was drawn in either direction.
func (s *State) indexOf(line board.Line) int {
	return max(slices.Index(s.lines, line), slices.Index(s.lines, board.Line{From: line.To, To: line.From}))
}
