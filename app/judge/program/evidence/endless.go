package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// StuckLoop returns the turns of the innermost loop that one call has been in for the last half of the recording, or nil.
func (c *Case) StuckLoop() (stuck []runlog.Turn) {
	type loopEntry struct{ frame, loop, outer int }
	half := len(c.Events) / 2
	turns := map[loopEntry][]runlog.Turn{}
	for _, turn := range c.Turns {
		key := loopEntry{turn.Frame, turn.Loop, turn.Outer}
		turns[key] = append(turns[key], turn)
		if all := turns[key]; len(all) > 2*c.N*c.N+2 && all[0].Start < half && turn.Start > half+half/2 {
			stuck = all
		}
	}
	return stuck
}

// FirstRepeat returns the index of the first turn that starts with the same values in all variables as the last turn does.
// From there the loop goes round for ever. It returns −1 if there is none.
func (c *Case) FirstRepeat(turns []runlog.Turn) int {
	last := turns[len(turns)-1]
	return slices.IndexFunc(turns[:len(turns)-1], func(turn runlog.Turn) bool {
		for frame := turn.Frame; frame >= 0; frame = c.Frames[frame].Caller {
			if slices.ContainsFunc(c.Frames[frame].Variables, func(v *runlog.Variable) bool { return v.At(turn.Start) != v.At(last.Start) }) {
				return false
			}
		}
		return true
	})
}

// RepeatsCall reports whether a call at the end of the recording was made with the same arguments as a call of the same function
// further out, while no variable outside that one changed. From there the recursion goes on for ever.
func (c *Case) RepeatsCall() bool {
	// The innermost call may have been cut off before it had its arguments.
	inner := c.SameFunctionCaller(c.Events[len(c.Events)-1].Frame)
	if inner < 0 || c.SameFunctionCaller(inner) < 0 {
		return false
	}
	outer := c.SameFunctionCaller(inner)
	return !slices.ContainsFunc(c.Variables, func(v *runlog.Variable) bool {
		if v.Frame == inner && c.IsParameter(v) {
			twin := c.Own(outer, v.Name)
			return twin == nil || twin.Changes[0].Value != v.Changes[0].Value
		}
		return v.Frame < outer && v.At(c.Frames[outer].Start) != v.At(c.Frames[inner].Start)
	})
}
