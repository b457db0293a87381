package notation

import (
	"iter"

	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A part is a piece of a board: a row or a pair.
type part struct {
	first, last int32    // its runs
	after       strength // the break that it comes after
}

// A strength orders the breaks between parts: by closing brackets, then by line
// ends, then by whether anything is written between.
type strength uint8

const (
	written    strength = 1
	perLineEnd strength = 2
	perBracket strength = 16
)

// addPart appends the part that runs first to last make.
func (r *reader) addPart(parts []part, first, last int) []part {
	var closes, lineEnds int
	var between strength
	if len(parts) > 0 {
		previous := int(parts[len(parts)-1].last)
		for i := previous + 1; i <= first; i++ {
			r.pace.Spend(1)
			run := &r.Runs[i]
			closes, lineEnds = closes+int(run.Closes), lineEnds+int(run.Breaks)
			if run.Is(scan.Worded) || i < first {
				between = written
			}
		}
	}
	return pace.Append(r.pace, parts, part{int32(first), int32(last),
		strength(min(closes, 15))*perBracket + strength(min(lineEnds, 7))*perLineEnd + between})
}

// usualBreak returns the commonest break. Most breaks are within a board, so
// only a stronger one ends it.
func (r *reader) usualBreak(parts []part) (usual strength) {
	var counts [256]int
	for _, p := range parts[min(1, len(parts)):] {
		r.pace.Spend(1)
		counts[p.after]++
	}
	for s, count := range counts {
		if count > counts[usual] {
			usual = strength(s)
		}
	}
	return usual
}

// groups splits parts at the strong breaks. If whole is not nil, it says how many
// parts make the board that starts with a given one, and scraps that add up to
// just that are joined: a stray blank line breaks no board.
func (r *reader) groups(parts []part, whole func(part) int) iter.Seq[[]part] {
	usual := r.usualBreak(parts)
	return func(yield func([]part) bool) {
		for rest := parts; len(rest) > 0; {
			end := 1
			for ; end < len(rest) && rest[end].after <= usual; end++ {
				r.pace.Spend(1)
			}
			if whole != nil {
				want, joined := whole(rest[0]), end
				for joined < min(want, len(rest)) && rest[joined].after/perBracket <= usual/perBracket {
					joined++
				}
				if r.pace.Spend(joined); joined == want && (want == len(rest) || rest[want].after > usual) {
					end = want
				}
			}
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// isCut reports whether a group that is too short was cut off, by dots beside it
// or by the end of the text.
func (r *reader) isCut(group []part) bool {
	first, last := int(group[0].first), int(group[len(group)-1].last)
	return first > 0 && r.Runs[first-1].Is(scan.Dots) && r.Runs[first].Closes == 0 && r.Runs[first].Breaks < 2 ||
		last+1 < len(r.Runs) && r.Runs[last+1].Is(scan.Dots) && int(r.Runs[last+1].Depth) >= int(r.Runs[last].Depth)-r.ownBracket(last) ||
		r.stopsIn(last)
}

// ownBracket is 1 if a run has brackets of its own, and 0 otherwise.
func (r *reader) ownBracket(i int) int {
	if r.Runs[i].Is(scan.Closed) {
		return 1
	}
	return 0
}

// keepEmptyLists adds a board with no queens for each "[]" among the runs from
// start up to end that stands as deep as a board does.
func (d *draft) keepEmptyLists(start, end int, depth uint8) {
	for i := start; i < end; i++ {
		d.pace.Spend(1)
		if run := &d.Runs[i]; run.Kind == scan.Empty && run.Depth == depth && (depth > 1 || !run.Is(scan.Titled|scan.Round)) {
			d.claim(i)
			d.keep(d.start(d.N, run), 0)
		}
	}
}
