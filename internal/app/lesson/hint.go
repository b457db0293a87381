package lesson

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/internal/app/figure"
	"github.com/nqueens/nqueens/solver"
)

// This file is what the app says and does for a learner who is placing queens.

type hintStage uint8

const (
	noHint hintStage = iota
	rowHint
	squareHint
)

// CanHelp reports whether a hint, or finishing, would do anything.
func (s *State) CanHelp() bool {
	o := &s.Placing.Outlook
	return s.Solved() == nil && o.verdict != hopeless && !o.Thinking()
}

// helpAtHand reports whether there is a goal to help towards. If the search for one was stopped, it starts again.
func (s *State) helpAtHand() bool {
	o := &s.Placing.Outlook
	if s.CanHelp() && o.goal == nil {
		*o = Outlook{}
	}
	return s.CanHelp() && o.goal != nil
}

// Hint gives the next stage of a hint.
type Hint struct{}

func (Hint) apply(s *State) {
	p := &s.Placing
	if s.helpAtHand() && p.hint != squareHint {
		p.hints++
		if p.hint++; p.Outlook.lift != nil {
			p.hint = squareHint
		}
	}
}

// Finish completes the board, and first lifts any queens that are in the way.
type Finish struct{}

func (Finish) apply(s *State) {
	if p := &s.Placing; s.helpAtHand() {
		lifted := len(p.Outlook.lift)
		s.move(slices.DeleteFunc(p.Outlook.goal.Squares(), func(queen solver.Square) bool { return slices.Contains(p.Given, queen) }), true)
		if lifted > 0 {
			s.tell(fmt.Sprintf("%s of yours had to go. Undo brings back your board.", Plural(lifted, "queen")))
		}
	}
}

// tightestRow returns the empty row with the fewest safe squares, and their number.
func tightestRow(n int, queens []solver.Square) (row, safe int) {
	taken := make([]int, n)
	attacked, _ := solver.Attacked(n, queens)
	for _, square := range attacked {
		taken[square.Row]++
	}
	for _, queen := range queens {
		taken[queen.Row] = -1
	}
	most := slices.Max(taken)
	return slices.Index(taken, most), n - most
}

// hintedSquare is the queen to lift, or else where one should go.
func (s *State) hintedSquare() solver.Square {
	o := &s.Placing.Outlook
	if o.lift != nil {
		return o.lift[len(o.lift)-1]
	}
	row, _ := tightestRow(s.N, s.Placing.Queens())
	return solver.Square{Row: row, Col: o.goal[row]}
}

func (s *State) drawHint(scene *figure.Scene) {
	switch s.Placing.hint {
	case rowHint:
		scene.OpenRow = []int{s.hintedSquare().Row}
	case squareHint:
		scene.Mark, scene.MarkAt = figure.Hinted, s.hintedSquare()
	}
}

func (s *State) hintCaption() Text {
	p, at := &s.Placing, s.hintedSquare()
	_, safe := tightestRow(s.N, p.Queens())
	switch lift := len(p.Outlook.lift); {
	case lift == 1:
		return say("{strong:Lift the queen on %s.} The others can all stay.", place(at))
	case lift > 1:
		return say("{strong:Lift the queen on %s.} At least one more will have to go too.", place(at))
	case p.hint == squareHint:
		return say("{strong:Try %s.} The board can be completed from there.", place(at))
	case safe == 1:
		return say("{strong:Look at row %d.} It needs a queen, and has only one safe square left.", at.Row)
	}
	return say("{strong:Look at row %d.} No row has fewer safe squares than its %d, so a guess there is likeliest to be right.", at.Row, safe)
}

func (s *State) placingCaption() Text {
	p := &s.Placing
	queens := p.Queens()
	clashes := solver.Clashes(queens)
	switch {
	case s.Solved() != nil:
		return s.solvedCaption()
	case p.hint != noHint:
		return s.hintCaption()
	case clashes != nil:
		latest, more := clashes[len(clashes)-1], ""
		if len(clashes) > 1 {
			more = fmt.Sprintf(" In all, %d pairs clash.", len(clashes))
		}
		return say("{row:Clash}: the queens on %s and %s are on the same %s.%s", place(latest.From), place(latest.To), lineName(latest.Along), more)
	case len(queens) == 0 && p.Outlook.verdict == hopeless:
		return say("n = %d has {strong:no solution}. Put down some queens, and see why.", s.N)
	case len(queens) == 0:
		return say("Put down {strong:%s} so that none attacks another. Choose any square to begin.", Plural(s.N, "queen"))
	}
	return say("%d of %d queens. "+s.prospectInWords(), len(queens), s.N)
}

func (s *State) prospectInWords() string {
	p := &s.Placing
	switch o := &p.Outlook; {
	case o.verdict == alive && o.ways > mostWays:
		return "This {strong:can be completed}, in more than " + Plural(mostWays, "way") + "."
	case o.verdict == alive && o.ways > 0:
		return "This {strong:can be completed}, in " + Plural(o.ways, "way") + "."
	case o.verdict == alive:
		return "This {strong:can be completed}."
	case o.verdict == abandoned:
		return "It is not known whether this can be completed."
	case o.verdict == hopeless && len(p.Given) > 0:
		return "{row:No solution} holds the given queens."
	case o.verdict == thinking:
		return "Still thinking about whether this can be completed…"
	}
	if row, safe := tightestRow(s.N, p.Queens()); safe == 0 {
		return fmt.Sprintf("A {row:dead end}: row %d has no safe square.", row)
	}
	return "A {row:dead end}: no queens clash, but this cannot be completed."
}

func (s *State) solvedCaption() Text {
	cheer := "{strong:Solved!} Well done: no queen attacks another."
	if s.Placing.finished {
		cheer = "{strong:Finished for you.} No queen attacks another."
	}
	if number, known := s.numberOf(s.Solved()); known {
		total, _ := s.Total()
		return say(cheer+" This is solution %s of %s.", Number(number), Number(total))
	}
	return say("%s", cheer)
}

// SolvedLink returns the link to the solved board in the gallery, if its number is known.
func (s *State) SolvedLink() (link string, known bool) {
	there := *s
	if solution := s.Solved(); solution != nil {
		there.Gallery.Number, known = s.numberOf(solution)
	}
	return there.LinkTo(Solutions), known
}
