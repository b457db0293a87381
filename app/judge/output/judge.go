// Package output reads a learner's text, checks it, and puts the findings into words.
package output

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

// Judge returns the verdict on a text. Bad input and bad options get a verdict too,
// so the only error is the context's.
func Judge(ctx context.Context, data []byte, options judge.Options) (judge.Verdict, error) {
	v, err := judgeText(ctx, data, options)
	if err != nil {
		if ctx.Err() != nil {
			return judge.Verdict{}, ctx.Err()
		}
		v = refusal(err)
	}
	if v.Suspects == nil {
		v.Suspects = []string{}
	}
	return v, nil
}

// MemoryFor returns a limit for debug.SetMemoryLimit that is enough to judge a text of some
// length. With no limit, Go lets the heap grow to twice what is in use.
func MemoryFor(length int) int64 { return 32<<20 + 7*int64(length) }

func judgeText(ctx context.Context, data []byte, options judge.Options) (judge.Verdict, error) {
	request, err := parseOptions(options)
	if err != nil {
		return judge.Verdict{}, err
	}
	findings, err := request.examine(ctx, data, request.reading)
	if err != nil {
		return judge.Verdict{}, err
	}
	var verdicts []judge.Verdict
	mayAsk := true // Trying the other readings means reading the whole text again, so it is done for one size only.
	for _, f := range findings {
		v := f.verdict()
		if mayAsk && f.reading.Rivals != nil && (len(findings) == 1 || v.Outcome != judge.Right) {
			mayAsk = false
			cases, err := f.withRivals(ctx, data)
			if err != nil {
				return judge.Verdict{}, err
			}
			if len(cases) > 1 {
				v = whichReading(cases)
			}
		}
		v.Truncated, v.PassedOver = f.reading.Truncated, passedOver(f.reading)
		if len(findings) > 1 {
			v.N = f.reading.N
		}
		verdicts = append(verdicts, v)
	}
	return request.doubt(ctx, data, findings, combine(verdicts))
}

// A finding is one reading of the text for one size, checked.
type finding struct {
	request
	reading *notation.Reading
	report  *check.Report // nil if the size is not known
}

func (q request) examine(ctx context.Context, data []byte, options notation.Options) (findings []*finding, err error) {
	readings, err := notation.ReadEach(ctx, data, options)
	if err != nil {
		return nil, err
	}
	for _, reading := range readings {
		if q.options.Finished && q.task != check.Count && reading.Len == 0 && !reading.HasTotal && !reading.Crashed && !reading.Truncated {
			// A finished run that printed at most a prompt found no boards. If it printed more, that may
			// be boards which we could not read, unless the size has no solutions.
			reading.None = reading.None || reading.Skipped <= 1 || reading.N == 2 || reading.N == 3
		}
		f := &finding{request: q, reading: reading}
		if f.report, err = q.check(ctx, reading); err != nil {
			return nil, err
		}
		findings = append(findings, f)
	}
	return findings, nil
}

// check returns no report if there is no answer, or its size is not known.
func (q request) check(ctx context.Context, reading *notation.Reading) (*check.Report, error) {
	answer := check.AnswerOf(reading)
	answer.Task, answer.Given, answer.SkipSuspects = q.task, q.given, q.isTrial
	switch {
	case answer.Threw && answer.N < 2:
		answer.N, answer.Given = smallestLesson, nil // The exception is the same on any board.
	case reading.Len == 0 && !reading.None && !reading.HasTotal && !reading.Blank && !answer.Threw:
		return nil, nil
	case answer.N > solver.MaxN && q.task == check.All && reading.Len > 0:
		answer.Task = check.Some // The boards can still be validated.
	}
	report, err := check.Judge(ctx, answer)
	if errors.Is(err, solver.ErrSize) && answer.N == 0 {
		return nil, nil
	}
	return report, err
}

