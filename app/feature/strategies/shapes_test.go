package strategies

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/solver"
)

func TestSafeCountsPickOutAZeroAndTheNextRow(t *testing.T) {
	// These two queens leave rows 2 and 3 with no safe square and one.
	lane := Lane{n: 4, queens: solver.Solution{0, 2}.Squares(), nextRow: 3}
	check := func(plain, boxed string) {
		t.Helper()
		markup := lane.SafeCounts().Markup()
		expect.Same(t, []string{expect.Part(markup, "counts"), expect.Part(markup, "boxed-counts")}, []string{plain, boxed})
	}
	check("", "01")
	lane.deadEnd = true
	check("1", "0")

	counts, whole := strings.Fields(lane.SafeCounts().Attr("viewBox")), strings.Fields(shapes.Board(board.Scene{N: 4}).Attr("viewBox"))
	if counts[1] != whole[1] || counts[3] != whole[3] {
		t.Errorf("the counts span %v, and the board %v", counts, whole)
	}
}

func TestAWorkChartIsLogarithmicAndMayBeUnfinished(t *testing.T) {
	chart := workChart([]shapes.Series{{Name: "tenfold", Values: []float64{1, 10, 100}}, {Name: "to come"}}, 7, 5)
	const key = "M4 10 26 10"
	if got := expect.Part(chart.Markup(), "series"); got != key+"M32 216L158 124L284 32" {
		t.Errorf("the line is %q, and should be straight", got)
	}
}
