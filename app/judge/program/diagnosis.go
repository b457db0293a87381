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
	"strings"
	"unicode/utf16"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

const MostSourceBytes = 64 << 10

// A Sandbox passes a request to the recorder for a language, and returns its response.
type Sandbox func(in language.Language, request string) ([]byte, error)

// A session holds all that is known about one program while it is judged.
type session struct {
	recorder  runlog.Recorder
	choices   recording.Choices
	outline   runlog.Outline
	report    recording.Report
	recording *recording.Recording
}

// Diagnose runs a program, as it was pasted, and reports on it. Its error wraps the sandbox's.
func Diagnose(source string, choices recording.Choices, sandbox Sandbox) (recording.Result, error) {
	in := cmp.Or(choices.Language, language.Recognise(source), language.Python)
	s := &session{choices: choices}
	s.recorder = func(request string) ([]byte, error) { return sandbox(in, request) }
	s.report.Language = in
	s.report.Summary = recording.Summary{Outcome: judge.Unclear, Task: cmp.Or(choices.Task, judge.All), Lines: []int{}}
	switch {
	case strings.TrimSpace(source) == "":
		s.report.Headline = "There is no program to run."
	case len(source) > MostSourceBytes:
		s.report.Headline = "The program is too long to run here: the limit is " + words.Number(MostSourceBytes>>10) + " kB."
	case !in.Runs():
		s.report.Headline = "This looks like " + in.Title() + ", and only Python and JavaScript run here."
		s.report.Explanation = words.Say("Run it on your own computer with %s, or paste its output into “Check my output”.", words.Code("nqueens test"))
	default:
		clean := language.Clean(source)
		err := s.diagnose(clean)
		if errors.Is(err, runlog.ErrGarbled) {
			s.report.Outcome, s.report.Headline = judge.Unclear, "The program disturbed its own recording, so it cannot be judged."
		} else if err != nil {
			return recording.Result{}, err
		}
		s.placeMarks(source, clean)
	}
	return recording.Result{Report: s.report, Recording: s.recording}, nil
}

func (s *session) diagnose(source string) error {
	response, err := runlog.Ask(s.recorder, runlog.Request{Source: source, Outline: true})
	if err != nil {
		return err
	}
	if response.End.Kind != "" {
		s.reportSyntaxError(source, response.End)
		return nil
	}
	s.outline = response.Outline
	trial, err := s.chooseStart(start.Find(source, s.outline))
	if err != nil {
		return err
	}
	return s.conclude(trial)
}

// placeMarks moves the marks and the run's spans from the cleaned text to the one
// that was typed, and takes the report's lines from the marks.
func (s *session) placeMarks(typed, clean string) {
	const mostLines = 3
	typedLines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(typed), "\n")
	shifts := make([]int, len(typedLines))
	for i, line := range strings.Split(clean, "\n") {
		shifts[i] = len(utf16.Encode([]rune(typedLines[i]))) - len(utf16.Encode([]rune(line)))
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
