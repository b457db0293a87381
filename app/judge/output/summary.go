package output

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

func (f *finding) summary() (lines []string) {
	r := f.report
	_, remedy := f.objection()
	for _, line := range []string{remedy, f.counts(), f.otherSizes(), f.sharedFlaw(), f.incidental(), f.debugging(), f.crash()} {
		if line != "" {
			lines = append(lines, line)
		}
	}
	switch unchecked := f.unchecked(); {
	case unchecked == "" || f.options.Strict && r.Right():
	case r.Task == check.Count && !f.reading.Truncated:
		lines = append(lines, "Only a total was printed, so no board was checked.")
	case f.reading.HasTotal && !r.HasExpected:
		lines = append(lines, words.Capital(unchecked)+", so your total was not checked.")
	case f.reading.Truncated:
		lines = append(lines, "The output is incomplete, so there was no check for missing solutions.")
	default:
		lines = append(lines, unchecked+", so there was no check for missing solutions.")
	}
	if f.reading.Panel {
		lines = append(lines, "This text is from an online judge, so only your own output was judged.")
	}
	if !r.Right() && f.reading.Origin == notation.FromOne {
		lines = append(lines, "Your output counts from 1. Rows and columns below count from 0.")
	}
	return lines
}

func (f *finding) counts() string {
	r := f.report
	if r.Right() || r.Task != check.All || r.Total < 0 {
		return ""
	}
	truth := fmt.Sprintf("%s has %s.", f.size(), words.Plural(r.Total, "solution"))
	if omitted := f.reading.Omitted; omitted > 0 {
		return fmt.Sprintf("Your program found %s: %s shown and %s more. %s", words.Plural(r.Boards+omitted, "board"), words.Number(r.Boards), words.Number(omitted), truth)
	}
	return fmt.Sprintf("Your output has %s. %s", words.Plural(r.Boards, "board"), truth)
}

func (f *finding) otherSizes() string {
	r := f.report
	var sizes []string
	for n, count := range r.Sizes {
		if count > 0 {
			sizes = append(sizes, fmt.Sprintf("%s of size %d", words.Number(count), n))
		}
	}
	mixed := "The boards are of mixed sizes: " + words.List(sizes, "and") + ". "
	switch {
	case len(sizes) > 1 && f.reading.OneList:
		return mixed + "That usually means a list still holds the boards of an earlier call. Start each call with an empty list."
	case len(sizes) > 1:
		return mixed + "If you ran several sizes, print a title such as “n = 5” above each, and each is judged by itself."
	case len(sizes) == 1 && slices.Contains(r.Sizes[:], r.Boards) && (r.N > solver.MaxN || r.Sizes[r.N] == 0):
		return fmt.Sprintf("You asked for n = %d, but the boards are of size %d.", r.N, slices.Index(r.Sizes[:], r.Boards))
	}
	return ""
}

// sharedFlaw describes boards whose rows are all too long or too short.
func (f *finding) sharedFlaw() string {
	r := f.report
	if r.Invalid == 0 || r.Invalid < r.Boards {
		return ""
	}
	flaw := r.FirstInvalid[0].Flaw
	if flaw.Kind != notation.WrongWidth || flaw.Row != 0 || slices.ContainsFunc(r.FirstInvalid, func(b notation.Board) bool { return b.Flaw != flaw }) {
		return ""
	}
	return fmt.Sprintf("Each board has %s, but a row has %s. Look at how you build a row.", words.Plural(r.N, "row"), words.Plural(flaw.Got, "square"))
}

func (f *finding) incidental() string {
	switch count := f.reading.Len - f.report.Boards; count {
	case 0:
		return ""
	case 1:
		return "Ignored 1 board that shows the start or the end of the search, and is not a solution."
	default:
		return "Ignored " + words.Number(count) + " boards that show the start or the steps of the search."
	}
}

// debugging warns that the invalid boards may be debugging output. The signs are that they are not in one list of
// results, and either have the wrong number of queens or are a small part of a long text.
func (f *finding) debugging() string {
	r := f.report
	const fewestInADump, linesForEachBoard = 5, 10
	if r.Invalid < fewestInADump || f.reading.OneList || len(r.Suspects) > 0 {
		return ""
	}
	isOddlyFilled := slices.Contains(r.Patterns, check.TooFewQueens) || slices.Contains(r.Patterns, check.TooManyQueens)
	if !isOddlyFilled && f.reading.Skipped < linesForEachBoard*r.Boards {
		return ""
	}
	return "If your program also prints while it searches, some of that may have been read as boards. Print only the answer, and check again."
}

