package strategies

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

// A Lane is one strategy at one step of a race.
type Lane struct {
	Strategy Strategy
	Placed   int64
	Latest   solver.Square
	// Over says that it has stopped, which it does at a solution or for want of one.
	Solved, Over bool

	n      int
	queens []solver.Square

	// These are set for a search that backtracks.
	nextRow int
	deadEnd bool
	lifted  int // the queens that made way for the latest

	// These are set for a repair.
	start, moves, conflicts int
	movedFrom               solver.Square
}

var noSquare = solver.Square{Row: -1, Col: -1}

func searchLane(name Strategy, n int, c strategy.Cursor) Lane {
	lane := Lane{Strategy: name, Placed: c.Placed(), Latest: noSquare, Solved: c.Solved(), n: n, queens: c.Queens()}
	lane.nextRow, lane.deadEnd = c.NextRow()
	before, after := c, c
	lane.Over = lane.Solved || !after.Forward()
	if before.Back() {
		lane.Latest = lane.queens[len(lane.queens)-1]
		lane.lifted = len(before.Queens()) + 1 - len(lane.queens)
	}
	return lane
}

// repairLane runs a repair from its seed. On a board of up to 32, that is a matter of microseconds.
func repairLane(n int, seed, placed int64) Lane {
	repair, _ := strategy.NewRepair(n, uint64(seed)) // Every way of setting n has checked it.
	_ = repair.Seek(context.Background(), placed-1)
	before := repair.Columns()
	if placed > 0 && !repair.Forward() {
		return repairLane(n, seed, repair.Placed())
	}
	lane := Lane{
		Strategy: Repair, Placed: repair.Placed(), Latest: repair.Latest(), Solved: repair.Solved(),
		n: n, queens: solver.Solution(repair.Columns()).Squares(), conflicts: repair.Conflicts(),
	}
	lane.start, lane.moves = repair.Progress()
	if lane.moves > 0 {
		lane.movedFrom = solver.Square{Row: lane.Latest.Row, Col: before[lane.Latest.Row]}
	}
	lane.Over = !repair.Forward()
	return lane
}

// Scene returns the lane's board, marked with what the strategy looks at.
func (l *Lane) Scene() board.Scene {
	scene := board.Scene{N: l.n, Queens: l.queens, Solved: l.Solved}
	switch {
	case l.Solved:
	case l.Strategy == Repair:
		board.MarkClashes(&scene)
	default:
		scene = board.Shaded(l.n, l.queens)
		scene.OpenRow = []int{l.nextRow}
		if l.deadEnd {
			wipedOut := func(square solver.Square) bool { return square.Row == l.nextRow }
			scene.Clashing = slices.DeleteFunc(slices.Clone(scene.Shaded), func(square solver.Square) bool { return !wipedOut(square) })
			scene.Shaded = slices.DeleteFunc(scene.Shaded, wipedOut)
		}
	}
	if l.Placed > 0 && !l.Solved {
		scene.Mark, scene.MarkAt = board.Placed, l.Latest
	}
	return scene
}

// closeScene is the lane's board seen up close. For a repair, every square shows how many queens attack it.
func (l *Lane) closeScene() board.Scene {
	scene := l.Scene()
	if l.Strategy != Repair || l.Solved {
		return scene
	}
	for i := range l.n * l.n {
		scene.Counts = append(scene.Counts, l.attackers(solver.Square{Row: i / l.n, Col: i % l.n}))
	}
	if l.Placed > 0 {
		scene.OpenRow = []int{l.Latest.Row}
	}
	return scene
}

// attackers counts the queens of other rows that attack a square.
func (l *Lane) attackers(square solver.Square) (count int) {
	for _, queen := range l.queens {
		if along, attacks := queen.Attacks(square); attacks && along != solver.Row {
			count++
		}
	}
	return count
}

// restarted reports whether the latest placement of a repair followed a clearing of the board.
func (l *Lane) restarted() bool { return l.start > 1 && len(l.queens) == 1 }

// Code returns the lane's listing, lit for its latest placement.
func (l *Lane) Code() timeline.Code {
	return timeline.LightRoles(listing.Strategy(string(l.Strategy)), l.roles()...)
}

// KeyLine returns the listing with only the line lit that says why the strategy goes on as it does.
func (l *Lane) KeyLine() timeline.Code {
	roles := slices.DeleteFunc(l.roles(), func(role string) bool { return role == "place" })
	return timeline.LightRoles(listing.Strategy(string(l.Strategy)), roles[len(roles)-1])
}

// CopyCode copies the listing of the strategy that is seen up close.
type CopyCode struct{}

func (CopyCode) apply(s *State, fx *task.Effects) {
	fx.Copy("The program", listing.Strategy(string(s.Subject)).Source())
}

// roles names the lines of the strategy's listing that the latest placement ran.
func (l *Lane) roles() (roles []string) {
	add := func(role string, ran bool) {
		if ran {
			roles = append(roles, role)
		}
	}
	placed := l.Placed > 0
	if l.Strategy == Repair {
		add("start", !placed || l.restarted())
		add("fill", placed && l.moves == 0)
		add("move", l.moves > 0)
		add("place", placed)
	} else {
		add("start", !placed)
		add("remove", l.lifted > 0)
		add("place", placed)
		add("next-row", !l.Solved && (!l.deadEnd || l.Strategy == Plain))
		add("dead-end", l.deadEnd)
	}
	add("solution", l.Solved)
	add("end", l.Over && !l.Solved)
	return roles
}
