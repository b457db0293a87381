// Package program takes a learner's program from its text to an explained run that can be replayed.
//
// It finds how the program starts (start), has a recorder run it for each size (runlog), and
// judges the results (answer). Only then is one size recorded. The search is found in that
// recording (infer), a wrong result is explained (explain) and traced to a line by trying small
// changes (fix), and the recording is packed for the page (replay).
package program

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/judge/program/start"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/starter"
)

// A Sandbox passes a request to the recorder for a language, and returns its response.
type Sandbox func(in language.Language, request string) ([]byte, error)

// A session holds all that is known about one program while it is judged.
type session struct {
	in       *language.Runtime
	recorder *runlog.Recorder
	choices  recording.Choices
	early    func(recording.Report)
	// The source is cleaned of what pasting did to it. Its lines have the same numbers as those that were typed.
	source       string
	lines, typed []string
	skeleton     skeleton
	outline      runlog.Outline
	starts       start.Starts
	// rightFunction is set if a script is not right, though one of its functions is.
	rightFunction                 *trial
	isScriptRight, isOtherProblem bool

	report    recording.Report
	recording *recording.Recording
}

// Diagnose runs a program, as it was pasted, and reports on it. Its error wraps the sandbox's.
//
// The search for the line to change can take seconds. If the verdict is sure before it, early gets a report
// with that verdict and no lines first, unless early is nil.
func Diagnose(source string, choices recording.Choices, sandbox Sandbox, early func(recording.Report)) (recording.Result, error) {
	in := cmp.Or(choices.Language, language.Recognise(source), language.Default)
	report := recording.Report{Language: in, Summary: recording.Summary{Outcome: judge.Unclear, Task: cmp.Or(choices.Task, judge.All), Lines: []int{}}}
	if refusal := runner.Refusal(recording.Order{Source: source, Choices: recording.Choices{Language: in}}); refusal != nil {
		report.Headline = refusal.Headline
		return recording.Result{Report: report}, nil
	}
	s := &session{in: in.Facts().Runtime, choices: choices, early: early, source: language.Clean(source), report: report}
	s.lines, s.typed = strings.Split(s.source, "\n"), strings.Split(language.WithPlainLineEnds(source), "\n")
	s.recorder = runlog.NewRecorder(s.source, func(request string) ([]byte, error) { return sandbox(in, request) })
	s.diagnose()
	if !errors.Is(s.recorder.Err, runlog.ErrGarbled) {
		s.placeMarks()
		return recording.Result{Report: s.report, Recording: s.recording}, s.recorder.Err
	}
	report.Headline = "The program disturbed its own recording, so it cannot be judged."
	return recording.Result{Report: report}, nil
}

func (s *session) diagnose() {
	s.skeleton = matchSkeleton(s.lines, starter.Skeleton(s.report.Language), s.in.Comment)
	response := s.recorder.Outline()
	if response.End.Kind != "" {
		s.reportSyntaxError(response.End)
		return
	}
	s.outline = response.Outline
	s.starts = start.Find(s.lines, s.outline, s.in)
	if s.in.IsCompiled && s.starts.Functions == nil && !slices.ContainsFunc(s.outline.Statements, func(s runlog.Statement) bool { return s.Runs }) {
		s.report.Headline = "It has no main, and no function that takes only n, so there is no verdict."
		return
	}
	var variants []runlog.Variant
	for _, option := range s.starts.All() {
		s.report.Starts, variants = append(s.report.Starts, option.Option), append(variants, variantsOf(option)...)
	}
	s.recorder.Prepare(variants...)
	t := s.withBoards(s.chooseStart())
	if !t.isRight() && !s.looksLikeQueens(t) && (s.choices.Task == "" || s.choices.IsAssigned) && s.choices.Start == "" {
		s.concludeOtherProblem(t)
		return
	}
	wasRight := t.isRight()
	if s.complete(t); wasRight && !t.isRight() {
		if fairer := s.confirm(t); fairer != t {
			t = fairer
			s.complete(t)
		}
	}
	if t.readsOtherThanN() {
		t.obstacle = "What it reads may not be the board’s size"
	}
	s.conclude(t)
}

// variantsOf returns what a start runs for each size, so that a compiler can build them together.
func variantsOf(with start.Start) (variants []runlog.Variant) {
	for n := 1; n <= largest; n++ {
		variants = append(variants, with.Request(n).Variant)
	}
	return variants
}

// line returns the text of a line, or nothing if there is no such line.
func (s *session) line(number int) string {
	if number < 1 || number > len(s.lines) {
		return ""
	}
	return s.lines[number-1]
}

// placeMarks moves the marks and the run's spans from the cleaned text to the one
// that was typed, and takes the report's lines from the marks.
func (s *session) placeMarks() {
	const mostLines = 3
	shifts := make([]int, len(s.lines))
	for i, line := range s.lines {
		shifts[i] = len(utf16.Encode([]rune(s.typed[i]))) - len(utf16.Encode([]rune(line)))
	}
	place := func(span recording.Span) recording.Span {
		line := min(max(span.Line, 1), len(shifts))
		from := max(span.From+shifts[line-1], 0)
		return recording.Span{Line: line, From: from, To: max(span.To+shifts[line-1], from)}
	}
	s.report.Marks = s.report.Marks[:min(len(s.report.Marks), mostLines)]
	for i, mark := range s.report.Marks {
		s.report.Marks[i].Span = place(mark.Span)
		s.report.Lines = append(s.report.Lines, s.report.Marks[i].Line)
	}
	if s.recording != nil {
		for i, span := range s.recording.Spans {
			if span.Line > 0 { // Line 0 stands for code outside the program, such as our call to it.
				s.recording.Spans[i] = place(span)
			}
		}
	}
}