// crash points to an error message among the boards.
func (f *finding) crash() string {
	starts := []string{"Traceback (most recent call last)", "Exception in thread", "Unhandled exception", "Segmentation fault", "panic: ", "panicked at", "terminate called"}
	for _, line := range f.reading.FirstSkipped {
		if slices.ContainsFunc(starts, func(start string) bool { return strings.Contains(line.Text, start) }) {
			return "Line " + words.Number(line.Number) + " starts an error message, so your program may have stopped early."
		}
	}
	return ""
}

// offers are the likely tasks under which the answer would be right.
func (f *finding) offers() (offers []judge.Choice) {
	r := f.report
	const mostInAFew = 5
	switch {
	case f.crash() != "":
		return nil
	case f.onlyLacksBoards() && r.Boards == 1 && (!f.reading.HasTotal || f.reading.Total == 1):
		offers = append(offers, f.taskChoice("one board", check.One))
	case f.onlyLacksBoards() && !r.WrongTotal && (r.Boards <= mostInAFew || f.reading.HasTotal) && len(r.Suspects) == 0:
		offers = append(offers, f.taskChoice("a few boards", check.Some))
	case r.Task == check.All && r.Right() && r.Total < 0 && !f.reading.Truncated:
		offers = append(offers, f.largeBoardOffer())
	case r.Task == check.One && r.Miscounted && r.Invalid+r.Duplicate == 0 && r.Boards == r.Total:
		offers = append(offers, f.taskChoice("all the solutions", check.All))
	case r.Task == check.One && r.Miscounted && r.Invalid+r.Duplicate == 0 && r.Boards > 1:
		offers = append(offers, f.taskChoice("a few boards", check.Some))
	case r.Task == check.Count && f.task == check.All && f.options.Strict && r.Right():
		offers = append(offers, f.taskChoice("the number of solutions", check.Count))
	}
	if len(r.Through) > 0 && r.Duplicate == 0 {
		label := "all the solutions with a queen on " + words.Square(r.Through[0])
		offers = slices.Insert(offers, 0, f.choice(label, func(o *judge.Options) { o.Given = squareNames(r.Through[:1]) }))
	}
	if transposed := f.transposedGiven(); transposed != nil {
		label := "the same, with lists that give a row for each column"
		offers = append(offers, f.choice(label, func(o *judge.Options) { o.Given = squareNames(transposed) }))
	}
	return offers
}

func (f *finding) largeBoardOffer() judge.Choice {
	if f.report.Boards == 1 {
		return f.taskChoice("one board", check.One)
	}
	return f.taskChoice("a few boards", check.Some)
}

// transposedGiven returns the given queens with rows and columns exchanged, if every board has those queens instead.
func (f *finding) transposedGiven() (transposed []solver.Square) {
	r := f.report
	if r.Astray == 0 || r.Astray < r.Invalid || f.reading.Shape == notation.Grids {
		return nil
	}
	for _, queen := range f.given {
		transposed = append(transposed, solver.Square{Row: queen.Col, Col: queen.Row})
	}
	for board := range f.reading.Boards() {
		if slices.ContainsFunc(transposed, func(queen solver.Square) bool { return !slices.Contains(board.Queens, queen) }) {
			return nil
		}
	}
	return transposed
}

const printEachBoard = "Print each board on a line of its own, so that nothing is missing."

func (f *finding) advice(outcome judge.Outcome) (lines []string) {
	r := f.report
	if outcome == judge.Right && r.N <= smallestLesson {
		lines = append(lines, "Now try n = 5 and n = 6. Small boards hide bugs: two common mistakes still pass n = 4.")
	}
	if f.reading.Truncated {
		lines = append(lines, printEachBoard)
	}
	if f.sharedFlaw() == "" && slices.ContainsFunc(r.FirstInvalid, func(b notation.Board) bool { return b.Flaw.Kind != 0 }) {
		lines = append(lines, "If an invalid board looks fine in your own output, the text was misread. "+
			"Set n and the shape, or print one list of columns on each line.")
	}
	if len(r.Untried) > 0 && len(r.Suspects) == 0 && r.Boards > 0 {
		lines = append(lines, fmt.Sprintf("n = %d is too large to compare with every known mistake. Try n = 5 or n = 6.", r.N))
	}
	return lines
}
