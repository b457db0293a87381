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

func (r *reader) strip(runs []int32, s side) {
	for _, i := range runs {
		if run := &r.Runs[i]; s == left {
			run.Start++
			run.Flags = run.Flags&^scan.WallLeft | scan.Labelled
		} else {
			run.End--
		}
		r.study(int(i))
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
	var rows []int32
	var margin scan.Value
	for i, run := range r.runs() {
		if !mayHaveLabel(run) || r.is(i, numeric) {
			continue
		}
		label, rest := r.cut(run, s)
		if label <= scan.Blank || label.IsLetter() || r.roles[label.Code()] == scan.Queen ||
			margin != 0 && label != margin || len(rest) > maxArea || slices.Contains(rest, label) {
			return
		}
		rows, margin = pace.Append(r.pace, rows, int32(i)), label
	}
	r.strip(rows, s)
}

// stripRowNumbers strips the numbers or letters beside grids' rows.
func (r *reader) stripRowNumbers(s side) {
	const fewest = 3 // Two rows may start with 0 and 1 by chance.
	var stretch []int32
	var last, step scan.Value
	end := func() {
		rows := 0
		for _, i := range stretch[:min(len(stretch), 8)] {
			if _, rest := r.cut(&r.Runs[i], s); len(stretch) >= fewest && r.traitsOf(rest)&rowLike != 0 {
				rows++
			}
		}
		if rows >= fewest {
			r.strip(stretch, s)
		}
		stretch = stretch[:0]
	}
	for i, run := range r.runs() {
		// The last entry of a list of columns counts up too, if nothing is ever refused.
		if !mayHaveLabel(run) || s == right && r.is(i, numeric) && !run.Is(scan.Labelled) {
			continue
		}
		label, _ := r.cut(run, s)
		if len(stretch) == 1 {
			step = label - last
		}
		if len(stretch) > 0 && (label-last != step || step != 1 && step != -1) {
			end()
		}
		if last = label; label.IsNumber() || label.IsLetter() {
			stretch = pace.Append(r.pace, stretch, int32(i))
		}
	}
	end()
}

// stripSerialNumbers strips the numbers in front of lists of columns. The four
// solutions for n = 6 also start with 1, 2, 3 and 4, so counting up is not enough:
// the lists must fit their board better without.
func (r *reader) stripSerialNumbers() {
	var lists []int32
	heading := -1
	var last scan.Value
	var fitWith, fitWithout fit
	for i, run := range r.runs() {
		if !mayHaveLabel(run) || !r.is(i, numeric) {
			continue
		}
		values := r.Values(run)
		if len(lists) == 0 && heading < 0 && isHeading(values) {
			heading = i
			continue
		}
		if len(lists) == 0 && values[0] > 1 || len(lists) > 0 && values[0] != min(last+1, scan.Huge) {
			return
		}
		lists, last = pace.Append(r.pace, lists, int32(i)), values[0]
		fitWith, fitWithout = fitWith+r.spreadOf(values).fit, fitWithout+r.spreadOf(values[1:]).fit
	}
	if fitWithout <= fitWith {
		return
	}
	first := &r.Runs[lists[0]]
	if first.Len() == r.options.N ||
		len(lists) == 1 && first.Len() != r.options.N+1 && (!first.Is(scan.Titled) || first.Is(scan.Introduced)) {
		return
	}
	r.strip(lists, left)
	if heading >= 0 && r.Runs[heading].Len() == first.Len() {
		r.Runs[heading].End = r.Runs[heading].Start
		r.study(heading)
	}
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
