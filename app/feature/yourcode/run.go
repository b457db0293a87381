package yourcode

import (
	"context"
	"errors"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode/playback"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// runningKey is set while a sandbox is at work. A phone that runs out of memory ends the
// whole page, so only the page that opens in its place can say what happened.
var runningKey = store.Key{Scope: store.Tab, Name: "running:1"}

// Progressed says how far the run under way has come.
type Progressed runner.Progress

func (a Progressed) apply(s *State, fx *task.Effects) {
	if s.Progress = runner.Progress(a); a.Stage == runner.Starting {
		fx.Store(runningKey, store.Replace("true"))
	}
}

func (s *State) noticeInterruption(value store.Value, fx *task.Effects) {
	if value.Key == runningKey && value.AtStart {
		s.wasInterrupted = true
		fx.Store(runningKey, store.Replace(""))
	}
}

func (s *State) Running() bool { return s.run != 0 }

type RunProgram struct{}

func (RunProgram) apply(s *State, fx *task.Effects) {
	if !s.Running() {
		fx.ShowToast("") // What was said about pasting the program would cover its verdict.
		s.choices.N = 0
		s.start(0, fx)
	}
}

// LoadAndRun runs another program, unless that is too long to load.
type LoadAndRun Program

func (a LoadAndRun) apply(s *State, fx *task.Effects) {
	Load(a).apply(s, fx)
	if !language.IsTooLong(a.Source) {
		s.start(0, fx)
	}
}

// Inspect runs a student's program. Unless it is changed, it is neither stored nor put into the address, which a browser may sync.
type Inspect struct {
	Whose   string
	Program Program
}

func (a Inspect) apply(s *State, fx *task.Effects) {
	s.Draft.Task = a.Program.Task
	if s.replace(a.Program, fx) {
		s.Draft.Whose = a.Whose
		s.start(0, fx)
	}
}

// RunForHost is a widget's method run. With no source, it runs what is in the editor.
type RunForHost struct {
	Source *string
	// Call is the host's number for the call, which the result will name.
	Call int
}

func (a RunForHost) apply(s *State, fx *task.Effects) {
	Stop{}.apply(s, fx)
	if a.Source != nil && !s.replace(Program{Source: *a.Source, Chosen: s.Draft.Chosen}, fx) {
		fx.Answer(a.Call, "result", runner.ReportOf(judge.Stopped, OverTheLength).Summary)
		return
	}
	s.start(a.Call, fx)
}

// Choose overrules something that the judge worked out about the program, and runs it again. The function makes the change.
type Choose func(*recording.Choices)

func (a Choose) apply(s *State, fx *task.Effects) {
	a(&s.choices)
	Stop{}.apply(s, fx)
	s.start(0, fx)
}

// Overruled reports whether the learner has made any such choice for this program.
func (s *State) Overruled() bool {
	return s.choices.Task != "" || s.choices.Start != "" || s.choices.Reading != ""
}

// WatchSize runs the program again, to record another of the report's sizes.
type WatchSize int

func (a WatchSize) apply(s *State, fx *task.Effects) {
	Choose(func(c *recording.Choices) { c.N = int(a) }).apply(s, fx)
}

func (s *State) start(call int, fx *task.Effects) {
	s.Playhead.Pause()
	s.ran, s.call, s.Progress = s.Draft.Program, call, runner.Progress{Stage: runner.Starting}
	s.choices.Language = s.Draft.Language()
	if report := runner.Refusal(s.order()); report != nil {
		finished{*report, playback.Prepare(nil)}.apply(s, fx)
	} else {
		s.run, s.Report = fx.NewRun(), nil
	}
}

func (s *State) order() recording.Order {
	order := recording.Order{Source: s.ran.Source, Choices: s.choices}
	if s.ran.Task != "" {
		order.Choices.Task, order.Choices.IsAssigned = s.ran.Task, true
	}
	return order
}

type Stop struct{}

func (Stop) apply(s *State, fx *task.Effects) {
	switch {
	case !s.Running():
	case s.Progress.Stage == runner.Downloading:
		cutShort{runner.ReportOf(judge.Stopped, downloadCancelled), ""}.apply(s, fx)
	default:
		cutShort{runner.ReportOf(judge.Stopped, stoppedByUser), searchStopped}.apply(s, fx)
	}
}

// cutShort ends a run with a report, or if it has its verdict already, with that verdict and a remark.
type cutShort struct {
	report recording.Report
	remark string
}

func (a cutShort) apply(s *State, fx *task.Effects) {
	if s.Progress.Verdict != nil {
		a.report = *s.Progress.Verdict
		a.report.Explanation = words.Text{{Text: a.remark}}
	}
	finished{a.report, playback.Prepare(nil)}.apply(s, fx)
}

// RunTask runs the program. It should go on in every view, since to start it again would repeat it.
func (s *State) RunTask() task.Task {
	order := s.order()
	return task.Needing(s.run, func(ctx context.Context, env Env, send func(task.Action)) {
		result, err := runner.Run(ctx, env, runner.EditorsLane, order, func(progress runner.Progress) { send(Progressed(progress)) })
		if errors.Is(err, runner.TooOld) {
			send(browserIsTooOld{order.Choices.Language})
		}
		if err != nil {
			send(cutShort{runner.FailureReport(err, order.Choices.Language), searchFailed})
			return
		}
		send(finished{result.Report, playback.Prepare(result.Recording)})
	})
}

type finished struct {
	report   recording.Report
	recorded *playback.Prepared
}

// apply goes straight to the line to change and the moment at which the program goes wrong, or if it is right, to its first solution.
func (a finished) apply(s *State, fx *task.Effects) {
	s.Report, s.run, s.ShowsFix, s.sought.line = &a.report, 0, false, 0
	s.Downloads.runs++
	fx.Store(runningKey, store.Replace(""))
	s.Playhead.Load(a.recorded)
	s.Playhead.ByLine = false
	if watching := s.choices.N != 0; !watching && a.report.Outcome == judge.Right && s.Playhead.Position().Solutions > 0 {
		timeline.Seek(&s.Playhead, timeline.ToSolution(1), fx)
	}
	ShowPointer(0).apply(s, fx)
	if len(a.report.Lines) > 0 {
		ShowLine(a.report.Lines[0]).apply(s, fx)
	}
	fx.Answer(s.call, "result", a.report.Summary)
}

// WatchSearch plays the recorded run from its start.
type WatchSearch struct{}

func (WatchSearch) apply(_ *State, fx *task.Effects) { fx.Then(timeline.Restart, timeline.Play(true)) }
