package lesson

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/count"
	"github.com/nqueens/nqueens/solver/trace"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

// A learner drives a state as the page does, with a stand-in for the browser.
type learner struct {
	State
	Env    // Tests that reach a method which is not below have a fault.
	copied string
	// fault, if set, is what every job of a worker fails with.
	fault error
	// sandbox is nil for a learner who runs no program.
	sandbox program.Sandbox
	// client is nil for a learner who stores nothing.
	client  *store.Client
	storage tabStorage
	// askedToPersist counts the times that the browser was asked to keep its storage.
	askedToPersist int
}

func open(link string) *learner {
	l := &learner{State: New(DefaultPrefs(true))}
	return l.do(Open(link))
}

// do applies actions, and holds each to the promise that it leaves the earlier state alone.
func (l *learner) do(actions ...task.Action) *learner {
	for _, action := range actions {
		earlier := l.State
		fingerprint := oracle.Fingerprint(&earlier)
		l.State = Update(earlier, action)
		if oracle.Fingerprint(&earlier) != fingerprint {
			panic(fmt.Sprintf("%T changed an earlier state", action))
		}
		l.write()
	}
	return l
}

// settle runs tasks, one at a time and with no waiting, until none is left.
func (l *learner) settle() *learner {
	for tasks := l.Tasks(); len(tasks) > 0; tasks = l.Tasks() {
		l.runUntil(tasks[0], func() bool { return false })
	}
	return l
}

// runUntil runs a task until it is no longer wanted, or a condition holds.
func (l *learner) runUntil(work task.Task, enough func() bool) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	work.Do(ctx, l, func(action task.Action) {
		l.do(task.Answer{Run: work.Run, Action: action})
		if !task.Wanted(l.Tasks(), work.Run) || enough() {
			cancel()
		}
	})
}

func (*learner) NextFrame(ctx context.Context, _ time.Duration) error { return ctx.Err() }

func (l *learner) Copy(text string) error {
	l.copied = text
	return nil
}

func (l *learner) Save(name, text string) error { return l.Copy(name + "\n" + text) }

func (*learner) Workers() int { return 2 }

func (l *learner) CountShard(ctx context.Context, n, shard, shards int) (uint64, error) {
	sum, err := count.Count(ctx, n, count.Options{Workers: 1, Shard: shard, Shards: shards})
	return sum, cmp.Or(l.fault, err)
}

func (*learner) CountClasses(ctx context.Context, n int, all uint64) (uint64, error) {
	return count.Classes(ctx, n, all)
}

func (l *learner) Survey(ctx context.Context, n, part, parts int) ([]byte, error) {
	sizes, err := trace.Survey(ctx, n, part, parts)
	return sizes, cmp.Or(l.fault, err)
}

func (l *learner) Judge(ctx context.Context, content any, options judge.Options) (judge.Verdict, error) {
	v, err := output.Judge(ctx, bytesOf(content), options)
	return v, cmp.Or(l.fault, err)
}

func (*learner) ReadFile(content any) ([]byte, error) { return bytesOf(content), nil }

func bytesOf(content any) []byte { return fmt.Appendf(nil, "%s", content) }

// toast runs the requests to the browser, and returns what the user is told.
func (l *learner) toast() string {
	tasks := l.Effects.Tasks()
	for _, request := range tasks[:len(tasks)-1] {
		l.runUntil(request, func() bool { return true })
	}
	return l.Effects.Toast
}

func (l *learner) step() int64 { return l.Timeline().Position().Step }

func (l *learner) can(move timeline.Move) bool {
	return timeline.Can(l.Timeline(), move)
}

func (s *State) scene() board.Scene { return s.Board().Scene }

func (s *State) caption() string {
	return strings.ReplaceAll(s.Board().Caption.String(), "\u00a0", " ")
}

// sketch draws a scene: Q is a queen, P a phantom, x the refused square, o the
// lifted one, ? a hint and # any other that is shaded.
func sketch(scene board.Scene) string {
	var out strings.Builder
	for row := range scene.N {
		for col := range scene.N {
			square, glyph := solver.Square{Row: row, Col: col}, "."
			marked := map[board.Mark]string{board.Refused: "x", board.Lifted: "o", board.Hinted: "?"}[scene.Mark]
			switch {
			case slices.Contains(scene.Queens, square):
				glyph = "Q"
			case slices.Contains(scene.Phantoms, square):
				glyph = "P"
			case square == scene.MarkAt && marked != "":
				glyph = marked
			case slices.Contains(scene.Shaded, square):
				glyph = "#"
			}
			out.WriteString(glyph)
		}
		out.WriteString(" ")
	}
	return strings.TrimSpace(out.String())
}

// same compares by type and value. An empty list equals none.
func same[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := gocmp.Diff(want, got, cmpopts.EquateEmpty(), gocmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// squares makes squares from rows and columns in turn.
func squares(numbers ...int) (list []solver.Square) {
	for pair := range slices.Chunk(numbers, 2) {
		list = append(list, solver.Square{Row: pair[0], Col: pair[1]})
	}
	return list
}

func says(t testing.TB, got any, words string) {
	t.Helper()
	if text := strings.ReplaceAll(fmt.Sprint(got), "\u00a0", " "); !strings.Contains(text, words) {
		t.Errorf("%q lacks %q", text, words)
	}
}

// firstAnswer runs a task as far as the first thing that it sends, and holds that back.
func (l *learner) firstAnswer(work task.Task) (answer task.Answer) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	work.Do(ctx, l, func(action task.Action) {
		if ctx.Err() == nil {
			answer = task.Answer{Run: work.Run, Action: action}
		}
		cancel()
	})
	return answer
}
