package learner

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/solver/count"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Browser is the [lesson.Env] of a test. It does the workers' jobs itself, and never waits.
type Browser struct {
	lesson.Env // This is nil, so a test that needs a method not defined below panics.

	// Fault, if set, is the error with which the workers' jobs and the downloads fail.
	Fault error
	// Diagnose judges the learner's programs. A test that runs one must set it.
	Diagnose func(recording.Order) recording.Result

	// Copied is the latest text that was copied, or the name and text of the latest file that was saved.
	Copied string
	// Steps is the latest export of several steps.
	Steps share.Steps
	// AskedToPersist counts the times that the page asked the browser to keep its storage.
	AskedToPersist int

	profile *Profile
}

func (*Browser) NextFrame(ctx context.Context, _ time.Duration) error { return ctx.Err() }
func (*Browser) Workers() int                                         { return 2 }
func (*Browser) WarmUp(language.Language)                             {}
func (*Browser) Install()                                             {}
func (b *Browser) LoadEditor() error                                  { return b.Fault }
func (b *Browser) Save(name, text string) error                       { return b.Copy(name + "\n" + text) }

func (b *Browser) Copy(text string) error {
	b.Copied = text
	return nil
}

func (b *Browser) SaveSteps(_ context.Context, steps share.Steps, report func(float64)) error {
	report(.5)
	b.Steps = steps
	return b.Fault
}

func (*Browser) ReadFile(content any) ([]byte, error) { return fmt.Appendf(nil, "%s", content), nil }

func (b *Browser) Judge(ctx context.Context, content any, options judge.Options) (judge.Verdict, error) {
	text, _ := b.ReadFile(content)
	v, err := output.Judge(ctx, text, options)
	return v, cmp.Or(b.Fault, err)
}

func (b *Browser) RunProgram(ctx context.Context, _ runner.Lane, order recording.Order, _ func(runner.Progress)) ([]byte, error) {
	if b.Fault != nil {
		return nil, b.Fault
	}
	return b.Diagnose(order).Encode(), ctx.Err()
}

func (b *Browser) CountShard(ctx context.Context, n, shard, shards int) (uint64, error) {
	return remember(b, [4]any{"count", n, shard, shards}, func() (uint64, error) {
		return count.Count(ctx, n, count.Options{Workers: 1, Shard: shard, Shards: shards})
	})
}

func (*Browser) CountClasses(ctx context.Context, n int, all uint64) (uint64, error) {
	return count.Classes(ctx, n, all)
}

func (b *Browser) Survey(ctx context.Context, n, part, parts int) ([]byte, error) {
	return remember(b, [4]any{"survey", n, part, parts}, func() ([]byte, error) { return trace.Survey(ctx, n, part, parts) })
}

func (b *Browser) MeasureWork(ctx context.Context, n int) (compute.Work, error) {
	return remember(b, [4]any{"work", n}, func() (compute.Work, error) { return compute.Here{}.MeasureWork(ctx, n) })
}

func (b *Browser) RunLeg(ctx context.Context, request compute.LegRequest) (compute.Leg, error) {
	leg, err := compute.Here{}.RunLeg(ctx, request)
	return leg, cmp.Or(b.Fault, err)
}

func (b *Browser) RepairLarge(ctx context.Context, n int, seed uint64, report func(compute.Progress)) (compute.Ending, error) {
	ending, err := compute.Here{}.RepairLarge(ctx, n, seed, report)
	return ending, cmp.Or(b.Fault, err)
}

// results holds what the slow jobs have returned, so that the tests of a package do each job once.
var results sync.Map

func remember[T any](b *Browser, job [4]any, do func() (T, error)) (T, error) {
	if known, ok := results.Load(job); ok {
		return known.(T), b.Fault
	}
	result, err := do()
	if err == nil {
		results.Store(job, result)
	}
	return result, cmp.Or(b.Fault, err)
}

func (b *Browser) isFull() bool { return b.profile != nil && b.profile.DeviceIsFull }

func (b *Browser) KeepOffline(_ context.Context, in language.Language, _ func(float64)) (lesson.Stored, error) {
	stored := lesson.Stored{App: true, Editor: true}
	if b.Fault != nil || b.isFull() {
		stored.Missing = [][]language.Language{{in}}
	}
	return stored, b.Fault
}

func (b *Browser) Persist() bool {
	b.AskedToPersist++
	return !b.isFull()
}
