// Package counting counts a board's solutions on workers, with pauses that outlast a reload.
package counting

import (
	"context"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
)

// MaxN is the largest board that the page counts.
const MaxN = 21

// A Count is the count of one board, finished or not. The zero Count has not begun.
type Count struct {
	// Sum is the solutions in the shards that are done. Classes is their number up
	// to symmetry, once the count has finished.
	Sum, Classes uint64
	Finished     bool
	Elapsed      time.Duration
	Failure      string
	// Elsewhere says that another tab was counting when it was last heard from.
	Elsewhere bool

	interrupted bool   // it was running when the page was last open
	done        string // a byte for each shard: '1' once it is in Sum, and '0' before
}

// State holds a count for each size. One runs at a time, whatever is on show.
type State struct {
	Of [MaxN + 1]Count
	// N is the size whose count is running, or 0.
	N int
	// Totals has the finished count of a size while that is counted again.
	Totals [MaxN + 1]Count
	// Cancelled has what Cancel threw away, until the page is closed.
	Cancelled [MaxN + 1]Count

	run   int
	ahead Count // what another tab has stored of the running count
}

// shardsOf returns how many shards a count is cut into. Each takes about a tenth of a second,
// or longer on the largest boards, where more shards would make a checkpoint too long.
func shardsOf(n int) int { return [...]int{1, 2, 4, 16, 64, 512, 2048, 4096}[max(n-14, 0)] }

// Begun reports whether there is anything to show or resume.
func (c Count) Begun() bool { return c.done != "" }

func (c Count) shardsLeft() (shards []int) {
	for i := range len(c.done) {
		if c.done[i] == '0' {
			shards = append(shards, i)
		}
	}
	return shards
}

// Fraction is how much of the count is done, from 0 to 1.
func (c Count) Fraction() float64 { return 1 - float64(len(c.shardsLeft()))/float64(len(c.done)) }

// Env counts on workers.
type Env interface {
	task.Env
	CountShard(ctx context.Context, n, shard, shards int) (uint64, error)
	CountClasses(ctx context.Context, n int, all uint64) (uint64, error)
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	switch a := a.(type) {
	case store.Value:
		s.load(a, fx)
	case action:
		a.apply(s, fx)
	default:
		return false
	}
	return true
}

// Start starts or resumes the count of a size, and pauses any other.
type Start int

func (n Start) apply(s *State, fx *task.Effects) {
	Pause{}.apply(s, fx)
	c := &s.Of[n]
	if c.Finished {
		s.Totals[n] = *c
	}
	if c.Finished || !c.Begun() {
		*c = Count{done: strings.Repeat("0", shardsOf(int(n)))}
	}
	c.Failure, c.Elsewhere, c.interrupted = "", false, false
	s.N, s.run, s.ahead, s.Cancelled[n] = int(n), fx.NewRun(), Count{}, Count{}
	s.save(s.N, fx)
}

// Pause stops the running count, and keeps what it has done.
type Pause struct{}

func (Pause) apply(s *State, fx *task.Effects) {
	n := s.N
	if n == 0 {
		return
	}
	if s.ahead.furtherThan(s.Of[n]) {
		s.Of[n] = s.ahead
	}
	s.N, s.run = 0, 0
	s.save(n, fx)
}

// Cancel throws away the unfinished count of a size.
type Cancel int

func (n Cancel) apply(s *State, fx *task.Effects) {
	if s.N == int(n) {
		Pause{}.apply(s, fx)
	}
	c := s.Of[n]
	if c.Finished || !c.Begun() {
		return
	}
	replaceUnlessFurther(int(n), c, "", fx)
	s.Of[n], s.Totals[n], s.Cancelled[n] = s.Totals[n], Count{}, c
}

// UndoCancel brings back a cancelled count, paused.
type UndoCancel int

func (n UndoCancel) apply(s *State, fx *task.Effects) {
	if c := s.Cancelled[n]; c.furtherThan(s.Of[n]) {
		c.Elsewhere = false
		s.Of[n], s.Cancelled[n] = c, Count{}
		s.save(int(n), fx)
	}
}

// Task runs the count. It works on a copy of the [Count], and sends the whole copy with each report.
// So a shard and its sum are kept or lost together, and no shard is ever added twice.
func (s *State) Task() task.Task {
	n, c := s.N, s.Of[s.N]
	return task.Needing(s.run, func(ctx context.Context, env Env, send func(task.Action)) {
		began, done := time.Now().Add(-c.Elapsed), []byte(c.done)
		err := task.RunOnWorkers(ctx, env, c.shardsLeft(),
			func(ctx context.Context, shard int) (uint64, error) { return env.CountShard(ctx, n, shard, len(done)) },
			func(batch []task.Result[uint64]) {
				for _, shard := range batch {
					c.Sum, done[shard.Part] = c.Sum+shard.Value, '1'
				}
				c.done, c.Elapsed = string(done), time.Since(began)
				send(counted(c))
			})
		if err == nil {
			c.Classes, err = env.CountClasses(ctx, n, c.Sum)
		}
		c.Finished = err == nil
		if err != nil {
			c.Failure = task.Failure(err)
		}
		send(counted(c))
	})
}

type counted Count

func (a counted) apply(s *State, fx *task.Effects) {
	s.Of[s.N] = Count(a)
	if a.Finished {
		s.Totals[s.N] = Count{}
	}
	if a.Finished || a.Failure != "" {
		Pause{}.apply(s, fx)
	} else {
		s.save(s.N, fx)
	}
}

// Published returns the counts that others have found for a board past
// [MaxN]: OEIS A000170 and A002562. Above n = 27 none is known.
func Published(n int) (all, classes uint64, known bool) {
	counts, known := map[int][2]uint64{
		22: {2_691_008_701_644, 336_376_244_042},
		23: {24_233_937_684_440, 3_029_242_658_210},
		24: {227_514_171_973_736, 28_439_272_956_934},
		25: {2_207_893_435_808_352, 275_986_683_743_434},
		26: {22_317_699_616_364_044, 2_789_712_466_510_289},
		27: {234_907_967_154_122_528, 29_363_495_934_315_694},
	}[n]
	return counts[0], counts[1], known
}
