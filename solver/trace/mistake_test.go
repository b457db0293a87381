package trace_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

func faulty(n int, m trace.Mistake) trace.Cursor {
	c, err := trace.NewFaulty(n, m)
	if err != nil {
		panic(err)
	}
	return c
}

func TestMistakesGiveTheReferenceCounts(t *testing.T) {
	var names []trace.Mistake
	for _, row := range oracle.Table(t, "mistakes") {
		m := trace.Mistake(row["name"])
		names = append(names, m)
		for i, want := range row.Ints("boards_for_n_1_to_7") {
			if last, _ := faulty(i+1, m).Last(); int(last.Found) != want {
				t.Errorf("%s, n = %d: got %d boards, want %d", m, i+1, last.Found, want)
			}
		}
	}
	if !slices.Equal(names, trace.Mistakes()) {
		t.Errorf("got the mistakes %v, want %v", trace.Mistakes(), names)
	}
}

func TestFaultyCursorsSeekAndStepBack(t *testing.T) {
	for _, m := range trace.Mistakes() {
		for _, n := range []int{1, 4, 6, 9} {
			first := faulty(n, m)
			steps := record(first, 1500/n*(10-n))
			rapid.Check(t, func(t *rapid.T) { checkSeeks(t, first, steps) })
			c := sought(first, trace.ToStep(int64(len(steps)-1)))
			for _, want := range slices.Backward(steps) {
				if c.Step() != want || c.Back() != (want.Number > 0) {
					t.Fatalf("%s, n = %d: stepping back missed %+v", m, n, want)
				}
			}
		}
	}
}

func TestFirstWrongStep(t *testing.T) {
	for _, test := range []struct {
		mistake trace.Mistake
		n       int
		step    int64
		kind    trace.Kind
	}{
		{trace.NoColumn, 4, 2, trace.Place},
		{trace.NoDiagonal, 4, 3, trace.Place},
		{trace.NegativeIndex, 4, 4, trace.Throw},
		{trace.NoUnmark, 4, 12, trace.Blocked},
		{trace.FirstOnly, 4, 31, trace.Solution},
		{trace.NoCopy, 4, 32, trace.Remove},
	} {
		c := faulty(test.n, test.mistake)
		got, ok := c.FirstWrongStep()
		if kind := sought(c, trace.ToStep(got)).Step().Kind; !ok || got != test.step || kind != test.kind {
			t.Errorf("got step %d, %v, %v; want %+v", got, kind, ok, test)
		}
	}
	if step, ok := faulty(3, trace.FirstOnly).FirstWrongStep(); ok {
		t.Errorf("first-only goes wrong at step %d of a board with no solution", step)
	}
}

func TestPhantomsAreTheLiftedQueens(t *testing.T) {
	c := sought(faulty(4, trace.NoUnmark), trace.ToStep(12))
	phantom := solver.Square{Row: 1, Col: 2}
	if got := c.Phantoms(); !slices.Equal(got, []solver.Square{phantom}) {
		t.Errorf("got the phantoms %v", got)
	}
	if got := c.Blockers(); len(got) != 1 || got[0].From != phantom || got[0].Along != solver.AntiDiagonal {
		t.Errorf("got the blockers %v", got)
	}
}

func TestUnknownMistakeIsAnError(t *testing.T) {
	if _, err := trace.NewFaulty(4, "typo"); err == nil {
		t.Error("no error")
	}
}
