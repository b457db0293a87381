package grading

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/starter"
)

// An Assignment is what the students' link gives them, beside the task. It is a stored format.
type Assignment struct {
	Language language.Language `json:"lang"`
	Starter  Starter           `json:"starter"`
}

// A Starter is the code that students begin with.
type Starter string

const (
	NoStarter     Starter = "none"
	EmptyFunction Starter = "empty"
	Skeleton      Starter = "skeleton"
)

func (a Starter) Title() string {
	return map[Starter]string{NoStarter: "No code, in any language", EmptyFunction: "An empty function", Skeleton: "Three lines missing"}[a]
}

// Starters lists those that suit a task.
func Starters(chosen judge.Task) []Starter {
	if chosen == judge.All {
		return []Starter{EmptyFunction, Skeleton, NoStarter}
	}
	return []Starter{EmptyFunction, NoStarter}
}

func (a Starter) apply(s *State, fx *task.Effects) {
	s.assign(Assignment{s.Assignment.Language, a}, fx)
}

type SetLanguage language.Language

func (a SetLanguage) apply(s *State, fx *task.Effects) {
	s.assign(Assignment{language.Language(a), s.Assignment.Starter}, fx)
}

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
