package walkthrough

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Listing is the program that the walkthrough follows.
func (s *State) Listing() listing.ID {
	if s.Mistake != "" {
		return listing.Faulty(s.Mistake, s.Language)
	}
	return listing.ID{Method: s.Method, Language: s.Language}
}

// Code returns the listing, with the line on show lit, or else the lines that the step is about.
func (s *State) Code() timeline.Code {
	l, byLine := s.line()
	code, lines := timeline.LightRoles(s.Listing()), []execution.Line{l}
	if byLine {
		code.Marks[l.Index].Lit = true
	} else {
		code, lines = timeline.LightRoles(s.Listing(), s.litRoles()...), s.lines()
	}
	for _, ran := range lines {
		mark := &code.Marks[ran.Index]
		mark.Ran, mark.Note = true, cmp.Or(s.note(ran), mark.Note)
	}
	if line, matched := s.match(l, byLine); matched {
		code.Blocking = int(line.Along)
	} else if s.Cursor.Step().Kind == trace.Throw && l.Done {
		code.Blocking = int(solver.Diagonal)
	}
	if frame, pointed := timeline.PointedFrame(s); pointed {
		code.Marks[frame.Line-1].Pointed = true
	}
	return code
}

func (s *State) litRoles() []string {
	switch kind := s.Cursor.Step().Kind; {
	case kind == trace.Throw:
		return []string{trace.Blocked.String()}
	case kind != trace.Solution && search.Finished(s.Cursor):
		return []string{string(execution.End)}
	case kind == trace.Place || kind == trace.Remove:
		return []string{kind.String(), string(execution.Explore)}
	default:
		return []string{kind.String()}
	}
}

// note is what shows beside a line that loops, calls or is returned into.
func (s *State) note(l execution.Line) string {
	switch {
	case l.Role == execution.Loop && s.Listing().Method != listing.Bits:
		return fmt.Sprint("c = ", l.Col)
	case l.Role == execution.LoopEnds:
		return "no column left"
	case l.Role == execution.Explore || l.Role == execution.Start:
		return "→ calls " + s.Listing().Call(l.Row+1)
	case l.Role == execution.Returned && l.Row >= 0:
		return fmt.Sprintf("← back here, r = %d, %s", l.Row, execution.ColumnValue(s.Listing(), l.Col))
	}
	return ""
}

// SetMistake starts the search of a faulty program, or goes to the same moment of the right one.
type SetMistake trace.Mistake

func (a SetMistake) apply(s *State, fx *task.Effects) {
	fx.Notices = nil
	if a != "" && s.search.N() > trace.MaxFaultyIndexed {
		fx.ShowToast(fmt.Sprintf("Mistakes are shown only up to n = %d, so the board is now smaller.", trace.MaxFaultyIndexed))
		fx.Then(board.SetSize(trace.MaxFaultyIndexed), a)
		return
	}
	if a != "" {
		s.begin(trace.Mistake(a))
		return
	}
	s.ChangeListing(func() {
		was := s.Cursor.Step()
		s.begin("")
		s.goToSameMoment(was, fx)
	})
}

// goToSameMoment goes to the step of the right search that matches a faulty program's step. If there is none,
// it stops at the try where the two searches part.
func (s *State) goToSameMoment(step trace.Step, fx *task.Effects) {
	path := timeline.ToPlacement(step.Columns())
	switch step.Kind {
	case trace.Blocked, trace.Throw:
		path = append(path, step.Square.Col)
	case trace.Remove:
		path = afterSubtree(append(path, step.Square.Col))
	}
	timeline.Seek(s, path, fx)
	if step.Kind == trace.Solution && slices.Equal(s.Cursor.Step().Columns(), path) {
		s.Forward(1)
	}
}

// SetMethod changes the method. It ends any mistake, since each mistake belongs to one method.
type SetMethod listing.Method

func (a SetMethod) apply(s *State, fx *task.Effects) {
	s.ChangeListing(func() { s.Method = listing.Method(a) })
	if s.Mistake != "" {
		s.leaveMistake("Each mistake is shown with only one method", fx)
	}
}

// SetLanguage changes the language. It ends a mistake only if that language does not have it.
type SetLanguage language.Language

func (a SetLanguage) apply(s *State, fx *task.Effects) {
	s.ChangeListing(func() { s.Language = language.Language(a) })
	if why := listing.WhyNotIn(s.Mistake, s.Language); why != "" {
		s.Method = s.Listing().Method
		s.leaveMistake(why, fx)
	}
}

func (s *State) leaveMistake(why string, fx *task.Effects) {
	SetMistake("").apply(s, fx)
	fx.ShowToast(why + ", so this is the right program again.")
}

type CopyCode struct{}

func (CopyCode) apply(s *State, fx *task.Effects) { fx.Copy("The program", s.Listing().Source()) }
