package program

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

func (s *session) reportRight(t *trial, shown *size, c evidence.Case) {
	first, last := 0, 0
	for _, size := range s.report.Sizes {
		if size.Outcome == judge.Right {
			first, last = cmp.Or(first, size.N), size.N
		} else if size.N < firstUsual {
			first = 0
		}
	}
	sizes := fmt.Sprintf("n = %d to %d", first, last)
	if first == last {
		sizes = fmt.Sprintf("n = %d", last)
	}
	what := map[judge.Task]string{judge.All: "finds every solution", judge.One: "finds a solution", judge.Count: "counts the solutions"}[t.reader.Task]
	if t.reader.Families {
		what = "finds every solution, if turned and mirrored copies count as one"
	} else if t.reader.Task == judge.One && first < firstUsual {
		what += " where there is one"
	}
	s.report.Outcome, s.report.N = judge.Right, last
	s.report.Headline = fmt.Sprintf("Right for %s: it %s.", sizes, what)

	if c.Meant != nil && !c.IsCut {
		s.report.Explanation = compareWork(c.Meant, shown.N, t.reader.Task)
	}
	s.noteLeetCode(t)
	s.noteOtherSizes(t)
	if t.reader.Task == judge.One && s.choices.Task == "" {
		s.note("It is judged on finding one solution for each size. If it should give them all, change its task.")
	}
	if t.OneSize {
		s.noteOwnSize(t)
	}
	if t.reader.Partly || shown.checked.HasSteps {
		s.note("Some of what it prints was read as progress messages, and was not judged.")
	}
}

func (s *session) noteLeetCode(t *trial) {
	usual := t.size(firstUsual)
	if t.LeetCode == "" || usual == nil || t.Entry.Name != "solveNQueens" && t.Entry.Name != "totalNQueens" {
		return
	}
	returned := words.Code(cmp.Or(usual.Values.Text(usual.Returned, 60), "nothing"))
	switch one := t.size(1); {
	case t.LeetCode == judge.All && (!t.reader.Returned || !answer.HasLeetCodeForm(usual.Run)):
		s.note("{strong:LeetCode would reject} this form. It wants you to return a list of all the boards, with each row as one string of n characters, such as %s. For n = 4 this returns %s.",
			words.Code(`".Q.."`), returned)
	case t.LeetCode == judge.Count && (!t.reader.Returned || !usual.checked.HasCount):
		s.note("{strong:LeetCode would reject} this form. It wants you to return the number. For n = 4 this returns %s.", returned)
	case one != nil && one.outcome != judge.Right:
		s.note("{strong:LeetCode would reject} it for n = 1, which has one solution.")
	}
}

// noteOwnSize says why a script is judged for one size, which may hide a fault.
func (s *session) noteOwnSize(t *trial) {
	if t.failsChangedAt > 0 {
		s.note("It is judged for its own size only. With %d in place of its %d it fails. That may be a bug, or other numbers or lists in it may be written only for %[2]d. To find out, make them all depend on one n.",
			t.failsChangedAt, t.OwnN)
	} else {
		s.note("It is judged for its own size only. To test more sizes, make it a function of n.")
	}
}

// noteOtherSizes says what happened for the sizes that were not right, but do not count against the program.
func (s *session) noteOtherSizes(t *trial) {
	var declined []string
	for i := range t.sizes {
		switch size := &t.sizes[i]; {
		case t.declines(size):
			declined = append(declined, words.Number(size.N))
		case size.outcome == judge.Right:
		case size.outcome == judge.Stopped || size.End.Kind == runlog.TooDeep:
			s.note("For n = %d it was stopped: %s.", size.N, limitWords(size.End.Kind))
		case size.End.Kind == runlog.Error:
			s.note("For n = %d it ends with %s on line %d. That does not change the verdict, because the board is so small.", size.N, words.Code(size.End.Name), size.End.Line)
		default:
			s.note("For n = %d no right answer could be read. That does not change the verdict, because the board is so small.", size.N)
		}
	}
	if len(declined) > 0 {
		s.note("It does not accept n = %s. That does not change the verdict.", words.List(declined, "and"))
	}
}

// compareWork says how many queens the program's search places, and how many the walkthrough does.
func compareWork(search *infer.Search, n int, task judge.Task) words.Text {
	cursor, err := trace.New(n)
	if err != nil || n > largest {
		return nil
	}
	for cursor.Forward() && (task != judge.One || cursor.Step().Found == 0) {
	}
	usual, upTo := int(cursor.Step().Placed), ""
	if task == judge.One {
		upTo = " up to its first solution"
	}
	added, clashing, isOneByOne := workOf(search)
	switch {
	case !isOneByOne:
		return words.Say("For n = %d the recording shows %s, of which %s a clash. The walkthrough adds one safe queen at a time, and visits %s%s.",
			n, words.Plural(added, "different position"), have(clashing), words.Number(usual), upTo)
	case added == usual && clashing == 0:
		return words.Say("For n = %d it places %s, just as the walkthrough does%s.", n, words.Plural(added, "queen"), upTo)
	case clashing > 0:
		return words.Say("For n = %d it places %s, and %s of them leave a clash on the board. The walkthrough tests each square first, and places %s%s.",
			n, words.Plural(added, "queen"), words.Number(clashing), words.Number(usual), upTo)
	}
	return words.Say("For n = %d the recording shows it placing %s. The walkthrough places %s%s.", n, words.Plural(added, "queen"), words.Number(usual), upTo)
}

func have(count int) string {
	switch count {
	case 0:
		return "none has"
	case 1:
		return "1 has"
	}
	return words.Number(count) + " have"
}

// workOf counts the placements of a search that adds queens one by one, and otherwise its different positions.
func workOf(search *infer.Search) (added, clashing int, isOneByOne bool) {
	var placements [][]solver.Square
	positions := map[string][]solver.Square{}
	isOneByOne = true
	var before []solver.Square
	for _, move := range search.Moves {
		fresh := slices.DeleteFunc(slices.Clone(move.Queens), func(queen solver.Square) bool { return slices.Contains(before, queen) })
		if len(fresh) > 0 {
			placements, positions[infer.Key(move.Queens)] = append(placements, move.Queens), move.Queens
		}
		isOneByOne, before = isOneByOne && len(fresh) <= 1, move.Queens
	}
	if !isOneByOne {
		placements = slices.Collect(maps.Values(positions))
	}
	added = len(placements)
	return added, len(slices.DeleteFunc(placements, shape.IsPeaceful)), isOneByOne
}
