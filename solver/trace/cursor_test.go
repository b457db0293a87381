package trace_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func start(n int) trace.Cursor {
	c, err := trace.New(n)
	if err != nil {
		panic(err)
	}
	return c
}

func sought(c trace.Cursor, goal trace.Goal) trace.Cursor {
	if err := c.Seek(context.Background(), goal); err != nil {
		panic(err)
	}
	return c
}

// record steps forward from c, at most limit times.
func record(c trace.Cursor, limit int) []trace.Step {
	steps := []trace.Step{c.Step()}
	for len(steps) <= limit && c.Forward() {
		steps = append(steps, c.Step())
	}
	return steps
}

func TestEveryStepMatchesTheNaiveSearch(t *testing.T) {
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 31, 32} {
		c := start(n)
		counts := map[string]int64{}
		for want := range oracle.Steps(n) {
			before := c
			moved := c.Forward()
			got := c.Step()
			counts[want.Kind]++
			if !moved || got.Kind.String() != want.Kind || got.Square != (solver.Square{Row: want.Row, Col: want.Col}) || !slices.Equal(got.Columns(), want.Queens) {
				t.Fatalf("n = %d: got %+v, want %+v", n, got, want)
			}
			if got.Placed != counts["place"] || got.Found != counts["solution"] || got.Removed() != counts["remove"] || got.Tried() != counts["place"]+counts["blocked"] {
				t.Fatalf("n = %d: got %+v, want the counts %v", n, got, counts)
			}
			if (c.Blockers() != nil) != (want.Kind == "blocked") {
				t.Fatalf("n = %d: %+v has the blockers %v", n, got, c.Blockers())
			}
			if back := c; !back.Back() || back != before {
				t.Fatalf("n = %d: back from %+v gives %+v", n, got, back.Step())
			}
			if got.Number == 20_000 {
				break
			}
		}
		if n <= 8 && c.Forward() {
			t.Errorf("n = %d: the cursor goes on after the end", n)
		}
	}
}

func TestTraceOfFourMatchesTheReference(t *testing.T) {
	c := start(4)
	if c.Back() {
		t.Error("stepped back from step 0")
	}
	for _, row := range oracle.Table(t, "trace-4") {
		c.Forward()
		got := c.Step()
		if int(got.Number) != row.Int("step") || got.Kind.String() != row["kind"] || got.Square.Row != row.Int("row") || got.Square.Col != row.Int("col") || !slices.Equal(got.Columns(), row.Ints("queens_after")) {
			t.Fatalf("got %+v, want %v", got, row)
		}
	}
}

func indexed(tb testing.TB, n, parts int) trace.Cursor {
	tb.Helper()
	survey := make([][]byte, parts)
	for part := range survey {
		var err error
		if survey[part], err = trace.Survey(context.Background(), n, part, parts); err != nil {
			tb.Fatal(err)
		}
	}
	c := start(n)
	if err := c.Index(survey); err != nil {
		tb.Fatal(err)
	}
	return c
}

func TestTotalsMatchTheReference(t *testing.T) {
	for _, row := range oracle.Table(t, "step-totals") {
		if testing.Short() && row.Int("n") > 14 {
			continue
		}
		c := indexed(t, row.Int("n"), 7)
		last, _ := c.Last()
		got := []int{int(last.Number), int(last.Placed), int(last.Tried() - last.Placed), int(last.Removed()), int(last.Found)}
		if want := []int{row.Int("steps"), row.Int("place"), row.Int("blocked"), row.Int("remove"), row.Int("solution")}; !slices.Equal(got, want) {
			t.Errorf("n = %d: got %v, want %v", c.N(), got, want)
		}
		if want := row.Int("first_solution_at_step"); want > 0 && sought(c, trace.ToSolution(1)).Step().Number != int64(want) {
			t.Errorf("n = %d: the first solution is not at step %d", c.N(), want)
		}
	}
}

func TestFirstSolutionsMatchTheReference(t *testing.T) {
	for _, row := range oracle.Table(t, "first-solutions") {
		if testing.Short() && row.Int("queens_placed") > 1e6 {
			continue
		}
		got := sought(start(row.Int("n")), trace.ToSolution(1)).Step()
		if int(got.Tried()) != row.Int("squares_tried") || int(got.Placed) != row.Int("queens_placed") || !slices.Equal(got.Columns(), row.Ints("first_solution")) {
			t.Errorf("got %+v, want %v", got, row)
		}
	}
}

