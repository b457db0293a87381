package walkthrough

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A DryRow is one line of the table that one would write on a whiteboard. It
// covers the steps First to Last: some blocked tries, and what came of them.
type DryRow struct {
	Row, Tried, Result string
	First, Last        int64
}

// A DryRun is the part of the table around the current step.
type DryRun struct {
	Rows           []DryRow
	Earlier, Later bool // whether the table goes on
}

// A short table is shown whole. A longer one is cut at fixed steps, so that rows
// hold still while the search moves through them.
const (
	wholeTableSteps = 300
	stepsPerSheet   = 20 // times n
	// Copying takes the whole table up to n = 8.
	maxCopiedSteps = 20_000
)

// DryRun returns the rows around the current step.
func (s *State) DryRun() DryRun {
	c := s.Cursor
	from, to := int64(0), int64(wholeTableSteps)
	if last, ok := c.Last(); !ok || last.Number > wholeTableSteps {
		sheet := int64(stepsPerSheet * c.N())
		from = c.Step().Number / sheet * sheet
		to = from + sheet - 1
	}
	return dryRun(c, from, to)
}

// Table returns the rows as they look at a step. A click on one goes to its last step.
func (d DryRun) Table(step int64) table.Table {
	rows := make([]table.Row, len(d.Rows))
	for i, row := range d.Rows {
		rows[i] = table.Row{
			Cells:   table.Cells(row.Row, row.Tried, row.Result),
			Current: row.First <= step && step <= row.Last, Faint: step < row.First, Choose: timeline.ToStep(row.Last),
		}
	}
	return table.Table{Headings: []string{"Row", "Tried", "Result"}, Rows: rows}
}

// dryRun returns the rows that cover the given steps.
func dryRun(c trace.Cursor, from, to int64) DryRun {
	search.SeekQuickly(&c, trace.ToStep(from-1))
	for c.Step().Kind == trace.Blocked || c.Step().Kind == trace.Solution {
		c.Back()
	}
	run := DryRun{Earlier: c.Step().Number > 0, Later: true}
	for run.Later && c.Step().Number < to {
		var row DryRow
		row, run.Later = nextDryRow(&c)
		run.Rows = append(run.Rows, row)
		// The last backtrack is followed by a row that has no step of its own.
		if c.Step().Kind == trace.Remove && search.Finished(c) {
			to++
		}
	}
	return run
}

// nextDryRow reads one row off the trace, and reports whether more follow.
func nextDryRow(c *trace.Cursor) (row DryRow, more bool) {
	first, depth := c.Step().Number+1, len(c.Step().Columns())
	var blocked []int
	for more = c.Forward(); more && c.Step().Kind == trace.Blocked; more = c.Forward() {
		blocked = append(blocked, c.Step().Square.Col)
	}
	step := c.Step()
	row = DryRow{Row: strconv.Itoa(depth), Tried: blockedRun(blocked, c.N())}
	switch {
	case !more:
		row.Result = "finished: " + outcome(*c)
	case step.Kind == trace.Remove:
		row.Result = fmt.Sprint("backtrack to row ", step.Square.Row)
	case step.Kind == trace.Solution:
		row.Tried, row.Result = "board full", fmt.Sprintf("%s %s: %v; ", storedAs(*c), words.Number(step.Found), solver.Solution(step.Columns()))
		more = c.Forward()
		if more {
			row.Result += fmt.Sprint("backtrack to row ", depth-1)
		} else {
			row.Result += "stop"
		}
	default:
		row.Tried = strconv.Itoa(step.Square.Col)
		if blocked != nil {
			row.Tried = blockedRun(blocked, c.N()) + "; " + row.Tried
		}
		row.Result, more = "place", step.Kind == trace.Place
		if !more {
			row.Result = "bad index"
		}
	}
	row.Last = c.Step().Number
	row.First = min(first, row.Last)
	return row, more
}

// storedAs names the board that a step stores.
func storedAs(c trace.Cursor) string {
	switch {
	case solver.Clashes(c.Step().Queens()) != nil:
		return "false board"
	case c.Mistake() == trace.NoCopy:
		return "board (not a copy)"
	case c.Mistake() != "":
		return "valid board"
	}
	return "solution"
}

func outcome(c trace.Cursor) string {
	found := c.Step().Found
	switch {
	case c.Mistake() == "":
		return words.Plural(found, "solution")
	case c.Mistake() == trace.NoCopy:
		return words.Plural(found, "empty board")
	case falseBoards(c) > 0:
		return words.Plural(found, "board") + ", " + words.Number(falseBoards(c)) + " false"
	}
	return words.Plural(found, "board")
}

func blockedRun(cols []int, n int) string {
	verdict := " blocked"
	if len(cols) == n {
		verdict = " all blocked"
	}
	switch len(cols) {
	case 0:
		return "none left"
	case 1:
		return fmt.Sprint(cols[0], verdict)
	case 2:
		return fmt.Sprint(cols[0], ", ", cols[1], verdict)
	}
	return fmt.Sprint(cols[0], "–", cols[len(cols)-1], verdict)
}

// CopyDryRun copies the table as Markdown: all of it if it is short enough, or
// else the rows on show.
type CopyDryRun struct{}

func (CopyDryRun) apply(s *State, fx *task.Effects) {
	run, what := s.DryRun(), "The rows on screen"
	if last, ok := s.Cursor.Last(); ok && last.Number <= maxCopiedSteps {
		run, what = dryRun(s.Cursor, 0, last.Number), "The whole table"
	}
	var markdown strings.Builder
	markdown.WriteString("| Row | Tried | Result |\n|---|---|---|\n")
	for _, row := range run.Rows {
		fmt.Fprintf(&markdown, "| %s | %s | %s |\n", row.Row, row.Tried, row.Result)
	}
	fx.Copy(what, markdown.String())
}
