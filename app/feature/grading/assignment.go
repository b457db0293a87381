package grading

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/starter"
)

// An Assignment is what the students' link gives them, beside the task.
type Assignment struct {
	Language language.Language
	Starter  Starter
}

// A Starter is the code that students begin with. Its value is its title.
type Starter string

const (
	NoStarter     Starter = "No code, in any language"
	EmptyFunction Starter = "An empty function"
	Skeleton      Starter = "Three lines missing"
)

// Starters lists those that suit a task.
func Starters(chosen judge.Task) []Starter {
	if chosen == judge.All {
		return []Starter{EmptyFunction, Skeleton, NoStarter}
	}
	return []Starter{EmptyFunction, NoStarter}
}

func (a Starter) apply(s *State, _ *task.Effects) { s.Assignment.Starter = a }

type SetLanguage language.Language

func (a SetLanguage) apply(s *State, _ *task.Effects) { s.Assignment.Language = language.Language(a) }

// Link returns the fragment that gives students a task and the starter. It names no language, since
// the starter shows its own, and a student who pastes a program in another must be judged for that one.
func (a Assignment) Link(chosen judge.Task) string {
	switch a.Starter {
	case EmptyFunction:
		return class.ProgramLink(chosen, "", link.Pack(starter.Named(string(chosen), a.Language)))
	case Skeleton:
		return class.ProgramLink(chosen, "", link.Pack(starter.Skeleton(a.Language)))
	}
	return class.ProgramLink(chosen, "", "")
}

// CopyLink copies the students' link, which it holds.
type CopyLink string

func (a CopyLink) apply(_ *State, fx *task.Effects) { fx.Copy("The link", string(a)) }