// checkSeeks holds every kind of goal, from a random place, to plain stepping.
func checkSeeks(t *rapid.T, c trace.Cursor, steps []trace.Step) {
	anyStep := rapid.SampledFrom(steps)
	c = sought(c, trace.ToStep(anyStep.Draw(t, "from").Number))
	want := anyStep.Draw(t, "to")
	goals := []trace.Goal{trace.ToStep(want.Number)}
	switch want.Kind {
	case trace.Place:
		goals = append(goals, trace.ToPlacement(want.Columns()))
	case trace.Solution:
		goals = append(goals, trace.ToSolution(want.Found))
	}
	for i, goal := range goals {
		if got := sought(c, goal).Step(); got != want {
			t.Fatalf("goal %d: got %+v, want %+v", i, got, want)
		}
	}
	if want.Found > 0 {
		first := slices.IndexFunc(steps, func(s trace.Step) bool { return s.Found == want.Found })
		if got := sought(c, trace.ToSolution(want.Found)).Step(); got != steps[first] {
			t.Fatalf("solution %d: got %+v", want.Found, got)
		}
	}
}

func TestSeekingEqualsStepping(t *testing.T) {
	for _, n := range []int{1, 2, 3, 4, 7, 9, 10, 13, 17, 32} {
		steps := record(start(n), 120_000)
		rapid.Check(t, func(t *rapid.T) { checkSeeks(t, start(n), steps) })
	}
}

func TestIndexedSeekEqualsWalkingThere(t *testing.T) {
	walking, jumping := start(13), indexed(t, 13, 3)
	for k := int64(0); k < 66e6; k += 3_141_593 {
		walking = sought(walking, trace.ToStep(k))
		if got := sought(jumping, trace.ToStep(k)).Step(); got != walking.Step() {
			t.Fatalf("got %+v, want %+v", got, walking.Step())
		}
	}
}

func TestSeekStopsAtTheEdges(t *testing.T) {
	end := sought(start(5), trace.ToStep(math.MaxInt64))
	if end.Step().Number != 283 || sought(start(5), trace.ToSolution(11)) != end {
		t.Errorf("past the end: got %+v", end.Step())
	}
	if got := sought(end, trace.ToStep(-4)); got != start(5) {
		t.Errorf("before the start: got %+v", got.Step())
	}
}

func TestCancelledSeekCanGoOn(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	c, pauses := start(20), 0
	for errors.Is(c.Seek(cancelled, trace.ToSolution(1)), context.Canceled) {
		pauses++
	}
	if want := sought(start(20), trace.ToSolution(1)); pauses < 2 || c != want {
		t.Errorf("after %d pauses: got %+v, want %+v", pauses, c.Step(), want.Step())
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	for _, n := range []int{0, 33} {
		if _, err := trace.New(n); !errors.Is(err, solver.ErrSize) {
			t.Errorf("New(%d): got %v", n, err)
		}
	}
	for _, args := range [][3]int{{17, 0, 1}, {0, 0, 1}, {8, 1, 1}, {8, -1, 1}, {8, 0, 0}} {
		if _, err := trace.Survey(t.Context(), args[0], args[1], args[2]); err == nil {
			t.Errorf("Survey%v: no error", args)
		}
	}
}

func TestIndexRefusesAnotherSearchsSurvey(t *testing.T) {
	survey := func(n, part, parts int) []byte {
		sizes, _ := trace.Survey(t.Context(), n, part, parts)
		return sizes
	}
	left, right := survey(13, 0, 2), survey(13, 1, 2)
	for name, surveys := range map[string][][]byte{
		"none": nil, "half": {left}, "swapped": {right, left}, "cut short": {left, right[:99]}, "of n = 12": {survey(12, 0, 1)},
	} {
		if c := start(13); c.Index(surveys) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
	if faulty, _ := trace.NewFaulty(8, trace.NoDiagonal); faulty.Index([][]byte{survey(8, 0, 1)}) == nil {
		t.Error("a faulty search took the right one's")
	}
}
