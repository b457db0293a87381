package execution

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/solver/trace"
)

// Lines returns what a program runs for the cursor's step. With bit masks that can be
// nothing: they never visit a blocked square.
func Lines(program listing.ID, c trace.Cursor) []Line {
	step := c.Step()
	r := recorder{program: program, listing: program.Lines(), cursor: c}
	r.now = Line{Row: step.Square.Row, Col: -1, Queens: step.Queens()}
	switch step.Kind {
	case trace.Start:
		r.now.Done = true
		r.run(Start)
	case trace.Solution:
		r.now.Row = c.N()
		r.run(Base)
		r.now.Done = true
		r.run(Store)
	case trace.Remove:
		r.backtrack()
	default:
		r.try()
	}
	if !c.Forward() && step.Kind != trace.Throw {
		r.finish()
	}
	return r.lines
}

// Passed returns the program's state at a step that runs no line, because the bit masks had already ruled its square out.
func Passed(program listing.ID, c trace.Cursor) Line {
	step := c.Step()
	return Line{
		Index: IndexOf(program, Test), Role: Test, Row: step.Square.Row, Col: -1,
		Tested: true, Done: true, Queens: step.Queens(), HasSafe: true, Cleared: step.Square.Col,
	}
}

type recorder struct {
	program listing.ID
	listing []listing.Line
	cursor  trace.Cursor
	now     Line
	lines   []Line
}

// run visits the lines that have any of some roles, in the listing's order.
func (r *recorder) run(roles ...Role) {
	for i, line := range r.listing {
		if role := Role(line.Role); slices.Contains(roles, role) {
			r.now.Index, r.now.Role, r.now.Part = i, role, line.Part
			r.changeBoard()
			if role == Drop || role == Unchoose && line.Part == "bit" {
				r.now.Cleared = r.now.Col + 1
			}
			r.lines = append(r.lines, r.now)
		}
	}
}

// revisit is like run for the line that has a role, but records the visit under the role of its reason.
func (r *recorder) revisit(line, reason Role) {
	before := len(r.lines)
	r.run(line)
	if len(r.lines) > before {
		r.lines[before].Role = reason
	}
}

// changeBoard updates the queens and the sets if the line chooses or un-chooses.
func (r *recorder) changeBoard() {
	if r.now.Role != Choose && r.now.Role != Unchoose {
		return
	}
	r.now.Queens, r.now.Done = r.cursor.Step().Queens(), true
	for along, set := range []string{"cols", "diag", "anti"} {
		if r.now.Part == set || r.now.Part == "sets" {
			r.now.InSets[along] = r.now.Role == Choose
		}
	}
}

func (r *recorder) try() {
	step := r.cursor.Step()
	r.now.Queens = r.now.Queens[:step.Square.Row]
	if step.Square.Col == 0 {
		r.run(Base)
	}
	if r.program.Method == listing.Bits {
		r.tryByMask()
	} else {
		r.tryByLoop()
	}
	if step.Kind == trace.Place {
		r.run(Pick, Drop, Choose, Explore)
	}
}

func (r *recorder) tryByMask() {
	step := r.cursor.Step()
	if step.Square.Col == 0 {
		r.run(Full)
		r.now.HasSafe = true
		r.run(Test)
	}
	if step.Kind == trace.Place {
		r.now.HasSafe, r.now.Cleared = true, step.Square.Col
		r.run(Loop)
		r.now.Col, r.now.Tested = step.Square.Col, true
	}
}

func (r *recorder) tryByLoop() {
	step := r.cursor.Step()
	refused := step.Kind != trace.Place
	r.now.Col = step.Square.Col
	r.run(Loop)
	if r.program.Method == listing.Scan {
		r.scan()
	} else {
		r.now.Tested, r.now.Done, r.now.GivingUp = true, refused, step.Kind == trace.Throw
		r.run(Test)
	}
	if step.Kind == trace.Blocked {
		r.run(Skip)
	}
}

// scan follows the function attacked, which stops at the first queen that objects.
func (r *recorder) scan() {
	blockers := r.cursor.Blockers()
	queens := r.now.Row
	if blockers != nil {
		queens = blockers[0].From.Row + 1
	}
	r.run(Ask)
	r.now.InAttacked = true
	entered := len(r.lines)
	for range queens {
		r.run(Each, Fetch)
		r.now.Compared++
		r.now.Tested = blockers != nil && r.now.Compared == queens
		r.now.Done = r.now.Tested
		r.run(Test)
	}
	r.now.Tested = true
	if blockers != nil {
		r.run(Hit)
	} else {
		r.revisit(Each, EachEnds)
		r.run(Miss)
	}
	if len(r.lines) == entered {
		r.revisit(Test, EachEnds) // The whole function is one line, and had no queen to test.
	}
	r.now.InAttacked = false
	r.revisit(Ask, Answered)
}

func (r *recorder) backtrack() {
	queen := r.cursor.Step().Square
	r.now.Queens, r.now.InSets = append(r.now.Queens, queen), [3]bool{true, true, true}
	r.now.Row = queen.Row + 1
	r.leaveCall()
	r.now.Row, r.now.Col = queen.Row, queen.Col
	r.now.HasSafe, r.now.Cleared = true, queen.Col
	if IndexOf(r.program, Drop) >= 0 {
		r.now.Cleared++ // This listing cleared the queen's bit before the call.
	}
	r.revisit(Explore, Returned)
	r.run(Unchoose)
}

// leaveCall runs the last line of the innermost call.
func (r *recorder) leaveCall() {
	r.now.Tested = false
	if r.now.Row == r.cursor.N() {
		r.run(Leave)
		return
	}
	r.now.Col = r.cursor.N()
	r.now.HasSafe, r.now.Cleared = true, r.cursor.N()
	r.revisit(Loop, LoopEnds)
	r.run(Fail)
}

// finish returns from every call that is left. There are several only in a program that stops at its first solution.
func (r *recorder) finish() {
	r.now.Done, r.now.GivingUp = true, r.now.Row == r.cursor.N()
	r.leaveCall()
	for r.now.Row--; r.now.Row >= 0; r.now.Row-- {
		r.now.Col = r.now.Queens[r.now.Row].Col
		r.revisit(Explore, Returned)
		r.run(Abort)
	}
	r.now.Col, r.now.HasSafe = -1, false
	r.revisit(Start, Returned)
	r.run(Output, End)
}
