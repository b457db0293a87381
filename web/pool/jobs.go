package pool

import (
	"context"
	"time"

	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/judge"
)

// This file is the wire format: JSON between two Go programs of one release, so
// that no count is ever a JavaScript number.

// A Kind is a kind of job. Any job cancels the one before it.
type Kind string

// The kinds.
const (
	Shard   Kind = "shard"
	Classes Kind = "classes"
	Survey  Kind = "survey"
	Judge   Kind = "judge"
	Leg     Kind = "leg"
	Work    Kind = "work"
	Repair  Kind = "repair"
	Cancel  Kind = "cancel"
	Quit    Kind = "quit"
)

// A Job is a message to a worker.
type Job struct {
	ID             int
	Kind           Kind
	N, Part, Parts int
	All            uint64
	Options        judge.Options      `json:",omitzero"`
	Leg            compute.LegRequest `json:",omitzero"`
	Seed           uint64             `json:",omitempty"`

	// onProgress, if set, hears of the job's progress. It stays on the page, and must not block.
	onProgress func(compute.Progress)
}

// An Answer is a message from a worker. One with no ID says that it is still working.
type Answer struct {
	ID      int
	Died    bool           `json:",omitempty"`
	Error   string         `json:",omitempty"`
	Count   uint64         `json:",omitempty"`
	Survey  []byte         `json:",omitempty"`
	Verdict judge.Verdict  `json:",omitzero"`
	Leg     compute.Leg    `json:",omitzero"`
	Work    compute.Work   `json:",omitzero"`
	Outcome compute.Ending `json:",omitzero"`
	// Progress makes this a report from a job that goes on.
	Progress *compute.Progress `json:",omitempty"`
}

// Beat is how often a busy worker says that it is still working.
const Beat = 500 * time.Millisecond

// CountShard counts one of the shards of a board.
func (p *Pool) CountShard(ctx context.Context, n, shard, shards int) (uint64, error) {
	answer, err := p.do(ctx, Job{Kind: Shard, N: n, Part: shard, Parts: shards}, nil)
	return answer.Count, err
}

// CountClasses counts a board's solutions up to symmetry, given the number of all.
func (p *Pool) CountClasses(ctx context.Context, n int, all uint64) (uint64, error) {
	answer, err := p.do(ctx, Job{Kind: Classes, N: n, All: all}, nil)
	return answer.Count, err
}

// Survey measures one part of a search for its index.
func (p *Pool) Survey(ctx context.Context, n, part, parts int) ([]byte, error) {
	answer, err := p.do(ctx, Job{Kind: Survey, N: n, Part: part, Parts: parts}, nil)
	return answer.Survey, err
}

// Judge gives the verdict on a text, which travels as an attachment.
func (p *Pool) Judge(ctx context.Context, content any, options judge.Options) (judge.Verdict, error) {
	answer, err := p.do(ctx, Job{Kind: Judge, Options: options}, content)
	return answer.Verdict, err
}

// RunLeg runs a part of a strategy's search.
func (p *Pool) RunLeg(ctx context.Context, request compute.LegRequest) (compute.Leg, error) {
	answer, err := p.do(ctx, Job{Kind: Leg, Leg: request}, nil)
	return answer.Leg, err
}

// MeasureWork runs every rule of backtracking on a board.
func (p *Pool) MeasureWork(ctx context.Context, n int) (compute.Work, error) {
	answer, err := p.do(ctx, Job{Kind: Work, N: n}, nil)
	return answer.Work, err
}

// RepairLarge runs a repair to its end. If its worker dies, the reports begin again.
func (p *Pool) RepairLarge(ctx context.Context, n int, seed uint64, report func(compute.Progress)) (compute.Ending, error) {
	answer, err := p.do(ctx, Job{Kind: Repair, N: n, Seed: seed, onProgress: report}, nil)
	return answer.Outcome, err
}
