package grade

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/app/words"
)

// A witness is a run that is large enough to show how its program writes, which a size below 4 is not.
type witness struct {
	reading
	n           int
	isCluttered bool
	// outline is that of its own output, and others is that of the other sizes' outputs.
	outline, others string
}

// witnessAmong returns a function that gives the smallest run which can be a witness, or nil.
// If there are too few runs, the function makes more at its first call.
func (r *runner) witnessAmong(ctx context.Context, runs []run, openings openings) func() *witness {
	var fit *run
	var others []string
	consider := func(runs []run) {
		for _, run := range runs {
			if fit == nil && run.n >= smallestTelling && !run.wasStopped() {
				fit = &run
			} else if fit == nil || run.n != fit.n {
				others = append(others, outlineOf(run.stdout))
			}
		}
	}
	consider(runs)
	return sync.OnceValue(func() *witness {
		if fit == nil || others == nil {
			consider(r.sampleRuns(ctx))
		}
		if fit == nil {
			return nil
		}
		isCluttered := output.IsCluttered(fit.stdout, r.optionsFor(fit.n, true))
		return &witness{r.readAfter(openings, *fit), fit.n, isCluttered, outlineOf(fit.stdout), strings.Join(others, "")}
	})
}

// withdrawIfMisread takes back a verdict that rests on what the witness shows to be other output, or boards in an unknown form.
// It calls find only if the verdict is open to such doubt.
func (s *judgedSize) withdrawIfMisread(r run, find func() *witness) {
	mayBeABoard := s.Boards > 0 || s.n == 1 && s.Total != nil && *s.Total == 1
	isSmallFault := s.Outcome == judge.Wrong && s.n < smallestTelling && mayBeABoard
	isTakenAsNone := s.Outcome.IsDecided() && s.isSilent && !isBlank(r.stdout)
	if !isSmallFault && !isTakenAsNone {
		return
	}
	switch w := find(); {
	case w == nil:
	case isSmallFault && (w.isCluttered || w.Outcome == judge.Refused):
		s.withdraw("For n = " + words.Number(w.n) + " it prints more than its answer, and on so small a board the two cannot be told apart.")
	case isTakenAsNone && w.seesBoardsIn(r):
		s.withdraw("It may have printed boards in a form that cannot be read.")
	}
}

func (s *judgedSize) withdraw(why string) {
	s.note, s.reading = "", reading{Verdict: judge.Verdict{
		Outcome: judge.Unreadable, Headline: "Not judged for n = " + words.Number(s.n) + ". " + why,
		Advice: []string{"Print only the answer, with each board as a list such as [1, 3, 0, 2] on a line of its own."},
	}}
}

var (
	word     = regexp.MustCompile(`[\pL\x{FFFD}]{2}`) // A byte that is not UTF-8 matches as U+FFFD.
	number   = regexp.MustCompile(`\d[\d.]*(e-\d+)?`)
	fraction = regexp.MustCompile(`^\s*\d+\.\d+(e-\d+)?\s*$`)
	digit    = regexp.MustCompile(`\d`)
)

// outlineOf returns the first lines of an output, with 0 for each number. Digits that may be a board's squares each stay one.
func outlineOf(stdout []byte) string {
	const enough = 16 << 10
	var outline strings.Builder
	for line := range strings.Lines(string(stdout[:min(len(stdout), enough)])) {
		masked := digit
		if word.MatchString(line) || fraction.MatchString(line) {
			masked = number
		}
		outline.WriteString(masked.ReplaceAllString(strings.TrimRight(line, "\r\n"), "0") + "\n")
	}
	return outline.String()
}

// seesBoardsIn reports whether a run in which no answer was found has a line that may be part of a board. A prompt is the same
// for every size. A smaller board needs no character that the witness lacks, but a sentence that there is none nearly always does.
func (w *witness) seesBoardsIn(r run) bool {
	known := w.outline
	if r.n == w.n {
		known = w.others
	}
	own := outlineOf(r.stdout)
	if strings.HasPrefix(known, strings.TrimSuffix(own, "\n")) && !bytes.HasSuffix(r.stdout, []byte("\n")) {
		return false // It stops at a prompt, after which the others' answers start.
	}
	known = "\n" + known
	return slices.ContainsFunc(strings.Split(own, "\n"), func(line string) bool {
		if strings.TrimSpace(line) == "" || strings.Contains(known, "\n"+line+"\n") {
			return false
		}
		isSpeltAlike := strings.Trim(line, w.outline) == ""
		if w.isSilent {
			return isSpeltAlike || !hasNoSolutions(r)
		}
		return isSpeltAlike && !(hasNoSolutions(r) && word.MatchString(line))
	})
}
