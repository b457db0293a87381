package output

import (
	"context"
	"slices"
	"strings"
	"unicode"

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
	q.isTrial, q.options.Finished = true, true // A variant with nothing left in it then says that there are no solutions.
	if line := q.otherOutput(ctx, data, findings); line > 0 {
		return twoWays(line), ctx.Err()
	}
	var caveat []string
	for line, variant := range notation.Variants(data, q.reading.N) {
		others, err := q.examine(ctx, variant, q.reading)
		isOneAnswer := len(others) == 1 && others[0].hasFullSizeBoards() // Bare steps may have been taken for the titles of several sizes.
		if err != nil || !isOneAnswer && !slices.EqualFunc(findings, others, (*finding).mayBe) {
			continue
		}
		if left := faultCount(others); left == 0 && (faults > 0 || others[0].report.N > v.N) {
			return twoWays(line), ctx.Err()
		} else if left < faults {
			caveat = []string{unclearAt(line) + " There may be fewer faults than are listed."}
		}
	}
	v.Summary = append(v.Summary, caveat...)
	return v, ctx.Err()
}

// otherOutput returns the line of a faulty board that may be a step of the search, or a second picture of a solution. Otherwise it returns 0.
func (q request) otherOutput(ctx context.Context, data []byte, findings []*finding) int {
	for _, f := range findings {
		if f.report != nil && f.report.Suspects == nil {
			if line := check.PossibleStep(data, f.reading, f.report); line > 0 {
				return line
			}
		}
	}
	if f := findings[0]; len(findings) == 1 && !f.reading.OneList && f.report.Invalid+f.report.Duplicate > 0 {
		for line, variant := range notation.WithoutEachKind(data) {
			others, _ := q.examine(ctx, variant, q.reading) // A variant that cannot be read has no findings.
			if len(others) == 1 && others[0].hasFullSizeBoards() && others[0].report.N == f.report.N && others[0].report.Right() {
				return line
			}
		}
	}
	return 0
}

// IsCluttered reports whether a text has boards or many numbers beside its answer, as when a program shows its search.
func IsCluttered(data []byte, options judge.Options) bool {
	q, _ := parseOptions(options) // Bad options give no findings.
	q.isTrial = true
	findings, _ := q.examine(context.Background(), data, q.reading)
	return slices.ContainsFunc(findings, func(f *finding) bool {
		const startAndEnd, titlesAndTotals = 2, 4
		r := f.reading
		numbered, mayBeBoards := 0, 0
		for _, line := range r.FirstSkipped {
			numbers := len(strings.FieldsFunc(line.Text, func(c rune) bool { return !unicode.IsDigit(c) }))
			if numbered += min(numbers, 1); numbers >= r.N {
				mayBeBoards++
			}
		}
		return f.report != nil && r.Len > f.report.Boards+startAndEnd || r.Rivals != nil || numbered > r.Len+titlesAndTotals || mayBeBoards >= max(r.Len, 1)
	})
}

func twoWays(line int) judge.Verdict {
	return judge.Verdict{
		Outcome: judge.Refused, Headline: "This text can be read in more than one way, and no option chooses between them.", Summary: []string{unclearAt(line)},
		Advice: []string{"Print only the answer, or each board as a list such as [1, 3, 0, 2] on a line of its own."},
	}
}

func unclearAt(line int) string {
	return "On line " + words.Number(line) + ", the answer cannot be told from a prompt, a label or a step of the search."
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
