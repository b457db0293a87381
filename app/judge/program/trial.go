package program

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
)

// The sizes below firstUsual are special: they have one square, or no solution, and many programs decline them.
const (
	firstUsual = 4
	largest    = 8
)

// A trial is the runs that one start has had.
type trial struct {
	start.Start
	reader    answer.Reader
	hasAnswer bool
	sizes     []size // from the smallest
	// obstacle says why a failure is the start's and not the program's, once that has been looked into.
	obstacle    string
	isConfirmed bool
	// failsChangedAt is the size for which a script that is run as written failed, when that was put in place of its own.
	failsChangedAt int
}

// A size is one run, and what came of it.
type size struct {
	answer.Run
	checked answer.Checked
	outcome judge.Outcome
}

// mayBeSlow reports whether a run was stopped on a board so large that a right program might be too.
func (s *size) mayBeSlow() bool { return s.outcome == judge.Stopped && s.N > firstUsual+2 }

// limits returns those for a size. The small sizes need so few steps that an endless loop is soon seen.
func limits(n int) runlog.Limits {
	l := runlog.Limits{Ticks: 300_000_000, Millis: 4000, Output: 1_000_000}
	switch {
	case n < firstUsual:
		l.Ticks, l.Millis = 200_000, 1000
	case n <= firstUsual+1:
		l.Ticks, l.Millis = 3_000_000, 3000
	}
	return l
}

// finished reports whether a run came to an end of its own. A program that
// has printed its answer may ask for more input, such as whether to go again.
func finished(run answer.Run) bool {
	hasAnswered := answer.Prints(run) || run.N < firstUsual
	return run.End.Kind == "" || run.End.Kind == runlog.Exit || run.End.Kind == runlog.NoInput && hasAnswered
}

// runSizes runs a trial for some sizes, until one does not finish.
func (s *session) runSizes(t *trial, sizes ...int) error {
	for _, n := range sizes {
		request := t.Request(n)
		request.Limits = limits(n)
		if usual := t.size(firstUsual); n < firstUsual && usual != nil && finished(usual.Run) {
			request.Limits.Ticks += usual.Ticks // Its work may not shrink with n.
		}
		response, err := runlog.Ask(s.ctx, s.recorder, request)
		if err != nil {
			return err
		}
		run := answer.Run{N: n, Response: response}
		t.sizes = append(t.sizes, size{Run: run})
		slices.SortFunc(t.sizes, func(a, b size) int { return a.N - b.N })
		if !finished(run) {
			break
		}
	}
	return nil
}

// try runs a start for the first sizes that have solutions, which is enough to tell its task.
func (s *session) try(with start.Start) (*trial, error) {
	t := &trial{Start: with}
	sizes := []int{firstUsual, firstUsual + 1, firstUsual + 2}
	if with.OneSize {
		sizes = []int{cmp.Or(with.OwnN, largest)}
	}
	err := s.runSizes(t, sizes...)
	if err != nil {
		return nil, err
	}
	if with.OneSize {
		// The size in the text is a guess, which a right answer for another size overrules.
		shown := t.sizes[0].Run
		shown.N = answer.SizeOf(s.ctx, shown)
		if with.OwnN == 0 || answer.IsRight(s.ctx, []answer.Run{shown}, s.choices.Task, "") {
			t.sizes[0].Run = shown
		}
	}
	var runs []answer.Run
	for _, size := range t.sizes {
		if finished(size.Run) {
			runs = append(runs, size.Run)
		}
	}
	t.reader, t.hasAnswer = answer.NewReader(s.ctx, runs, s.taskOf(with, runs), with.LeetCode)
	return t, s.judgeSizes(t)
}

// taskOf returns the task to judge some runs by, or nothing if they are to tell it. A program that
// draws solutions at random does not set out to give each of them once.
func (s *session) taskOf(with start.Start, runs []answer.Run) judge.Task {
	mayDraw := s.choices.Task == "" && with.LeetCode == "" && s.usesChance()
	if mayDraw && !answer.IsRight(s.ctx, runs, "", "") && answer.IsRight(s.ctx, runs, judge.One, "") {
		return judge.One
	}
	return s.choices.Task
}

func (s *session) usesChance() bool {
	return s.outline.Mentions("random", "shuffle", "randint", "randrange")
}

