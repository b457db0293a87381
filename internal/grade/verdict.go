package grade

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/app/words"
)

// A reading is the verdict on one output.
type reading struct {
	judge.Verdict
	// isSilent says that the output has no board and no total, and does not say that there are no solutions.
	isSilent bool
}

// A judgedSize is the verdict on one run. It does not keep the output, which may be large.
type judgedSize struct {
	reading
	n      int
	time   time.Duration
	stderr []string
	// failure is how the run ended, such as "exit status 1", if that did not count against it.
	failure string
	// note is said beside a right answer.
	note string
}

// verdictOn judges a text. It cannot be interrupted, so that a run which has finished always gets its verdict.
func (p Plan) verdictOn(text []byte, n int, isWholeRun bool) judge.Verdict {
	v, _ := output.Judge(context.Background(), text, p.optionsFor(n, isWholeRun)) // Its only error is the context's.
	return v
}

func (p Plan) optionsFor(n int, isWholeRun bool) judge.Options {
	options := p.Options
	options.N, options.Strict, options.Finished = n, true, isWholeRun
	return options
}

func hasNumbers(v judge.Verdict) bool { return v.Boards > 0 || v.Total != nil }

func (p Plan) read(text []byte, n int) reading {
	v := p.verdictOn(text, n, true)
	return reading{v, !hasNumbers(v) && (isBlank(text) || p.verdictOn(text, n, false).Outcome == judge.NoBoards)}
}

func (p Plan) readAfter(openings openings, r run) reading {
	best := p.read(r.stdout, r.n)
	try := func(o opening) {
		if rest, found := o.cutFrom(r.stdout); found {
			if without := p.read(rest, r.n); o.hides(best, without) {
				best = without
			}
		}
	}
	try(openings.prompt)
	if r.n == 1 && best.isSilent && !openings.label.hasDigitBelow(r.stdout) {
		try(openings.label)
	}
	return best
}

func (p Plan) judge(r run, openings openings) judgedSize {
	size := judgedSize{n: r.n, time: r.time, stderr: lastLines(r.stderr)}
	switch {
	case r.flooded:
		size.conclude(judge.Flooded, "Stopped", "it printed more than 32 MB")
	case r.timedOut:
		size.conclude(judge.TimedOut, "Stopped", fmt.Sprintf("it had not finished after %s", p.Timeout))
	case r.status == 0:
		size.take(p.readAfter(openings, r), r)
	case !r.crashed():
		if read := p.readAfter(openings, r); read.Outcome == judge.Right || hasNumbers(read.Verdict) {
			size.take(read, r)
			size.excuse(r, "It ended with "+r.failure+", which an online judge may refuse. In C, return 0 from main.")
		}
	case r.ranOutOfInput():
		// To ask whether to go again is no crash in "Run my code" either.
		if read := p.readAfter(openings, r); read.Outcome == judge.Right {
			size.take(read, r)
			size.excuse(r, "After its answer it asked for more input, and failed because there was none.")
		}
	}
	if rest, found := openings.numbered.cutFrom(r.stdout); found && size.Outcome == judge.Wrong && p.verdictOn(rest, r.n, true).Outcome == judge.Right {
		size.withdraw("Its prompt may end with a number, which cannot be told from the start of its answer.")
	}
	if size.Outcome == "" {
		size.conclude(judge.Crashed, "Crashed", r.failure)
		if message := p.verdictOn(r.stderr, r.n, true); message.Outcome == judge.NoBoards { // The error may be that of a known mistake.
			size.Suspects, size.Diagnoses = message.Suspects, message.Diagnoses
		}
		// An error may have cut off an answer that was on its way. Waiting for input cannot have.
		size.isSilent = !r.crashed() || r.ranOutOfInput() || size.stderr == nil && isBlank(r.stdout)
		if r.wasGivenEnter || r.ranOutOfInput() {
			size.Advice = []string{p.adviceOnInput()}
		}
	}
	return size
}

func (p Plan) adviceOnInput() string {
	if p.mentions(sizeMark) {
		return "It read its input, which has only an Enter. To give it the size there, leave {n} out of the command."
	}
	return "It asked for more input than the size and an Enter, which is all that it gets."
}

func (s *judgedSize) conclude(outcome judge.Outcome, word, reason string) {
	s.Outcome, s.Headline = outcome, fmt.Sprintf("%s for n = %s: %s.", word, words.Number(s.n), reason)
}

func (s *judgedSize) take(read reading, r run) {
	s.reading = read
	if !read.Outcome.IsDecided() {
		s.Outcome, s.Headline = judge.Unreadable, "Not judged for n = "+words.Number(s.n)+". "+read.Headline
	} else if read.Outcome == judge.Wrong && isBlank(r.stdout) {
		s.conclude(judge.Wrong, "Wrong", "it printed nothing")
	}
}

// excuse records that the run's answer counts, although the run did not end well.
func (s *judgedSize) excuse(r run, note string) {
	s.failure = r.failure
	if s.Outcome == judge.Right {
		s.note = note
	} else {
		s.Summary = append(s.Summary, "It ended with "+r.failure+".")
	}
}

// failSilence fails every size of a program that never answers. To print nothing is
// right for a size with no solutions, but an empty file must not earn marks by that.
func (r *runner) failSilence(ctx context.Context, sizes []judgedSize, openings openings) {
	answers := func(s judgedSize) bool { return !s.isSilent && s.Outcome != judge.TimedOut }
	isRight := func(s judgedSize) bool { return s.Outcome == judge.Right }
	if slices.ContainsFunc(sizes, answers) {
		return
	}
	if slices.ContainsFunc(sizes, isRight) && slices.ContainsFunc(r.sampleRuns(ctx), func(sample run) bool { return answers(r.judge(sample, openings)) }) {
		return
	}
	for i := range sizes {
		size := &sizes[i]
		switch {
		case size.failure != "":
			size.Verdict, size.note = judge.Verdict{}, ""
			size.conclude(judge.Crashed, "Crashed", size.failure)
		case size.Outcome == judge.Right:
			size.Verdict = judge.Verdict{N: size.n, Advice: []string{onlyPrintsCount}}
			size.conclude(judge.Wrong, "Wrong", "it printed no answer for any size")
		case size.Outcome == judge.Wrong:
			size.Matches, size.Advice = nil, append(size.Advice, onlyPrintsCount) // Its search may be right, so no mistake is named.
		}
	}
}

const onlyPrintsCount = "Only what it prints is judged. A function that returns the boards needs a line that calls it, and prints them."
