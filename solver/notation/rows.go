package notation

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A style is what the rows of a text look like. It tells them from rules, totals
// and the odd mark in a title.
type style struct {
	width  int
	kinds  [scan.Empty]bool
	marks  [256]bool
	widths [maxArea + 2]bool // those of the rows that have two marks or more
}

// bin gives all widths beyond one board's area one place in a table.
func bin(width int) int { return min(width, maxArea+1) }

// rows returns the runs that are rows of a grid, and their commonest width.
func (r *reader) rows() (rows []part, width int) {
	var tally [maxArea + 2]int
	votes, likely := make([]uint8, len(r.Runs)), 0
	for i, run := range r.runs() {
		if !r.mayBeRow(i) {
			continue
		}
		likely++
		if votes[i] = r.votes(i); votes[i] > 0 {
			if tally[bin(run.Len())] += int(votes[i]); tally[bin(run.Len())] >= tally[bin(width)] {
				width = run.Len()
			}
		}
	}
	if width == 0 {
		return nil, 0
	}
	s, rows := r.learnStyle(votes, width), make([]part, 0, likely)
	for i := range r.runs() {
		if r.mayBeRow(i) && r.fits(i, s) {
			rows = r.addPart(rows, i, i)
		}
	}
	return rows, width
}

func (r *reader) mayBeRow(i int) bool {
	return r.is(i, rowLike) && r.Runs[i].Kind <= scan.Digits && r.Runs[i].Name != scan.Measure
}

// votes says how strongly a run suggests that rows have its width.
func (r *reader) votes(i int) uint8 {
	run := &r.Runs[i]
	width, first := run.Len(), r.Values(run)[0]
	switch role := r.roles[first.Code()]; {
	case run.Is(scan.Clipped | scan.Dots), run.Is(scan.Trailed) && (width < 4 || r.is(i, uniform)):
	case width == 1:
		if role == scan.Queen || first == scan.Mark('.') && run.Is(scan.Quoted) {
			return 1
		}
	case r.is(i, uniform):
		if role == scan.Vacant || role == scan.Queen {
			return 3
		}
	case width >= 16 && root(width) > 0:
		return 13 // A flattened grid beats one that has lost a square.
	case width > 2 || !run.Is(scan.Titled):
		return 12
	}
	return 0
}

// root returns the side of a square of some area, and 0 if there is none.
func root(area int) int {
	if side := int(math.Sqrt(float64(area))); side*side == area {
		return side
	}
	return 0
}

// learnStyle goes by the rows with a queen, or by the empty ones if none has one.
func (r *reader) learnStyle(votes []uint8, width int) *style {
	s := &style{width: width}
	unread := 16 * maxArea // The first rows show every mark that is usual.
	for _, plain := range []bool{false, true} {
		for i, run := range r.runs() {
			if votes[i] == 0 || r.is(i, uniform) != plain || plain && run.Len() != width {
				continue
			}
			if s.widths[bin(run.Len())] = true; run.Len() == width {
				s.kinds[run.Kind] = true
				for _, v := range r.Values(run)[:min(width, unread)] {
					s.marks[v.Code()] = true
					unread--
				}
			}
		}
		if s.widths[bin(width)] {
			break
		}
	}
	return s
}

// fits reports whether a run is a row, if only a malformed one.
func (r *reader) fits(i int, s *style) bool {
	run := &r.Runs[i]
	values := r.Values(run)
	listed := run.Is(scan.Quoted) || run.Is(scan.Bracketed) && run.Is(scan.Closed) && len(values) > 1
	switch {
	case run.Is(scan.Dots):
		return true
	case run.Is(scan.Clipped) && len(values) != s.width:
		return false
	case s.width == 1:
		return r.votes(i) == 1
	case r.is(i, uniform) && r.roles[values[0].Code()] != scan.Queen:
		nearly := values[0] != scan.Mark('-') && len(values) > 2 && !run.Is(scan.Titled) && max(len(values)-s.width, s.width-len(values)) == 1
		return s.marks[values[0].Code()] && s.kinds[run.Kind] && !run.Is(scan.Trailed) && (listed || nearly || s.widths[bin(len(values))])
	case len(values) == s.width:
		return true
	case r.count(values, scan.Queen) > 0:
		return !run.Is(scan.Titled|scan.Trailed) || listed || len(values) > 2
	}
	return s.kinds[run.Kind] && len(values) > 2 && !run.Is(scan.Trailed) &&
		!slices.ContainsFunc(values[:bin(len(values))], func(v scan.Value) bool { return !s.marks[v.Code()] })
}
