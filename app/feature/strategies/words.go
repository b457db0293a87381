package strategies

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
)

func (s Strategy) Title() string {
	return map[Strategy]string{Plain: "Plain", Forward: "Forward checking", Fewest: "Fewest first", Repair: "Repair"}[s]
}

func (s Strategy) Rule() string {
	return map[Strategy]string{
		Plain:   "Fills rows from the top, and backtracks at a row with no safe square.",
		Forward: "Lifts a queen at once if it leaves any empty row with no safe square.",
		Fewest:  "Uses forward checking, and fills the row with the fewest safe squares next.",
		Repair:  "Fills every row, then moves attacked queens to their least attacked squares.",
	}[s]
}

func (l *Lane) Status() string {
	switch {
	case l.Solved:
		return "Solved"
	case l.Over && l.Strategy == Repair:
		return "Gave up"
	case l.Over:
		return "No solution"
	case l.Strategy == Repair && len(l.queens) == l.n:
		return words.Plural(l.conflicts, "conflict")
	case l.deadEnd:
		return "Dead end"
	}
	return fmt.Sprintf("%d of %d queens", len(l.queens), l.n)
}

// caption says what the latest placement did, and why the strategy goes on as it does.
func (l *Lane) caption() words.Text {
	switch {
	case l.Placed == 0:
		return words.Say("{strong:%s}. %s", l.Strategy.Title(), l.Strategy.Rule())
	case l.Strategy == Repair:
		return words.Say("%s %s", l.repairPlacement(), l.whatRepairDoesNext())
	case l.lifted > 0:
		return words.Say("It lifts %s, and places one on %s. %s", words.Plural(l.lifted, "queen"), words.Square(l.Latest), l.whatSearchDoesNext())
	}
	return words.Say("It places a queen on %s. %s", words.Square(l.Latest), l.whatSearchDoesNext())
}

func (l *Lane) solvedAfter() string {
	return "That is a {strong:solution}, after " + l.Count() + "."
}

func (l *Lane) whatSearchDoesNext() string {
	if l.Solved {
		return l.solvedAfter()
	}
	safe := board.SafeSquares(l.n, l.queens)
	wipedOut, squares := slices.Index(safe, 0), words.Plural(safe[l.nextRow], "safe square")
	switch {
	case l.Over:
		return fmt.Sprintf("Row %d has no safe square, and nothing is left to try. So n = %d has {strong:no solution}.", l.nextRow, l.n)
	case l.deadEnd && l.Strategy == Plain:
		return fmt.Sprintf("Row %d is next, and has no safe square: a {row:dead end}.", l.nextRow)
	case l.deadEnd:
		return fmt.Sprintf("Now {row:row %d has no safe square}, so the queen is lifted at once.", l.nextRow)
	case wipedOut >= 0:
		return fmt.Sprintf("{row:Row %d has no safe square}, but this search looks only at row %d, and continues.", wipedOut, l.nextRow)
	case l.Strategy == Plain:
		return fmt.Sprintf("Row %d is next, with %s.", l.nextRow, squares)
	case l.Strategy == Forward:
		return fmt.Sprintf("Every empty row still has a safe square, so row %d is next.", l.nextRow)
	case slices.Contains(safe[l.nextRow+1:], safe[l.nextRow]):
		return fmt.Sprintf("{strong:Row %d} is next: it is the first of the rows with the fewest safe squares (%d).", l.nextRow, safe[l.nextRow])
	}
	return fmt.Sprintf("{strong:Row %d} is next: it has the fewest safe squares (%d).", l.nextRow, safe[l.nextRow])
}

