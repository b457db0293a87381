package program

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

func (s *session) reportRight(t *trial, shown *size, c evidence.Case) {
	var right []int
	for _, size := range t.sizes {
		if size.outcome == judge.Right {
			right = append(right, size.N)
		}
	}
	what := map[judge.Task]string{judge.All: "finds every solution", judge.One: "finds a solution", judge.Count: "counts the solutions"}[t.reader.Task]
	if t.reader.Families {
		what = "finds every solution, if turned and mirrored copies count as one"
	} else if t.reader.Task == judge.One && right[0] < firstUsual {
		what += " where there is one"
	} else if t.reader.Task == judge.Count && t.first(func(size *size) bool { return size.checked.Count > 0 }) == nil {
		what, s.report.Doubt = "gives as many boards as there are solutions", "It gives boards, and not their number."
	}
	s.report.Outcome, s.report.N = judge.Right, right[len(right)-1]
	s.report.Headline = fmt.Sprintf("Right for n = %s: it %s.", words.Ranges(right), what)

	if c.Meant != nil && !c.IsCut {
		s.report.Explanation = compareWork(c.Meant, shown.N, t.reader.Task)
	}
	s.noteLeetCode(t)
	if slip := explain.HarmlessSlip(c); slip != nil {
		s.report.Notes = append(s.report.Notes, slip)
	}
	s.noteExcuses(t)
	if t.reader.Task == judge.One && s.choices.Task == "" {
		s.note("It is judged on finding one solution for each size. If it should give them all, change its task.")
	}
	if t.Entry == nil && !t.TakesN() {
		s.noteOwnSize(t)
	}
	if t.reader.Lines != nil {
		s.note("Its answer was read from what line %d prints. The rest was taken for progress messages.", t.reader.Lines[0])
	}
	if t.Entry != nil && s.starts.HasDriver && !s.isScriptRight {
		s.report.Notes = append(s.report.Notes, slices.Concat(words.Say("It was judged by "), t.Label, words.Say(", without the code that starts it.")))
		s.report.Doubt = "It was judged by " + t.Label.String() + ", without the code that starts it."
	}
	if c.Readings == nil {
		s.report.Doubt = "No search was seen, so its answers may be written into it."
	}
}

func (s *session) noteLeetCode(t *trial) {
	usual := t.size(firstUsual)
	if t.LeetCode == "" || usual == nil || t.Entry.Name != "solveNQueens" && t.Entry.Name != "totalNQueens" {
		return
	}
	returned := words.Code(cmp.Or(usual.Values.Text(usual.Returned, 60), "nothing"))
	switch {
	case t.LeetCode == judge.All && (!t.reader.Returned || !usual.HasLeetCodeForm()):
		s.note("{strong:LeetCode would reject} this form. It wants you to return a list of all the boards, with each row as one string of n characters, such as %s. For n = 4 this returns %s.",
			words.Code(`".Q.."`), returned)
	case t.LeetCode == judge.Count && (!t.reader.Returned || !usual.checked.HasCount):
		s.note("{strong:LeetCode would reject} this form. It wants you to return the number. For n = 4 this returns %s.", returned)
	}
}

// noteOwnSize speaks of a script that has its size written in it. One that is judged for that size alone may hide a fault.
func (s *session) noteOwnSize(t *trial) {
	own := t.OwnN
	if t.OneSize { // Its output shows its size better than the numbers in its text do.
		own = s.report.N
	}
	s.report.Doubt = fmt.Sprintf("Its own text fixes n = %d.", own)
	switch {
	case t.OneSize && t.failsChangedAt > 0:
		s.note("It is judged for its own size only. With %d in place of its %d it fails. That may be a bug, or other numbers or lists in it may be written only for %[2]d. To find out, make them all depend on one n.",
			t.failsChangedAt, t.OwnN)
	case t.OneSize:
		s.note("It is judged for its own size only. To test more sizes, make it a function of n.")
	case s.choices.Task != "":
		s.note("%s We wrote the other sizes in that place. If it should work for any size, make it take n.", s.report.Doubt)
	}
}

// noteExcuses says what happened for the sizes that were not right, but do not count against the program.
func (s *session) noteExcuses(t *trial) {
	var sizes []int
	for i, size := range t.sizes {
		if size.excuse == "" {
			continue
		}
		if sizes = append(sizes, size.N); i+1 == len(t.sizes) || t.sizes[i+1].excuse != size.excuse {
			s.note("For n = %s %s", words.Ranges(sizes), size.excuse)
			sizes = nil
		}
	}
}

// compareWork says how many queens the program's search places, and how many the walkthrough does.
func compareWork(search *infer.Search, n int, task judge.Task) words.Text {
	cursor, err := trace.New(n)
	if err != nil || n > lastUsual {
		return nil
	}
	for cursor.Forward() && (task != judge.One || cursor.Step().Found == 0) {
	}
	usual, upTo := int(cursor.Step().Placed), ""
	if task == judge.One {
		upTo = " up to its first solution"
	}
	added, clashing, before := 0, 0, 0
	for _, move := range search.Moves {
		switch {
		case len(move.Queens) > before+1:
			return nil // It does not add its queens one by one, so there is nothing to compare.
		case len(move.Queens) == before+1 && !board.IsPeaceful(move.Queens):
			added, clashing = added+1, clashing+1
		case len(move.Queens) == before+1:
			added++
		}
		before = len(move.Queens)
	}
	switch {
	case added == usual && clashing == 0:
		return words.Say("For n = %d it places %s, just as the walkthrough does%s.", n, words.Plural(added, "queen"), upTo)
	case search.Variable != "":
		return nil // Only the calls show for sure what the search does.
	case clashing > 0:
		return words.Say("For n = %d it places %s, of which %s leave a clash on the board. The walkthrough tests each square first, and places %s%s.",
			n, words.Plural(added, "queen"), words.Number(clashing), words.Number(usual), upTo)
	}
	return words.Say("For n = %d it places %s. The walkthrough places %s%s.", n, words.Plural(added, "queen"), words.Number(usual), upTo)
}
