package walkthrough

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver/trace"
)

// This file makes the walkthrough a [timeline.Program].

// stepLines keeps the lines of one step, since most panes ask for them.
type stepLines struct {
	step    trace.Step
	program listing.ID
	n       int
	lines   []execution.Line
}

func (s *State) lines() []execution.Line {
	if kept := &s.kept; kept.step == s.Cursor.Step() && kept.program == s.Listing() && kept.n == s.Cursor.N() {
		return kept.lines
	}
	return execution.Lines(s.Listing(), s.Cursor)
}

func (s *State) keepLines() {
	s.kept = stepLines{s.Cursor.Step(), s.Listing(), s.Cursor.N(), s.lines()}
}

func (s *State) Lines() int { return len(s.lines()) }

// line returns the line on show, and true. If the step is shown whole, it returns the step's last line, and false.
func (s *State) line() (l execution.Line, byLine bool) {
	lines := s.lines()
	if number, _ := timeline.LineOf(s); number > 0 {
		return lines[number-1], true
	}
	if len(lines) > 0 {
		return lines[len(lines)-1], false
	}
	return execution.Passed(s.Listing(), s.Cursor), false
}

// ChangeListing makes a change to the program, and then shows the line of the new listing
// that does what the line on show did.
func (s *State) ChangeListing(change func()) {
	was, lines := s.Listing(), s.lines()
	number, _ := timeline.LineOf(s)
	change()
	if number > 0 && s.Listing() != was {
		s.Line = execution.Counterpart(lines, number-1, s.lines()) + 1
	}
}

// shown is the latest step that has changed the board. Line by line, that is the previous step until the line
// that makes this one's change has run.
func (s *State) shown() trace.Cursor {
	cursor := s.Cursor
	if l, byLine := s.line(); byLine && !l.Done {
		cursor.Back()
	}
	return cursor
}

func (s *State) Stack() timeline.Stack {
	l, _ := s.line()
	return execution.Stack(s.Listing(), s.Cursor.N(), l)
}

func (s *State) Depth() int {
	l, _ := s.line()
	return l.Depth()
}

func (s *State) RunToDepth(depth int, fx *task.Effects) {
	l, byLine := s.line()
	if number, _ := timeline.LineOf(s); byLine && s.showLineAtDepth(depth, number) {
		return
	}
	// The next step's first line runs in the call for the first empty row.
	path := s.Cursor.Step().Columns()
	if len(path) < depth {
		timeline.StepForward(s)
		return
	}
	var goal timeline.Goal = timeline.ToStep(timeline.NoEnd)
	if depth > 0 && l.Row >= 0 {
		goal = afterSubtree(path[:depth])
	}
	from := s.Cursor.Step().Number
	timeline.Seek(s, goal, fx)
	if s.Jumping() || s.Cursor.Step().Number != from {
		s.returnTo, s.returning = depth, s.UserMoves
		s.finishReturn()
	}
}

// afterSubtree is the goal of the step that lifts the last of some queens.
func afterSubtree(path []int) timeline.ToPlacement { return append(slices.Clone(path), math.MaxInt) }

// finishReturn picks the line to show once the jump of RunToDepth has arrived, unless the user has moved since.
func (s *State) finishReturn() {
	if s.returning == s.UserMoves && s.returning != 0 && !s.Jumping() {
		s.returning = 0
		s.showLineAtDepth(s.returnTo, 0)
	}
}

// showLineAtDepth skips the step's first after lines, and shows the next that is no deeper than depth. It
// reports whether there is one.
func (s *State) showLineAtDepth(depth, after int) bool {
	found := slices.IndexFunc(s.lines()[after:], func(l execution.Line) bool { return l.Depth() <= depth })
	if found >= 0 {
		s.Line = after + found + 1
	}
	return found >= 0
}
