package check_test

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

func TestPatterns(t *testing.T) {
	five, eight := oracle.Solutions(5), oracle.Solutions(8)
	crowded := boards(five[:1])
	crowded[0].Queens = append(crowded[0].Queens, solver.Square{Row: 0, Col: 1})
	for _, c := range []struct {
		answer check.Answer
		want   check.Pattern
	}{
		{answer(4, slices.Repeat([][]int{{-1, -1, -1, -1}}, 3)), check.AllEmpty},
		{answer(4, slices.Repeat([][]int{{3, 3, 3, 3}}, 2)), check.AllAlike},
		{answer(5, slices.Repeat(five[9:], 10)), check.AllAlike},
		{answer(5, slices.Concat(five, [][]int{{0, 2, 4, 1, -1}})), check.TooFewQueens},
		{check.Answer{N: 5, Boards: slices.Values(crowded)}, check.TooManyQueens},
		{answer(5, slices.Repeat(five, 3)), check.AllRepeated},
		{answer(5, slices.Concat(five, five[4:6])), check.MiddleRepeated},
		{answer(8, eight[7:8]), check.JustOne},
		{answer(8, eight[:46]), check.MirrorsMissing},
		{answer(5, five[:6]), check.MirrorsMissing},
		{answer(5, [][]int{{0, 2, 4, 1, 3}, {1, 4, 2, 0, 3}}), check.OnePerFamily},
		{answer(8, eight[4:]), check.StartMissing},
		{answer(8, eight[:88]), check.StartMissing},
		{answer(8, eight[:45]), ""},
		{answer(8, eight[3:]), ""},
		{answer(5, slices.Concat(five, five[:1])), ""},
		{answer(5, five), ""},
	} {
		want := slices.DeleteFunc([]check.Pattern{c.want}, func(p check.Pattern) bool { return p == "" })
		if r := judge(t, c.answer); !slices.Equal(r.Patterns, want) {
			t.Errorf("%d boards for n = %d: got %v, want %v", r.Boards, r.N, r.Patterns, want)
		}
	}
}

func TestLinesAlongWhichQueensClash(t *testing.T) {
	inRow := notation.Board{N: 2, Queens: []solver.Square{{Row: 0, Col: 0}, {Row: 0, Col: 1}}}
	for _, c := range []struct {
		answer check.Answer
		want   []solver.Constraint
	}{
		{answer(4, [][]int{{0, 0, 0, 0}, {1, 3, 0, 2}}), []solver.Constraint{solver.Column}},
		{answer(4, [][]int{{0, 1, 2, 3}}), []solver.Constraint{solver.Diagonal}},
		{answer(4, [][]int{{3, 2, 1, 0}, {0, 1, 2, 3}}), []solver.Constraint{solver.Diagonal, solver.AntiDiagonal}},
		{check.Answer{N: 2, Boards: slices.Values([]notation.Board{inRow})}, []solver.Constraint{solver.Row}},
	} {
		if got := judge(t, c.answer).Along; !slices.Equal(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}
