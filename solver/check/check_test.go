package check_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

// boards puts each list of columns on a line of its own. −1 is a row with no queen.
func boards(lists [][]int) (all []notation.Board) {
	for i, columns := range lists {
		queens := slices.DeleteFunc(solver.Solution(columns).Squares(), func(s solver.Square) bool { return s.Col < 0 })
		all = append(all, notation.Board{N: len(columns), Queens: queens, Line: i + 1})
	}
	return all
}

func answer(n int, lists [][]int) check.Answer {
	return check.Answer{N: n, Boards: slices.Values(boards(lists))}
}

// judge takes a test or a property.
func judge(t interface{ Fatal(...any) }, a check.Answer) *check.Report {
	report, err := check.Judge(context.Background(), a)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// findings are the lines of the invalid boards and the duplicates, and the missing solutions.
type findings struct {
	Invalid, Duplicate []int
	Missing            [][]int
}

func naiveJudge(n int, given []notation.Board) (f findings) {
	solutions := oracle.Solutions(n)
	seen := make([]bool, len(solutions))
	for _, b := range given {
		at := slices.IndexFunc(solutions, func(s []int) bool {
			for row, col := range s {
				if !slices.Contains(b.Queens, solver.Square{Row: row, Col: col}) {
					return false
				}
			}
			return b.N == n && len(b.Queens) == n && b.Flaw.Kind == 0
		})
		switch {
		case at < 0:
			f.Invalid = append(f.Invalid, b.Line)
		case seen[at]:
			f.Duplicate = append(f.Duplicate, b.Line)
		default:
			seen[at] = true
		}
	}
	for i, solution := range solutions {
		if !seen[i] {
			f.Missing = append(f.Missing, solution)
		}
	}
	return f
}

// anyBoard draws a solution, and often spoils it.
func anyBoard(n int) *rapid.Generator[notation.Board] {
	starts := boards(append(oracle.Solutions(n), make([]int, n)))
	line := rapid.IntRange(0, n-1)
	return rapid.Custom(func(t *rapid.T) notation.Board {
		b := rapid.SampledFrom(starts).Draw(t, "start")
		b.Queens = rapid.Permutation(b.Queens).Draw(t, "queens")
		square := solver.Square{Row: line.Draw(t, "row"), Col: line.Draw(t, "column")}
		switch rapid.IntRange(0, 11).Draw(t, "harm") {
		case 7:
			b.Queens[0] = square
		case 8:
			b.Queens = append(b.Queens, square)
		case 9:
			b.Queens = b.Queens[1:]
		case 10:
			b.N++
		case 11:
			b.Flaw.Kind = notation.WrongWidth
		}
		return b
	})
}

func TestJudgeAgreesWithANaiveOneInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 6).Draw(t, "n")
		given := rapid.SliceOfN(anyBoard(n), 0, 30).Draw(t, "boards")
		for i := range given {
			given[i].Line = i + 1
		}
		r := judge(t, check.Answer{N: n, Boards: slices.Values(given)})
		var got findings
		for _, b := range r.FirstInvalid {
			got.Invalid = append(got.Invalid, b.Line)
		}
		for _, d := range r.FirstDuplicates {
			got.Duplicate = append(got.Duplicate, d.Line)
		}
		for _, solution := range r.FirstMissing {
			got.Missing = append(got.Missing, solution)
		}
		want := naiveJudge(n, given)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
		counts := []int{len(given), len(want.Invalid), len(want.Duplicate), len(want.Missing)}
		shuffled := judge(t, check.Answer{N: n, Boards: slices.Values(rapid.Permutation(given).Draw(t, "order"))})
		wantAll := fmt.Sprint(counts, slices.Max(counts[1:]) == 0, r.Suspects, r.Along, r.Patterns)
		for _, r := range []*check.Report{r, shuffled} {
			if all := fmt.Sprint([]int{r.Boards, r.Invalid, r.Duplicate, r.Missing}, r.Right(), r.Suspects, r.Along, r.Patterns); all != wantAll {
				t.Fatalf("got %s, want %s", all, wantAll)
			}
		}
	})
}

func TestTotalsAreThoseOfTheSearch(t *testing.T) {
	for n := 1; n <= 14; n++ {
		solutions, _ := solver.Solutions(n)
		count := 0
		for range solutions {
			count++
		}
		if r := judge(t, check.Answer{N: n, Truncated: true}); r.Total != count {
			t.Errorf("n = %d: total %d, want %d", n, r.Total, count)
		}
	}
}

func TestLongListsAreCappedButCounted(t *testing.T) {
	solution := []int{0, 2, 4, 1, 8, 11, 9, 12, 3, 5, 7, 10, 6}
	r := judge(t, answer(13, slices.Repeat([][]int{solution, make([]int, 13)}, 600)))
	got := []int{r.Invalid, len(r.FirstInvalid), r.Duplicate, len(r.FirstDuplicates), r.Missing, len(r.FirstMissing)}
	if want := []int{600, 500, 599, 500, 73711, 14200}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSizeIsGuessedFromTheNumberOfEmptyLists(t *testing.T) {
	if r := judge(t, answer(0, make([][]int, 10))); r.N != 5 || r.Invalid != 10 {
		t.Errorf("n = %d with %d invalid, want 5 with 10", r.N, r.Invalid)
	}
	for _, a := range []check.Answer{answer(0, make([][]int, 3)), {}, {N: -1}, {N: 33}} {
		if _, err := check.Judge(t.Context(), a); !errors.Is(err, solver.ErrSize) {
			t.Errorf("n = %d: got %v, want ErrSize", a.N, err)
		}
	}
}
