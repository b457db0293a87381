package answer

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver/check"
)

type finder func(Run) Answer

// A Reader reads all the runs of one program in the same way, for the same task.
type Reader struct {
	Task judge.Task
	// Returned says that the answer is the returned value, rather than the output.
	Returned bool
	// Partly says that some of the output is taken for the program's notes on its progress.
	Partly bool
	// Families says that the program gives one solution from each family of turned and mirrored copies.
	Families bool

	find   finder
	counts bool
	// style is how the program prints boards. The output for sizes below 4 is too small to show that.
	style style
	// seen holds what was found in each run, and then the checker's report on it. Both are slow to make, and often asked for.
	seen map[Run]*Checked
}

func (r Reader) answerIn(run Run) *Checked {
	if r.seen[run] == nil {
		r.seen[run] = &Checked{Answer: r.find(run), N: run.N}
	}
	return r.seen[run]
}

func remembering(readers ...Reader) []Reader {
	for i := range readers {
		readers[i].seen = map[Run]*Checked{}
	}
	return readers
}

func (r Reader) Check(run Run) Checked {
	if run.N < 4 {
		run.style = r.style
	}
	checked := r.answerIn(run).check(r.Task)
	// A program that prints its answers may still return the answer for a small size, as a special case.
	if !checked.Right && run.N < 4 && !r.Returned {
		returned := (&Checked{Answer: returnedBoards(run), N: run.N}).check(r.Task)
		if returned.Found && returned.Right {
			return returned
		}
	}
	checked.Right = checked.Right || r.Families && isOnePerFamily(checked)
	return checked
}

func isOnePerFamily(c Checked) bool {
	return c.Report.Invalid+c.Report.Duplicate == 0 && slices.Contains(c.Report.Patterns, check.OnePerFamily)
}

// NewReader works out where a program's answer is and which task it does, from its runs for
// sizes that have solutions. If there is a way to read the runs in which all are right, it takes
// that way. It reports false if the runs have no answer at all.
//
// task is the learner's choice, and leetCode is the task that the function's name stands for. Either may be empty.
func NewReader(runs []Run, task, leetCode judge.Task) (Reader, bool) {
	plain := []Reader{
		{find: returnedBoards, Returned: true},
		{find: printedBoards(nil)},
		{find: returnedCount, Returned: true, counts: true},
	}
	plain = append(plain, countReaders(runs, nil)...)
	if leetCode == judge.Count {
		plain[0], plain[2] = plain[2], plain[0]
	}
	plain = slices.DeleteFunc(remembering(plain...), func(r Reader) bool { return !r.findsAnswer(runs) })
	candidates := plain
	if len(plain) == 0 || !plain[0].Returned {
		candidates = slices.Concat(plain, remembering(partReaders(runs)...))
	} else if leetCode != "" || !plain[0].counts {
		candidates = plain[:1]
	}
	for i, candidate := range candidates {
		// If the boards are wrong, a right total must not make the program right; nor the other way round.
		if i > 0 && len(plain) > 0 && !plain[0].counts && plain[0].isHalfRight(runs, candidate.counts) {
			continue
		}
		if candidate = candidate.withTask(runs, task, leetCode); candidate.isRight(runs) {
			return candidate, true
		}
	}
	if len(plain) == 0 {
		return remembering(Reader{Task: cmp.Or(task, leetCode, judge.All), find: printedBoards(nil)})[0], false
	}
	return plain[0].withTask(runs, task, leetCode), true
}

// IsRight reports whether there is a way to read the runs in which all of them are right.
func IsRight(runs []Run, task, leetCode judge.Task) bool {
	reader, hasAnswer := NewReader(runs, task, leetCode)
	return hasAnswer && (task == "" || reader.Task == task) && reader.isRight(runs)
}

// partReaders returns readers that take only a part of the output: the full
// boards, or what some of the program's lines print.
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

// countReaders returns a reader for each printed number that may be the count, as in "8 queens: 92
// ways, 3 ms". Later numbers come first, and those that always equal n come last.
func countReaders(runs []Run, lines []int) []Reader {
	var likely, others []Reader
	for fromEnd := range mostNumbers {
		count := func(run Run) Answer { return countIn(run, lines, fromEnd) }
		reader := Reader{find: count, Partly: lines != nil, counts: true}
		if slices.ContainsFunc(runs, func(run Run) bool { return count(run).Count != run.N }) {
			likely = append(likely, reader)
		} else {
			others = append(others, reader)
		}
	}
	return append(likely, others...)
}

func (r Reader) findsAnswer(runs []Run) bool {
	return slices.ContainsFunc(runs, func(run Run) bool { return r.answerIn(run).Found })
}

func (r Reader) isRight(runs []Run) bool {
	return len(runs) > 0 && !slices.ContainsFunc(runs, func(run Run) bool { return !r.Check(run).Right })
}

// isHalfRight reports whether every run has as many boards as there are solutions. With numberOnly
// false, they must be the solutions too, so that only a total beside them can be wrong.
func (r Reader) isHalfRight(runs []Run, numberOnly bool) bool {
	r.Task = judge.All
	return !slices.ContainsFunc(runs, func(run Run) bool {
		checked := r.Check(run)
		return len(checked.Boards) != checked.Expected || !numberOnly && !checked.Report.Right()
	})
}

func (r Reader) withTask(runs []Run, chosen, leetCode judge.Task) Reader {
	if r.counts {
		r.Task = judge.Count
		return r
	}
	if len(runs) > 0 {
		r.style = r.answerIn(runs[0]).style
	}
	if r.Task = chosen; chosen != "" {
		return r
	}
	r.Task = judge.All
	most, single, families := 0, false, true
	for _, run := range runs {
		checked := r.Check(run)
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

// distinct counts the boards, except that a single solution which is printed twice counts once.
func distinct(c Checked) int {
	if c.Valid() == 1 && c.Report.Duplicate == 1 && c.Report.Invalid == 0 {
		return 1
	}
	return len(c.Boards)
}
