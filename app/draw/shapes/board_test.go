package shapes

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// part returns the element of a drawing that has the given data-part, or the zero Shape.
func part(s Shape, name string) Shape {
	if s.Attr("data-part") == name {
		return s
	}
	for _, child := range s.Children {
		if found := part(child, name); found.Tag != "" {
			return found
		}
	}
	return Shape{}
}

func floats(t *testing.T, text string) (values []float64) {
	t.Helper()
	for field := range strings.FieldsSeq(text) {
		value, err := strconv.ParseFloat(field, 64)
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

func at(row, col int) solver.Square { return solver.Square{Row: row, Col: col} }

var blockedTry = board.Scene{
	N: 4, Queens: []solver.Square{at(0, 1)}, Shaded: []solver.Square{at(1, 0), at(1, 1), at(1, 2), at(2, 3)},
	Attacks: []solver.Attack{{From: at(0, 1), To: at(1, 2), Along: solver.Diagonal}},
	Mark:    board.Refused, MarkAt: at(1, 2), OpenRow: []int{1},
}

func TestMarksAreDrawnOnTheirSquares(t *testing.T) {
	drawn := Board(blockedTry)
	for name, want := range map[string]string{
		"queens":          "M100 0" + string(queenOutline),
		"cross":           "M242 142 258 158M258 142 242 158",
		"shade-dots":      "M50 150h201M350 250h1",
		"marked-axes":     "M236 -2 264 -2M-2 136 -2 164",
		"shade":           "M0 100h300v100h-300zM300 200h100v100h-100z",
		"open-row":        "M2 102h396v96h-396z",
		"attack-diagonal": "M150 50 250 150",
		"solved":          "",
	} {
		if got := part(drawn, name).Attr("d"); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestEverySceneHasTheSameLayers(t *testing.T) {
	layers := func(scene board.Scene) (names []string) {
		for _, layer := range Board(scene).Children {
			names = append(names, layer.Tag+" "+layer.Attr("data-part"))
		}
		return names
	}
	if empty, busy := layers(board.Scene{N: 32}), layers(blockedTry); !slices.Equal(empty, busy) {
		t.Errorf("an empty board has %q, and a busy one %q", empty, busy)
	}
}

func TestKeysAreWrittenOnEverySquare(t *testing.T) {
	drawn := Board(board.Scene{N: 2, Queens: []solver.Square{at(1, 0)}, Keys: []solver.Constraint{solver.Diagonal}})
	if empty, queen := part(drawn, "keys").Text, part(drawn, "queen-keys").Text; empty != "0−10" || queen != "1" {
		t.Errorf("got %q, and %q on the queen", empty, queen)
	}
}

func TestSquareAtFindsWhatBoardDraws(t *testing.T) {
	for _, n := range []int{1, 4, 9, 32} {
		box := floats(t, Board(board.Scene{N: n}).Attr("viewBox"))
		for i := range n * n {
			for _, inset := range []int{1, Side - 1} {
				x, y := float64(i%n*Side+inset), float64(i/n*Side+inset)
				if got := SquareAt(n, (x-box[0])/box[2], (y-box[1])/box[3]); got != at(i/n, i%n) {
					t.Fatalf("n = %d: (%v, %v) is in %v", n, x, y, got)
				}
			}
		}
		if SquareAt(n, 0.01, 0.5).On(n) {
			t.Errorf("n = %d: the row numbers count as a square", n)
		}
	}
}

func TestALargeThumbnailHasDots(t *testing.T) {
	for n, want := range map[int]string{8: "M0 0" + string(queenOutline), 9: "M5 50a45 45 0 1 0 90 0 45 45 0 1 0 -90 0"} {
		if got := part(Thumbnail(n, []solver.Square{{}}), "queens").Attr("d"); got != want {
			t.Errorf("n = %d: got %q", n, got)
		}
	}
}
