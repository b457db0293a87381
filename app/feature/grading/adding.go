package grading

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/words"
)

// Add reads files, folders and zips, and adds their submissions to the class. Late work can so be added to what is graded.
type Add struct {
	// Items is the browser's list of them.
	Items any
}

func (a Add) apply(s *State, fx *task.Effects) {
	run := fx.NewRun()
	s.Problem = ""
	s.reading = append(slices.Clip(s.reading), task.Needing(run, func(ctx context.Context, env Env, send func(task.Action)) {
		submissions, err := env.ReadClass(ctx, a.Items)
		send(read{run, submissions, err})
	}))
}

func (s *State) Reading() bool { return len(s.reading) > 0 }

type read struct {
	run         int
	submissions []*class.Submission
	err         error
}

func (a read) apply(s *State, fx *task.Effects) {
	s.reading = slices.DeleteFunc(slices.Clone(s.reading), func(t task.Task) bool { return t.Run == a.run })
	all := s.with(a.submissions)
	switch added := len(all) - len(s.Submissions); {
	case a.err != nil:
		s.Problem = problemOf(a.err)
	case len(all) > class.MostSubmissions:
		s.Problem = "Nothing was added. That makes " + words.Number(len(all)) + " submissions, and the limit is " + words.Number(class.MostSubmissions) + "."
	case added == 0:
		fx.ShowToast("All of that is in the table already.")
	default:
		if s.Submissions != nil {
			fx.ShowToast("Added " + words.Plural(added, "submission") + ".")
		}
		s.replace(all, fx)
		s.cleared, s.Table = nil, New().Table
	}
}

// with returns the class with more submissions. It leaves out those that it has, and numbers a name that another has.
func (s *State) with(more []*class.Submission) []*class.Submission {
	all, byName := slices.Clone(s.Submissions), map[string]*class.Submission{}
	for _, one := range all {
		byName[one.Name] = one
	}
	for _, one := range more {
		added := *one
		isOther := func(other *class.Submission) bool {
			return other != nil && (other.Problem != one.Problem || !slices.Equal(other.Choices, one.Choices) || one.Choices == nil && other.Packed != one.Packed)
		}
		for copies := 2; isOther(byName[added.Name]); copies++ {
			added.Name = one.Name + " (" + strconv.Itoa(copies) + ")"
		}
		if byName[added.Name] == nil {
			all, byName[added.Name] = append(all, &added), &added
		}
	}
	return all
}

func problemOf(err error) string {
	failure, isOfBrowser := errors.AsType[runner.Failure](err)
	switch {
	case !isOfBrowser:
		return "Nothing was added. " + err.Error()
	case failure == runner.NotBuilt:
		return runner.NotBuiltWords
	case failure.Kind == "download":
		return "The files that grading needs could not be downloaded. It needs a connection the first time."
	}
	return "The browser could not read those files. Choose them again."
}

// ChooseFile says which of a student's files to grade. A file that is none of theirs takes the choice back.
type ChooseFile struct{ Name, File string }

func (a ChooseFile) apply(s *State, fx *task.Effects) {
	if index := slices.Index(s.Submissions, s.Named(a.Name)); index >= 0 {
		s.change(index, func(one *class.Submission) {
			*one = class.Submission{Name: one.Name, Problem: one.Problem, Choices: one.Choices}
			if at := slices.IndexFunc(one.Choices, func(p class.Program) bool { return p.File == a.File }); at >= 0 {
				one.Program = one.Choices[at]
			}
		}, fx)
	}
}

// Clear takes the class out of the page and of its storage. It also ends any reading.
type Clear struct{}

func (Clear) apply(s *State, fx *task.Effects) {
	Stop{}.apply(s, fx)
	s.cleared, s.reading, s.Problem, s.Table = s.Submissions, nil, "", New().Table
	s.replace(nil, fx)
}

func (s *State) CanUndoClear() bool { return s.cleared != nil }

type UndoClear struct{}

func (UndoClear) apply(s *State, fx *task.Effects) {
	if s.CanUndoClear() {
		s.replace(s.cleared, fx)
		s.cleared = nil
	}
}
