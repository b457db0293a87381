package search

import (
	"context"
	"maps"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/solver/trace"
)

// Index builds and keeps the indexes that let a board of 13 to 16 seek to any step at once. The cursor of a
// smaller board is always indexed.
type Index struct {
	// Fraction is how much of the work under way is done, from 0 to 1.
	Fraction float64
	Failure  string

	run, n int
	built  map[int]Search
}

// Env measures parts of a search on workers.
type Env interface {
	task.Env
	Survey(ctx context.Context, n, part, parts int) ([]byte, error)
}

// Search returns the search of a size from 1 to solver.MaxN, with its index if that is built.
func (x *Index) Search(n int) Search {
	if indexed, ok := x.built[n]; ok {
		return indexed
	}
	start, err := trace.New(n)
	if err != nil {
		panic(err)
	}
	return Search{start}
}

func (x *Index) Busy() bool { return x.run != 0 }

// Cancel drops the work under way, and any failure.
func (x *Index) Cancel() { *x = Index{built: x.built} }

// StartIfNeeded starts on a search's index, unless it has one, can have none, or has been tried.
func (x *Index) StartIfNeeded(s Search, fx *task.Effects) {
	if _, indexed := s.Total(); !indexed && s.N() <= trace.MaxIndexed && x.n != s.N() {
		*x = Index{run: fx.NewRun(), n: s.N(), built: x.built}
	}
}

type (
	// RetryIndex builds an index again after a failure.
	RetryIndex struct{}
	// Indexed is sent once an index has been built.
	Indexed struct{}

	surveyProgress float64
	surveyDone     struct {
		search Search
		err    error
	}
)

// Update applies an action, and reports whether it was the index's.
func (x *Index) Update(action task.Action, fx *task.Effects) bool {
	switch a := action.(type) {
	case RetryIndex:
		x.Cancel()
	case surveyProgress:
		x.Fraction = float64(a)
	case surveyDone:
		x.finish(a, fx)
	default:
		return false
	}
	return true
}

func (x *Index) finish(done surveyDone, fx *task.Effects) {
	x.run = 0
	if done.err != nil {
		x.Failure = task.Failure(done.err)
		return
	}
	built := map[int]Search{x.n: done.search}
	maps.Copy(built, x.built)
	x.built = built
	fx.Then(Indexed{})
}

// startDelay lets the size slider pass over a size without starting to build its index.
const startDelay = 150 * time.Millisecond

func (x *Index) Task() task.Task {
	n := x.n
	return task.Needing(x.run, func(ctx context.Context, env Env, send func(task.Action)) {
		if env.NextFrame(ctx, startDelay) != nil {
			return
		}
		start, err := survey(ctx, env, n, func(share float64) { send(surveyProgress(share)) })
		send(surveyDone{Search{start}, err})
	})
}

func survey(ctx context.Context, env Env, n int, progress func(float64)) (trace.Cursor, error) {
	// Each size is some six times the work of the last, so it is cut into more parts, each under a tenth of a second.
	sizes := make([][]byte, 2<<(2*max(n-13, 0)))
	parts := make([]int, len(sizes))
	for i := range parts {
		parts[i] = i
	}
	done := 0
	err := task.RunOnWorkers(ctx, env, parts,
		func(ctx context.Context, part int) ([]byte, error) { return env.Survey(ctx, n, part, len(parts)) },
		func(batch []task.Result[[]byte]) {
			for _, result := range batch {
				sizes[result.Part] = result.Value
			}
			done += len(batch)
			progress(float64(done) / float64(len(parts)))
		})
	cursor, _ := trace.New(n)
	if err == nil {
		err = cursor.Index(sizes)
	}
	return cursor, err
}
