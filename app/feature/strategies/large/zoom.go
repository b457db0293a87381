package large

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Places in the window are fractions of its width and height, from its top left.

const (
	// mostDots is what a frame can draw. A window with more queens draws every second, fourth, … row.
	mostDots = 5000
	// closestSpan and closeSpan are the squares across at the last zoom, and after going to a queen.
	closestSpan, closeSpan = 8, 16
)

func (s *State) ShowsWhole() bool { return s.Window.Span >= float64(s.N) }

func (s *State) CanZoomIn() bool { return s.Window.Span > closestSpan }

func (s *State) drawnEvery() int {
	queens, every := s.Window.Span*s.Window.Span/float64(s.N), 1
	for queens/float64(every) > mostDots {
		every *= 2
	}
	return every
}

func (s *State) Cloud() Cloud {
	now, w, every := s.history[s.shown], s.Window, s.drawnEvery()
	cloud := Cloud{Window: w, Attacked: now.Attacked, Attacks: solver.Clashes(now.Attacked)}
	if s.shown > 0 && now.Conflicts > 0 {
		cloud.Latest = []solver.Square{now.Moved}
	}
	columnOf := s.columnsAfter(s.shown)
	end := min(int(math.Ceil(w.Top+w.Span)), s.rows())
	for row := int(w.Top) / every * every; row < end; row += every {
		if col := columnOf(row); w.Left-1 < float64(col) && float64(col) < w.Left+w.Span {
			cloud.Queens = append(cloud.Queens, solver.Square{Row: row, Col: col})
		}
	}
	return cloud
}

// look sets the window's width to span, and moves it so that (row, col) of the board lies at (x, y) of the
// window, as far as the edges allow.
func (s *State) look(span, row, col, x, y float64) {
	n := float64(s.N)
	span = min(max(span, closestSpan), n)
	within := func(edge float64) float64 { return min(max(edge, 0), n-span) }
	s.Window = Window{Left: within(col - x*span), Top: within(row - y*span), Span: span}
}

// zoom narrows the window by a factor, keeping the place (x, y) still. Zooming in keeps the nearest queen
// within reach still instead, since a large board is nearly all empty close up.
func (s *State) zoom(factor, x, y, reach float64) {
	w := s.Window
	row, col := w.Top+y*w.Span, w.Left+x*w.Span
	if queen, ok := s.nearestQueen(row, col, reach*w.Span); ok && factor > 1 {
		row, col = float64(queen.Row)+.5, float64(queen.Col)+.5
		x, y = (col-w.Left)/w.Span, (row-w.Top)/w.Span
	}
	s.look(w.Span/factor, row, col, x, y)
}

// nearestQueen looks through the rows outwards from a point, until they are further off than the best so far.
func (s *State) nearestQueen(row, col, within float64) (nearest solver.Square, found bool) {
	// mostRows bounds the work while the rows are still being filled. On a full board, some queen is always far nearer.
	const mostRows = 20_000
	columnOf := s.columnsAfter(s.shown)
	for away := 0; float64(away) < min(within+1, mostRows); away++ {
		for _, r := range [...]int{int(row) - away, int(row) + away} {
			if r < 0 || r >= s.rows() {
				continue
			}
			queen := solver.Square{Row: r, Col: columnOf(r)}
			if distance := math.Hypot(float64(queen.Row)+.5-row, float64(queen.Col)+.5-col); distance < within {
				nearest, found, within = queen, true, distance
			}
		}
	}
	return nearest, found
}

func (s *State) goTo(queen solver.Square) {
	s.look(min(s.Window.Span, closeSpan), float64(queen.Row)+.5, float64(queen.Col)+.5, .5, .5)
}

type (
	// ZoomAt narrows the window by a factor, about the place of the mouse.
	ZoomAt struct{ Factor, X, Y float64 }
	// Zoom narrows it by a factor, about its middle.
	Zoom float64
	// Pan moves it by fractions of its width.
	Pan struct{ X, Y float64 }
	// GoToRow looks closely at a row's queen.
	GoToRow int64
	// FindConflict looks closely at the next attacked queen.
	FindConflict struct{}
)

// The zooms of the buttons and keys.
const (
	ZoomIn    Zoom = 4
	ZoomOut   Zoom = 1 / ZoomIn
	ZoomWhole Zoom = 1e-9
)

const pointerReach, buttonReach = .05, .45

func (a ZoomAt) apply(s *State, _ *task.Effects) { s.zoom(a.Factor, a.X, a.Y, pointerReach) }
func (a Zoom) apply(s *State, _ *task.Effects)   { s.zoom(float64(a), .5, .5, buttonReach) }

func (a Pan) apply(s *State, _ *task.Effects) {
	w := s.Window
	s.look(w.Span, w.Top, w.Left, -a.X, -a.Y)
}

func (a GoToRow) apply(s *State, fx *task.Effects) {
	if a < 0 || int(a) >= s.rows() {
		fx.ShowToast("That row has no queen. Rows count from 0 to " + words.Number(s.N-1) + ".")
		return
	}
	s.goTo(solver.Square{Row: int(a), Col: s.columnsAfter(s.shown)(int(a))})
}

func (FindConflict) apply(s *State, _ *task.Effects) {
	attacked := s.history[s.shown].Attacked
	if len(attacked) == 0 {
		return
	}
	s.goTo(attacked[s.conflictsVisited%len(attacked)])
	s.conflictsVisited++
}

func (s *State) MiddleRow() int { return int(s.Window.Top + s.Window.Span/2) }

// A Finger is a finger on the window, or a mouse with its button down.
type Finger struct {
	ID   int
	X, Y float64
}

// The gestures: one finger drags, and two pinch.
type (
	FingerDown Finger
	FingerMove Finger
	FingerUp   int
)

func (a FingerDown) apply(s *State, fx *task.Effects) {
	FingerUp(a.ID).apply(s, fx)
	s.fingers = append(s.fingers, Finger(a))
}

func (a FingerUp) apply(s *State, _ *task.Effects) {
	s.fingers = slices.DeleteFunc(slices.Clone(s.fingers), func(f Finger) bool { return f.ID == int(a) })
}

func (a FingerMove) apply(s *State, fx *task.Effects) {
	i := slices.IndexFunc(s.fingers, func(f Finger) bool { return f.ID == a.ID })
	if i < 0 || len(s.fingers) > 2 {
		return
	}
	was, count := s.fingers[i], float64(len(s.fingers))
	Pan{(was.X - a.X) / count, (was.Y - a.Y) / count}.apply(s, fx)
	if len(s.fingers) == 2 {
		// A pinch's zoom is squared, or reaching the squares of a million would take a dozen pinches.
		const closest, gain = .02, 2
		other := s.fingers[1-i]
		spread := max(math.Hypot(a.X-other.X, a.Y-other.Y), closest) / max(math.Hypot(was.X-other.X, was.Y-other.Y), closest)
		ZoomAt{math.Pow(spread, gain), (a.X + other.X) / 2, (a.Y + other.Y) / 2}.apply(s, fx)
	}
	s.fingers = slices.Clone(s.fingers)
	s.fingers[i] = Finger(a)
}
