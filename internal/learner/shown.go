package learner

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

// Step returns the step of the timeline on show.
func (l *Learner) Step() int64 { return l.Timeline().Position().Step }

// Can reports whether the timeline on show allows a move.
func (l *Learner) Can(move timeline.Move) bool { return timeline.Can(l.Timeline(), move) }

// SharedLink returns the fragment that Share would give for what is on show.
func (l *Learner) SharedLink() string { return l.Subject().Keys().String() }

// Scene returns what is on the board.
func (l *Learner) Scene() board.Scene { return l.Board().Scene }

// Caption returns the words under the board, with plain spaces for no-break ones.
func (l *Learner) Caption() string {
	return strings.ReplaceAll(l.Board().Caption.String(), "\u00a0", " ")
}

// Sketch draws the board, with a space between rows. Q is a queen, P a phantom,
// x the refused square, o the lifted one, ? a hint and # any other that is shaded.
func (l *Learner) Sketch() string {
	scene := l.Scene()
	marked := map[board.Mark]string{board.Refused: "x", board.Lifted: "o", board.Hinted: "?"}[scene.Mark]
	rows := make([]string, scene.N)
	for row := range scene.N {
		for col := range scene.N {
			square, glyph := solver.Square{Row: row, Col: col}, "."
			switch {
			case slices.Contains(scene.Queens, square):
				glyph = "Q"
			case slices.Contains(scene.Phantoms, square):
				glyph = "P"
			case square == scene.MarkAt && marked != "":
				glyph = marked
			case slices.Contains(scene.Shaded, square):
				glyph = "#"
			}
			rows[row] += glyph
		}
	}
	return strings.Join(rows, " ")
}

// Toast runs the requests to the browser, and returns what the learner is then told.
func (l *Learner) Toast() string {
	tasks := l.Effects.Tasks()
	for _, request := range tasks[:len(tasks)-1] { // The last task is the timer that hides the toast.
		l.Finish(request)
	}
	return l.Effects.Toast
}

// Told returns, as JSON, the events that the latest action has for a widget's host.
func (l *Learner) Told() string {
	encoded, _ := json.Marshal(l.Effects.Events)
	return string(encoded)
}

// Squares makes squares from rows and columns in turn.
func Squares(numbers ...int) (list []solver.Square) {
	for pair := range slices.Chunk(numbers, 2) {
		list = append(list, solver.Square{Row: pair[0], Col: pair[1]})
	}
	return list
}
