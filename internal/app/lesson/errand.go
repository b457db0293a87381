package lesson

import (
	"context"
	"time"
)

// An Errand is a small favour asked of the browser, such as copying text.
type Errand struct {
	// Outcome says how it went, for a few seconds.
	Outcome string

	task Task
}

const outcomeShownFor = 4 * time.Second

// ask starts an errand. do returns what to tell the user.
func (s *State) ask(do func(Env) string) {
	s.Errand = Errand{task: Task{s.newRun(), func(ctx context.Context, env Env, send func(Action)) {
		send(outcome(do(env)))
		if env.NextFrame(ctx, outcomeShownFor) == nil {
			send(outcome(""))
		}
	}}}
}

type outcome string

func (a outcome) apply(s *State) {
	if s.Errand.Outcome = string(a); a == "" {
		s.Errand = Errand{}
	}
}

func (s *State) copy(what, text string) {
	s.ask(func(env Env) string {
		if err := env.Copy(text); err != nil {
			return "The browser refused to copy. Select the text and copy it yourself."
		}
		return what + ": copied."
	})
}

// CopyCode copies the listing.
type CopyCode struct{}

func (CopyCode) apply(s *State) { s.copy("The program", s.Program().Source()) }
