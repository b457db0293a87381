package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/prose"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

const maxSkipped = 200

// complete adds to a candidate what the lines that hold no board say.
func (d *document) complete(c *candidate, section prose.Section) *Reading {
	if c.Len == 1 && c.queens == 0 && prose.SaysNone(section.Text) { // The one board is the empty one that the search started from.
		c.stated = c.N
		c = c.newCandidate("")
	}
	crashed, negativeIndex := prose.SaysCrash(section.Text)
	if crashed && c.N == 1 && c.asked.N == 0 { // The "board" is a scrap of source code in the error message.
		c = c.newCandidate("")
	}
	r := c.Reading
	r.Panel, r.Blank = d.isPanel, strings.TrimSpace(section.Text) == ""
	r.Truncated, r.Omitted = prose.SaysCut(section.Text)
	if r.Truncated = r.Truncated || c.isCutShort(); c.cut {
		r.Omitted = 0
	}
	if r.OneList = r.Len > 1 && c.isOneList(); r.Len == 0 {
		c.N = cmp.Or(c.asked.N, c.stated)
		r.Options, r.Masks, r.SlotZero, r.Rivals = Options{N: c.N, Counting: r.Counting, Large: r.Large}, false, false, nil
		r.Crashed, r.NegativeIndex = crashed, negativeIndex
	}
	var total prose.Remark
	if r.Len > 0 || !r.Crashed && !r.Truncated {
		saysNone := r.Len == 0 && c.saysNone(section, d.isPanel)
		total = c.findTotal(section, saysNone)
		r.Total, r.HasTotal = total.Total, total.Line > 0
		r.None = r.Len == 0 && r.Total == 0 && (r.HasTotal || saysNone)
	}
	if r.Len > 0 || r.Total > 0 {
		r.OtherForm = d.otherForm(c, section)
		if line := prose.Denial(section, r.N); line > total.Line && r.Len == 0 || r.Len > 0 && line > int(c.Chains[c.last].LastLine) {
			r.Denial = line
		}
	}
	c.listSkipped(&r, d.written, section, total.Line)
	return &r
}

// isCutShort reports whether dots stand for boards, or the list that holds them never closes.
func (c *candidate) isCutShort() bool {
	closes := c.Closes // after the last board
	for i, chain := range c.Chains {
		if i > c.last {
			closes += int(chain.Closes)
		}
		// Dots above the first board's title only show that the program was busy.
		if chain.Is(scan.Dots) && !c.used[i] && (i > c.first || c.Len == 0 || i+1 == c.first && !c.Chains[c.first].Is(scan.Worded)) {
			return true
		}
	}
	return c.cut || c.Depth > 0 && c.Len > 0 && closes < int(c.Chains[c.first].Depth)
}

// isOneList reports whether some bracket stays open from the first board to the last.
func (c *candidate) isOneList() bool {
	for i := c.first; i < c.last; i++ {
		if c.Chains[i].Depth <= c.Chains[i+1].Closes {
			return false
		}
	}
	return true
}

// saysNone reports whether a text with no boards gives none on purpose.
// In a long text, "no solution" is more likely a remark, and "x = []" is more likely source code.
func (c *candidate) saysNone(section prose.Section, isPanel bool) bool {
	lines := 0
	for remark := range prose.Remarks(section.Text, 1) {
		if remark.Worded && !remark.Progress {
			lines++
		}
	}
	isEmptyList := func(chain scan.Chain) bool {
		return chain.Is(scan.Empty) && !chain.Is(scan.Round) && (lines <= 4 || !chain.Is(scan.Titled))
	}
	isEmptyPanel := isPanel && c.N > 0 && lines <= 1 && len(c.Chains) == 0
	return !c.HasQueens() && (slices.ContainsFunc(c.Chains, isEmptyList) || lines <= 4 && prose.SaysNone(section.Text) || isEmptyPanel)
}

// listSkipped lists a section's lines, as they were written, that hold more than punctuation, but no board or total.
func (c *candidate) listSkipped(r *Reading, written string, section prose.Section, totalLine int) {
	number, last := 0, section.FirstLine+strings.Count(strings.TrimSuffix(section.Text, "\n"), "\n")
	next, usedTo := 0, section.FirstLine-1 // the first chain on no earlier line, and the last line known to be used
	for line := range strings.Lines(written) {
		for number++; next < len(c.Chains) && int(c.Chains[next].Line) <= number; next++ {
			if c.used[next] {
				usedTo = max(usedTo, int(c.Chains[next].LastLine))
			}
		}
		if usedTo < number && number <= last && number != totalLine && !punctuation.Regexp().MatchString(strings.TrimSpace(line)) {
			if r.Skipped++; r.Skipped <= maxSkipped {
				r.FirstSkipped = append(r.FirstSkipped, Line{number, strings.Clone(strings.TrimSpace(line))})
			}
		}
	}
}

// punctuation matches a line that has only brackets, or is part of a frame.
var punctuation = scan.AnyOf(`^[][\s{}(),;"─-╿]*$`, `^[+|][-\s+|=:─-╿]*$`)
