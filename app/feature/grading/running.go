package grading

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// This file runs the class's programs, several at once.
//
// Each has sandboxes to itself while it runs, and the judge's limits count its own work. But a program that takes all the
// memory may end the browser's process for every sandbox, or the page itself. So a run that fails beside others
// or is slow there gives no mark. That program is run again at the end, alone, and so is one that was running when the page ended.

const (
	// mostLanes bounds the memory, since each lane may hold a compiler.
	mostLanes = 4
	// These bound the time for one program, since the judge's own limits would let one with very slow steps take hours.
	secondsTogether, secondsAlone = 60, 300
)

// Grade runs the programs that have no mark for the task, and those whose last run failed.
type Grade struct{}

func (Grade) apply(s *State, fx *task.Effects) {
	if waiting := s.waiting(); !s.Grading() && waiting != nil {
		queue := queue{submissions: s.Submissions, task: s.Task, waiting: waiting}
		s.Stage, s.grading = Stage{}, task.Needing(fx.NewRun(), queue.grade)
	}
}

func (s *State) Grading() bool { return s.grading.Run != 0 }

// CanGrade reports whether [Grade] has anything to do.
func (s *State) CanGrade() bool { return slices.ContainsFunc(s.Submissions, s.isWaiting) }

func (s *State) isWaiting(one *class.Submission) bool {
	mark := one.MarkFor(s.Task)
	return mark == nil || mark.ShouldRetry
}

// waiting returns the indexes of the programs to run. Those of one language come together, since a compiler is slow to start.
func (s *State) waiting() (indexes []int) {
	for i, one := range s.Submissions {
		if s.isWaiting(one) {
			indexes = append(indexes, i)
		}
	}
	slices.SortStableFunc(indexes, func(i, j int) int {
		a, b := s.Submissions[i], s.Submissions[j]
		return cmp.Or(a.Attempts-b.Attempts, slices.Index(language.Running, a.Language)-slices.Index(language.Running, b.Language))
	})
	return indexes
}

// Graded counts the programs that have a mark for the task, and all the programs.
func (s *State) Graded() (graded, programs int) {
	for _, one := range s.Submissions {
		if one.HasProgram() {
			programs++
			if one.MarkFor(s.Task) != nil {
				graded++
			}
		}
	}
	return graded, programs
}

// Stop keeps the marks so far.
type Stop struct{}

func (Stop) apply(s *State, fx *task.Effects) {
	for i, one := range s.Submissions {
		if s.Grading() && one.Attempts > 0 { // A run that the user has stopped is no sign of a dangerous program.
			s.change(i, func(one *class.Submission) { one.Attempts = 0 }, fx)
		}
	}
	s.grading = task.Task{}
}

// A Stage says how far a program's run has come.
type Stage struct {
	Language language.Language
	runner.Progress
}

func (a Stage) apply(s *State, _ *task.Effects) { s.Stage = a }

type started int

func (a started) apply(s *State, fx *task.Effects) {
	s.change(int(a), func(one *class.Submission) { one.Attempts++ }, fx)
}

type marked struct {
	index   int
	program class.Program
	mark    *class.Mark
}

func (a marked) apply(s *State, fx *task.Effects) {
	s.change(a.index, func(one *class.Submission) {
		// Another file may have been chosen meanwhile. And a verdict that was sure outlasts a second run that fails.
		if old := one.Marks[s.Task]; one.Program == a.program && (old == nil || !old.IsFault() || a.mark.IsFault() || !a.mark.ShouldRetry) {
			marks := map[judge.Task]*class.Mark{}
			maps.Copy(marks, one.Marks)
			one.Marks, marks[s.Task] = marks, a.mark
		}
		one.Attempts, one.HasEndedThePage = 0, false
	}, fx)
}

// allMarked goes on with any programs that have been added or chosen meanwhile.
type allMarked struct{}

func (allMarked) apply(s *State, fx *task.Effects) {
	s.grading = task.Task{}
	if graded, programs := s.Graded(); graded < programs {
		Grade{}.apply(s, fx)
	}
}

