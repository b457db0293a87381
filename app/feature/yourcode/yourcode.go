// Package yourcode is "Run my code": a learner's own program, the verdict on it, and
// its recorded search. The running and the judging are done elsewhere, in sandboxes.
package yourcode

import (
	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode/playback"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
)

type State struct {
	Draft     Draft
	Downloads Downloads
	// Progress is how far a run has come, while [State.Running].
	Progress runner.Progress
	// Report is the latest run's, or nil, and Playhead the place in that run.
	Report   *recording.Report
	Playhead playback.Playhead
	// ShowsOutput says that the program's output stands in place of its tree.
	ShowsOutput bool
	// ShowsFix says that the learner has asked to see the report's fix.
	ShowsFix bool

	sought  soughtLine
	choices recording.Choices
	ran     Program // the program that is running, or else the one that Report is about
	run     int
	call    int // the number of the host's call that waits for this run, or 0
	// wasInterrupted says that this tab's last page ended in the middle of a run of the program in the editor.
	wasInterrupted bool
}

func New() State { return State{Playhead: playback.New()} }

// Env loads the editor, and runs programs. Each error is a [runner.Failure].
type Env interface {
	task.Env
	runner.Env
	LoadEditor() error
	// WarmUp stores the view's small files for offline use. It starts a language's sandbox if that needs no download and little memory.
	WarmUp(language.Language)
	ReadFile(content any) ([]byte, error)
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	switch a := a.(type) {
	case store.Value:
		s.Draft.load(a)
		s.noticeInterruption(a, fx)
	case action:
		a.apply(s, fx)
	default:
		return false
	}
	return true
}

// Stale reports whether the program has changed since its run, so that the report's line numbers may be wrong.
func (s *State) Stale() bool { return s.Report != nil && s.Draft.Source != s.ran.Source }

// NeedsRun reports whether there is no recorded run of the program as it now is.
func (s *State) NeedsRun() bool { return !s.Playhead.Recorded() || s.Stale() }

// ShowPointer goes to the moment of one of the report's pointers.
type ShowPointer int

func (a ShowPointer) apply(s *State, _ *task.Effects) {
	if s.Report != nil && int(a) < len(s.Report.Pointers) && s.Playhead.Recorded() {
		s.Playhead.Show(&s.Report.Pointers[a])
		s.sought.line = 0
	}
}

// ShowFix gives away the change that makes the program right.
type ShowFix struct{}

func (ShowFix) apply(s *State, fx *task.Effects) {
	if s.ShowsFix = s.Report != nil && s.Report.Fix != nil; s.ShowsFix && len(s.Report.Lines) > 0 {
		ShowLine(s.Report.Lines[0]).apply(s, fx)
	}
}

// ApplyFix makes that change in the editor, where Undo can take it back, and runs the program again.
type ApplyFix struct{}

func (ApplyFix) apply(s *State, fx *task.Effects) {
	switch {
	case s.Report == nil || s.Report.Fix == nil || s.Stale():
	case language.IsTooLong(s.Report.Fix.Source):
		fx.ShowToast(OverTheLength)
	default:
		Edit(s.Report.Fix.Source).apply(s, fx)
		s.Draft.Revision++
		RunProgram{}.apply(s, fx)
	}
}

// ShowOutput switches between the program's output and its tree.
type ShowOutput bool

func (a ShowOutput) apply(s *State, _ *task.Effects) { s.ShowsOutput = bool(a) }
