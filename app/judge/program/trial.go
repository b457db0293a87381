package program

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
)

// The usual sizes run from firstUsual to lastUsual. A smaller board has one square or no solution, and many programs decline it.
const firstUsual, lastUsual = 4, 8

// A trial is the runs of a program that was started in one way.
type trial struct {
	start.Start
	reader    answer.Reader
	hasAnswer bool
	sizes     []*size // from the smallest
	// obstacle, if set, says why this way of starting the program caused its failure.
	obstacle string
	// failsChangedAt is set for a script that is run as written. It is the size that broke the script when we wrote it in.
	failsChangedAt int
}

// A size is one run, and what came of it.
type size struct {
	answer.Run
	checked answer.Checked
	outcome judge.Outcome
	// excuse, if set, says why a size that is not right does not count against the program. It follows "For n = 2".
	excuse string
}

// finished reports whether a run ended without a crash or a limit. To ask for more input after
// printing the answer, such as whether to go again, counts as finishing.
func finished(run answer.Run) bool {
	return run.End.Kind == "" || run.End.Kind == runlog.Exit || run.End.Kind == runlog.NoInput && (run.Prints() || run.N < firstUsual)
}

func (s *session) run(request runlog.Request) answer.Run {
	return answer.NewRun(request, s.recorder.Run(request))
}

// try runs the program for n = 4 to 6, which is enough to tell its task, or else for its only size.
func (s *session) try(with start.Start) *trial {
	t := &trial{Start: with}
	sizes := []int{firstUsual, firstUsual + 1, firstUsual + 2}
	if with.OneSize {
		sizes = []int{cmp.Or(with.OwnN, lastUsual)}
	}
	var runs []answer.Run
	for _, n := range sizes {
		run := s.run(s.request(t, n))
		// The size that we read from the script is a guess. If it printed solutions of one other size, that is its size.
		if with.OneSize {
			if printed, _ := run.Sizes(); len(printed) == 1 {
				run.N = printed[0]
			}
		}
		if t.sizes = append(t.sizes, &size{Run: run}); !finished(run) {
			break
		}
		runs = append(runs, run)
	}
	// A program that draws solutions at random is asked for one only, since it does not set out to give each once.
	task := s.choices.Task
	if task == "" && with.LeetCode == "" && t.drew() && !answer.AreRight(runs, "", "") && answer.AreRight(runs, judge.One, "") {
		task = judge.One
	}
	t.reader, t.hasAnswer = answer.NewReader(runs, task, with.LeetCode)
	for _, size := range t.sizes {
		s.judge(t, size)
	}
	return t
}

// complete runs what a trial still lacks, until something fails: the other sizes, further calls, and other random numbers.
func (s *session) complete(t *trial) {
	if t.obstacle != "" || t.sizes[0].outcome == judge.Unclear && !t.sizes[0].End.Kind.IsLimit() {
		return
	}
	for n := 1; n < firstUsual && !t.OneSize; n++ {
		// A run that must be stopped is slow, so no more small sizes are run after one.
		if s.add(t, s.request(t, n)).End.Kind.IsLimit() {
			break
		}
	}
	s.excuseSmallSizes(t)
	for last := t.sizes[len(t.sizes)-1]; !t.OneSize && last.outcome == judge.Right && t.isRight() && s.isCheapAfter(t, last); {
		last = s.add(t, s.request(t, last.N+1))
	}
	if t.IsForJudge && (t.reader.Returned || !s.starts.HasDriver) {
		for _, calls := range [][2]int{{4, 4}, {4, 5}, {6, 4}} {
			if before, after := t.size(calls[0]), t.size(calls[1]); before != nil && after != nil && before.outcome == judge.Right {
				s.retry(t, after, func(r *runlog.Request) { r.Earlier, r.Limits.Ticks = calls[:1], r.Limits.Ticks+before.Ticks })
			}
		}
	}
	const seeds = 30
	for seed, ticks := 1, 0; seed < seeds && t.drew() && ticks < s.in.Pace; seed++ {
		for _, size := range slices.Clone(t.sizes) {
			ticks += s.retry(t, size, func(r *runlog.Request) { r.Seed = seed })
		}
	}
}

// add runs one more size.
func (s *session) add(t *trial, request runlog.Request) *size {
	added := &size{Run: s.run(request)}
	if !t.hasAnswer && t.Entry != nil && added.N == 1 && !finished(t.size(firstUsual).Run) {
		// The run for n = 4 did not finish, so only the answer for n = 1 can tell the task.
		t.reader, t.hasAnswer = answer.NewReader([]answer.Run{added.Run}, s.choices.Task, t.LeetCode)
	}
	s.judge(t, added)
	t.sizes = append(t.sizes, added)
	slices.SortFunc(t.sizes, func(a, b *size) int { return a.N - b.N })
	return added
}

// retry runs a size of a right program again in another way, and keeps that run if it fails. It returns the run's ticks.
func (s *session) retry(t *trial, right *size, change func(*runlog.Request)) int {
	if right.outcome != judge.Right || right.N > lastUsual && !t.OneSize || t.failure() != nil {
		return 0
	}
	request := right.Request
	change(&request)
	again := &size{Run: s.run(request)}
	if s.judge(t, again); again.outcome != judge.Right && again.excuse == "" {
		*right = *again
	}
	return again.Ticks
}

