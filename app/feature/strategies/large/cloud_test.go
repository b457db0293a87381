package large

import (
	"testing"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/solver"
)

func TestACloudIsDotsFromAfarAndSquaresCloseUp(t *testing.T) {
	queen, far := solver.Square{Row: 500_001, Col: 700_003}, solver.Square{Row: 900_001, Col: 300_003}
	cloud := Cloud{
		Window: Window{Span: 1e6}, Queens: []solver.Square{queen}, Attacked: []solver.Square{queen, far},
		Attacks: []solver.Attack{{From: queen, To: far, Along: solver.AntiDiagonal}},
	}
	check := func(want map[string]string) {
		t.Helper()
		for name, want := range want {
			if got := expect.Part(cloud.Draw().Markup(), name); got != want {
				t.Errorf("%+v, %s: got %q, want %q", cloud.Window, name, got, want)
			}
		}
	}
	check(map[string]string{"dots": "M1400 1000h0", "queens": "", "attack-anti": "M1400 1000 600 1800"})

	// The attack is cut off just outside the window, and only one ring is in it.
	cloud.Window = Window{Left: 700_000, Top: 500_000, Span: 10}
	check(map[string]string{
		"dots": "", "queens": string(shapes.Queens([]solver.Square{{Row: 1, Col: 3}})), "attack-anti": "M700 300 -1100 2100",
		"attacked": "M580 300a120 120 0 1 0 240 0 120 120 0 1 0 -240 0",
	})
	cloud.Window.Left, cloud.Queens = 0, nil
	check(map[string]string{"attack-anti": "", "attacked": ""})
}
