package program

import (
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// Every limit here counts the program's own work, so that a slow device gives the same verdict as a fast one.
// The clock is only a last resort, for a program whose single steps are slow. It ends a run before the page's watchdog would.
const (
	mostMillis = 12_000
	mostOutput = 1_000_000
	// largest is the size up to which a cheap program is tried. Above lastListed, the solutions are too many to read quickly.
	largest, lastListed, lastOnLeetCode = 16, 10, 9
)

// request returns the run of a size. The limits of small sizes are tight, so that an endless loop is soon stopped.
func (s *session) request(t *trial, n int) runlog.Request {
	r := t.Request(n)
	r.Limits = runlog.Limits{Ticks: s.in.Pace * 5 / 2, Millis: mostMillis, Output: mostOutput}
	if usual := t.size(firstUsual); n < firstUsual && usual != nil {
		r.Limits.Ticks = s.in.Pace / 5
		if finished(usual.Run) {
			r.Limits.Ticks += usual.Ticks // Some programs do as much work for a small size as for 4.
		}
	} else if n == firstUsual {
		r.Limits.Ticks = s.in.Pace
	}
	return r
}

// isCheapAfter reports whether the size after one that was right is worth running.
func (s *session) isCheapAfter(t *trial, last *size) bool {
	switch {
	case last.N < lastUsual:
		return true
	case t.Derives, t.drew(), t.LeetCode != "" && last.N == lastOnLeetCode, t.reader.Task != judge.One && last.N == lastListed, last.N == largest:
		return false
	}
	return last.Ticks < s.in.Pace/20
}

// isEndless reports whether a run that met a limit would not have ended on its own machine either.
func (s *session) isEndless(t *trial, stopped *size) bool {
	// The work of the slowest right searches grows about 50 times from one size to the next.
	const mostGrowth, deepestOnSmallBoards = 200, 1000
	before, isSmall := 0, stopped.N <= firstUsual
	for _, size := range t.sizes {
		if firstUsual <= size.N && size.N < stopped.N {
			before = max(before, size.Ticks)
		}
	}
	switch kind := stopped.End.Kind; {
	case stopped.Drew:
		return false
	case isSmall && (kind == runlog.OutOfMemory || kind == runlog.OutOfDepth && stopped.End.Depth >= deepestOnSmallBoards):
		return true
	case before > 0 && stopped.Ticks > mostGrowth*before:
		return true
	}
	c := s.record(stopped)
	if c.Log == nil {
		return false
	}
	if stopped.End.Kind == runlog.OutOfDepth {
		return c.RepeatsCall()
	}
	turns := c.StuckLoop()
	return turns != nil && !c.Sites[turns[0].Loop].Each && (isSmall || c.FirstRepeat(turns) >= 0)
}

// record runs a size again, and finds the searches in it. The case's Log is nil if nothing was recorded.
func (s *session) record(shown *size) evidence.Case {
	const runawayEvents = 20_000
	request := shown.Request
	request.Limits.Events = min(runlog.MostEvents, s.in.Pace/3) // An event takes about ten times as long as a tick.
	if shown.End.Kind.IsLimit() {
		request.Limits.Events = runawayEvents
	}
	run := s.run(request)
	log, err := run.Log()
	if err != nil {
		s.recorder.Err = err
	}
	c := evidence.Case{Log: log, N: shown.N, In: s.in, IsCut: run.End.Kind == runlog.Full || run.End.Kind.IsLimit()}
	// Calls for different sizes do not fit on one board.
	if log != nil && !s.isOtherProblem && (shown.Earlier == nil || shown.Earlier[0] == shown.N) {
		c.Searches = infer.Find(log, shown.N)
	}
	return c
}

func limitWords(kind runlog.EndKind) string {
	switch {
	case kind == runlog.Flood:
		return "it prints more than the limit"
	case kind.IsDeep():
		return "the recursion goes too deep"
	case kind == runlog.OutOfMemory:
		return "it runs out of memory"
	}
	return "it does not finish within the limit"
}
