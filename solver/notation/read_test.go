package notation_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/trace"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

// A failer is a test or a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func read(t failer, text string, options notation.Options) *notation.Reading {
	t.Helper()
	reading, err := notation.Read(context.Background(), []byte(text), options)
	if err != nil {
		t.Fatalf("%v, reading\n%.400s", err, text)
	}
	return reading
}

// sketch writes a board as its columns, with "-" for a row without a queen and
// "+" between queens in one row. A flaw follows.
func sketch(b notation.Board) string {
	rows := slices.Repeat([]string{"-"}, b.N)
	for _, queen := range b.Queens {
		rows[queen.Row] = strings.TrimPrefix(fmt.Sprintf("%s+%d", rows[queen.Row], queen.Col), "-+")
	}
	flaw := [...]string{"", "height", "width", "area", "length", "mark", "off"}[b.Flaw.Kind]
	return strings.TrimSpace(strings.Join(rows, " ") + " " + flaw)
}

func sketches(r *notation.Reading) (all []string) {
	for b := range r.Boards() {
		all = append(all, sketch(b))
	}
	return all
}

// mustGive fails unless the text reads as just these boards, with no doubt.
func mustGive(t failer, text string, options notation.Options, boards [][]int) *notation.Reading {
	t.Helper()
	var want []string
	for _, columns := range boards {
		want = append(want, strings.Trim(fmt.Sprint(columns), "[]"))
	}
	r := read(t, text, options)
	if got := sketches(r); !slices.Equal(got, want) || r.N != len(boards[0]) || r.Rivals != nil || r.Truncated {
		t.Fatalf("got %d boards %.200s as %v, rivals %v, truncated %v\nwant %d boards %.200s from\n%.300s",
			len(got), strings.Join(got, "|"), r.Options, r.Rivals, r.Truncated, len(want), strings.Join(want, "|"), text)
	}
	return r
}

func output(n int, mistake trace.Mistake) (boards [][]int) {
	cursor, _ := trace.NewFaulty(n, mistake)
	for cursor.Forward() {
		if step := cursor.Step(); step.Kind == trace.Solution {
			boards = append(boards, step.Columns())
		}
	}
	return boards
}

// staircase is a solution for any n that is not 2 more than a multiple of 6, and
// a board with clashes for the others. Its mirror image comes with it.
func staircase(n int) [][]int {
	boards := [][]int{make([]int, n), make([]int, n)}
	for row := range n {
		boards[0][row] = (2*row + 1) % (n | 1)
		boards[1][row] = n - 1 - boards[0][row]
	}
	return boards
}

func TestEveryDressGivesBackItsBoards(t *testing.T) {
	answers := [][][]int{
		output(4, ""), output(5, ""), output(8, trace.FirstOnly), output(4, trace.NoDiagonal), staircase(12),
	}
	if !testing.Short() {
		answers = append(answers,
			output(6, ""), output(8, ""), output(9, ""), output(4, trace.FirstOnly),
			output(4, trace.NoColumn), output(5, trace.NoColumn), output(5, trace.NoAntiDiagonal), output(5, trace.AbsDiagonal),
			staircase(10), staircase(16), staircase(25), staircase(32))
	}
	for _, d := range dresses {
		t.Run(string(d.shape)+"/"+d.name, func(t *testing.T) {
			for _, boards := range answers {
				if n := len(boards[0]); n <= d.maxN {
					text := d.print(boards)
					if got := mustGive(t, text, notation.Options{}, boards).Shape; got != d.shape {
						t.Fatalf("n = %d: read as %s", n, got)
					}
					mustGive(t, text, notation.Options{N: n, Shape: d.shape}, boards)
					mustGive(t, strings.ReplaceAll(text, "\n", " \r\n"), notation.Options{N: n}, boards)
				}
			}
		})
	}
}
