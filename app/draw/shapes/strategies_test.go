package shapes

import (
	"testing"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

func TestACloudIsDotsFromAfarAndSquaresCloseUp(t *testing.T) {
	queen, far := at(500_001, 700_003), at(900_001, 300_003)
	cloud := Cloud{
		Window: Window{Span: 1e6}, Queens: []solver.Square{queen}, Attacked: []solver.Square{queen, far},
		Attacks: []solver.Attack{{From: queen, To: far, Along: solver.AntiDiagonal}},
	}
	check := func(want map[string]string) {
		t.Helper()
		for name, want := range want {
			if got := attr(part(cloud.Draw(), name), "d"); got != want {
				t.Errorf("%+v, %s: got %q, want %q", cloud.Window, name, got, want)
			}
		}
	}
	check(map[string]string{"dots": "M1400 1000h0", "queens": "", "attack-anti": "M1400 1000 600 1800"})

	// The attack is cut off just outside the window, and only one ring is in it.
	cloud.Window = Window{Left: 700_000, Top: 500_000, Span: 10}
	check(map[string]string{
		"dots": "", "queens": "M300 100" + string(queenOutline), "attack-anti": "M700 300 -1100 2100",
		"attacked": "M580 300a120 120 0 1 0 240 0 120 120 0 1 0 -240 0",
	})
	cloud.Window.Left, cloud.Queens = 0, nil
	check(map[string]string{"attack-anti": "", "attacked": ""})
}

func TestRowCountsPickOutAZeroAndTheChosenRow(t *testing.T) {
	counts := RowCounts("safe", []int{board.NoCount, 3, 1, 0}, 2)
	if plain, boxed := part(counts, "counts").Text, part(counts, "boxed-counts").Text; plain != "3" || boxed != "10" {
		t.Errorf("got %q, and %q in boxes", plain, boxed)
	}
	if got, want := floats(t, attr(counts, "viewBox")), floats(t, attr(Board(board.Scene{N: 4}), "viewBox")); got[1] != want[1] || got[3] != want[3] {
		t.Errorf("the counts span %v, and the board %v", got, want)
	}
}

func TestAWorkChartIsLogarithmicAndMayBeUnfinished(t *testing.T) {
	chart := WorkChart([]Series{{Name: "tenfold", Values: []float64{1, 10, 100}}, {Name: "to come"}}, 4, 7, 5)
	const key = "M4 10 26 10"
	if got := attr(part(chart, "series"), "d"); got != key+"M32 216L158 124L284 32" {
		t.Errorf("the line is %q, and should be straight", got)
	}
}
