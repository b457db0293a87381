package answer

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver/notation"
)

// A Reader reads all the runs of one program in the same way, for the same task.
type Reader struct {
	Task judge.Task
	// Returned says that the answer is the returned value, rather than the output.
	Returned bool
	// Lines are the program's lines that print the answer. They are nil if it is read from all the output.
	Lines []int
	// Families says that the program gives one solution from each family of turned and mirrored copies.
	Families bool

	counts bool
	// isForJudge says that the value is returned to a judge, which does not look at the output.
	isForJudge bool
	// shape is how the program prints boards. The output for sizes below 4 is too small to show that.
	shape notation.Shape
}

func (r Reader) find(run Run) Answer {
	switch {
	case r.Returned && r.counts:
		count, isInt := run.Values[run.Returned].Int()
		return Answer{Count: count, HasCount: isInt, Found: isInt}.checked(run.N, false)
	case r.Returned:
		return run.returnedBoards()
	case r.counts:
		return run.readCount(run.text(r.Lines...))
	case run.N >= 4:
		return run.readText(run.text(r.Lines...), notation.Options{})
	}
	// A program that prints its answers may still return the answer for a small size, as a special case.
	if returned := run.returnedBoards(); returned.Valid() > 0 {
		return returned
	}
	if printed := run.readText(run.text(r.Lines...), notation.Options{Shape: r.shape}); printed.Found {
		return printed
	}
	whole := run.readText(run.text(), notation.Options{Shape: r.shape})
	whole.Doubtful = whole.Doubtful || r.Lines != nil && whole.Boards != nil // The other lines may show the search.
	return whole
}

func (r Reader) Check(run Run) Checked {
	c := Checked{Answer: r.find(run), Task: r.Task}
	c.Right = c.isRight(r.Task) || r.Families && c.isOnePerFamily() && (!c.HasCount || c.Count == len(c.Boards))
	if c.Right && !r.isForJudge {
		c.Conflict = run.conflictWith(c, r.Lines)
	}
	if c.Conflict != nil {
		c.Right, c.Doubtful = false, c.Conflict.Doubtful
	}
	return c
}

// MayMisread reports whether a wrong answer may be right without what may be a prompt, an echo or the steps of the search.
// No other evidence can then show that it is wrong.
func (r Reader) MayMisread(run Run) bool {
	a := r.find(run)
	// Leaving out all the boards would excuse any wrong answer for a size with no solutions.
	if r.Returned || r.counts || a.isRight(r.Task) || a.Expected() == 0 && a.Boards != nil {
		return false
	}
	for _, variant := range notation.Variants([]byte(run.text(r.Lines...)), run.N) {
		if run.readText(string(variant), notation.Options{}).isRight(r.Task) {
			return true
		}
	}
	return a.mayBeSteps
}

// NewReader works out where a program's answer is and which task it does, from its runs for sizes that
// have solutions. It prefers a way in which all the runs are right. It reports false if they have no answer at all.
//
// task is the learner's choice, and leetCode is the task that the function's name stands for. Either may be empty.
func NewReader(runs []Run, task, leetCode judge.Task) (Reader, bool) {
	readers := []Reader{{Returned: true}, {}, {Returned: true, counts: true}, {counts: true}}
	if leetCode == judge.Count {
		readers[0], readers[2] = readers[2], readers[0]
	}
	readers = slices.DeleteFunc(readers, func(r Reader) bool {
		return !slices.ContainsFunc(runs, func(run Run) bool { a := r.find(run); return a.Found && (r.counts || a.Boards != nil || a.Count == 0) })
	})
	hasAnswer := len(readers) > 0
	switch {
	case hasAnswer && readers[0].Returned && (leetCode != "" || !readers[0].counts):
		readers = readers[:1]
		readers[0].isForJudge = leetCode != ""
	case len(runs) > 0:
		readers = append(readers, partReaders(runs[len(runs)-1])...)
	}
	best, most := Reader{Task: cmp.Or(task, leetCode, judge.All)}, 0
	for i, reader := range readers {
		reader = reader.withTask(runs, task, leetCode)
		// A reader ranks by its worst run: one that is right, one that is right but for a conflict, or one that is wrong.
		rank := 2
		for _, run := range runs {
			if c := reader.Check(run); c.Conflict != nil && (i == 0 || !reader.counts || c.Doubtful) {
				rank = min(rank, 1)
			} else if !c.Right {
				rank = 0
			}
		}
		// A right total must not make wrong boards right, nor the other way round, so a later reader never overrules a conflict.
		if rank > most || i == 0 && hasAnswer {
			best, most = reader, rank
		}
		if rank > 0 {
			break
		}
	}
	return best, hasAnswer || most > 0
}

// partReaders returns readers that take only a part of the output, since the rest may be notes on the program's progress.
func partReaders(run Run) (readers []Reader) {
	parts := run.parts()
	for i, part := range parts {
		if len(parts) > 1 {
			readers = append(readers, Reader{Lines: part})
		}
		if len(parts) > 2 {
			readers = append(readers, Reader{Lines: slices.Concat(slices.Delete(slices.Clone(parts), i, i+1)...)})
		}
	}
	for _, part := range slices.Backward(parts) {
		if lineCount(run.text(part...)) == 1 {
			readers = append(readers, Reader{Lines: part, counts: true})
		}
	}
	return readers
}

// AreRight reports whether there is a way to read the runs in which all of them are right.
func AreRight(runs []Run, task, leetCode judge.Task) bool {
	reader, hasAnswer := NewReader(runs, task, leetCode)
	return hasAnswer && (task == "" || reader.Task == task) && !slices.ContainsFunc(runs, func(run Run) bool { return !reader.Check(run).Right })
}

func (r Reader) withTask(runs []Run, chosen, leetCode judge.Task) Reader {
	if r.counts {
		r.Task = judge.Count
		return r
	}
	r.Task = cmp.Or(chosen, judge.All)
	most, families, meansAll := 0, true, false
	for _, run := range runs {
		a := r.find(run)
		boards := len(a.Boards)
		if a.Valid() == 1 && boards == 2 && a.Report.Duplicate == 1 {
			boards = 1 // A single solution that is printed twice counts once.
		}
		r.shape, most, families = cmp.Or(r.shape, a.shape), max(most, boards), families && a.isOnePerFamily()
		// LeetCode asks for every solution, so a list with only the first is wrong there.
		meansAll = meansAll || r.Returned && leetCode == judge.All && a.InList
	}
	if chosen == "" && !meansAll && most == 1 {
		r.Task = judge.One
	}
	r.Families = chosen == "" && !meansAll && most > 1 && families
	return r
}
