package notation

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// isRow reports whether values could be the squares of a grid's row: marks, zeros
// and ones, or zeros and one queen that carries its number.
func (r *reader) isRow(values []scan.Value) bool {
	var zeros, large int
	var odd scan.Value
	for i, v := range values {
		r.pace.Pass(i)
		switch {
		case v == 0:
			zeros++
		case v < 0:
			return false
		case v.IsNumber():
			if v > 1 {
				large++
			}
		case r.roles[v.Code()] == scan.Unusual:
			if odd != 0 && odd != v {
				return false
			}
			odd = v
		}
		if large > 1 {
			return false
		}
	}
	return large == 0 || len(values) > 3 && (zeros == len(values)-1 || r.count(values, scan.Vacant) == len(values)-1)
}

func (r *reader) count(values []scan.Value, role scan.Role) (count int) {
	for i, v := range values {
		r.pace.Pass(i)
		if r.roles[v.Code()] == role {
			count++
		}
	}
	return count
}

func (r *reader) isUniform(values []scan.Value) bool {
	for i, v := range values {
		r.pace.Pass(i)
		if v != values[0] {
			return false
		}
	}
	return true
}

// A style is what the rows of a text look like. It tells them from rules, totals
// and the odd mark in a title.
type style struct {
	width  int
	kinds  [scan.Empty]bool
	marks  [256]bool
	widths map[int]bool // those of the rows that have two marks or more
}

// rows returns the runs that are rows of a grid, and their commonest width.
func (r *reader) rows() (rows []part, width int) {
	var likely []int32
	tally := map[int]int{}
	for i, run := range r.runs() {
		values := r.Values(run)
		if run.Kind > scan.Digits || len(values) == 0 || !r.isRow(values) || run.Name == scan.Measure {
			continue
		}
		likely = pace.Append(r.pace, likely, int32(i))
		if votes := r.votes(run); votes > 0 {
			if tally[len(values)] += votes; tally[len(values)] >= tally[width] {
				width = len(values)
			}
		}
	}
	if width == 0 {
		return nil, 0
	}
	s := r.learnStyle(likely, width)
	for _, i := range likely {
		if r.pace.Spend(8 + r.Runs[i].Len()); r.fits(&r.Runs[i], s) {
			rows = r.addPart(rows, int(i), int(i))
		}
	}
	return rows, width
}

// votes says how strongly a run suggests that rows have its width.
func (r *reader) votes(run *scan.Run) int {
	values := r.Values(run)
	role := r.roles[values[0].Code()]
	switch {
	case run.Is(scan.Clipped | scan.Dots), run.Is(scan.Trailed) && (len(values) < 4 || r.isUniform(values)):
		return 0
	case len(values) == 1:
		if role == scan.Queen || values[0] == scan.Mark('.') && run.Is(scan.Quoted) {
			return 1
		}
		return 0
	case !r.isUniform(values):
		if len(values) < 3 && run.Is(scan.Titled) {
			return 0
		}
		if side := int(math.Sqrt(float64(len(values)))); side > 3 && side*side == len(values) {
			return 13 // A flattened grid beats one that has lost a square.
		}
		return 12
	case role == scan.Vacant, role == scan.Queen:
		return 3
	}
	return 0
}

// learnStyle goes by the rows with a queen, or by the empty ones if none has one.
func (r *reader) learnStyle(likely []int32, width int) *style {
	s := &style{width: width, widths: map[int]bool{}}
	for _, uniform := range []bool{false, true} {
		last := 0
		for _, i := range likely {
			run := &r.Runs[i]
			values := r.Values(run)
			if r.pace.Spend(8 + len(values)); r.isUniform(values) != uniform || r.votes(run) == 0 {
				continue
			}
			if len(values) != last && (!uniform || len(values) == width) {
				s.widths[len(values)], last = true, len(values)
			}
			if len(values) == width {
				s.kinds[run.Kind] = true
				for i, v := range values {
					r.pace.Pass(i)
					s.marks[v.Code()] = true
				}
			}
		}
		if s.widths[width] {
			break
		}
	}
	return s
}

// fits reports whether a run is a row, if only a malformed one.
func (r *reader) fits(run *scan.Run, s *style) bool {
	values := r.Values(run)
	listed := run.Is(scan.Quoted) || run.Is(scan.Bracketed) && run.Is(scan.Closed) && len(values) > 1
	switch {
	case run.Is(scan.Dots):
		return true
	case run.Is(scan.Clipped) && len(values) != s.width:
		return false
	case s.width == 1:
		return r.votes(run) == 1
	case r.isUniform(values) && r.roles[values[0].Code()] != scan.Queen:
		nearly := values[0] != scan.Mark('-') && len(values) > 2 && max(len(values)-s.width, s.width-len(values)) == 1
		return s.marks[values[0].Code()] && s.kinds[run.Kind] && !run.Is(scan.Trailed) && (listed || nearly || s.widths[len(values)])
	case len(values) == s.width:
		return true
	case r.count(values, scan.Queen) > 0:
		return !run.Is(scan.Titled|scan.Trailed) || listed || len(values) > 2
	}
	return s.kinds[run.Kind] && len(values) > 2 && !run.Is(scan.Trailed) &&
		!slices.ContainsFunc(values, func(v scan.Value) bool { return !s.marks[v.Code()] })
}
