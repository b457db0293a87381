// Package grading is "Grade a class": many programs, each with the verdict that Run my code gives it.
// Workers read the files (handin) and write the downloads (export), and sandboxes run the programs.
package grading

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
)

type State struct {
	Task judge.Task
	// Submissions are in the order in which they were added. Neither the list nor an item is ever changed in place.
	Submissions []*class.Submission
	// Problem says why the latest files were not taken.
	Problem    string
	Table      Table
	Assignment Assignment
	// Stage is what the latest run to report is doing, while [State.Grading].
	Stage Stage

	// reading has a task for each drop that is being read.
	reading []task.Task
	grading task.Task
	// cleared is what Clear took away, until something else is added.
	cleared []*class.Submission
}

func New() State {
	return State{Task: judge.All, Table: Table{Order: ByName, Page: 1}, Assignment: Assignment{Language: language.Default, Starter: EmptyFunction}}
}

type Env interface {
	task.Env
	runner.Env
	// CloseLane gives back the memory of a lane's sandboxes.
	CloseLane(runner.Lane)
	// ReadClass takes the browser's list of the files and folders that were chosen or dropped.
	ReadClass(ctx context.Context, items any) ([]*class.Submission, error)
	WriteMarks(context.Context, class.Sheet) ([]byte, error)
	WriteFeedback(context.Context, class.Sheet) ([]byte, error)
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	switch a := a.(type) {
	case store.Value:
		s.load(a)
	case action:
		a.apply(s, fx)
	default:
		return false
	}
	return true
}

// Tasks should go on in every view, so that a lecturer can look at one program while the others are graded.
func (s *State) Tasks() []task.Task { return append(slices.Clip(s.reading), s.grading) }

// Named returns the submission that has a name, or nil.
func (s *State) Named(name string) *class.Submission {
	if at := slices.IndexFunc(s.Submissions, func(one *class.Submission) bool { return one.Name == name }); at >= 0 {
		return s.Submissions[at]
	}
	return nil
}

// SetTask chooses what the programs were asked for. Each task keeps its own marks.
type SetTask judge.Task

func (a SetTask) apply(s *State, fx *task.Effects) {
	Stop{}.apply(s, fx)
	s.Task, s.Table.Group, s.Table.Page = judge.Task(a), "", 1
	if !slices.Contains(Starters(s.Task), s.Assignment.Starter) {
		EmptyFunction.apply(s, fx)
	}
	fx.Store(taskKey, store.Replace(string(a)))
}

// DownloadMarks offers the marks as CSV.
type DownloadMarks struct{}

func (DownloadMarks) apply(s *State, fx *task.Effects) {
	s.download("marks.csv", "", Env.WriteMarks, fx)
}

// DownloadFeedback offers a zip with a page for each student. Its value is the address to which the pages link.
type DownloadFeedback string

func (a DownloadFeedback) apply(s *State, fx *task.Effects) {
	s.download("feedback.zip", string(a), Env.WriteFeedback, fx)
}

func (s *State) download(name, site string, write func(Env, context.Context, class.Sheet) ([]byte, error), fx *task.Effects) {
	if s.Submissions == nil {
		return
	}
	sheet := class.Sheet{Task: s.Task, Submissions: s.sorted(ByName, false), Site: site}
	fx.Request(func(ctx context.Context, env task.Env) string {
		file, err := write(env.(Env), ctx, sheet)
		if err != nil {
			return task.Failure(err)
		}
		return task.Saved(name, env.Save(name, string(file)))
	})
}
