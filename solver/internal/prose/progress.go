package prose

import "strings"

// A walk follows one number through the lines that share a template, such as the row in "Queen on (2, 0)".
type walk struct {
	lines, first, last int
	rise, fall         int  // the largest steps
	climbs, descends   bool // it has stayed or gone that way, to some other value than its first
	stays              bool // it has been the same on two lines running
}

func (w *walk) add(number int) {
	if w.lines++; w.lines == 1 {
		w.first, w.last = number, number
		return
	}
	step, isRestart := number-w.last, number == w.first
	w.last, w.rise, w.fall = number, max(w.rise, step), max(w.fall, -step)
	w.stays = w.stays || step == 0
	w.climbs, w.descends = w.climbs || step >= 0 && !isRestart, w.descends || step <= 0 && !isRestart
}

// isSearch reports whether the number moves as the row of a search does: on by one at a time, and back to a row in the
// middle. The rows of an answer go back only to start the next board. Lines that lift queens do the same in reverse.
func (w walk) isSearch() bool {
	return w.lines > 5 && min(w.rise, w.fall) == 1 && (w.rise == 1 && w.descends || w.fall == 1 && w.climbs)
}

// WithoutProgress puts a word in place of each line that reports a step of the search, as its words or
// its numbers show. It does the same to the starting board under a title such as "Initial board".
func WithoutProgress(text string, n int) string {
	var walks [mostTemplates + 1][2]walk
	for r := range wordedRemarks(text) {
		for i := 0; i < len(r.numbers) && len(r.numbers) <= 2 && r.Worded && r.Size == 0 && r.Certainty < Certain; i++ {
			walks[r.template][i].add(int(min(r.numbers[i], 1<<30)))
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
		row, col := walks[r.template][0], walks[r.template][1]
		// The search for n = 2 or 3 is too short to show its walk. But it tries one row twice running, which no answer does.
		isShortSearch := (n == 2 || n == 3) && row.stays && col.lines > 0 && !r.HasValues && !r.isResult
		isStep := r.Progress || row.isSearch() || col.isSearch() || isShortSearch
		if end += len(r.Text); isStep || startLines > 0 {
			kept.WriteString(text[copied:end-len(r.Text)] + "step\n")
			copied = end
		}
	}
	return kept.String() + text[copied:]
}