func (s *session) judge(t *trial, size *size) {
	size.checked = t.reader.Check(size.Run)
	if size.checked.Right && s.hasOtherMarks(t, size.Run) {
		size.checked.Right, size.checked.HasOtherMarks = false, true
	}
	switch kind := size.End.Kind; {
	case finished(size.Run) && size.checked.Right:
		size.outcome = judge.Right
	case kind == runlog.Missing || kind == runlog.NoInput && len(size.checked.Boards) == 0:
		size.outcome = judge.Unclear
	case finished(size.Run):
		size.outcome = judge.Wrong
	case kind.IsLimit() && !s.isEndless(t, size):
		size.outcome = judge.Unclear
		// A program must be right for one usual size at least, and few right ones recurse so deeply on a small board.
		if size.N != firstUsual && !t.OneSize && (kind != runlog.OutOfDepth || size.N > firstUsual+1) {
			size.excuse = "it was stopped: " + limitWords(kind) + "."
		}
	case kind.IsLimit() && kind != runlog.OutOfDepth:
		size.outcome = judge.Stopped
	default:
		size.outcome = judge.Crashed
	}
	if size.N > lastUsual && size.N > t.OwnN && size.outcome != judge.Right && size.excuse == "" && size.checked.IsEmpty() && s.hasCapacity(t) {
		size.outcome, size.excuse = judge.Unclear, "it fails. The numbers written in it may be meant for smaller boards."
	}
}

// hasOtherMarks reports whether a program that is written for LeetCode returns rows with marks that LeetCode rejects.
// A script may choose its own marks, even if its function has LeetCode's name.
func (s *session) hasOtherMarks(t *trial, run answer.Run) bool {
	isEntry := t.Entry != nil && t.Entry.Name == "solveNQueens" && (!s.starts.HasDriver || t.Entry.Class != "" && t.Entry.Class == s.in.JudgeClass)
	// On a small board, a column's number may look like a row.
	return isEntry && t.reader.Returned && t.reader.Task == judge.All && run.OddRow() > 0 && (run.N >= firstUsual || t.size(firstUsual).OddRow() > 0)
}

// hasCapacity reports whether the program has a number or a list that may limit the boards which it is made for.
func (s *session) hasCapacity(t *trial) bool {
	return slices.ContainsFunc(s.outline.Numbers, func(n runlog.Number) bool { return n.Value >= lastUsual && n.Value != t.OwnN }) ||
		slices.ContainsFunc(s.outline.Lengths, func(length int) bool { return length >= lastUsual })
}

// excuseSmallSizes finds the sizes below 4 that are not right, and yet are no fault of the program.
func (s *session) excuseSmallSizes(t *trial) {
	for _, size := range t.sizes {
		switch c, isWrong := size.checked, size.outcome == judge.Wrong; {
		case size.N >= firstUsual || t.OneSize || size.excuse != "":
			continue
		case s.declines(t, size):
			size.excuse = "it declines to search."
		case t.TakesN() && t.showsBoardAsUsual(size):
			size.outcome = judge.Wrong
			continue
		case size.outcome == judge.Right && !t.showsBoardAsUsual(size):
			continue
		case isWrong && !t.reader.Returned && size.Prints() && (c.Doubtful || !c.Found || t.reader.MayMisread(size.Run) || c.Valid() > 0 && c.Conflict == nil || c.Boards != nil && (c.IsEmpty() || t.size(firstUsual).checked.Doubtful)),
			isWrong && (!t.hasAnswer || size.N > 1 && size.IsSilent() && !t.reader.Returned), size.outcome == judge.Unclear:
			size.excuse = "no answer could be read."
		case t.OwnN > 0:
			size.excuse = "it fails. That size is our choice, and the program is written for a larger one."
		default:
			continue
		}
		size.outcome = judge.Unclear
	}
}

// showsBoardAsUsual reports whether a script prints a board for a size with no solution just as it prints its solution for 4.
func (t *trial) showsBoardAsUsual(s *size) bool {
	usual := t.size(firstUsual)
	return s.N > 1 && finished(s.Run) && len(s.checked.Boards) == 1 && len(usual.checked.Boards) == 1 && !usual.checked.Doubtful && !slices.ContainsFunc(s.Output, func(own runlog.Printed) bool {
		return !slices.ContainsFunc(usual.Output, func(other runlog.Printed) bool { return other.Line == own.Line })
	})
}

// declines reports whether the program refuses the small sizes, as with "n must be at least 4". The signs are that it does the same
// work for 1 as for 2, and then throws an error of its own or gives no answer. To say that n = 1 has no solution is not to decline it.
func (s *session) declines(t *trial, size *size) bool {
	one, two := t.size(1), t.size(2)
	if two == nil || t.LeetCode != "" || one.checked.Right || one.Ticks != two.Ticks || size.Ticks != one.Ticks || size.End != one.End {
		return false
	}
	isThrown, c := hasAny(s.line(one.End.Line), s.in.Throws), one.checked
	return isThrown || finished(one.Run) && (!c.Found || c.Doubtful || c.HasCount && !one.IsWordedLike(t.size(firstUsual).Run))
}

func (t *trial) size(n int) *size {
	return t.first(func(s *size) bool { return s.N == n })
}

// failure returns the smallest size that is neither right nor excused, or nil.
func (t *trial) failure() *size { return t.failureFrom(0) }

func (t *trial) failureFrom(n int) *size {
	return t.first(func(s *size) bool { return s.N >= n && s.outcome != judge.Right && s.excuse == "" })
}

// isRight reports whether a usual size is right, and none has failed. Many wrong programs also find no solution for n = 3.
func (t *trial) isRight() bool {
	return t.hasAnswer && t.obstacle == "" && t.failureFrom(firstUsual) == nil && t.sizes[len(t.sizes)-1].N >= firstUsual
}

func (t *trial) drew() bool {
	return slices.ContainsFunc(t.sizes, func(s *size) bool { return s.Drew })
}

func (t *trial) first(fits func(*size) bool) *size {
	if at := slices.IndexFunc(t.sizes, fits); at >= 0 {
		return t.sizes[at]
	}
	return nil
}
