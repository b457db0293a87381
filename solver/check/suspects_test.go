package check_test

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/trace"
)

// produced returns what a faulty program prints, and whether it throws instead.
func produced(n int, mistake trace.Mistake) (lists [][]int, threw bool) {
	cursor, _ := trace.NewFaulty(n, mistake)
	for cursor.Forward() {
		switch step := cursor.Step(); {
		case step.Kind == trace.Throw:
			return nil, true
		case step.Kind == trace.Solution && mistake == trace.NoCopy:
			lists = append(lists, slices.Repeat([]int{-1}, n))
		case step.Kind == trace.Solution:
			lists = append(lists, step.Columns())
		}
	}
	return lists, false
}

func sameLists(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

func TestSuspectsAreTheMistakesThatGiveJustThatAnswer(t *testing.T) {
	for n := 1; n <= 7; n++ {
		right := oracle.Solutions(n)
		outputs, throws := map[trace.Mistake][][]int{}, map[trace.Mistake]bool{}
		for _, mistake := range trace.Mistakes() {
			outputs[mistake], throws[mistake] = produced(n, mistake)
		}
		for _, mistake := range trace.Mistakes() {
			lists, threw := slices.Clone(outputs[mistake]), throws[mistake]
			var want []trace.Mistake
			for _, other := range trace.Mistakes() {
				if sameLists(lists, outputs[other]) && threw == throws[other] && (threw || !sameLists(lists, right)) {
					want = append(want, other)
				}
			}
			slices.Reverse(lists)
			a := answer(n, lists)
			a.Threw = threw
			if r := judge(t, a); !slices.Equal(r.Suspects, want) || r.Untried != nil {
				t.Errorf("%s, n = %d: suspects %v and untried %v, want %v", mistake, n, r.Suspects, r.Untried, want)
			}
		}
	}
}

func TestANearMissHasNoSuspect(t *testing.T) {
	lists, _ := produced(5, trace.AdjacentRowOnly)
	for name, near := range map[string][][]int{
		"first lost": lists[1:],
		"last lost":  lists[:len(lists)-1],
		"one twice":  slices.Concat(lists, lists[:1]),
		"one more":   slices.Concat(lists, [][]int{{4, 4, 4, 4, 4}}),
	} {
		if r := judge(t, answer(5, near)); r.Suspects != nil {
			t.Errorf("%s: suspects %v", name, r.Suspects)
		}
	}
}

func TestAnswerThatWasCutShort(t *testing.T) {
	right := oracle.Solutions(6)
	wrong, _ := produced(6, trace.NoColumn)
	for _, c := range []struct {
		shown   [][]int
		omitted int
		right   bool
		want    []trace.Mistake
	}{
		{right[:2], 0, true, nil},
		{right[:2], 2, true, nil},
		{right[:2], 3, false, nil},
		{wrong[:100], 0, false, []trace.Mistake{trace.NoColumn}},
		{wrong[:100], 696, false, []trace.Mistake{trace.NoColumn}},
		{wrong[:100], 695, false, nil},
	} {
		a := answer(6, c.shown)
		a.Truncated, a.Omitted = true, c.omitted
		if r := judge(t, a); r.Right() != c.right || r.Missing != 0 || !slices.Equal(r.Suspects, c.want) {
			t.Errorf("%d and %d more: right %v, %d missing, suspects %v", len(c.shown), c.omitted, r.Right(), r.Missing, r.Suspects)
		}
	}
}

func TestALongSearchIsUntriedNotRuledOut(t *testing.T) {
	r := judge(t, check.Answer{N: 12})
	if want := []trace.Mistake{trace.AbsDiagonal, trace.IntegerSlope}; !slices.Equal(r.Untried, want) ||
		!slices.Equal(r.Suspects, []trace.Mistake{trace.NoUnmark}) {
		t.Errorf("suspects %v and untried %v", r.Suspects, r.Untried)
	}
}
