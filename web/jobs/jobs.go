// Package jobs lists the work that the page hands to its workers. web/worker does it.
package jobs

import (
	"context"
	"encoding/json"
	"time"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/web/pool"
)

// The jobs, each with the types of its request and its answer.
const (
	Shard    pool.Job[Part, uint64]                      = "shard"
	Classes  pool.Job[Total, uint64]                     = "classes"
	Survey   pool.Job[Part, []byte]                      = "survey"
	Judge    pool.Job[judge.Options, judge.Verdict]      = "judge"
	Leg      pool.Job[compute.LegRequest, compute.Leg]   = "leg"
	Work     pool.Job[int, compute.Work]                 = "work"
	Repair   pool.Job[Seeded, compute.Ending]            = "repair"
	Handin   pool.Job[[]class.File, []*class.Submission] = "handin"
	Marks    pool.Job[class.Sheet, []byte]               = "marks"
	Feedback pool.Job[class.Sheet, []byte]               = "feedback"
	Pack     pool.Job[Pictures, Piece]                   = "pack"
)

// The requests, each for a board of size N.
type (
	Part  struct{ N, Part, Parts int }
	Total struct {
		N   int
		All uint64
	}
	Seeded struct {
		N    int
		Seed uint64
	}
)

// Pictures describes the PNGs that lie one after another in a job's attachment. They
// become a GIF if they have Times, and otherwise a zip with their Names.
type Pictures struct {
	Bytes []int
	Names []string
	Times []time.Duration
}

// A Piece is the part of a file that comes before one of its pictures, or after the last. A file
// travels in pieces, so that the page can keep it in Blobs, and not in its own memory.
type Piece struct {
	Before int
	Bytes  []byte
}

// Pool offers the jobs as the methods that the features' Env interfaces declare.
type Pool struct{ *pool.Pool }

func (p Pool) CountShard(ctx context.Context, n, shard, shards int) (uint64, error) {
	return Shard.Do(ctx, p.Pool, Part{n, shard, shards}, pool.Extras{})
}

func (p Pool) CountClasses(ctx context.Context, n int, all uint64) (uint64, error) {
	return Classes.Do(ctx, p.Pool, Total{n, all}, pool.Extras{})
}

func (p Pool) Survey(ctx context.Context, n, part, parts int) ([]byte, error) {
	return Survey.Do(ctx, p.Pool, Part{n, part, parts}, pool.Extras{})
}

// Judge has long stages, because the checker cannot be interrupted while it reads a text of 32 MB.
func (p Pool) Judge(ctx context.Context, content any, options judge.Options) (judge.Verdict, error) {
	return Judge.Do(ctx, p.Pool, options, pool.Extras{Attachment: content, HasLongStages: true})
}

func (p Pool) ReadHandin(ctx context.Context, files []class.File, content any) ([]*class.Submission, error) {
	return Handin.Do(ctx, p.Pool, files, pool.Extras{Attachment: content, HasLongStages: true})
}

func (p Pool) WriteMarks(ctx context.Context, sheet class.Sheet) ([]byte, error) {
	return Marks.Do(ctx, p.Pool, sheet, pool.Extras{HasLongStages: true})
}

func (p Pool) WriteFeedback(ctx context.Context, sheet class.Sheet) ([]byte, error) {
	return Feedback.Do(ctx, p.Pool, sheet, pool.Extras{HasLongStages: true})
}

// Pack hands over each piece of the file in turn. It starts from the first again if its worker dies.
func (p Pool) Pack(ctx context.Context, pictures Pictures, content any, take func(Piece)) error {
	last, err := Pack.Do(ctx, p.Pool, pictures, pool.Extras{Attachment: content, OnProgress: decoded(take)})
	if err == nil {
		take(last)
	}
	return err
}

func (p Pool) RunLeg(ctx context.Context, request compute.LegRequest) (compute.Leg, error) {
	return Leg.Do(ctx, p.Pool, request, pool.Extras{})
}

func (p Pool) MeasureWork(ctx context.Context, n int) (compute.Work, error) {
	return Work.Do(ctx, p.Pool, n, pool.Extras{})
}

// RepairLarge reports from the beginning again if its worker dies.
func (p Pool) RepairLarge(ctx context.Context, n int, seed uint64, report func(compute.Progress)) (compute.Ending, error) {
	return Repair.Do(ctx, p.Pool, Seeded{n, seed}, pool.Extras{OnProgress: decoded(report)})
}

// decoded makes a function take its value as a worker's JSON.
func decoded[T any](take func(T)) func([]byte) {
	return func(body []byte) {
		var value T
		if json.Unmarshal(body, &value) == nil {
			take(value)
		}
	}
}
