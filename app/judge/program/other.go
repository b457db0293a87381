package program

import (
	"regexp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

var (
	queenWords = regexp.MustCompile(`(?i)queen|reina|reine|rainha|regin[ae]|\bdamen?\b|hetman|vezir|ферз|hậu|皇后|퀸|[♛♕]`)
	otherWords = regexp.MustCompile(`(?i)sudoku|subset|knight|maze|magic|parenthes|palindrom|colou?ring|rook|bishop|\bword|[/%] *3\b`)
	// A program that never says so may still test diagonals: by name, by distances, by
	// masks that are shifted, by two counters that move together, or by a sum and a difference of the same two names.
	diagonalSigns = regexp.MustCompile(`(?is)diag|attack|threat|["']Q["']|abs\(|- *\w[^\n]*[=!]=[^\n]*\w\]? *- *[a-z]|\| *\w+\) *(<<|>>)|\w-- *, *\w+(--|\+\+)`)
	sumPattern    = regexp.MustCompile(`([A-Za-z_]\w*)\]? *([-+]) *([A-Za-z_]\w*)`)
)

// looksLikeQueens reports whether anything in a program's text or in its answers points to our problem.
func (s *session) looksLikeQueens(t *trial) bool {
	solves := func(size *size) bool { return size.N >= firstUsual && size.outcome == judge.Right }
	if queenWords.MatchString(s.source) || slices.ContainsFunc(t.sizes, func(size *size) bool { return solves(size) && (size.N > firstUsual || size.checked.Boards != nil) }) {
		return true
	}
	signs := map[[2]string]string{}
	hasDiagonals := slices.ContainsFunc(sumPattern.FindAllStringSubmatch(s.source, -1), func(sum []string) bool {
		names := [2]string{min(sum[1], sum[3]), max(sum[1], sum[3])}
		before := signs[names]
		signs[names] = sum[2]
		return before != "" && before != sum[2]
	})
	return (hasDiagonals || diagonalSigns.MatchString(s.source)) && !otherWords.MatchString(s.source)
}

// concludeOtherProblem shows the run of a program that is not about queens. It is judged only if its failure cannot come from our n.
func (s *session) concludeOtherProblem(t *trial) {
	s.isOtherProblem = true
	if t.Entry == nil && !t.TakesN() || t.Entry != nil && s.starts.HasDriver && finished(t.sizes[0].Run) {
		written := s.starts.Scripts[len(s.starts.Scripts)-1]
		written.OwnN = firstUsual // This is its input, if it reads one.
		t = s.try(written)
	}
	run := t.sizes[0]
	if isUnset := s.in.ErrorLike(run.End.Name, run.End.Message).Kind == language.UnsetName; isUnset || !finished(run.Run) && !run.ReadInput && !t.TakesN() {
		s.conclude(t)
		return
	}
	s.report.Start, s.report.N, s.report.Headline = t.ID, run.N, "This does not look like an N-Queens program, so there is no verdict."
	s.report.Explanation = words.Say("You can still follow its lines, its variables and its calls.")
	if t.Entry == nil && !s.starts.HasDriver {
		s.report.Explanation = words.Say("To follow its lines, its variables and its calls, add a line at the end that calls it.")
	}
	if run.ReadInput || !t.OneSize {
		s.note("It was given the number %d.", firstUsual)
	}
	s.show(s.record(run), nil)
}