// complete runs the sizes that a trial still lacks: the small ones, and the large ones for as long as it is right.
func (s *session) complete(t *trial) error {
	if t.OneSize || t.obstacle != "" || t.sizes[0].outcome == judge.Unclear {
		return nil
	}
	for n := 1; n <= largest; n++ {
		isLarge := n >= firstUsual
		// Each size that runs away costs seconds, and the first tells all.
		hasRunAway := slices.ContainsFunc(t.sizes, func(earlier size) bool { return earlier.N < n && earlier.outcome == judge.Stopped })
		if t.size(n) != nil || isLarge && t.failure(firstUsual) != nil || !isLarge && hasRunAway {
			continue
		}
		err := s.runSizes(t, n)
		if err != nil {
			return err
		}
		if n == 1 && t.Entry != nil && !finished(t.size(firstUsual).Run) {
			// This is the only answer that there is to tell the task by.
			t.reader, t.hasAnswer = answer.NewReader(s.ctx, []answer.Run{t.sizes[0].Run}, s.choices.Task, t.LeetCode)
		}
		err = s.judgeSizes(t)
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *session) judgeSizes(t *trial) error {
	for i := range t.sizes {
		size := &t.sizes[i]
		if size.outcome != "" {
			continue
		}
		var err error
		size.checked, err = t.reader.Check(s.ctx, size.Run)
		if err != nil {
			return err
		}
		switch kind := size.End.Kind; {
		case finished(size.Run) && size.checked.Right:
			size.outcome = judge.Right
		case kind == runlog.Missing || kind == runlog.Elsewhere || kind == runlog.NoInput && len(size.checked.Boards) == 0:
			size.outcome = judge.Unclear
		case finished(size.Run):
			size.outcome = judge.Wrong
		case kind.IsLimit():
			size.outcome = judge.Stopped
		default:
			size.outcome = judge.Crashed
		}
	}
	return nil
}

func (t *trial) size(n int) *size {
	if at := slices.IndexFunc(t.sizes, func(s size) bool { return s.N == n }); at >= 0 {
		return &t.sizes[at]
	}
	return nil
}

// failure returns the first size from n upwards that is not right, or nil.
func (t *trial) failure(n int) *size {
	if at := slices.IndexFunc(t.sizes, func(s size) bool { return s.N >= n && s.outcome != judge.Right }); at >= 0 {
		return &t.sizes[at]
	}
	return nil
}

// isTooSlow reports whether a size was stopped only because the work grows with n.
// A middling size that takes hundreds of times as long as the one before is in an endless loop instead.
func (t *trial) isTooSlow(s *size) bool {
	const mostGrowth = 300
	before := t.size(s.N - 1)
	// A recursion may go one call deeper for every step of the search, and the stack is short here.
	isAtLimit := s.outcome == judge.Stopped || s.End.Kind == runlog.TooDeep && s.N > firstUsual+1
	if !isAtLimit || s.N <= firstUsual || before == nil || before.outcome != judge.Right {
		return false
	}
	return s.N > firstUsual+2 || s.Ticks < mostGrowth*before.Ticks
}

// isRight reports whether no usual size has failed.
func (t *trial) isRight() bool {
	failure := t.failure(firstUsual)
	return t.hasAnswer && (failure == nil || t.isTooSlow(failure))
}

// declines reports whether the program turns a small size away. It then gives
// no queens, and does no more work than for the size below or above.
func (t *trial) declines(s *size) bool {
	usual := t.size(firstUsual)
	isMessage := usual != nil && !t.reader.Returned && len(s.checked.Boards) == 0 && !answer.IsWordedAlike(s.Run, usual.Run)
	if s.N >= firstUsual || !s.checked.IsEmpty() && !isMessage || s.outcome == judge.Stopped || t.sizes[0].outcome == judge.Right {
		return false
	}
	return slices.ContainsFunc(t.sizes, func(other size) bool {
		return other.N != s.N && other.N < firstUsual && other.Ticks == s.Ticks && other.End == s.End
	}) && t.sizes[len(t.sizes)-1].Ticks > s.Ticks
}

// firstFailure returns the smallest size that counts against the program, or nil.
func (t *trial) firstFailure() *size {
	usual := t.failure(firstUsual)
	for i := range t.sizes {
		s := &t.sizes[i]
		switch {
		case s.outcome == judge.Right || t.declines(s) || t.isTooSlow(s):
		case s.outcome == judge.Wrong && s.N < firstUsual && !t.hasAnswer && !finished(t.sizes[len(t.sizes)-1].Run):
		// Many programs do not provide for a board with no solution, and that is not what is wrong with the others.
		case s.outcome != judge.Wrong && s.N < firstUsual && t.LeetCode == "" && usual != nil && usual.outcome == judge.Wrong:
		// What is printed for a small size is easily misread, and the usual ones will tell.
		case s.outcome == judge.Wrong && s.N < firstUsual && !t.OneSize && !t.reader.Returned && answer.Prints(s.Run) && (s.checked.Doubtful || !s.checked.Found):
		case s.N >= firstUsual || t.OneSize || !t.isRight():
			return s
		// A program that is right for the usual sizes is held to the small ones only by LeetCode, or by a false claim.
		case t.LeetCode != "" && s.outcome != judge.Wrong, t.claimsFalsely(s):
			return s
		}
	}
	return nil
}

// claimsFalsely reports whether a small size has a wrong answer that cannot be a way to decline it,
// as "n must be at least 4" is.
func (t *trial) claimsFalsely(s *size) bool {
	isAnswer := t.reader.Returned || s.checked.HasCount && answer.IsWordedAlike(s.Run, t.size(firstUsual).Run)
	return s.outcome == judge.Wrong && t.OwnN == 0 && t.reader.Task != judge.One && !s.checked.IsEmpty() && isAnswer
}
