package answer

import (
	"cmp"
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver/check"
)

// A finder finds an answer in a run.
type finder func(context.Context, Run) Answer

// A Reader reads all the runs of one program in the same way, for the same task.
type Reader struct {
	Task judge.Task
	// Returned says that the answer is the returned value, rather than the output.
	Returned bool
	// Partly says that some of the output is taken for the program's notes on its progress.
	Partly bool
	// Families says that the program gives one solution for all its turns and reflections.
	Families bool

	find   finder
	counts bool
	// style is that of the printed boards, which the smallest sizes leave in doubt.
	style style
}

// Check judges one run.
func (r Reader) Check(ctx context.Context, run Run) (Checked, error) {
	if run.N < 4 {
		run.style = r.style
	}
	checked, err := checkAnswer(ctx, r.find(ctx, run), r.Task, run.N)
	// A program that prints its answer may return that for a small size straight away.
	if err == nil && !checked.Right && run.N < 4 && !r.Returned {
		returned, err := checkAnswer(ctx, returnedBoards(ctx, run), r.Task, run.N)
		if err != nil || returned.Found && returned.Right {
			return returned, err
		}
	}
	if err == nil && r.Families {
		checked.Right = checked.Right || isOnePerFamily(checked)
	}
	return checked, err
}

func isOnePerFamily(c Checked) bool {
	return c.Report.Invalid+c.Report.Duplicate == 0 && slices.Contains(c.Report.Patterns, check.OnePerFamily)
}

// NewReader works out where a program's answer is and which task it does, from its runs for sizes
// that have solutions. The program gets the benefit of every doubt: a way to read it in
// which it is right is preferred. It reports false if there is no answer at all.
//
// The task is the learner's choice, if any. leetCode is the one that the function's name stands for, if any.
func NewReader(ctx context.Context, runs []Run, task, leetCode judge.Task) (Reader, bool) {
	plain := []Reader{
		{find: returnedBoards, Returned: true},
		{find: printedBoards(nil)},
		{find: returnedCount, Returned: true, counts: true},
	}
	plain = append(plain, countReaders(runs, nil)...)
	if leetCode == judge.Count {
		plain[0], plain[2] = plain[2], plain[0]
	}
	plain = slices.DeleteFunc(plain, func(r Reader) bool { return !r.findsAnswer(ctx, runs) })
	candidates := plain
	if len(plain) == 0 || !plain[0].Returned {
		candidates = slices.Concat(plain, partReaders(runs))
	} else if leetCode != "" || !plain[0].counts {
		candidates = plain[:1]
	}
	for i, candidate := range candidates {
		// A right count does not excuse as many wrong boards, nor right boards a wrong count.
		if i > 0 && len(plain) > 0 && !plain[0].counts && plain[0].isHalfRight(ctx, runs, candidate.counts) {
			continue
		}
		if candidate = candidate.withTask(ctx, runs, task, leetCode); candidate.isRight(ctx, runs) {
			return candidate, true
		}
	}
	if len(plain) == 0 {
		return Reader{Task: cmp.Or(task, leetCode, judge.All), find: printedBoards(nil)}, false
	}
	return plain[0].withTask(ctx, runs, task, leetCode), true
}

// IsRight reports whether there is a way to read the runs in which all of them are right.
func IsRight(ctx context.Context, runs []Run, task, leetCode judge.Task) bool {
	reader, hasAnswer := NewReader(ctx, runs, task, leetCode)
	return hasAnswer && (task == "" || reader.Task == task) && reader.isRight(ctx, runs)
}

// partReaders leave out the boards that are not full, or what some lines print.
func partReaders(runs []Run) []Reader {
	const mostLines = 10
	lines := printingLines(runs)
	lines = lines[max(len(lines)-mostLines, 0):]
	readers := []Reader{{find: fullBoards, Partly: true}}
	for i := range lines {
		readers = append(readers, Reader{find: printedBoards(slices.Concat([]int{0}, lines[:i], lines[i+1:])), Partly: true})
	}
	for length := len(lines) - 2; length > 0; length-- {
		for first := 0; first+length <= len(lines); first++ {
			readers = append(readers, Reader{find: printedBoards(lines[first : first+length]), Partly: true})
		}
	}
	for _, line := range lines {
		readers = append(readers, Reader{find: queenByQueen(line, true)}, Reader{find: queenByQueen(line, false)})
	}
	for _, line := range lines {
		readers = append(readers, countReaders(runs, []int{line})...)
	}
	return readers
}

// countReaders take each of the numbers that some lines print for the count, as in "8 queens: 92 ways, 3 ms".
// The last one that is not n comes first.
func countReaders(runs []Run, lines []int) []Reader {
	var likely, others []Reader
	for fromEnd := range mostNumbers {
		reader := Reader{find: printedCount(lines, fromEnd), Partly: lines != nil, counts: true}
		if slices.ContainsFunc(runs, func(run Run) bool { return countIn(run, lines, fromEnd).Count != run.N }) {
			likely = append(likely, reader)
		} else {
			others = append(others, reader)
		}
	}
	return append(likely, others...)
}

func (r Reader) findsAnswer(ctx context.Context, runs []Run) bool {
	return slices.ContainsFunc(runs, func(run Run) bool { return r.find(ctx, run).Found })
}

func (r Reader) isRight(ctx context.Context, runs []Run) bool {
	return len(runs) > 0 && !slices.ContainsFunc(runs, func(run Run) bool {
		checked, err := r.Check(ctx, run)
		return err != nil || !checked.Right
	})
}

// isHalfRight reports whether every run has as many boards as there are solutions. With numberOnly
// false, they must be the solutions too, so that only a total beside them can be wrong.
func (r Reader) isHalfRight(ctx context.Context, runs []Run, numberOnly bool) bool {
	r.Task = judge.All
	return !slices.ContainsFunc(runs, func(run Run) bool {
		checked, err := r.Check(ctx, run)
		return err != nil || len(checked.Boards) != checked.Expected || !numberOnly && !checked.Report.Right()
	})
}

func (r Reader) withTask(ctx context.Context, runs []Run, chosen, leetCode judge.Task) Reader {
	if r.counts {
		r.Task = judge.Count
		return r
	}
	if len(runs) > 0 {
		r.style = r.find(ctx, runs[0]).style
	}
	if r.Task = chosen; chosen != "" {
		return r
	}
	r.Task = judge.All
	most, single, families := 0, false, true
	for _, run := range runs {
		checked, err := r.Check(ctx, run)
		if err != nil {
			return r
		}
		most, single = max(most, distinct(checked)), single || checked.Single
		families = families && isOnePerFamily(checked)
	}
	// LeetCode asks for every solution, so a list with only the first is wrong there.
	isLeetCode := r.Returned && leetCode == judge.All && !single
	switch {
	case isLeetCode:
	case most == 1:
		r.Task = judge.One
	case most > 1:
		r.Families = families
	}
	return r
}

// distinct counts the boards, but for a single solution that is shown in two ways.
func distinct(c Checked) int {
	if c.Valid() == 1 && c.Report.Duplicate == 1 && c.Report.Invalid == 0 {
		return 1
	}
	return len(c.Boards)
}