// withRivals returns f, and the other readings of the text that would change its verdict.
func (f *finding) withRivals(ctx context.Context, data []byte) ([]*finding, error) {
	cases := []*finding{f}
	for _, rival := range f.reading.Rivals {
		others, err := f.examine(ctx, data, rival)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err == nil && len(others) == 1 && others[0].report != nil && !slices.ContainsFunc(cases, others[0].addsNothingTo) {
			cases = append(cases, others[0])
		}
	}
	return cases, nil
}

// addsNothingTo reports whether the learner need not be asked to choose between this
// reading and another. That is so if both find the same faults, or if the other finds a
// right answer and this reads only other output beside it.
func (f *finding) addsNothingTo(other *finding) bool {
	a, b := f.report, other.report
	if b == nil {
		return false
	}
	if f.reading.SlotZero && a.Invalid == a.Boards {
		return true // Dropping each list's first entry, as this reading does, gives no solution either.
	}
	return b.Right() && (a.Right() && a.N == b.N || f.reading.Shape != other.reading.Shape) ||
		a.N == b.N && a.Boards == b.Boards && a.Invalid == b.Invalid && a.Duplicate == b.Duplicate && a.Missing == b.Missing &&
			a.WrongTotal == b.WrongTotal && slices.EqualFunc(a.FirstMissing, b.FirstMissing, slices.Equal)
}

// isAnswer reports whether the text gives boards or a total, or says that there are none. An empty text counts only
// for a size with no solutions. For other sizes, it is likelier that the program never ran.
func (f *finding) isAnswer() bool {
	r := f.reading
	if f.task == check.Count {
		return r.HasTotal || r.None
	}
	return r.Len > 0 || r.None || r.HasTotal || r.Blank && f.report != nil && f.report.HasExpected && f.report.Expected == 0
}

func (f *finding) verdict() judge.Verdict {
	r := f.report
	switch {
	case !f.isAnswer():
		return noBoards(f)
	case r == nil:
		return whichSize(f)
	case r.Right() && (r.Undecided || r.N > solver.MaxN && f.task == check.All):
		return cannotDecide(f)
	}
	v := judge.Verdict{
		Outcome: judge.Right, Headline: f.headline(), Summary: f.summary(), Offers: f.offers(), Task: judge.Task(r.Task),
		N: r.N, Boards: r.Boards, Invalid: r.Invalid, Duplicate: r.Duplicate, Missing: r.Missing,
		MissingChecked: r.Task == check.All && r.Total >= 0 && !f.reading.Truncated, Complete: f.unchecked() == "",
		InvalidBoards: f.invalidList(), DuplicateBoards: duplicateList(r), MissingBoards: missingList(r),
		Reading: f.howRead(),
	}
	if f.reading.HasTotal {
		v.Total = &f.reading.Total
	}
	if objection, _ := f.objection(); objection != "" || !r.Right() || f.options.Strict && !v.Complete {
		v.Outcome = judge.Wrong
	}
	v.Advice = f.advice(v.Outcome)
	f.explain(&v)
	return v
}

func refusal(err error) judge.Verdict {
	v := judge.Verdict{Outcome: judge.Refused, Headline: words.Capital(Clip(err.Error())) + "."}
	switch {
	case errors.Is(err, notation.ErrTooLong):
		return judge.TooLong()
	case errors.Is(err, notation.ErrTooDense):
		v.Headline = "This text has too many short rows or lists. Checking it would need more than ten times its size in memory."
		v.Advice = []string{"Check that your program stops, or print each board as one list of columns."}
	case errors.Is(err, notation.ErrEncoding):
		v.Headline, v.Summary = "Some of this is not readable text.", []string{v.Headline}
		v.Advice = []string{"Save the output as plain text in UTF-8, and check it again."}
	case errors.Is(err, solver.ErrSize):
		v.Summary = []string{v.Headline, "For the tasks “one” and “some”, the limit is " + words.Number(judge.MaxLargeN) + "."}
		v.Headline = fmt.Sprintf("Only boards of size 1 to %d can be checked.", solver.MaxN)
	}
	return v
}
