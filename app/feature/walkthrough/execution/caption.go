package execution

import (
	"fmt"

	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Caption says what a line of the cursor's step did. It is nil for a line that decides
// the step, which the step's own caption describes better.
func Caption(program listing.ID, c trace.Cursor, l Line) words.Text {
	n, call := c.N(), func(row int) string { return "{code:" + program.Call(row) + "}" }
	switch l.Role {
	case Start:
		return words.Say("The program {strong:calls} %s, to fill row 0.", call(0))
	case Base:
		if l.Row == n {
			return words.Say("In %s, r equals n: there is no row left, so the board is {strong:full}.", call(l.Row))
		}
		return words.Say("In %s, r is %d and n is %d, so there is still a row to fill.", call(l.Row), l.Row, n)
	case Leave:
		return words.Say("%s has stored the board, and has nothing more to do, so it {strong:returns}.", call(l.Row))
	case Loop:
		return loopCaption(program, l)
	case LoopEnds:
		if program.Method == listing.Bits {
			return words.Say("{code:safe} is 0: row %d has no column left, so the loop {strong:ends}.", l.Row)
		}
		return words.Say("The loop of %s has tried every column, so it {strong:ends}.", call(l.Row))
	case Skip:
		return words.Say("{code:continue} skips column %d, and goes back to the top of the loop.", l.Col)
	case Explore:
		return words.Say("{strong:Explore}: %s {strong:calls} %s, and waits at this line with its queen in column %d.", call(l.Row), call(l.Row+1), l.Col)
	case Returned:
		if l.Row < 0 {
			return words.Say("%s {strong:returns}. No call is left.", call(0))
		}
		return words.Say("%s {strong:returns} to %s, where %s is still %d.", call(l.Row+1), call(l.Row), columnName(program), l.Col)
	case Abort:
		return words.Say("%s {row:returns true} at once. It lifts no queen, and tries no other column.", call(l.Row))
	case Fail:
		return words.Say("%s has found no solution, so it {strong:returns} false.", call(l.Row))
	case Output:
		return words.Say("C returns the sizes of its arrays through pointers.")
	case Choose, Unchoose:
		return changeCaption(program, c, l)
	case Ask, Each, Fetch, Hit, Miss, EachEnds, Answered:
		return scanCaption(c, l)
	case Full, Pick, Drop:
		return maskCaption(n, l)
	case Test:
		return testCaption(program, c, l)
	}
	return nil
}

// columnName names the loop's column. A program with bit masks has no variable c.
func columnName(program listing.ID) string {
	if program.Method == listing.Bits {
		return "the column"
	}
	return "c"
}

func loopCaption(program listing.ID, l Line) words.Text {
	switch {
	case program.Method == listing.Bits:
		return words.Say("{code:safe} is not 0: row %d has a safe column that has not been tried.", l.Row)
	case l.Col == 0:
		return words.Say("The loop of {code:%s} starts, with {strong:c\u00a0=\u00a00}.", program.Call(l.Row))
	}
	return words.Say("The loop of {code:%s} continues, with {strong:c\u00a0=\u00a0%d}.", program.Call(l.Row), l.Col)
}

func testCaption(program listing.ID, c trace.Cursor, l Line) words.Text {
	switch {
	case program.Method == listing.Bits:
		if safe := len(l.Safe(c.N())); safe > 0 {
			return words.Say("The three masks leave %s in row %d. Each is a bit of {code:safe}.", words.Plural(safe, "safe column"), l.Row)
		}
		return words.Say("The three masks cover all of row %d, so {code:safe} is 0.", l.Row)
	case l.Done:
		return nil
	case program.Method == listing.Scan:
		return words.Say("No test matches the queen on %s.", words.Square(l.Queens[l.Compared-1]))
	}
	return words.Say("No test finds a match for %s, so the rest of the loop's body runs.", words.Square(c.Step().Square))
}

func scanCaption(c trace.Cursor, l Line) words.Text {
	call := fmt.Sprintf("{code:attacked(%d,\u00a0%d)}", l.Row, l.Col)
	switch l.Role {
	case Ask:
		return words.Say("The loop {strong:calls} %s, and waits for its answer.", call)
	case Each:
		return words.Say("%s now tests the queen in row %d.", call, l.Compared)
	case Fetch:
		return words.Say("That queen is in column %d.", l.Queens[l.Compared].Col)
	case EachEnds:
		if l.Row == 0 {
			return words.Say("There is no earlier queen to test.")
		}
		return words.Say("Every earlier queen has been tested.")
	case Hit:
		return words.Say("One match is enough, so %s {strong:returns} true.", call)
	case Miss:
		return words.Say("Nothing matched, so %s {strong:returns} false.", call)
	}
	if c.Step().Kind == trace.Blocked {
		return words.Say("%s has returned true, so column %d is skipped.", call, l.Col)
	}
	return words.Say("%s has returned false, so the rest of the loop's body runs.", call)
}

func maskCaption(n int, l Line) words.Text {
	switch {
	case l.Role == Full:
		return words.Say("{code:full} has a bit for each of the board's %s.", words.Plural(n, "column"))
	case l.Role == Drop:
		return words.Say("The bit of column %d is cleared in {code:safe}, so that it is tried only once.", l.Col)
	case l.Part == "bit":
		return words.Say("{code:bit} is the mask of column %d alone.", l.Col)
	}
	return words.Say("The lowest bit of {code:safe} means {strong:column %d}.", l.Col)
}

func changeCaption(program listing.ID, c trace.Cursor, l Line) words.Text {
	square := c.Step().Square
	verb, ofSet, ofSets, ofList := "{strong:Choose}", "is added to", "are marked", "is added to"
	if l.Role == Unchoose {
		verb, ofSet, ofSets, ofList = "{strong:Un-choose}", "is taken out of", "are free again", "is taken out of"
	}
	along, isSet := map[string]solver.Constraint{"cols": solver.Column, "diag": solver.Diagonal, "anti": solver.AntiDiagonal}[l.Part]
	key, tested := program.Mistake.Key(square, along)
	switch {
	case isSet && !tested:
		return words.Say("%s: this line makes no difference, since the program never tests {code:%s}.", verb, l.Part)
	case isSet:
		return words.Say("%s: %s, the key of the queen's %s, %s {code:%s}.", verb, words.Signed(key), words.Line(along), ofSet, l.Part)
	case l.Part == "sets":
		return words.Say("%s: the column and both diagonals of %s %s.", verb, words.Square(square), ofSets)
	case l.Part == "list":
		return words.Say("%s: column %d %s the list {code:queens}.", verb, square.Col, ofList)
	case l.Part == "bit":
		return words.Say("%s: the bit of column %d is cleared in {code:safe}, so that it is tried only once.", verb, square.Col)
	case program.Mistake != "":
		return nil // The step's own caption describes the mistake, which may show at this line.
	case l.Role == Choose:
		return words.Say("%s: a queen is placed on %s.", verb, words.Square(square))
	}
	return words.Say("%s: the queen is lifted from %s.", verb, words.Square(square))
}
