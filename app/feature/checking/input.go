package checking

import (
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/trace"
)

// This file changes what is judged. Typing never discards an attachment, and every other replacement can be undone.

// Input is what the user has given to be judged.
type Input struct {
	// Typed is the text in the box.
	Typed Output
	// Attached, if it has a name, is a file or a long paste. It is judged in place of
	// the box, unless it has been set Aside by typing there.
	Attached Output
	Aside    bool
}

// An Output is what a program printed. It may be 32 MB long, so it stays with the
// browser until a worker reads it.
type Output struct {
	// Content is a string for the box. An attachment's is bytes, or the browser's handle on a text or a file.
	Content any
	Bytes   int
	Name    string
}

func (in Input) Empty() bool { return in.Attached.Name == "" && in.Typed.Bytes == 0 }

// UsesAttached reports whether the attachment is judged, and not the box.
func (in Input) UsesAttached() bool { return in.Attached.Name != "" && !in.Aside }

func (in Input) output() Output {
	if in.UsesAttached() {
		return in.Attached
	}
	return in.Typed
}

// typingPause keeps a half-typed board from being judged.
const typingPause = 400 * time.Millisecond

// Edit is the box's text, after a keystroke or a paste.
type Edit struct {
	Output
	Pasted bool
	// Fills is the value that State.Fills had when the app last set the box's text.
	Fills int
}

func (a Edit) apply(s *State, fx *task.Effects) {
	last := s.Verdict
	if a.Fills != s.Fills {
		s.Fills++ // The app filled the box while this edit was on its way, so the box must be set again.
	}
	if s.Lost() {
		s.replaced = Input{Typed: s.Typed} // The box was hiding this text.
		s.attach(Output{}, fx)
	}
	s.Typed, s.Aside = a.Output, s.Attached.Name != ""
	s.saveTyped(fx)
	s.judgeNewText(fx)
	if !a.Pasted && s.Busy() {
		s.Verdict, s.delay = last, typingPause
	}
}

// Fill replaces the box's text.
type Fill Output

func (a Fill) apply(s *State, fx *task.Effects) {
	if s.Typed.Bytes > 0 {
		s.replaced = s.Input
	}
	s.Fills++
	Edit{Output(a), true, s.Fills}.apply(s, fx)
}

// FillExample fills the box with what a program really prints for n = 5.
type FillExample trace.Mistake

func (a FillExample) apply(s *State, fx *task.Effects) {
	cursor, _ := trace.NewFaulty(5, trace.Mistake(a))
	var text strings.Builder
	_ = notation.Write(&text, notation.Columns, func(yield func(solver.Solution) bool) {
		for cursor.Forward() {
			if step := cursor.Step(); step.Kind == trace.Solution && !yield(step.Columns()) {
				return
			}
		}
	})
	s.Options = judge.Options{}
	Fill{Content: text.String(), Bytes: text.Len()}.apply(s, fx)
}

// Attach judges a file or a long paste, and leaves the box as it is. The zero
// Attach goes back to the box.
type Attach Output

func (a Attach) apply(s *State, fx *task.Effects) {
	if s.Lost() {
		s.Fills++ // The box shows its text again.
	} else if s.Attached.Name != "" {
		s.replaced = s.Input
	}
	s.attach(Output(a), fx)
	s.judgeNewText(fx)
}

// UseAttached goes back to the attachment that typing has set aside.
type UseAttached struct{}

func (UseAttached) apply(s *State, fx *task.Effects) {
	s.Aside = false
	s.judgeNewText(fx)
}

// Replace changes both the box and the attachment. The zero Replace clears them.
type Replace Input

func (a Replace) apply(s *State, fx *task.Effects) {
	if !s.Empty() {
		s.replaced = s.Input
	}
	s.Fills++
	s.attach(a.Attached, fx)
	s.Input = Input(a)
	s.saveTyped(fx)
	s.judgeNewText(fx)
}

func (s *State) CanUndo() bool { return !s.replaced.Empty() }

// Undo brings back what was last replaced or cleared. A second Undo brings back what the first one replaced.
type Undo struct{}

func (Undo) apply(s *State, fx *task.Effects) {
	if earlier := s.replaced; s.CanUndo() {
		s.replaced = Input{}
		Replace(earlier).apply(s, fx)
	}
}