// A queue is the work that one press of Grade has started.
type queue struct {
	submissions []*class.Submission
	task        judge.Task
	waiting     []int
}

func (q queue) grade(ctx context.Context, env Env, send func(task.Action)) {
	together, alone := make(chan int, len(q.waiting)), make(chan int, len(q.waiting))
	var suspects []int
	for _, index := range q.waiting {
		if q.submissions[index].Attempts == 0 {
			together <- index
		} else {
			suspects = append(suspects, index)
		}
	}
	close(together)
	var lanes sync.WaitGroup
	for range min(env.Workers(), mostLanes) {
		lanes.Go(func() {
			for result := range q.results(ctx, env, together, secondsTogether, send) {
				if !result.mark.ShouldRetry || result.mark.IsFault() {
					send(result)
				}
				if result.mark.ShouldRetry {
					alone <- result.index
				}
			}
		})
	}
	lanes.Wait()
	for _, index := range suspects {
		alone <- index
	}
	close(alone)
	for result := range q.results(ctx, env, alone, secondsAlone, send) {
		send(result)
	}
	send(allMarked{})
}

// lastLane numbers the lanes. Each is new, so that one which is still closing after Stop cannot disturb the next.
var lastLane atomic.Int64

// results runs one program after another in a lane of its own, each for at most some seconds.
func (q queue) results(ctx context.Context, env Env, indexes <-chan int, seconds int, send func(task.Action)) iter.Seq[marked] {
	return func(yield func(marked) bool) {
		lane, in := runner.Lane(lastLane.Add(1)), language.Language("")
		defer env.CloseLane(lane)
		for index := range indexes {
			if ctx.Err() != nil {
				return
			}
			program := q.submissions[index].Program
			if program.Language != in {
				in = program.Language
				env.CloseLane(lane)
			}
			send(started(index))
			if !yield(marked{index, program, q.markOf(ctx, env, lane, program, seconds, send)}) {
				return
			}
		}
	}
}

// markOf runs one program. Once its verdict is sure, that stands however the search for its line ends.
func (q queue) markOf(ctx context.Context, env Env, lane runner.Lane, one class.Program, seconds int, send func(task.Action)) *class.Mark {
	order := recording.Order{Source: one.Source(), Choices: recording.Choices{Language: one.Language, Task: q.task, IsAssigned: true}}
	if report := runner.Refusal(order); report != nil {
		return class.MarkOf(recording.Result{Report: *report})
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var verdict *recording.Report
	result, err := runner.Run(ctx, env, lane, order, func(now runner.Progress) {
		if verdict = now.Verdict; verdict == nil {
			send(Stage{one.Language, now})
			if now.Stage == runner.Running {
				go giveUpAfter(ctx, seconds, cancel)
			}
		}
	})
	switch {
	case err == nil:
	case verdict != nil:
		result.Report = *verdict
		result.Report.Explanation = words.Say("The search for the line to change was not finished. Run my code may find it.")
	case context.Cause(ctx) == errOverTime:
		result.Report = runner.ReportOf(judge.Unclear, "It was still running after "+words.Plural(seconds/60, "minute")+", so there is no verdict.", words.Say("Run my code waits longer.")...)
	default:
		result.Report = runner.FailureReport(err, one.Language)
	}
	mark := class.MarkOf(result)
	mark.ShouldRetry = err != nil
	if pasted := language.Recognise(order.Source); mark.IsFault() && pasted != "" && pasted != one.Language {
		mark.Flag = "Its name makes it " + one.Language.Title() + ", but pasted into Run my code it is " + pasted.Title() + "."
	}
	return mark
}

var errOverTime = errors.New("the program has had its time")

// giveUpAfter counts seconds and does not read the clock, so that a laptop's sleep costs no program its verdict.
func giveUpAfter(ctx context.Context, seconds int, cancel context.CancelCauseFunc) {
	for range seconds {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
	cancel(errOverTime)
}
