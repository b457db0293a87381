package notation

import "github.com/nqueens/nqueens/solver/internal/scan"

// mend corrects the runs for habits that only the whole text shows.
func (r *reader) mend() {
	r.joinLoneNumbers()
	r.freeFromPrompts()
	r.traits = make([]traits, len(r.Runs))
	for i := range r.Runs {
		r.study(i)
	}
	r.stripLabels()
	r.padUnframedRows()
}

func (r *reader) study(i int) {
	r.pace.Spend(8)
	r.traits[i] = r.traitsOf(r.Values(&r.Runs[i]))
}

// freeFromPrompts finds a row or a list that only seems to be a total. A pipe does
// not echo the answer to "Enter the number of queens: ", so the output follows on.
func (r *reader) freeFromPrompts() {
	for i, run := range r.runs() {
		if run.Name == scan.Measure && run.Len() > 3 && i+1 < len(r.Runs) {
			if next := &r.Runs[i+1]; next.Kind == run.Kind && next.Len() == run.Len() && next.Breaks == 1 && !next.Is(scan.Worded) {
				run.Name = scan.Unnamed
			}
		}
	}
}

// joinLoneNumbers makes lists of numbers that stand one on a line, if the text
// has nothing longer.
func (r *reader) joinLoneNumbers() {
	for _, run := range r.runs() {
		if run.Len() > 1 && !run.Is(scan.Titled|scan.Trailed) || run.Len() > 3 {
			return
		}
	}
	isLone := func(i int) bool { return r.isLoneNumber(i) && !r.Runs[i].Is(scan.Titled|scan.Trailed|scan.Bracketed) }
	for first, end := 0, 1; first < len(r.Runs); first, end = end, end+1 {
		r.pace.Spend(2)
		for ; isLone(first) && isLone(end); end++ {
			if r.pace.Spend(2); r.Runs[end].Breaks != 1 || r.Runs[end].Is(scan.Worded) {
				break
			}
		}
		if end-first < 4 {
			continue
		}
		r.Runs[first].End, r.Runs[first].Wraps = r.Runs[end-1].End, uint8(min(end-first-1, 255))
		for i := first + 1; i < end; i++ {
			r.Runs[i].Start = r.Runs[i].End
		}
	}
}

// padUnframedRows finds the blank squares at the ends of rows such as ",Q,,". A
// row such as "Q,,," shows that the outer separators are no frame.
func (r *reader) padUnframedRows() {
	unframed := false
	for i, run := range r.runs() {
		if run.Is(scan.Walled) && r.is(i, rowLike) {
			values := r.Values(run)
			unframed = unframed || !run.Is(scan.WallLeft|scan.Labelled) && r.roles[values[0].Code()] != scan.Vacant ||
				!run.Is(scan.WallRight) && r.roles[values[len(values)-1].Code()] == scan.Queen
		}
	}
	for i := 0; unframed && i < len(r.Runs); i++ {
		if r.pace.Spend(1); r.Runs[i].Is(scan.Walled) {
			r.Pad(r.pace, &r.Runs[i])
			r.study(i)
		}
	}
}
