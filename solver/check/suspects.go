package check

import (
	"slices"

	"github.com/nqueens/nqueens/solver/trace"
)

const (
	// A faulty program is given up after maxSteps, or after maxStepsPerBoard steps with no board.
	maxSteps         = 3_000_000
	maxStepsPerBoard = 25_000
	// maxFullBoards is more boards than a search finds in maxSteps.
	maxFullBoards = maxSteps / 8
)

// findSuspects runs each faulty program against the answer.
func (j *judge) findSuspects() {
	if j.answer.SkipSuspects || len(j.answer.Given) > 0 || j.Task == Some || j.Task == One && !j.answer.Threw {
		return // The faulty programs list or count all the solutions of an empty board.
	}
	if j.Task == Count && j.Boards == 0 {
		j.answer.Omitted = int(min(j.answer.Total, maxSteps))
	}
	// A search gives each board once, with a queen in each row, in lexicographic order.
	slices.Sort(j.fullBoards)
	j.fullBoards = slices.Compact(j.fullBoards)
	searchable := len(j.fullBoards) == min(j.Boards, maxFullBoards)

	for _, mistake := range trace.Mistakes() {
		matches, finished := false, true
		switch {
		case mistake == trace.NoCopy:
			matches = j.hasEmptyBoardPerSolution()
		case searchable:
			matches, finished = j.reproduces(mistake)
		}
		if matches {
			j.Suspects = append(j.Suspects, mistake)
		} else if !finished {
			j.Untried = append(j.Untried, mistake)
		}
	}
}

func (j *judge) hasEmptyBoardPerSolution() bool {
	a := j.answer
	return j.Boards > 0 && j.faults.empty == j.Boards && !a.Threw &&
		(j.Boards+a.Omitted == j.Total || a.Truncated && a.Omitted == 0 && j.Boards < j.Total)
}

// reproduces runs a faulty program for as long as it can still give the answer. It
// stops at a board that is not the next one, and as soon as it refuses a square
// that the next one needs.
func (j *judge) reproduces(mistake trace.Mistake) (matches, finished bool) {
	cursor, err := trace.NewFaulty(j.N, mistake)
	if err != nil {
		return false, true
	}
	rest, omitted := j.fullBoards, j.answer.Omitted
	agreed := 0 // the rows, from the top, in which the position is the next board
	wait := maxStepsPerBoard
	if len(rest) <= 1 {
		wait *= 8 // A program that found one board or none may have searched for long.
	}
	for steps, lastBoard := 0, 0; steps < min(lastBoard+wait, maxSteps) && !j.cancelled(); steps++ {
		if len(rest) == 0 && j.answer.Truncated && j.answer.Omitted == 0 {
			return len(j.fullBoards) > 0, true
		}
		if !cursor.Forward() {
			return len(rest) == 0 && omitted == 0 && !j.answer.Threw, true
		}
		step := cursor.Step()
		row := step.Square.Row
		needed := len(rest) > 0 && row == agreed && row < j.N && int(rest[0][row]) == step.Square.Col
		switch step.Kind {
		case trace.Throw:
			return j.answer.Threw && len(j.fullBoards) == 0, true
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
			lastBoard = steps
			switch {
			case len(rest) == 0 && omitted > 0:
				omitted--
			case len(rest) == 0 || agreed < j.N:
				return false, true
			default:
				agreed, rest = sharedRows(rest), rest[1:]
			}
		}
		if j.answer.Threw && step.Number > int64(4*j.N) {
			return false, true // The one program that throws does so in its second row.
		}
	}
	return false, false
}

// sharedRows counts the top rows in which the first two boards agree.
func sharedRows(boards []packedColumns) (rows int) {
	for len(boards) > 1 && boards[0][rows] == boards[1][rows] {
		rows++
	}
	return rows
}
