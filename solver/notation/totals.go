package notation

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/known"
	"github.com/nqueens/nqueens/solver/internal/prose"
)

// findTotal returns the line that most likely states the number of solutions. Its number is believed if words call it a
// total, if a count was asked for, if the text has little else, or if it is near the true total.
func (c *candidate) findTotal(section prose.Section, saysNone bool) prose.Remark {
	boards, firstLine, lastLine := uint64(c.Len), 0, -1
	if boards > 0 {
		firstLine, lastLine = int(c.Chains[c.first].Line), int(c.Chains[c.last].LastLine)
	}
	var best prose.Remark
	numbers := 0
	for r := range prose.Remarks(section.Text, section.FirstLine) {
		if c.Counting && r.Certainty == prose.NoNumber && strings.Contains(r.Text, "nter") && c.asked.N > 0 && (r.Size != c.N || c.N == 1) {
			r = prose.Remark{Line: r.Line, Total: uint64(r.Size), Certainty: prose.Possible} // Piped input is not echoed, so "Enter n: 92" gives a total.
		}
		// Beside another answer, a bare 0 or 1 is more likely a status, and a bare n is more likely an echo of the input.
		isEcho := r.Line < firstLine || saysNone || section.N > 0 && r.Line == section.FirstLine && !r.Worded
		isIncidental := r.Certainty < prose.Certain && (boards > 0 && r.Total < 2 || r.Total == uint64(c.N) && isEcho)
		switch {
		case r.Certainty == prose.NoNumber || isIncidental || r.Size != 0 && c.N != 0 && r.Size != c.N:
		case firstLine < r.Line && r.Line < lastLine && r.Certainty >= best.Certainty: // A number between boards is only a running count.
			best = prose.Remark{}
		case (r.Line < firstLine || r.Line > lastLine) && r.Certainty >= best.Certainty:
			best, numbers = r, numbers+1
		}
	}
	expected, _ := known.Total(c.N)
	isPlausible := best.Total <= 2*expected && expected <= 2*best.Total || boards <= best.Total && boards < expected
	isAlone := numbers <= 2 && len(c.Chains) <= 4
	if best.Certainty == prose.Certain || c.Counting && best.Certainty > prose.NoNumber ||
		best.Certainty == prose.Likely && (boards > 0 && isPlausible || boards == 0 && isAlone) {
		return best
	}
	return prose.Remark{}
}

// tableOfTotals reads the totals for several sizes in a row: "[1, 0, 0, 2, 10]", or a line
// such as "4 2" for each. It returns nil if the numbers could be a board, unless a count was asked for.
func (d *document) tableOfTotals() (readings []*Reading) {
	if len(d.whole.Text) > 1<<12 || d.options.Shape != "" {
		return nil
	}
	first, totals := series(prose.NumberRows(d.whole.Text))
	if len(totals) < 3 || !(d.options.Counting && agreement(first, totals) > 1) && !looksLikeTotals(first, totals) || strings.Count(d.whole.Text, "Q") > 3 {
		return nil
	}
	for i, total := range totals {
		if isBoardSize(first + i) {
			readings = append(readings, &Reading{Options: Options{N: first + i}, Panel: d.isPanel, Total: total, HasTotal: true, None: total == 0})
		}
	}
	return readings
}

// series returns the totals in a table, and the size of the first. If no sizes stand
// beside them, they start where most of them agree with the truth, and else at n = 1.
func series(rows [][]uint64) (first int, totals []uint64) {
	numbers := slices.Concat(rows...)
	oneRow := len(rows) == 1
	if oneRow {
		rows = slices.Collect(slices.Chunk(numbers, 2))
	}
	for i, row := range rows {
		if len(row) > 1 && len(row) < 5 && row[0] == rows[0][0]+uint64(i) && row[0] <= uint64(known.MaxN) {
			totals = append(totals, row[1])
		}
	}
	if len(totals) == len(rows) && len(rows) > 2 {
		return int(rows[0][0]), totals
	}
	if first = 1; len(numbers) != len(rows) && !oneRow {
		return first, nil
	}
	for n := range known.MaxN {
		if agreement(n, numbers) > max(agreement(first, numbers), 1) {
			first = n
		}
	}
	return first, numbers
}

// agreement counts the totals that are right, if the first is for size n.
func agreement(n int, totals []uint64) (count int) {
	for i, total := range totals {
		if known.IsTotal(n+i, total) {
			count++
		}
	}
	return count
}

// looksLikeTotals reports whether numbers are too large for a list of columns, and either
// half of them are right, or they grow as the totals of a search that refuses too little.
func looksLikeTotals(first int, totals []uint64) bool {
	offBoard := slices.Max(totals) > uint64(len(totals)+1)
	grows := first == 1 && totals[0] == 1 && slices.IsSorted(totals[1:]) && slices.Max(totals) > uint64(4*len(totals))
	return offBoard && len(totals) <= known.MaxN && (agreement(first, totals) >= max(len(totals)/2, 3) || grows)
}
