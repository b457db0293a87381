package output

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

// doubt withdraws a verdict if a variant of the text is right where the text is wrong, or is right for a larger board.
// If a variant only has fewer faults, the answer is wrong either way, and the verdict says that its counts are unsure.
func (q request) doubt(ctx context.Context, data []byte, findings []*finding, v judge.Verdict) (judge.Verdict, error) {
	faults := faultCount(findings)
	mayLackARow := v.Outcome == judge.Right && v.Boards == 1 && q.reading.N == 0 && v.N >= smallestLesson
	if !mayLackARow && (v.Outcome != judge.Wrong || faults == 0) || q.task == check.Count {
		return v, nil
	}
	var caveat []string
	q.isTrial, q.options.Finished = true, true // A variant with nothing left in it then says that there are no solutions.
	for line, variant := range notation.Variants(data, q.reading.N) {
		others, err := q.examine(ctx, variant, q.reading)
		isOneAnswer := len(others) == 1 && others[0].hasFullSizeBoards() // Bare steps may have been taken for the titles of several sizes.
		if err != nil || !isOneAnswer && !slices.EqualFunc(findings, others, (*finding).mayBe) {
			continue
		}
		unclear := "On line " + words.Number(line) + ", the answer cannot be told from a prompt, a label or a step of the search."
		if left := faultCount(others); left == 0 && (faults > 0 || others[0].report.N > v.N) {
			return judge.Verdict{
				Outcome: judge.Refused, Headline: "This text can be read in more than one way, and no option chooses between them.", Summary: []string{unclear},
				Advice: []string{"Print only the answer, or each board as a list such as [1, 3, 0, 2] on a line of its own."},
			}, ctx.Err()
		} else if left < faults {
			caveat = []string{unclear + " There may be fewer faults than are listed."}
		}
	}
	v.Summary = append(v.Summary, caveat...)
	return v, ctx.Err()
}

// hasFullSizeBoards reports whether there are boards too large to be found by chance.
func (f *finding) hasFullSizeBoards() bool {
	return f.reading.Len > 0 && f.report != nil && f.report.N >= smallestLesson
}

// mayBe reports whether the finding on a variant may be the real answer. A variant that has lost all the boards
// counts only if they may have been steps of the search, since for n = 2 or 3 it would excuse any wrong answer.
func (f *finding) mayBe(other *finding) bool {
	switch {
	case f.report == nil || other.report == nil:
		return false
	case other.reading.Len > 0:
		return other.report.N == f.report.N || other.hasFullSizeBoards()
	case f.reading.Shape == notation.Coordinates: // Steps stay on the board, but do not fill each row once.
		isOff := slices.ContainsFunc(f.report.FirstInvalid, func(b notation.Board) bool { return b.Flaw.Kind == notation.OffBoard })
		return other.reading.None && !isOff && (f.report.Along == nil || slices.Contains(f.report.Along, solver.Row))
	case f.reading.Shape == notation.ColumnLists: // For n = 2, the step (0, 0) is read as a list.
		return other.reading.None && f.report.N == 2 && slices.Contains(f.report.Along, solver.Column)
	}
	return f.reading.Len == 0
}

func faultCount(findings []*finding) (count int) {
	for _, f := range findings {
		if r := f.report; r != nil && !r.Right() {
			count += max(r.Invalid+r.Duplicate+r.Missing, 1)
		}
	}
	return count
}
