// Package runner is the page's side of judging a program. It hands the program to the sandboxes, and puts their
// failures into words. Run my code and grading both go through it, so that they judge alike.
package runner

import (
	"context"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// Env has the sandboxes. Each error is a [Failure].
type Env interface {
	// RunProgram judges a program, and returns an encoded [recording.Result].
	RunProgram(ctx context.Context, lane Lane, order recording.Order, progress func(Progress)) ([]byte, error)
}

// A Lane is a set of sandboxes. It runs one program at a time, and other lanes can run theirs meanwhile.
type Lane int

// EditorsLane runs the program in the editor.
const EditorsLane Lane = 0

// Progress is how far a run has come.
type Progress struct {
	Stage string
	// Fraction is how much has been downloaded.
	Fraction float64
	// Verdict is set once that is sure, while the line to change is still being looked for.
	Verdict *recording.Report
}

// The stages of a run, in their order, as static/code/runner.js names them.
const (
	Downloading = "download"
	Starting    = "start"
	Running     = "run"
)

// Preparing says what a run in a language is waiting for. It is empty once the program runs.
func (p Progress) Preparing(in language.Language) string {
	switch name := in.Title(); {
	case p.Stage == Downloading && in.Facts().Download != "":
		return "Downloading " + name + ", " + in.Facts().Download + "…"
	case p.Stage == Downloading:
		return "Downloading the files that run " + name + "…"
	case p.Stage == Starting:
		return "Starting " + name + "…"
	}
	return ""
}

// Refusal returns the report on a program that there is no point in handing to a sandbox, or else nil.
func Refusal(order recording.Order) *recording.Report {
	switch source, in := order.Source, order.Choices.Language; {
	case strings.TrimSpace(source) == "":
		return new(ReportOf(judge.Unclear, "The program is empty, so there is nothing to run."))
	case language.IsTooLong(source):
		return new(ReportOf(judge.Unclear, "The program is too long to run here: the limit is "+words.Number(language.MaxCharacters)+" characters."))
	case !in.Runs():
		return new(ReportOf(judge.Unclear, DoesNotRun(in), HowToCheck(in)...))
	}
	return nil
}

// Run judges a program that has no [Refusal].
func Run(ctx context.Context, env Env, lane Lane, order recording.Order, progress func(Progress)) (recording.Result, error) {
	encoded, err := env.RunProgram(ctx, lane, order, progress)
	if err != nil {
		return recording.Result{}, err
	}
	return recording.Decode(encoded)
}
