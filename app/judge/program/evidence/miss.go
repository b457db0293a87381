package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/solver"
)

// A Miss is the furthest that the search gets on its way to a solution.
type Miss struct {
	Solution []solver.Square
	// Queens are the solution's queens that the search holds from event Start up to End. Tries are its tries for one more.
	Queens     []solver.Square
	Start, End int
	Tries      []*infer.Try
	// Needed is the solution's next square, and Refusal the try that refuses it, if any.
	Needed  solver.Square
	Refusal *infer.Try
}

// Follow returns how far the search gets on its way to a solution that it does not reach.
func (c *Case) Follow(solution []solver.Square) Miss {
	m := Miss{Solution: solution, End: len(c.Events)}
	deepest := -1
	for i, move := range c.Meant.Moves {
		if len(move.Queens) > len(m.Queens) && IsPartOf(move.Queens, solution) {
			deepest, m.Queens = i, move.Queens
		}
	}
	if deepest >= 0 {
		m.Start, m.End = c.Meant.Moves[deepest].Event, c.VisitEnd(deepest)
	}
	for i := range c.Meant.Tries {
		try := &c.Meant.Tries[i]
		if m.Start <= try.Start && try.Start < m.End && len(try.Queens) == len(m.Queens) {
			m.Tries = append(m.Tries, try)
			if m.Refusal == nil && try.Placed < 0 && slices.Contains(solution, try.Square) && !slices.Contains(m.Queens, try.Square) {
				m.Refusal, m.Needed = try, try.Square
			}
		}
	}
	if m.Refusal == nil {
		m.Needed = c.nextSquare(m)
	}
	return m
}

// nextSquare returns the solution's square in the row, or the column, that the search fills next.
func (c *Case) nextSquare(m Miss) solver.Square {
	byColumns, backwards := false, false
	if at := slices.IndexFunc(c.Meant.Moves, func(move infer.Move) bool { return len(move.Queens) == 2 }); at >= 0 {
		first, second := c.Meant.Moves[at].Queens[0], c.Meant.Moves[at].Queens[1]
		byColumns = max(second.Row-first.Row, first.Row-second.Row) != 1 || first.Row != 0 && first.Row != c.N-1
		backwards = !byColumns && second.Row < first.Row || byColumns && second.Col < first.Col
	}
	open := slices.DeleteFunc(slices.Clone(m.Solution), func(square solver.Square) bool { return slices.Contains(m.Queens, square) })
	if byColumns {
		slices.SortFunc(open, func(a, b solver.Square) int { return a.Col - b.Col })
	}
	if backwards {
		slices.Reverse(open)
	}
	return open[0]
}
