package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// stripLabels takes off the labels that nothing sets apart from their rows. They
// give themselves away by counting up or down, or by never changing.
func (r *reader) stripLabels() {
	r.stripSerialNumbers()
	for _, side := range []side{left, right} {
		r.stripMargin(side)
		r.stripRowNumbers(side)
	}
}

type side bool

const left, right side = false, true

// cut returns the value on one side of a run, and the others.
func (r *reader) cut(run *scan.Run, s side) (label scan.Value, rest []scan.Value) {
	values := r.Values(run)
	if s == left {
		return values[0], values[1:]
	}
	return values[len(values)-1], values[:len(values)-1]
}

func (r *reader) strip(runs []*scan.Run, s side) {
	for _, run := range runs {
		if r.pace.Spend(1); s == left {
			run.Start++
			run.Flags = run.Flags&^scan.WallLeft | scan.Labelled
		} else {
			run.End--
		}
	}
}

// mayHaveLabel reports whether a run is long enough, and has no brackets to show
// where its row starts.
func mayHaveLabel(run *scan.Run) bool {
	return run.Kind == scan.Spaced && run.Len() >= 4 && !run.Is(scan.Bracketed)
}

// stripMargin strips a sign that stands beside every row and in none, such as a
// comment's #.
func (r *reader) stripMargin(s side) {
	var rows []*scan.Run
	var margin scan.Value
	for _, run := range r.runs() {
		if !mayHaveLabel(run) {
			continue
		}
		if _, _, numbers := r.span(r.Values(run)); numbers == run.Len() {
			continue
		}
		label, rest := r.cut(run, s)
		if label <= scan.Blank || label.IsLetter() || r.roles[label.Code()] == scan.Queen ||
			margin != 0 && label != margin || slices.Contains(rest, label) {
			return
		}
		rows, margin = pace.Append(r.pace, rows, run), label
	}
	r.strip(rows, s)
}

// stripRowNumbers strips the numbers or letters beside grids' rows.
func (r *reader) stripRowNumbers(s side) {
	const fewest = 3 // Two rows may start with 0 and 1 by chance.
	var stretch []*scan.Run
	var last, step scan.Value
	end := func() {
		if len(stretch) >= fewest {
			r.strip(stretch, s)
		}
		stretch = stretch[:0]
	}
	for _, run := range r.runs() {
		if !mayHaveLabel(run) {
			continue
		}
		label, rest := r.cut(run, s)
		if len(stretch) == 1 {
			step = label - last
		}
		if label-last != step || step != 1 && step != -1 {
			end()
		}
		// The last entry of lists of columns counts up too, if nothing is ever refused.
		_, _, numbers := r.span(rest)
		isList := s == right && numbers == len(rest) && !run.Is(scan.Labelled)
		if last = label; (label.IsNumber() || label.IsLetter()) && !isList && r.isRow(rest) {
			stretch = pace.Append(r.pace, stretch, run)
		} else {
			end()
		}
	}
	end()
}

// stripSerialNumbers strips the numbers in front of lists of columns. The four
// solutions for n = 6 also start with 1, 2, 3 and 4, so counting up is not enough:
// the lists must fit their board better without.
func (r *reader) stripSerialNumbers() {
	var lists []*scan.Run
	var heading *scan.Run
	var fitWith, fitWithout int
	for _, run := range r.runs() {
		if !mayHaveLabel(run) {
			continue
		}
		values := r.Values(run)
		if _, _, numbers := r.span(values); numbers < len(values) {
			continue
		}
		if len(lists) == 0 && heading == nil && isHeading(values) {
			heading = run
			continue
		}
		if len(lists) == 0 && values[0] > 1 ||
			len(lists) > 0 && values[0] != min(r.Values(lists[len(lists)-1])[0]+1, scan.Huge) {
			return
		}
		lists = pace.Append(r.pace, lists, run)
		fitWith, fitWithout = fitWith+r.fit(values), fitWithout+r.fit(values[1:])
	}
	if len(lists) == 0 || fitWithout <= fitWith || lists[0].Len() == r.options.N {
		return
	}
	if only := lists[0]; len(lists) == 1 && only.Len() != r.options.N+1 && (!only.Is(scan.Titled) || only.Is(scan.Introduced)) {
		return
	}
	r.strip(lists, left)
	if heading != nil && heading.Len() == lists[0].Len() {
		heading.End = heading.Start
	}
}

// fit is 2 for numbers that use each column of their board once, 1 for others
// that are all on it, and 0 for the rest.
func (r *reader) fit(values []scan.Value) int {
	least, most, numbers := r.span(values)
	if numbers < len(values) || least < 0 || most-min(least, 1) >= len(values) {
		return 0
	}
	seen := make([]bool, most+1)
	for i, v := range values {
		r.pace.Pass(i)
		if seen[v] {
			return 1
		}
		seen[v] = true
	}
	return 2
}

// isHeading reports whether values count up from the first column, as 0 1 2 3 does.
func isHeading(values []scan.Value) bool {
	for i, v := range values {
		if v != values[0]+scan.Value(i) {
			return false
		}
	}
	return len(values) > 2 && (values[0] == 0 || values[0] == 1 || values[0].Code()|0x20 == 'a')
}
