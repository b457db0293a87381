package notation

import "github.com/nqueens/nqueens/solver/internal/scan"

// stripLabels takes off the labels that nothing sets apart from their rows. They
// give themselves away by counting up or down, line after line.
func (r *reader) stripLabels() {
	r.stripSide(func(run *scan.Run) []scan.Value { return r.Values(run)[1:] },
		func(run *scan.Run) scan.Value { return r.Values(run)[0] },
		func(run *scan.Run) { run.Start++ })
	r.stripSide(func(run *scan.Run) []scan.Value { return r.Values(run)[:run.Len()-1] },
		func(run *scan.Run) scan.Value { return r.Values(run)[run.Len()-1] },
		func(run *scan.Run) { run.End-- })
	r.stripSerialNumbers()
}

// stripSide strips the labels on one side of grids' rows.
func (r *reader) stripSide(row func(*scan.Run) []scan.Value, label func(*scan.Run) scan.Value, strip func(*scan.Run)) {
	const fewest = 3 // Two rows may start with 0 and 1 by chance.
	var stretch []*scan.Run
	var step scan.Value
	end := func() {
		if len(stretch) >= fewest {
			for _, run := range stretch {
				r.pace.Spend(1)
				strip(run)
			}
		}
		stretch = stretch[:0]
	}
	for _, run := range r.runs() {
		if run.Kind != scan.Spaced || run.Len() < 4 {
			continue
		}
		if len(stretch) > 0 {
			change := label(run) - label(stretch[len(stretch)-1])
			if len(stretch) == 1 {
				step = change
			}
			if change != step || step != 1 && step != -1 {
				end()
			}
		}
		if v := label(run); (v.IsNumber() || v.IsLetter()) && r.isRow(row(run)) {
			stretch = push(stretch, run)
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
		if run.Kind != scan.Spaced || run.Len() < 4 {
			continue
		}
		values := r.Values(run)
		if _, _, numbers := span(values); numbers < len(values) {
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
		lists = push(lists, run)
		fitWith, fitWithout = fitWith+fit(values), fitWithout+fit(values[1:])
	}
	if len(lists) == 0 || fitWithout <= fitWith || lists[0].Len() == r.options.N ||
		len(lists) == 1 && !lists[0].Is(scan.Titled) || r.isRow(r.Values(lists[0])) {
		return
	}
	for _, run := range lists {
		r.pace.Spend(1)
		run.Start++
	}
	if heading != nil && heading.Len() == lists[0].Len() {
		heading.End = heading.Start
	}
}

// fit is 2 for numbers that use each column of their board once, 1 for others
// that are all on it, and 0 for the rest.
func fit(values []scan.Value) int {
	least, most, numbers := span(values)
	if numbers < len(values) || least < 0 || most-min(least, 1) >= len(values) {
		return 0
	}
	seen := make([]bool, most+1)
	for _, v := range values {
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
