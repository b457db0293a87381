package strategies

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/strategy"
)

// A Race is some strategies on one clock of placements, each of which stops at its
// first solution. One strategy up close is a race of one. It is a [timeline.Timeline].
type Race struct {
	timeline.Player
	N    int
	Step int64
	// Lanes are the strategies at that step.
	Lanes []Lane
	// RunAhead finds where each search ends.
	RunAhead RunAhead

	entrants []Strategy
	seed     int64
	routes   [len(compute.Rules)]route
	cursors  [len(compute.Rules)]strategy.Cursor // where each search was last shown
	repair   Lane                                // the repair at its last step
	// jump is the goal of a seek that waits for the routes to get that far.
	jump timeline.Goal
	// resumeAt is the step that the race was at before a change of entrants made it end sooner. The race returns
	// to it if they change again. It is 0 once the reader has moved.
	resumeAt int64
}

// SetSize starts afresh on a board of another size. It does no work, since the view may not be on show.
func (r *Race) SetSize(n int) {
	if n != r.N {
		*r = Race{Player: r.Player, N: n}
		r.Reset()
	}
}

// enter sets the race's strategies, and stays at the same step if they last that long.
func (r *Race) enter(entrants []Strategy, seed int64) {
	if slices.Equal(entrants, r.entrants) && seed == r.seed {
		return
	}
	if r.entrants == nil {
		for i, rule := range compute.Rules {
			r.routes[i] = newRoute(r.N, rule)
			r.cursors[i] = r.routes[i].furthest
			r.routes[i].extendQuickly(quickPlacements)
		}
	}
	r.entrants, r.seed, r.repair = entrants, seed, repairLane(r.N, seed, timeline.NoEnd)
	r.RunAhead.runs = [len(compute.Rules)]int{}
	r.resumeAt = max(r.resumeAt, r.linkedStep())
	goal := r.jump
	if goal == nil {
		goal = timeline.ToStep(r.resumeAt)
	}
	r.moveTo(0)
	r.goTo(goal)
}

// searches returns the indexes of the routes that are in the race.
func (r *Race) searches() (indexes []int) {
	for _, entrant := range r.entrants {
		if entrant != Repair {
			indexes = append(indexes, slices.Index(All, entrant))
		}
	}
	return indexes
}

// ends is what is known of where the entrants stop.
type ends struct {
	// known is the last step that can be shown without running further ahead, or [timeline.NoEnd] once every
	// search has ended. last is the race's last step, or NoEnd until then.
	known, last int64
	// solutions are the steps at which any entrant is known to find one, in order.
	solutions []int64
}

func (r *Race) ends() ends {
	e := ends{known: timeline.NoEnd}
	stopsAt := func(placed int64, solved bool) {
		e.last = max(e.last, placed)
		if solved {
			e.solutions = append(e.solutions, placed)
		}
	}
	for _, i := range r.searches() {
		if route := &r.routes[i]; route.ended {
			stopsAt(route.furthest.Placed(), route.furthest.Solved())
		} else {
			e.known, e.last = min(e.known, route.furthest.Placed()), timeline.NoEnd
		}
	}
	if slices.Contains(r.entrants, Repair) {
		stopsAt(r.repair.Placed, r.repair.Solved)
	}
	slices.Sort(e.solutions)
	e.solutions = slices.Compact(e.solutions)
	return e
}

