package prose

import (
	"cmp"
	"strings"
)

// stepLine stands in for a line that is passed over. As a word, it keeps the boards around it apart.
const stepLine = "step\n"

// A walk follows one number through the lines that share a template, such as the row in "Queen on (2, 0)".
type walk struct {
	lines, first, last int
	rise, fall         int  // the largest steps
	rose, fell, stayed bool // a step to the first value is a new start, and neither rises nor falls
	// Through the squares of an answer, the row or the column goes round the board by one stride. Any other move strays.
	stride  int
	strayed bool
}

// add takes the next number, on a board of size n. isApart says that other words came between its line and the last.
func (w *walk) add(number, n int, isApart bool) {
	if w.lines++; w.lines == 1 {
		w.first, w.last = number, number
		return
	}
	step, goesOn := number-w.last, number != w.first
	w.last, w.rise, w.fall = number, max(w.rise, step), max(w.fall, -step)
	w.rose, w.fell, w.stayed = w.rose || step > 0 && goesOn, w.fell || step < 0 && goesOn, w.stayed || step == 0
	w.stride = cmp.Or(w.stride, step)
	w.strayed = w.strayed || n == 0 || step == 0 || (step-w.stride)%n != 0 || isApart && w.lines <= n
}

// isSearch reports whether the number moves as the row of a search does: it rises by one at a time, and also stays or falls back
// to the middle. The rows of an answer fall only to start the next board. Lines that lift queens move the other way round.
func (w walk) isSearch() bool {
	return w.lines > 5 && min(w.rise, w.fall) == 1 && (w.stayed || w.rise == 1 && w.fell || w.fall == 1 && w.rose)
}

// WithoutProgress puts a word in place of each line that reports a step of the search for size n, as its words
// or its numbers show. It does the same to the starting board under a title such as "Initial board".
func WithoutProgress(text string, n int) string {
	walks, above := map[int][2]walk{}, 0
	for r := range wordedRemarks(text) {
		if r.Worded && r.Size == 0 && r.Certainty < Certain && len(r.numbers) <= 2 {
			pair := walks[r.template]
			for i, number := range r.numbers {
				pair[i].add(int(min(number, 1<<30)), n, r.template != above)
			}
			walks[r.template] = pair
		}
		if r.Worded {
			above = r.template
		}
	}
	var kept strings.Builder
	end, copied, startLines := 0, 0, -1 // how much of a starting board has gone by, or −1
	for r := range wordedRemarks(text) {
		if isBlank := strings.TrimSpace(r.Text) == ""; r.Start && !strings.ContainsAny(r.Text, "[0123456789") {
			startLines = 0
		} else if r.Worded || isBlank && startLines > 0 {
			startLines = -1
		} else if startLines >= 0 && !isBlank {
			startLines++
		}
		w := walks[r.template]
		// The search for n = 2 or 3 is too short to show its walk, but it tries one row twice running.
		isShortSearch := (n == 2 || n == 3) && w[0].stayed && w[1].lines > 0 && !r.HasValues && !r.isResult
		isAnswer := w[1].lines > 1 && !(w[0].strayed && w[1].strayed)
		if end += len(r.Text); r.Progress || !isAnswer && (w[0].isSearch() || w[1].isSearch() || isShortSearch) || startLines > 0 {
			kept.WriteString(text[copied:end-len(r.Text)] + stepLine)
			copied = end
		}
	}
	return kept.String() + text[copied:]
}
