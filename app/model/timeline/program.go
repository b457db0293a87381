package timeline

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/table"
)

// A Program is a timeline whose steps are made by running code. A step opens into
// the lines that it runs; [LineOf] says which of them is on show.
type Program interface {
	Timeline
	Tree() Tree
	Stack() Stack
	// Lines is how many lines the current step runs. It may be 0.
	Lines() int
	// Depth counts the calls on the stack, down to the one that runs the line on show.
	Depth() int
	// RunToDepth goes on to the next line whose Depth is at most depth, or else to the end. It sets the player's Line.
	RunToDepth(depth int, fx *task.Effects)
}

// A Stack is the calls under way, from the outermost in.
type Stack struct {
	Frames []Frame
	// JustCalled says that the line on show has just made the innermost call, so the line belongs to the frame before it.
	JustCalled bool
	// Returned names the call that has just returned, if any.
	Returned string
}

// Table has a row for each frame, and then a faint one for any call that has just returned.
func (s Stack) Table() table.Table {
	calls := table.Table{Headings: []string{"Call", "Values", "Doing"}}
	for i, frame := range s.Frames {
		cells := []table.Cell{{Text: frame.Name, Status: table.Strong}, {Text: frame.Values}, {Text: frame.Status, Status: table.Hint}}
		calls.Rows = append(calls.Rows, table.Row{Cells: cells, Current: i == len(s.Frames)-1})
	}
	if s.Returned != "" {
		calls.Rows = append(calls.Rows, table.Row{Cells: table.Cells(s.Returned, "", "has returned"), Faint: true})
	}
	return calls
}

// A Frame is one call.
type Frame struct {
	// Name is the call, Values its own variables, and Status what it is doing.
	Name, Values, Status string
	// Row is the row of the board that it works on, or -1. Line is where it stands, from 1.
	Row, Line int
}

// PointAtFrame points at a frame of the stack, counting from 1, or at none for 0.
type PointAtFrame int

func (a PointAtFrame) apply(t Timeline, _ *task.Effects) { t.Playback().PointedFrame = int(a) }

// MoveFramePointer points at the frame above (-1) or below (1), starting from the innermost.
type MoveFramePointer int

func (a MoveFramePointer) apply(t Timeline, _ *task.Effects) {
	program, ok := t.(Program)
	if !ok {
		return
	}
	p, frames := t.Playback(), len(program.Stack().Frames)
	if p.PointedFrame == 0 {
		p.PointedFrame = frames
	} else {
		p.PointedFrame = min(max(p.PointedFrame+int(a), 1), frames)
	}
}

// PointedFrame returns the frame that the user points at, if there still is one.
func PointedFrame(program Program) (Frame, bool) {
	if pointed := program.Playback().PointedFrame; pointed != 0 {
		if frames := program.Stack().Frames; pointed <= len(frames) {
			return frames[pointed-1], true
		}
	}
	return Frame{}, false
}

// Code is a listing, and what is marked in it.
type Code struct {
	Listing listing.ID
	// Marks has an entry for each line of the listing.
	Marks []LineMark
	// Blocking is the constraint whose test refused the step's square, or -1.
	Blocking int
}

type LineMark struct {
	// Lit marks a line that the step is about, and Ran, more faintly, any line that it ran on the way.
	Lit, Ran bool
	// Pointed says that the frame which the user points at stands here.
	Pointed bool
	// Note is a few words to show beside the line.
	Note string
}

// LightRoles returns a listing in which the lines with any of some roles are lit.
func LightRoles(id listing.ID, roles ...string) Code {
	code := Code{Listing: id, Blocking: -1}
	for _, line := range id.Lines() {
		code.Marks = append(code.Marks, LineMark{Lit: slices.Contains(roles, line.Role)})
	}
	return code
}
