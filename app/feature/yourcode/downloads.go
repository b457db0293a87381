package yourcode

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/language"
)

// Downloads is the state of all that the view fetches: the editor, the runner and the learner's files.
type Downloads struct {
	EditorReady bool
	// EditorFailure says why there is no editor, if that is known.
	EditorFailure error

	atHand       AtHand
	editor, file task.Task
	// tooNew is a language that has turned out to need a newer browser.
	tooNew language.Language
	// warmed is what the last warm-up was for. Each run may use up a sandbox, or download its language.
	warmed warmUpFor
	runs   int
}

// AtHand has each language that this copy of the site runs, and says whether it can do so without a download.
// It is also the action that reports this, which first comes with the editor.
type AtHand map[language.Language]bool

func (a AtHand) apply(s *State, _ *task.Effects) { s.Downloads.atHand = a }

// Runs reports whether this copy of the site runs a language, as far as is known.
func (d *Downloads) Runs(in language.Language) bool {
	_, has := d.atHand[in]
	return has || d.atHand == nil && in.Runs()
}

func (d *Downloads) languages() []language.Language {
	return slices.DeleteFunc(slices.Clone(language.Running), func(in language.Language) bool { return !d.Runs(in) })
}

type warmUpFor struct {
	language language.Language
	runs     int
}

// Tasks returns the view's work, but for [State.RunTask].
func (s *State) Tasks() []task.Task {
	return []task.Task{s.Downloads.editor, s.Downloads.file}
}

// Follow loads the editor, and warms up a sandbox. Unless eager, it warms one up only once the learner has typed or run something.
func (s *State) Follow(eager bool, fx *task.Effects) {
	d := &s.Downloads
	if !d.EditorReady && d.EditorFailure == nil && d.editor.Run == 0 {
		d.editor = task.Needing(fx.NewRun(), func(_ context.Context, env Env, send func(task.Action)) { send(editorLoaded{env.LoadEditor()}) })
	}
	wanted := warmUpFor{s.Draft.Language(), d.runs}
	if s.Draft.Empty() || !wanted.language.Runs() {
		wanted.language = language.JavaScript // Its sandbox is cheap to start.
	}
	if d.EditorReady && wanted != d.warmed && !s.Running() && (eager || s.Draft.Own || d.runs > 0) {
		d.warmed = wanted
		fx.Request(func(_ context.Context, env task.Env) string {
			env.(Env).WarmUp(wanted.language)
			return ""
		})
	}
}

type browserIsTooOld struct{ in language.Language }

func (a browserIsTooOld) apply(s *State, _ *task.Effects) { s.Downloads.tooNew = a.in }

type editorLoaded struct{ err error }

func (a editorLoaded) apply(s *State, _ *task.Effects) {
	d := &s.Downloads
	d.editor, d.EditorReady, d.EditorFailure = task.Task{}, a.err == nil, a.err
}

type RetryEditor struct{}

func (RetryEditor) apply(s *State, _ *task.Effects) { s.Downloads.EditorFailure = nil }