// Position gives the square and the queens of the first lane.
func (r *Race) Position() timeline.Position {
	e := r.ends()
	found, atSolution := slices.BinarySearch(e.solutions, r.Step)
	at := timeline.Position{
		N: r.N, Step: r.Step, Last: e.last, AtEnd: r.Step == e.last, Kind: "place", Square: noSquare,
		Found: int64(found), Solutions: int64(len(e.solutions)), Marks: e.solutions,
	}
	switch {
	case atSolution:
		at.Kind = "solution"
		at.Found++
	case r.Step == 0:
		at.Kind = "start"
	}
	if e.last == timeline.NoEnd {
		at.Solutions = timeline.NoEnd
	}
	if r.Lanes != nil {
		at.Square, at.Queens = r.Lanes[0].Latest, board.Columns(r.Lanes[0].queens)
	}
	if r.jump != nil {
		at.Jump = timeline.Jump{UnderWay: true, Reached: e.known, Fraction: -1}
		if step := r.stepOf(r.jump); step != timeline.NoEnd {
			at.Jump.Fraction = float64(e.known) / float64(step)
		}
	}
	return at
}

func (r *Race) Forward(steps int64) {
	step := min(r.Step+steps, max(r.ends().known, r.Step+quickPlacements))
	r.extendQuickly(step)
	e := r.ends()
	if next, _ := slices.BinarySearch(e.solutions, r.Step+1); next < len(e.solutions) {
		step = min(step, e.solutions[next])
	}
	r.resumeAt = 0
	r.moveTo(min(step, e.last))
}

func (r *Race) Back() {
	r.resumeAt = 0
	r.moveTo(max(r.Step-1, 0))
}

// Seek ignores the stretch that it is given, which is always the race's own.
func (r *Race) Seek(goal timeline.Goal, _ timeline.Stretch, _ *task.Effects) {
	r.resumeAt = 0
	r.goTo(goal)
}

func (r *Race) CancelJump() { r.jump = nil }

func (r *Race) goTo(goal timeline.Goal) {
	r.extendQuickly(r.stepOf(goal))
	step, e := r.stepOf(goal), r.ends()
	if step > e.known {
		r.jump, r.RunAhead.Stopped, r.RunAhead.Failure = goal, false, ""
		return
	}
	r.jump, r.From = nil, min(r.From, e.last)
	r.moveTo(min(step, e.last))
}

// stepOf returns a goal's step within the stretch, as far as the routes can tell yet.
func (r *Race) stepOf(goal timeline.Goal) int64 {
	step := int64(timeline.NoEnd)
	switch goal := goal.(type) {
	case timeline.ToStep:
		step = int64(goal)
	case timeline.ToSolution:
		if solutions := r.ends().solutions; int(goal) <= len(solutions) {
			step = solutions[goal-1]
		}
	}
	return min(max(step, r.From), r.To)
}

// linkedStep is the step for the address. During a jump it is the goal, so that a reload resumes the jump.
func (r *Race) linkedStep() int64 {
	if step, ok := r.jump.(timeline.ToStep); ok && step != timeline.NoEnd {
		return int64(step)
	}
	return r.Step
}

func (r *Race) extendQuickly(step int64) {
	for _, i := range r.searches() {
		r.routes[i].extendQuickly(step)
	}
}

// moveTo shows a step that the routes have reached.
func (r *Race) moveTo(step int64) {
	r.Step, r.Lanes = step, nil
	for _, entrant := range r.entrants {
		lane := r.repair
		switch i := slices.Index(All, entrant); {
		case entrant != Repair:
			r.cursors[i] = r.routes[i].seek(step, r.cursors[i])
			lane = searchLane(entrant, r.N, r.cursors[i])
		case step < lane.Placed:
			lane = repairLane(r.N, r.seed, step)
		}
		r.Lanes = append(r.Lanes, lane)
	}
}

func (r *Race) board() board.Content {
	content := board.Content{
		Scene: board.Scene{N: r.N}, TooFastToAnnounce: r.TooFastToAnnounce(),
		Title: fmt.Sprintf("N-Queens, n = %d, placement %s", r.N, words.Number(r.Step)),
	}
	if len(r.Lanes) > 1 {
		content.Caption = raceCaption(r.Lanes, r.Step)
	} else {
		content.Scene, content.Caption = r.Lanes[0].closeScene(), r.Lanes[0].caption()
	}
	return content
}