func (l *Lane) repairPlacement() string {
	row, attackers := l.Latest.Row, words.Plural(l.attackers(l.Latest), "attacker")
	switch {
	case l.restarted():
		return fmt.Sprintf("Repair did not solve that board. {strong:Start %d} begins, with a queen on %s.", l.start, words.Square(l.Latest))
	case l.moves == 0:
		return fmt.Sprintf("Row %d gets its queen on a least attacked square: column %d, with %s.", row, l.Latest.Col, attackers)
	case l.movedFrom == l.Latest:
		return fmt.Sprintf("The attacked queen of row %d {strong:stays}: no square of its row has fewer than %s.", row, attackers)
	}
	return fmt.Sprintf("The attacked queen of row %d {strong:moves} from column %d (%s) to column %d (%s).",
		row, l.movedFrom.Col, words.Plural(l.attackers(l.movedFrom), "attacker"), l.Latest.Col, attackers)
}

func (l *Lane) whatRepairDoesNext() string {
	switch {
	case l.Solved:
		return l.solvedAfter()
	case l.Over:
		return fmt.Sprintf("After %d starts it {strong:gives up}. That proves nothing.", l.start)
	case len(l.queens) < l.n:
		return ""
	}
	return fmt.Sprintf("The board has {row:%s}.", words.Plural(l.conflicts, "conflict"))
}

// raceCaption says who has finished, and at the end how they compare.
func raceCaption(lanes []Lane, step int64) words.Text {
	titles := func(holds func(Lane) bool) (names []string) {
		for _, lane := range lanes {
			if holds(lane) {
				names = append(names, lane.Strategy.Title())
			}
		}
		return names
	}
	solved, running := titles(func(l Lane) bool { return l.Solved }), titles(func(l Lane) bool { return !l.Over })
	fewest := step // No lane has made more placements than that.
	for _, lane := range lanes {
		fewest = min(fewest, lane.Placed)
	}
	switch {
	case step == 0:
		return words.Say("At each step, every strategy makes one {strong:placement}: it puts a queen on a square. Each stops at its first solution.")
	case solved == nil && len(running) < len(lanes):
		return noSolutionCaption(lanes)
	case solved == nil:
		return words.Say("After %s each, none has a solution yet.", words.Plural(step, "placement"))
	case running != nil:
		return words.Say("Solved so far: {strong:%s}. Still searching after %s: %s.", words.List(solved, "and"), words.Plural(step, "placement"), words.List(running, "and"))
	case fewest == step:
		return words.Say("Each strategy took %s. Try a larger board to see a difference.", words.Plural(step, "placement"))
	}
	having := func(placed int64) string {
		return words.List(titles(func(l Lane) bool { return l.Placed == placed }), "and")
	}
	ratio := ""
	if times := (step + fewest/2) / fewest; times >= 3 {
		ratio = fmt.Sprintf(": about {strong:%s times} as many", words.Number(times))
	}
	return words.Say("{strong:%s} took %s, and %s took %s%s.",
		having(fewest), words.Plural(fewest, "placement"), having(step), words.Number(step), ratio)
}

func noSolutionCaption(lanes []Lane) words.Text {
	sentence := fmt.Sprintf("Backtracking has tried everything, which proves that n = %d has {strong:no solution}.", lanes[0].n)
	switch last := lanes[len(lanes)-1]; {
	case last.Strategy != Repair:
	case last.Over:
		sentence += fmt.Sprintf(" Repair cannot prove that: it gave up after %d starts.", last.start)
	default:
		sentence += " Repair cannot prove that, and keeps trying."
	}
	return words.Say("%s", sentence)
}

// Count is the number of placements, in words.
func (l *Lane) Count() string { return words.Plural(l.Placed, "placement") }

// SafeSquares says what the numbers beside the board show, for those who cannot see them.
func (l *Lane) SafeSquares() string {
	var rows []string
	for row, count := range board.SafeSquares(l.n, l.queens) {
		if count != board.NoCount {
			rows = append(rows, fmt.Sprintf("%d in row %d", count, row))
		}
	}
	return "Safe squares left: " + cmp.Or(strings.Join(rows, ", "), "no row is empty") + "."
}

// Key says how to read the strategy's board up close.
func (s Strategy) Key() string {
	if s == Repair {
		return "Each square shows how many queens of other rows attack it."
	}
	return "The numbers beside the board count each empty row’s safe squares."
}
