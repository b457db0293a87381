package output

import (
	"fmt"

	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/check"
)

func (f *finding) headline() string {
	r, size := f.report, f.size()
	switch objection, _ := f.objection(); {
	case objection != "":
		return fmt.Sprintf("Wrong for %s: %s.", size, objection)
	case f.onlyLacksBoards():
		return fmt.Sprintf("%s valid, but %s has more: %s.", theBoardsAre(r.Boards), size, words.Plural(r.Missing, "missing solution"))
	case !r.Right():
		return fmt.Sprintf("Wrong for %s: %s.", size, f.faults())
	case f.options.Strict && f.unchecked() != "":
		return fmt.Sprintf("Not fully checked for %s: %s.", size, f.unchecked())
	case r.HasExpected && r.Expected == 0:
		return fmt.Sprintf("Right: %s has no solutions.", size)
	case r.Task == check.Count:
		return fmt.Sprintf("Right: %s has %s.", size, words.Plural(r.Expected, "solution"))
	case f.unchecked() != "":
		return fmt.Sprintf("Right so far: %s for %s.", words.Plural(r.Boards, "valid board"), size)
	case r.Task == check.One:
		return fmt.Sprintf("Right: a valid board for %s.", size)
	case r.Task == check.Some && f.reading.HasTotal:
		return fmt.Sprintf("Right: %s for %s, and the total of %s.", words.Plural(r.Boards, "valid board"), size, words.Number(r.Expected))
	case r.Task == check.Some:
		return fmt.Sprintf("Right: %s for %s.", words.Plural(r.Boards, "valid board"), size)
	case r.Total == 1:
		return fmt.Sprintf("Right: the one solution for %s.", size)
	case r.Total == 2:
		return fmt.Sprintf("Right: both solutions for %s.", size)
	}
	return fmt.Sprintf("Right: all %s for %s.", words.Plural(r.Total, "solution"), size)
}

// size writes "n = 8", and any given queens.
func (f *finding) size() string {
	size := "n = " + words.Number(f.report.N)
	switch len(f.given) {
	case 0:
		return size
	case 1:
		return size + " with a queen on " + words.Square(f.given[0])
	}
	return size + " with the " + words.Plural(len(f.given), "given queen")
}

func theBoardsAre(count int) string {
	switch count {
	case 1:
		return "This board is"
	case 2:
		return "Both boards are"
	}
	return "All " + words.Number(count) + " boards are"
}

func (f *finding) onlyLacksBoards() bool {
	r := f.report
	return r.Boards > 0 && r.Missing > 0 && r.Invalid == 0 && r.Duplicate == 0 && (!r.WrongTotal || f.reading.Total == uint64(r.Boards))
}

// faults writes "4 invalid boards and 2 missing solutions".
func (f *finding) faults() string {
	r := f.report
	var parts []string
	add := func(count int, noun string) {
		if count > 0 {
			parts = append(parts, words.Plural(count, noun))
		}
	}
	add(r.Invalid, "invalid board")
	if r.Task != check.One {
		add(r.Duplicate, "duplicate")
	}
	add(r.Missing, "missing solution")
	// If the total just counts the printed boards, their faults already explain why it is wrong.
	if r.WrongTotal && (parts == nil || f.reading.Total != uint64(r.Boards)) {
		parts = append(parts, fmt.Sprintf("the total should be %s, not %s", words.Number(r.Expected), words.Number(f.reading.Total)))
	}
	switch {
	case parts != nil:
		return words.List(parts, "and")
	case r.Boards == 0 && f.reading.Total > 0:
		return "your output has a total, but no board"
	case r.Boards == 0:
		return "it has solutions, but your output has none"
	case r.Task == check.One:
		return words.Plural(r.Boards, "valid board") + ", but the task asks for one"
	case r.Boards+f.reading.Omitted < r.Total:
		return "too few boards"
	}
	return "too many boards"
}

// unchecked says what part of the task could not be checked, or is empty.
func (f *finding) unchecked() string {
	r := f.report
	switch {
	case f.reading.Truncated:
		return "the output is incomplete"
	case f.task == check.All && r.Task == check.Count:
		return "the output has a total, but no boards"
	case r.Task == check.All && r.Total < 0 && r.Boards > 0:
		return fmt.Sprintf("n = %d has too many solutions to list", r.N)
	case f.reading.HasTotal && !r.HasExpected && !(r.Task == check.One && f.reading.Total == 1):
		return "the true total is not known"
	}
	return ""
}
