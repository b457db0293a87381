// Package learner lets a test use the app as a learner does, with no browser: actions
// go in, and a sketch of the board and its caption come out.
//
//	l := learner.Open("n=4").Do(timeline.Forward)
//	expect.Same(t, l.Sketch(), "Q### ##.. #.#. #..#")
//	expect.Says(t, l.Caption(), "Row 0, column 0 is safe")
//
// It imports every feature, so only an external test package can import it.
package learner

import (
	"context"
	"fmt"
	"sync"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/internal/oracle"
)

// A Learner has one page open. Its methods return it, so that they can be chained.
type Learner struct {
	lesson.State
	Browser Browser
	// Tab is set, and the page stores things, only if the page was opened by a Visit.
	Tab Tab

	client *store.Client
}

// Open opens a link in the full app, with no storage.
func Open(link string) *Learner {
	l := &Learner{State: lesson.New()}
	return l.Follow(link)
}

// Embed opens a widget whose attributes are a link's keys.
func Embed(link string) *Learner { return &Learner{State: lesson.NewWidget(link, false)} }

// Do applies actions, and carries out their writes to the storage. It starts no task.
// It panics if an action changes the state that came before it.
func (l *Learner) Do(actions ...task.Action) *Learner {
	for _, action := range actions {
		earlier := l.State
		fingerprint := Fingerprint(&earlier)
		l.State = lesson.Update(earlier, action)
		if Fingerprint(&earlier) != fingerprint {
			panic(fmt.Sprintf("%T changed an earlier state", action))
		}
		if l.client != nil {
			for _, status := range l.client.Write(l.Effects.Writes) {
				l.Do(status)
			}
		}
	}
	return l
}

// Settle runs tasks, one at a time and with no waiting, until none is left.
func (l *Learner) Settle() *Learner {
	for tasks := l.Tasks(); len(tasks) > 0; tasks = l.Tasks() {
		l.Finish(tasks[0])
	}
	return l
}

// Finish runs one task until it ends or the state no longer wants it.
func (l *Learner) Finish(work task.Task) *Learner {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var turn sync.Mutex // A task may send from several goroutines.
	work.Do(ctx, &l.Browser, func(action task.Action) {
		turn.Lock()
		defer turn.Unlock()
		if !task.Wanted(l.Do(task.Answer{Run: work.Run, Action: action}).Tasks(), work.Run) {
			cancel()
		}
	})
	return l
}

// FirstAnswer runs a task as far as the first thing that it sends, and returns that unapplied.
func (l *Learner) FirstAnswer(work task.Task) (answer task.Answer) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	work.Do(ctx, &l.Browser, func(action task.Action) {
		if ctx.Err() == nil {
			answer = task.Answer{Run: work.Run, Action: action}
		}
		cancel()
	})
	return answer
}

// Advance runs a task as far as the first thing that it sends, and applies that.
func (l *Learner) Advance(work task.Task) *Learner { return l.Do(l.FirstAnswer(work)) }

// Link is the action that opens a link in the same page.
func Link(link string) task.Action { return lesson.Open(link) }

// Follow opens a link in the same page.
func (l *Learner) Follow(link string) *Learner { return l.Do(Link(link)) }

// Restyle changes the attributes of a widget that do not move it.
func (l *Learner) Restyle(link string) *Learner { return l.Do(lesson.Restyle(link)) }

// GoTo follows a view's tab.
func (l *Learner) GoTo(view lesson.View) *Learner { return l.Follow(l.LinkTo(view)) }

// Drag presses one square and lets go on another.
func (l *Learner) Drag(row, col, toRow, toCol int) *Learner {
	return l.Do(board.Press{Row: row, Col: col}, board.Release{Row: toRow, Col: toCol})
}

// Tap presses a square and lets go.
func (l *Learner) Tap(row, col int) *Learner { return l.Drag(row, col, row, col) }

// WholeRound asks [Learner.PlayRight] for as many moves as the round has.
const WholeRound = -1

// PlayRight makes the naive search's next moves in the quiz. It stops early if the round ends.
func (l *Learner) PlayRight(moves int) *Learner {
	played := l.Step()
	for step := range oracle.Steps(l.Search.N()) {
		switch {
		case played > 0:
			played--
		case moves == 0 || l.Practice.Quiz.Round.Over:
			return l
		case step.Kind == "place":
			l.Tap(step.Row, step.Col)
			moves--
		case step.Kind == "remove":
			l.Do(quiz.Backtrack{})
			moves--
		}
	}
	return l
}
