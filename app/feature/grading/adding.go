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
	all, added := s.with(a.submissions)
	switch {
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

// with returns the class with more submissions. It leaves out those that it has. One whose name is taken
// gets a number, so that no program is lost, but it takes the place of one that had no program to run.
func (s *State) with(more []*class.Submission) (all []*class.Submission, added int) {
	all, places := slices.Clone(s.Submissions), map[string]int{}
	for i, one := range all {
		places[one.Name] = i
	}
	for _, one := range more {
		named := *one
		for copies := 2; ; copies++ {
			at, isTaken := places[named.Name]
			switch {
			case !isTaken:
				all, places[named.Name], added = append(all, &named), len(all), added+1
			case isSameWork(all[at], one):
			case at < len(s.Submissions) && !all[at].HasProgram() && all[at].Choices == nil:
				all[at], added = &named, added+1
			default:
				named.Name = one.Name + " (" + strconv.Itoa(copies) + ")"
				continue
			}
			break
		}
	}
	return all, added
}

// isSameWork ignores which of several files the lecturer has chosen.
func isSameWork(a, b *class.Submission) bool {
	return a.Problem == b.Problem && slices.Equal(a.Choices, b.Choices) && (a.Choices != nil || a.Packed == b.Packed)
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
