package notation

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

const (
	maxSkipped = 200
	// longestRemark bounds how much of a line is looked at.
	longestRemark = 400
)

var (
	saysNone = []string{
		"no solution", "no valid", "no possible", "not exist", "n't exist", "not possible", "impossible",
		" 0 solution", "solutions: 0 ", "solutions = 0 ", "found: 0 ", "total: 0 ",
	}
	meansNone    = []string{"0", "-1", "false", "false.", "none", "null", "nil", "set()"}
	saysCrash    = []string{"exception", "traceback", "error", "panic", "segmentation fault"}
	saysNegative = []string{
		"index -1 ", "outofboundsexception: -1 ", "out of range [-1]",
		"18446744073709551615", "subtract with overflow", // −1 as an unsigned index
	}
)

// passOver lists the lines that hold no board, and notes what they say. best is
// nil if the text has no boards.
func (r *reader) passOver(text string, best *draft, reading *Reading) {
	next := 0     // the first run that is not on an earlier line
	usedTo := 0   // the last line known to hold part of a board
	bare := false // a line has "[]" with no word before it
	reading.Blank = true
	for number := 1; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		r.pace.Spend(8 + len(line)/4)
		for ; next < len(r.Runs) && int(r.Runs[next].Line) <= number; next++ {
			r.pace.Spend(1)
			run := &r.Runs[next]
			claimed := best != nil && best.claimed[next]
			if claimed {
				usedTo = max(usedTo, int(run.Line)+int(run.Wraps))
			}
			if run.Kind == scan.Empty && !run.Is(scan.Round) {
				reading.None, bare = true, bare || !run.Is(scan.Titled)
			}
			reading.Truncated = reading.Truncated || run.Is(scan.Dots) && !claimed && (best == nil || best.mayBeCutAt(next))
		}
		if number <= usedTo {
			reading.Blank = false
			continue
		}
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		reading.Blank = false
		if r.pace.Spend(min(len(line), longestRemark)); isPunctuation(line) {
			continue
		}
		if reading.Skipped++; reading.Skipped <= maxSkipped {
			reading.FirstSkipped = append(reading.FirstSkipped, Line{number, line})
		}
		if reading.Len == 0 && reading.Skipped <= maxSkipped {
			reading.note(line)
		}
	}
	// In a longer text "no solution" is likelier a remark, or a line of source code.
	reading.None = reading.None && reading.Len == 0 && (bare || reading.Skipped <= 4) && !reading.Crashed && !reading.Truncated && !r.hasQueens()
	if reading.N == 0 {
		reading.N = r.statedSize()
	}
}

// mayBeCutAt reports whether dots could stand for boards. Above a title that comes
// before any board, they only show that the program was busy.
func (d *draft) mayBeCutAt(dots int) bool {
	return dots > d.first || len(d.boards) == 0 || dots+1 == d.first && !d.Runs[d.first].Is(scan.Worded)
}

// isPunctuation reports whether a line has only brackets, or is part of a frame.
func isPunctuation(line string) bool {
	allowed := &brackets
	if line[0] == '+' || line[0] == '|' {
		allowed = &frames
	}
	for i := 0; i < len(line) && i < longestRemark; i++ {
		// In UTF-8 the box-drawing characters are those that start with these bytes.
		if line[i] == 0xe2 && i+2 < len(line) && line[i+1]&^1 == 0x94 {
			i += 2
		} else if !allowed[line[i]] {
			return false
		}
	}
	return len(line) < longestRemark
}

var brackets, frames = byteSet(" \t[]{}(),;\""), byteSet(" \t+|-=:")

func byteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

func (r *Reading) note(line string) {
	line = " " + strings.ToLower(line[:min(len(line), longestRemark)]) + " "
	says := func(phrases []string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(line, phrase) })
	}
	r.None = r.None || says(saysNone) || r.Skipped <= 2 && slices.Contains(meansNone, strings.TrimSpace(line))
	r.NegativeIndex = r.NegativeIndex || says(saysNegative)
	r.Crashed = r.Crashed || r.NegativeIndex || says(saysCrash)
}

// statedSize returns the size in "n = 3", if the text states just one.
func (r *reader) statedSize() (n int) {
	for _, run := range r.runs() {
		if run.Name != scan.Size || run.Len() != 1 {
			continue
		}
		stated := int(r.Values(run)[0])
		if n != 0 && n != stated || solver.CheckSize(stated) != nil {
			return 0
		}
		n = stated
	}
	return n
}
