// Package checking is "Check my output": a learner's text, and the verdict on it.
// None of it is in the link.
package checking

import (
	"context"
	"time"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge"
)

type State struct {
	Input
	// Fills counts the changes to the box's text that the user did not type.
	Fills   int
	Options judge.Options
	// Verdict is the latest one. While the user types, it is still about the earlier text.
	Verdict *judge.Verdict
	Failure string

	replaced     Input // what Undo brings back
	answered     bool  // the options answer a question about this one text
	pages        [3]int64
	run, readRun int
	delay        time.Duration
}

// Env judges on a worker.
type Env interface {
	task.Env
	// Judge gives the verdict on the content of an [Output].
	Judge(ctx context.Context, content any, options judge.Options) (judge.Verdict, error)
	// ReadFile returns the content of an [Output].
	ReadFile(content any) ([]byte, error)
}

// Busy reports whether a verdict is awaited.
func (s *State) Busy() bool { return s.run != 0 }

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	switch a := a.(type) {
	case store.Value:
		s.load(a, fx)
	case action:
		a.apply(s, fx)
		s.saveSettings(fx)
	default:
		return false
	}
	return true
}

func (s *State) judgeNewText(fx *task.Effects) {
	if s.answered {
		s.Options, s.answered = judge.Options{Task: s.Options.Task, Given: s.Options.Given}, false
	}
	s.judgeAfresh(fx)
}

func (s *State) judgeAfresh(fx *task.Effects) {
	s.Verdict, s.Failure, s.run = nil, "", 0
	if s.UsesAttached() || s.Typed.Bytes > 0 {
		Judge{}.apply(s, fx)
	}
}

// SetOption changes one of the options by which texts are judged. The function makes the change.
type SetOption func(*judge.Options)

func (a SetOption) apply(s *State, fx *task.Effects) {
	a(&s.Options)
	s.answered = false
	if s.Verdict != nil || s.Busy() {
		Judge{}.apply(s, fx)
	}
}

// Reply answers a verdict's question. It holds until the text changes.
type Reply judge.Options

func (a Reply) apply(s *State, fx *task.Effects) {
	s.Options, s.answered = judge.Options(a), true
	Judge{}.apply(s, fx)
}

// TakeOffer sets the task that a verdict offered. It holds for later texts too, as the assignment stays the same.
type TakeOffer judge.Options

func (a TakeOffer) apply(s *State, fx *task.Effects) {
	s.Options.Task, s.Options.Given = a.Task, a.Given
	Judge{}.apply(s, fx)
}

// Judge asks for a verdict now.
type Judge struct{}

func (Judge) apply(s *State, fx *task.Effects) {
	if s.Lost() {
		return
	}
	s.run, s.delay, s.Failure = fx.NewRun(), 0, ""
	if s.output().Bytes > judge.MaxBytes {
		judged{verdict: judge.TooLong()}.apply(s, fx)
	}
}

func (s *State) Task() task.Task {
	content, options, delay := s.output().Content, s.Options, s.delay
	if content == nil {
		content = ""
	}
	return task.Needing(s.run, func(ctx context.Context, env Env, send func(task.Action)) {
		if delay > 0 && env.NextFrame(ctx, delay) != nil {
			return
		}
		v, err := env.Judge(ctx, content, options)
		send(judged{v, err})
	})
}

type judged struct {
	verdict judge.Verdict
	err     error
}

func (a judged) apply(s *State, _ *task.Effects) {
	s.Verdict, s.pages, s.run = &a.verdict, [3]int64{}, 0
	if a.err != nil {
		s.Verdict, s.Failure = nil, task.Failure(a.err)
	}
}
