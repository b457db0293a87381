package answer

import (
	"cmp"
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/solver/check"
)

// A reader finds an answer in a run.
type reader func(context.Context, Run) Answer

// A Judge reads all the runs of one program in the same way, for the same task.
type Judge struct {
	Task recording.Task
	// Returned says that the answer is the returned value, rather than the output.
	Returned bool
	// Partly says that some of the output is taken for the program's notes on its progress.
	Partly bool
	// Families says that the program gives one solution for all its turns and reflections.
	Families bool

	read   reader
	counts bool
	// style is that of the printed boards, which the smallest sizes leave in doubt.
	style style
}

// Verdict judges one run.
func (j Judge) Verdict(ctx context.Context, run Run) (Verdict, error) {
	if run.N < 4 {
		run.style = j.style
	}
	verdict, err := judge(ctx, j.read(ctx, run), j.Task, run.N)
	// A program that prints its answer may return that for a small size straight away.
	if err == nil && !verdict.Right && run.N < 4 && !j.Returned {
		returned, err := judge(ctx, returnedBoards(ctx, run), j.Task, run.N)
		if err != nil || returned.Found && returned.Right {
			return returned, err
		}
	}
	if err == nil && j.Families {
		verdict.Right = verdict.Right || isOnePerFamily(verdict)
	}
	return verdict, err
}

func isOnePerFamily(v Verdict) bool {
	return v.Report.Invalid+v.Report.Duplicate == 0 && slices.Contains(v.Report.Patterns, check.OnePerFamily)
}

// NewJudge works out where a program's answer is and which task it does, from its runs for sizes
// that have solutions. The program gets the benefit of every doubt: a way to read it in
// which it is right is preferred. It reports false if there is no answer at all.
//
// The task is the learner's choice, if any. leetCode is the one that the function's name stands for, if any.
func NewJudge(ctx context.Context, runs []Run, task, leetCode recording.Task) (Judge, bool) {
	plain := []Judge{
		{read: returnedBoards, Returned: true},
		{read: printedBoards(nil)},
		{read: returnedCount, Returned: true, counts: true},
	}
	plain = append(plain, countReaders(runs, nil)...)
	if leetCode == recording.Count {
		plain[0], plain[2] = plain[2], plain[0]
	}
	plain = slices.DeleteFunc(plain, func(j Judge) bool { return !j.findsAnswer(ctx, runs) })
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
		return Judge{Task: cmp.Or(task, leetCode, recording.All), read: printedBoards(nil)}, false
	}
	return plain[0].withTask(ctx, runs, task, leetCode), true
}

// IsRight reports whether there is a way to read the runs in which all of them are right.
func IsRight(ctx context.Context, runs []Run, task, leetCode recording.Task) bool {
	judge, hasAnswer := NewJudge(ctx, runs, task, leetCode)
	return hasAnswer && (task == "" || judge.Task == task) && judge.isRight(ctx, runs)
}

// partReaders leave out the boards that are not full, or what some lines print.
func partReaders(runs []Run) []Judge {
	const mostLines = 10
	lines := printingLines(runs)
	lines = lines[max(len(lines)-mostLines, 0):]
	judges := []Judge{{read: fullBoards, Partly: true}}
	for i := range lines {
		judges = append(judges, Judge{read: printedBoards(slices.Concat([]int{0}, lines[:i], lines[i+1:])), Partly: true})
	}
	for length := len(lines) - 2; length > 0; length-- {
		for first := 0; first+length <= len(lines); first++ {
			judges = append(judges, Judge{read: printedBoards(lines[first : first+length]), Partly: true})
		}
	}
	for _, line := range lines {
		judges = append(judges, Judge{read: queenByQueen(line, true)}, Judge{read: queenByQueen(line, false)})
	}
	for _, line := range lines {
		judges = append(judges, countReaders(runs, []int{line})...)
	}
	return judges
}

// countReaders take each of the numbers that some lines print for the count, as in "8 queens: 92 ways, 3 ms".
// The last one that is not n comes first.
func countReaders(runs []Run, lines []int) []Judge {
	var likely, others []Judge
	for fromEnd := range mostNumbers {
		judge := Judge{read: printedCount(lines, fromEnd), Partly: lines != nil, counts: true}
		if slices.ContainsFunc(runs, func(run Run) bool { return countIn(run, lines, fromEnd).Count != run.N }) {
			likely = append(likely, judge)
		} else {
			others = append(others, judge)
		}
	}
	return append(likely, others...)
}

func (j Judge) findsAnswer(ctx context.Context, runs []Run) bool {
	return slices.ContainsFunc(runs, func(run Run) bool { return j.read(ctx, run).Found })
}

func (j Judge) isRight(ctx context.Context, runs []Run) bool {
	return len(runs) > 0 && !slices.ContainsFunc(runs, func(run Run) bool {
		verdict, err := j.Verdict(ctx, run)
		return err != nil || !verdict.Right
	})
}

// isHalfRight reports whether every run has as many boards as there are solutions. With numberOnly
// false, they must be the solutions too, so that only a total beside them can be wrong.
func (j Judge) isHalfRight(ctx context.Context, runs []Run, numberOnly bool) bool {
	j.Task = recording.All
	return !slices.ContainsFunc(runs, func(run Run) bool {
		verdict, err := j.Verdict(ctx, run)
		return err != nil || len(verdict.Boards) != verdict.Expected || !numberOnly && !verdict.Report.Right()
	})
}

func (j Judge) withTask(ctx context.Context, runs []Run, chosen, leetCode recording.Task) Judge {
	if j.counts {
		j.Task = recording.Count
		return j
	}
	if len(runs) > 0 {
		j.style = j.read(ctx, runs[0]).style
	}
	if j.Task = chosen; chosen != "" {
		return j
	}
	j.Task = recording.All
	most, single, families := 0, false, true
	for _, run := range runs {
		verdict, err := j.Verdict(ctx, run)
		if err != nil {
			return j
		}
		most, single = max(most, distinct(verdict)), single || verdict.Single
		families = families && isOnePerFamily(verdict)
	}
	// LeetCode asks for every solution, so a list with only the first is wrong there.
	isLeetCode := j.Returned && leetCode == recording.All && !single
	switch {
	case isLeetCode:
	case most == 1:
		j.Task = recording.One
	case most > 1:
		j.Families = families
	}
	return j
}

// distinct counts the boards, but for a single solution that is shown in two ways.
func distinct(v Verdict) int {
	if v.Valid() == 1 && v.Report.Duplicate == 1 && v.Report.Invalid == 0 {
		return 1
	}
	return len(v.Boards)
}
