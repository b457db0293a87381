package check

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/solver/trace"
)

const (
	// maxSteps bounds the search of one faulty program.
	maxSteps = 3_000_000
	// maxSearched is more boards than a search finds in maxSteps.
	maxSearched = maxSteps / 8
)

// findSuspects runs each faulty program against the answer.
func (j *judge) findSuspects() {
	// A search gives each board once, with a queen in each row, in lexicographic order.
	slices.SortFunc(j.searched, func(a, b key) int { j.pace.Spend(4); return cmp.Compare(a, b) })
	j.searched = slices.Compact(j.searched)
	searchable := len(j.searched) == min(j.Report.Boards, maxSearched)

	for _, mistake := range trace.Mistakes() {
		matches, finished := false, true
		switch {
		case mistake == trace.NoCopy:
			// It takes the right steps, and stores one board for each solution.
			matches = j.faults.empty == j.Report.Boards && j.faults.empty > 0 && !j.Threw &&
				(j.Report.Boards+j.Omitted == j.Total || j.Truncated && j.Omitted == 0 && j.Report.Boards < j.Total)
		case searchable:
			matches, finished = j.follow(mistake)
		}
		if matches {
			j.Suspects = append(j.Suspects, mistake)
		} else if !finished {
			j.Untried = append(j.Untried, mistake)
		}
	}
}

// follow runs a faulty program for as long as it can still give the answer. It
// stops at a board that is not the next one, and as soon as it refuses a square
// that the next one needs.
func (j *judge) follow(mistake trace.Mistake) (matches, finished bool) {
	j.pace.Spend(1 << 16) // A small board's cursor surveys its whole trace.
	cursor, err := trace.NewFaulty(j.n, mistake)
	if err != nil {
		return false, true
	}
	rest, omitted := j.searched, j.Omitted
	agreed := 0 // the rows, from the top, in which the position is the next board
	for range maxSteps {
		j.pace.Spend(j.n)
		if len(rest) == 0 && j.Truncated && j.Omitted == 0 {
			return len(j.searched) > 0, true
		}
		if !cursor.Forward() {
			return len(rest) == 0 && omitted == 0 && !j.Threw, true
		}
		step := cursor.Step()
		row := step.Square.Row
		needed := len(rest) > 0 && row == agreed && row < j.n && int(rest[0][row]) == step.Square.Col
		switch step.Kind {
		case trace.Throw:
			return j.Threw && len(j.searched) == 0, true
		case trace.Blocked:
			if needed {
				return false, true
			}
		case trace.Place:
			if needed {
				agreed++
			}
		case trace.Remove:
			agreed = min(agreed, row)
		case trace.Solution:
			switch {
			case len(rest) == 0 && omitted > 0:
				omitted--
			case len(rest) == 0 || agreed < j.n:
				return false, true
			default:
				agreed, rest = sharedRows(rest), rest[1:]
			}
		}
		if j.Threw && step.Number > int64(4*j.n) {
			return false, true // The one program that throws does so in its second row.
		}
	}
	return false, false
}

// sharedRows counts the top rows in which the first two boards agree.
func sharedRows(boards []key) (rows int) {
	for len(boards) > 1 && boards[0][rows] == boards[1][rows] {
		rows++
	}
	return rows
}
