package program

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
)

// The usual sizes run from firstUsual to largest. A smaller board has one
// square or no solution, and many programs decline it.
const (
	firstUsual = 4
	largest    = 8
)

// A trial is the runs of a program that was started in one way.
type trial struct {
	start.Start
	reader    answer.Reader
	hasAnswer bool
	sizes     []size // from the smallest
	// obstacle, if confirm has set it, says why this way of starting the program caused its failure.
	obstacle    string
	isConfirmed bool
	// failsChangedAt is set for a script that is run as written. It is the size that broke the script when we wrote it in.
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

// limits returns the limits of a run for size n. Those of small sizes are tight, so that an endless loop is soon stopped.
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

// finished reports whether a run ended without a crash or a limit. To ask for more input after
// printing the answer, such as whether to go again, counts as finishing.
func finished(run answer.Run) bool {
	hasAnswered := answer.Prints(run) || run.N < firstUsual
	return run.End.Kind == "" || run.End.Kind == runlog.Exit || run.End.Kind == runlog.NoInput && hasAnswered
}

func (s *session) run(with start.Start, n int, l runlog.Limits) (answer.Run, error) {
	request := with.Request(n)
	request.Limits = l
	response, err := runlog.Ask(s.recorder, request)
	return answer.Run{N: n, Response: response}, err
}

// runSizes runs a trial for some sizes, until one does not finish.
func (s *session) runSizes(t *trial, sizes ...int) error {
	for _, n := range sizes {
		l := limits(n)
		if usual := t.size(firstUsual); n < firstUsual && usual != nil && finished(usual.Run) {
			l.Ticks += usual.Ticks // Some programs do as much work for a small size as for 4.
		}
		run, err := s.run(t.Start, n, l)
		if err != nil {
			return err
		}
		t.sizes = append(t.sizes, size{Run: run})
		slices.SortFunc(t.sizes, func(a, b size) int { return a.N - b.N })
		if !finished(run) {
			break
		}
	}
	return nil
}

// try runs the program for n = 4 to 6, which is enough to tell its task, or else for its only size.
func (s *session) try(with start.Start) (*trial, error) {
	t := &trial{Start: with}
	sizes := []int{firstUsual, firstUsual + 1, firstUsual + 2}
	if with.OneSize {
		sizes = []int{cmp.Or(with.OwnN, largest)}
	}
	if err := s.runSizes(t, sizes...); err != nil {
		return nil, err
	}
	if with.OneSize {
		// The size that we read from the script is a guess. If it printed a right answer for another size, that is its size.
		shown := t.sizes[0].Run
		shown.N = answer.SizeOf(shown)
		if with.OwnN == 0 || answer.IsRight([]answer.Run{shown}, s.choices.Task, "") {
			t.sizes[0].Run = shown
		}
	}
	var runs []answer.Run
	for _, size := range t.sizes {
		if finished(size.Run) {
			runs = append(runs, size.Run)
		}
	}
	t.reader, t.hasAnswer = answer.NewReader(runs, s.taskOf(with, runs), with.LeetCode)
	t.judgeSizes()
	return t, nil
}

// taskOf returns the task to judge the runs by, or "" to have it worked out from their answers. A program that
// draws solutions at random is asked for one only, since it does not set out to give each once.
func (s *session) taskOf(with start.Start, runs []answer.Run) judge.Task {
	mayDraw := s.choices.Task == "" && with.LeetCode == "" && s.usesChance()
	if mayDraw && !answer.IsRight(runs, "", "") && answer.IsRight(runs, judge.One, "") {
		return judge.One
	}
	return s.choices.Task
}

func (s *session) usesChance() bool {
	return s.outline.Mentions("random", "shuffle", "randint", "randrange")
}

// complete runs the sizes that a trial still lacks: 1 to 3, and the larger ones until one fails.
func (s *session) complete(t *trial) error {
	if t.OneSize || t.obstacle != "" || t.sizes[0].outcome == judge.Unclear {
		return nil
	}
	for n := 1; n <= largest; n++ {
		isLarge := n >= firstUsual
		// A run that must be stopped costs seconds, so no more small sizes are run after one.
		hasRunAway := slices.ContainsFunc(t.sizes, func(earlier size) bool { return earlier.N < n && earlier.outcome == judge.Stopped })
		if t.size(n) != nil || isLarge && t.failure(firstUsual) != nil || !isLarge && hasRunAway {
			continue
		}
		if err := s.runSizes(t, n); err != nil {
			return err
		}
		if n == 1 && t.Entry != nil && !finished(t.size(firstUsual).Run) {
			// The run for n = 4 did not finish, so only the answer for n = 1 can tell the task.
			t.reader, t.hasAnswer = answer.NewReader([]answer.Run{t.sizes[0].Run}, s.choices.Task, t.LeetCode)
		}
		t.judgeSizes()
	}
	return nil
}

func (t *trial) judgeSizes() {
	for i := range t.sizes {
		size := &t.sizes[i]
		if size.outcome != "" {
			continue
		}
		size.checked = t.reader.Check(size.Run)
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

// isTooSlow reports whether a size was stopped only because the work grows with n. If n = 5 or 6 takes hundreds
// of times as many ticks as the size before, it is taken to be in an endless loop instead.
func (t *trial) isTooSlow(s *size) bool {
	const mostGrowth = 300
	before := t.size(s.N - 1)
	// Some right programs go one call deeper at every step of the search, which overflows the sandbox's short stack.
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

// declines reports whether the program refuses to work on a small size, as with "n must be at least 4". The signs
// are that it gives no queens, and takes exactly as many ticks as for another small size.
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
		// Many programs crash on a board with no solution. If a usual size is wrong too, that is the fault to report.
		case s.outcome != judge.Wrong && s.N < firstUsual && t.LeetCode == "" && usual != nil && usual.outcome == judge.Wrong:
		// The output for a small size is easily misread, so a doubtful one is left to the usual sizes to decide.
		case s.outcome == judge.Wrong && s.N < firstUsual && !t.OneSize && !t.reader.Returned && answer.Prints(s.Run) && (s.checked.Doubtful || !s.checked.Found):
		case s.N >= firstUsual || t.OneSize || !t.isRight():
			return s
		// If the usual sizes are right, a small one counts only if it gives a false
		// answer, or does not finish where LeetCode tests it.
		case t.LeetCode != "" && s.outcome != judge.Wrong, t.claimsFalsely(s):
			return s
		}
	}
	return nil
}

// claimsFalsely reports whether a small size has a wrong answer, and not just a message such as "n must be at least 4".
func (t *trial) claimsFalsely(s *size) bool {
	isAnswer := t.reader.Returned || s.checked.HasCount && answer.IsWordedAlike(s.Run, t.size(firstUsual).Run)
	return s.outcome == judge.Wrong && t.OwnN == 0 && t.reader.Task != judge.One && !s.checked.IsEmpty() && isAnswer
}
