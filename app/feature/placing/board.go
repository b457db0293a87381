package placing

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Board returns the position. A queen that is being dragged shows where it would land.
func (s *State) Board(pointer board.Pointer) board.Content {
	queens := s.Queens()
	dragged := pointer.Pressing && slices.Contains(s.Own, pointer.Pressed) && pointer.Active && !slices.Contains(queens, pointer.Square)
	if dragged {
		queens = append(without(queens, pointer.Pressed), pointer.Square)
	}
	scene := board.Shaded(s.N(), queens)
	scene.Given = s.Given
	board.MarkClashes(&scene)
	// A given queen keeps its look in a clash, since it is the other that must move.
	scene.Clashing = slices.DeleteFunc(scene.Clashing, func(queen solver.Square) bool { return slices.Contains(s.Given, queen) })
	switch {
	case dragged:
		scene.Mark, scene.MarkAt = board.Lifted, pointer.Pressed
	case s.Solved() != nil:
		scene.Solved, scene.Shaded = true, nil
	case s.hint == rowHint:
		scene.OpenRow = []int{s.hintedSquare().Row}
	case s.hint == squareHint:
		scene.Mark, scene.MarkAt = board.Hinted, s.hintedSquare()
	}
	return board.Content{Scene: scene, Caption: s.caption(), Title: fmt.Sprintf("N-Queens, n = %d", s.N())}
}

func (s *State) caption() words.Text {
	queens := s.Queens()
	clashes := solver.Clashes(queens)
	switch {
	case s.Solved() != nil:
		return s.solvedCaption()
	case s.hint != noHint:
		return s.hintCaption()
	case clashes != nil:
		latest, more := clashes[len(clashes)-1], ""
		if len(clashes) > 1 {
			more = fmt.Sprintf(" In total, %d pairs of queens clash.", len(clashes))
		}
		return words.Say("{row:Clash}: the queens on %s and %s are on the same %s.%s",
			words.Square(latest.From), words.Square(latest.To), words.Line(latest.Along), more)
	case len(queens) == 0 && s.Completability.finding == impossible:
		return words.Say("n = %d has {strong:no solution}. Place some queens, and see why.", s.N())
	case len(queens) == 0:
		return words.Say("Place {strong:%s}. Choose any square to begin.", words.Plural(s.N(), "queen"))
	}
	return words.Say("%d of %d queens. %s", len(queens), s.N(), s.completabilityInWords())
}

func (s *State) completabilityInWords() string {
	switch c := &s.Completability; {
	case c.finding == completable && c.ways > mostWays:
		return "This {strong:can be completed}, in more than " + words.Plural(mostWays, "way") + "."
	case c.finding == completable && c.ways > 0:
		return "This {strong:can be completed}, in " + words.Plural(c.ways, "way") + "."
	case c.finding == completable:
		return "This {strong:can be completed}."
	case c.finding == stopped:
		return "It is not known whether this can be completed."
	case c.finding == impossible && len(s.Given) > 0:
		return "{row:No solution} contains all the given queens."
	case c.finding == thinking:
		return "Still thinking about whether this can be completed…"
	}
	if row, safe := tightestRow(s.N(), s.Queens()); safe == 0 {
		return fmt.Sprintf("A {row:dead end}: row %d has no safe square.", row)
	}
	return "A {row:dead end}: no queens clash, but this cannot be completed."
}

func (s *State) solvedCaption() words.Text {
	opening := "{strong:Solved!} Well done: no queen attacks another."
	switch {
	case s.byApp:
		opening = "{strong:Finished for you.} No queen attacks another."
	case s.help.Finished || len(s.Given)+s.help.Linked >= s.N(): // The learner has been shown a solution.
		opening = "{strong:Solved!} No queen attacks another."
	}
	if number, known := s.SolvedNumber(); known {
		total, _ := s.search.Total()
		return words.Say("%s This is solution %s of %s.", opening, words.Number(number), words.Number(total))
	}
	return words.Say("%s", opening)
}

func (s *State) hintCaption() words.Text {
	at := s.hintedSquare()
	_, safe := tightestRow(s.N(), s.Queens())
	switch lift := len(s.Completability.lift); {
	case lift == 1:
		return words.Say("{strong:Lift the queen on %s.} The others can all stay.", words.Square(at))
	case lift > 1:
		return words.Say("{strong:Lift the queen on %s.} You must also lift at least one other queen.", words.Square(at))
	case s.hint == squareHint:
		return words.Say("{strong:Try %s.} The board can be completed from there.", words.Square(at))
	case safe == 1:
		return words.Say("{strong:Look at row %d.} It needs a queen, and has only one safe square left.", at.Row)
	}
	return words.Say("{strong:Look at row %d.} It has %d safe squares to try, and no empty row has fewer.", at.Row, safe)
}
