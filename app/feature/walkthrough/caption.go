package walkthrough

import (
	"fmt"

	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// caption says in one sentence what the current step did, and why, or how the search ended.
func (s *State) caption() words.Text {
	c := s.Cursor
	switch {
	case !search.Finished(c) || c.Step().Kind == trace.Throw:
		return s.stepCaption()
	case c.Mistake() != "":
		return faultyEndCaption(c)
	case c.Step().Found > 0:
		return words.Say("The search is {strong:finished}: it has tried every branch, and found {strong:%s}.", words.Plural(c.Step().Found, "solution"))
	}
	return words.Say("The search is {strong:finished}: every branch was a dead end, so n = %d has {strong:no solution}.", c.N())
}

func (s *State) stepCaption() words.Text {
	c, blockers := s.Cursor, s.blockers()
	if text := faultCaption(s.Listing(), c, blockers); text != nil {
		return text
	}
	step := c.Step()
	at := words.Capital(words.Square(step.Square))
	switch step.Kind {
	case trace.Start:
		return words.Say("The goal is {strong:%s}, with none attacking another, and the search starts at the top left.", words.Plural(c.N(), "queen"))
	case trace.Place:
		if step.Square.Row == c.N()-1 {
			return words.Say("%s is safe, so {strong:place} a queen there, which fills the last row.", at)
		}
		return words.Say("%s is safe, so {strong:place} a queen there and go to row %d.", at, step.Square.Row+1)
	case trace.Blocked:
		return words.Say("%s is {strong:blocked}%s.", at, words.Because(blockers))
	case trace.Solution:
		return words.Say("{strong:Solution %s}: every row has a queen, and none attacks another.", words.Number(step.Found))
	}
	return words.Say("%s, so {strong:backtrack}: lift the queen from %s.", whyBacktrack(c), words.Square(step.Square))
}

func whyBacktrack(c trace.Cursor) string {
	below := c.Step().Square.Row + 1
	c.Back()
	switch {
	case below == c.N():
		return "That solution is stored, and there may be more"
	case c.Choices(below) == nil && c.Mistake() == "":
		return fmt.Sprintf("Row %d had no safe square", below)
	}
	return fmt.Sprintf("Every square in row %d has been tried", below)
}

// faultCaption describes a step at which a mistake shows. It is nil for any other.
func faultCaption(program listing.ID, c trace.Cursor, blockers []solver.Attack) words.Text {
	step, mistake := c.Step(), c.Mistake()
	at := words.Capital(words.Square(step.Square))
	switch {
	case mistake == "":
		return nil
	case step.Kind == trace.Start:
		return words.Say("This program has a {row:mistake}, “%s”, so watch for the step at which it goes wrong.", listing.Describe(mistake).Title)
	case step.Kind == trace.Throw:
		index := step.Square.Key(solver.Diagonal)
		return words.Say("%s %s: %s is %s, and no array has that index.",
			at, program.BadIndex().Does, words.Key(solver.Diagonal), words.Signed(index))
	case step.Kind == trace.Blocked && solver.Attackers(step.Queens(), step.Square) == nil:
		return words.Say("%s is safe but {row:wrongly blocked}: %s.", at, imaginedReason(mistake, blockers[0]))
	case step.Kind == trace.Place:
		if attacks := solver.Attackers(step.Queens(), step.Square); attacks != nil {
			return words.Say("%s is {row:wrongly accepted}: the queen in row %d is on the same %s, but that is never tested.",
				at, attacks[0].From.Row, words.Line(attacks[0].Along))
		}
	case step.Kind == trace.Solution:
		if clashes := solver.Clashes(step.Queens()); clashes != nil {
			return words.Say("Board %s is a {row:false solution}: the queens in rows %d and %d are on the same %s.",
				words.Number(step.Found), clashes[0].From.Row, clashes[0].To.Row, words.Line(clashes[0].Along))
		}
	case step.Kind == trace.Remove && mistake == trace.NoUnmark:
		return words.Say("The queen is lifted from %s, but it is {row:still in the sets}, so it still blocks squares.", words.Square(step.Square))
	case step.Kind == trace.Remove && mistake == trace.NoCopy && step.Found > 0:
		return words.Say("Lifting the queen from %s {row:changes the stored solution}: the program stored this board, not a copy.", words.Square(step.Square))
	case step.Kind == trace.Blocked && imagined(c, blockers[0]):
		return words.Say("%s is {strong:blocked}, but for the wrong reason: %s.", at, imaginedReason(mistake, blockers[0]))
	}
	return nil
}

// imaginedReason says why a faulty program sees an attack that is not there.
func imaginedReason(mistake trace.Mistake, a solver.Attack) string {
	switch mistake {
	case trace.NoUnmark:
		return fmt.Sprintf("the queen lifted from %s still blocks its %s", words.Square(a.From), words.Line(a.Along))
	case trace.AbsDiagonal:
		return fmt.Sprintf("abs makes its %s equal the %s of the queen in row %d",
			words.Equation(a.To, a.Along), words.Signed(a.From.Key(a.Along)), a.From.Row)
	}
	rows, cols := a.To.Row-a.From.Row, a.To.Col-a.From.Col
	return fmt.Sprintf("the slope %d / %s from the queen in row %d is cut to %s", rows, words.Signed(cols), a.From.Row, words.Signed(slope(a.From, a.To)))
}

func faultyEndCaption(c trace.Cursor) words.Text {
	want, got := rightEnd(c.N()), c.Step()
	boards, solutions := words.Plural(got.Found, "board"), words.Plural(want.Found, "solution")
	_, goesWrong := c.FirstWrongStep()
	switch {
	case got.Kind == trace.Solution:
		return words.Say("The program {row:stops} at its first solution, and n = %d has %s.", c.N(), solutions)
	case c.Mistake() == trace.NoCopy && got.Found > 0:
		return words.Say("The program returns %s, {row:all empty}: each is the search’s own board, and every queen was lifted from it.", boards)
	case falseBoards(c) > 0:
		return words.Say("The program ends with %s, {row:%s of them false}: n = %d has %s.", boards, words.Number(falseBoards(c)), c.N(), solutions)
	case got.Found != want.Found:
		return words.Say("The program ends with {row:%s}, but n = %d has %s.", boards, c.N(), solutions)
	case goesWrong:
		return words.Say("The program ends with %s. That is correct only by luck: a larger n shows the mistake.", boards)
	}
	return words.Say("The program ends with %s: this mistake does no harm at n = %d, so try a larger board.", boards, c.N())
}

// falseBoards counts the boards that a faulty program stores which are not solutions. A mistake either accepts
// too many squares, and still finds every solution, or refuses too many, and finds no false board. So any
// surplus is false.
func falseBoards(c trace.Cursor) int64 {
	got, _ := c.Last()
	return max(got.Found-rightEnd(c.N()).Found, 0)
}

// rightEnd is the last step of the right search of a small board.
func rightEnd(n int) trace.Step {
	right, _ := trace.New(n)
	last, _ := right.Last()
	return last
}
