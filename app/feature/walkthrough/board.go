package walkthrough

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Board returns the position at the current step, or at its line on show.
func (s *State) Board() board.Content {
	content := board.Content{
		TooFastToAnnounce: s.TooFastToAnnounce(),
		Title:             fmt.Sprintf("N-Queens, n = %d, step %s", s.Cursor.N(), words.Number(s.Cursor.Step().Number)),
	}
	if l, byLine := s.line(); s.ShowsExample() {
		content.Scene, content.Caption = exampleBoard(s.Cursor.N())
	} else if byLine {
		content.Scene, content.Caption = s.lineScene(l), s.lineCaption(l)
	} else {
		content.Scene, content.Caption = s.stepScene(), s.caption()
	}
	s.Overlay.draw(&content.Scene)
	if frame, pointed := timeline.PointedFrame(s); pointed {
		content.Scene.PointAtRow(frame.Row)
	}
	return content
}

// blockers returns the attacks that explain a blocked step. That is all of them for a whole step of the right
// search. For one line, or a faulty program, it is only the first, since the program's test stops there.
func (s *State) blockers() []solver.Attack {
	first, blocked := execution.Blocker(s.Listing(), s.Cursor)
	if _, byLine := s.line(); blocked && (byLine || s.Mistake != "") {
		return []solver.Attack{first}
	}
	return s.Cursor.Blockers()
}

// imagined reports whether an attack is one that only a faulty program sees.
func imagined(c trace.Cursor, a solver.Attack) bool {
	along, real := a.From.Attacks(a.To)
	return !real || along != a.Along || !slices.Contains(c.Step().Queens(), a.From)
}

func (s *State) stepScene() board.Scene {
	scene := search.Scene(s.Cursor)
	switch blockers := s.blockers(); {
	case blockers == nil:
	case imagined(s.Cursor, blockers[0]):
		scene.Attacks, scene.Mistaken = nil, blockers
	default:
		scene.Attacks = blockers
	}
	return scene
}

// lineScene is the board just after a line, with the row of the line's call outlined.
func (s *State) lineScene(l execution.Line) board.Scene {
	n := s.Cursor.N()
	scene := board.Shaded(n, l.Queens)
	square := solver.Square{Row: l.Row, Col: l.Col}
	switch {
	case l.Done && square == s.Cursor.Step().Square, l.Done && s.Cursor.Step().Kind == trace.Solution:
		scene = s.stepScene()
	case square.On(n) && l.Row == len(l.Queens):
		scene.Mark, scene.MarkAt = board.Hinted, square
	}
	scene.Phantoms, scene.OpenRow = s.shown().Phantoms(), nil
	if 0 <= l.Row && l.Row < n {
		scene.OpenRow = []int{l.Row}
	}
	return scene
}

func (s *State) lineCaption(l execution.Line) words.Text {
	if text := execution.Caption(s.Listing(), s.Cursor, l); text != nil {
		return text
	}
	if l.Role == execution.End {
		return s.caption()
	}
	return s.stepCaption()
}
