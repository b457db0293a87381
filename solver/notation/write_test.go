package notation_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

func write(t failer, format notation.Format, boards ...[]int) string {
	t.Helper()
	var solutions []solver.Solution
	for _, columns := range boards {
		solutions = append(solutions, columns)
	}
	var text strings.Builder
	if err := notation.Write(&text, format, slices.Values(solutions)); err != nil {
		t.Fatalf("%v", err)
	}
	return text.String()
}

func TestWrite(t *testing.T) {
	for _, c := range []struct {
		format    notation.Format
		two, none string
	}{
		{notation.JSON, `[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]` + "\n", "[]\n"},
		{notation.Grid, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n", ""},
		{notation.Columns, "[1, 3, 0, 2]\n[2, 0, 3, 1]\n", ""},
	} {
		if got := write(t, c.format, output(4, "")...); got != c.two {
			t.Errorf("%s: got %q, want %q", c.format, got, c.two)
		}
		if got := write(t, c.format); got != c.none {
			t.Errorf("%s of nothing: got %q, want %q", c.format, got, c.none)
		}
	}
}

type fullDisk struct{ room int }

var errFull = errors.New("disk full")

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.room -= len(p); d.room < 0 {
		return 0, errFull
	}
	return len(p), nil
}

// The search for n = 20 would not end for days if Write went on with it.
func TestWriteStopsAtAnError(t *testing.T) {
	solutions, _ := solver.Solutions(20)
	if err := notation.Write(&fullDisk{100}, notation.Columns, solutions); !errors.Is(err, errFull) {
		t.Errorf("got %v, want %v", err, errFull)
	}
	if err := notation.Write(&fullDisk{}, "xml", solutions); err == nil || errors.Is(err, errFull) {
		t.Errorf("got %v for an unknown format", err)
	}
}

// anyBoards draws boards with a queen in each row, which may clash and repeat. One
// uses every column, since without that 0 1 0 0 would as well be a row of a grid.
func anyBoards(t *rapid.T, least, most int) [][]int {
	n := rapid.IntRange(least, most).Draw(t, "n")
	everyColumn := make([]int, n)
	for i := range everyColumn {
		everyColumn[i] = i
	}
	boards := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, n-1), n, n), 0, 5).Draw(t, "boards")
	at := rapid.IntRange(0, len(boards)).Draw(t, "at")
	return slices.Insert(boards, at, rapid.Permutation(everyColumn).Draw(t, "tidy"))
}

func TestReadUndoesWrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		boards := anyBoards(t, 1, solver.MaxN)
		n := len(boards[0])
		mustGive(t, write(t, notation.JSON, boards...), notation.Options{}, boards)
		mustGive(t, write(t, notation.Grid, boards...), notation.Options{N: n}, boards)
		mustGive(t, write(t, notation.Columns, boards...), notation.Options{N: n, Shape: notation.ColumnLists, Origin: notation.FromZero}, boards)
	})
}

func TestReadUndoesEveryDress(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dresses[rapid.IntRange(0, len(dresses)-1).Draw(t, "dress")]
		t.Log(d.name)
		boards := anyBoards(t, 4, d.maxN)
		mustGive(t, d.print(boards), notation.Options{N: len(boards[0])}, boards)
	})
}
