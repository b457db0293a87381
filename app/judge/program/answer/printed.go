package answer

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

// A row is one line of output, with the program's lines that printed it.
type row struct {
	text  string
	lines []int
}

// rowsOf returns what a run printed, without prompts and messages on standard error.
func rowsOf(r *runlog.Response) []row {
	rows := []row{{}}
	for _, chunk := range r.Output {
		for text := range strings.Lines(chunk.Text) {
			if chunk.Line == 0 {
				break
			}
			last := &rows[len(rows)-1]
			last.text += text
			if strings.TrimSpace(text) != "" && !slices.Contains(last.lines, chunk.Line) {
				last.lines = append(last.lines, chunk.Line)
			}
			if strings.HasSuffix(text, "\n") {
				rows = append(rows, row{})
			}
		}
	}
	return rows
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(line int) bool { return slices.Contains(b, line) })
}

// text returns the rows that some of the program's lines printed, and the blank ones. With no lines, it returns all.
func (r Run) text(lines ...int) string {
	var text strings.Builder
	for _, row := range r.rows {
		if lines == nil || row.lines == nil || overlap(row.lines, lines) {
			text.WriteString(row.text)
		}
	}
	return text.String()
}

// parts groups the program's lines that print. Lines that write on the same row of output are one part, such as a picture or a title.
func (r Run) parts() (parts [][]int) {
	const mostParts = 12
	for _, row := range r.rows {
		part := slices.Clone(row.lines)
		parts = slices.DeleteFunc(parts, func(other []int) bool {
			isJoined := overlap(other, row.lines)
			if isJoined {
				part = append(part, other...)
			}
			return isJoined
		})
		if slices.Sort(part); part != nil {
			parts = append(parts[max(len(parts)+1-mostParts, 0):], slices.Compact(part))
		}
	}
	return parts
}

func (r Run) Prints() bool { return r.Printed() > 0 }

// Printed counts the bytes that a run printed, without white space.
func (r Run) Printed() int { return len(strings.Join(strings.Fields(r.text()), "")) }

func lineCount(text string) int {
	return len(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }))
}

type reading struct {
	text    string
	options notation.Options
}

// readText reads a text with the checker's reader. If the same lines can be read in several ways, it takes the one with the most solutions.
func (r Run) readText(text string, options notation.Options) Answer {
	options.N = r.N
	answer, isKnown := r.read[reading{text, options}]
	if isKnown {
		return answer
	}
	answer, rivals := answerOf(text, options)
	for _, other := range rivals {
		other.N = r.N
		rival, _ := answerOf(text, other)
		if rival.Valid() > answer.Valid() && (answer.Boards == nil || rival.shape == answer.shape || rival.Boards[0].Line == answer.Boards[0].Line) {
			answer = rival
		}
	}
	r.read[reading{text, options}] = answer
	return answer
}

func answerOf(text string, options notation.Options) (Answer, []notation.Options) {
	reading, err := notation.Read(context.Background(), []byte(text), options)
	if err != nil { // The output is too dense, or is not text.
		return Answer{Doubtful: true}.checked(options.N, false), nil
	}
	boards := slices.Collect(check.AnswerOf(reading).Boards)
	if options.N == 1 && boards == nil && reading.Total == 1 { // So small a board of ones and zeros looks like its own total.
		boards = []notation.Board{{N: 1, Queens: []solver.Square{{}}}}
	}
	a := Answer{Boards: boards, Count: int(min(reading.Total, math.MaxInt32)), HasCount: reading.HasTotal, InList: reading.OneList, shape: reading.Shape}
	a.Found = boards != nil || reading.None || reading.HasTotal
	a = a.checked(options.N, reading.Truncated)
	if a.Count > 0 && len(boards) > 1 && a.Count+len(boards) == a.Expected() { // The number is of those that are not shown.
		a.HasCount = false
		a = a.checked(options.N, true)
	}
	// A flaw may come from our reading, unless that has found the usual mark for a queen, or solutions too.
	isFlawed := reading.Queen != "Q" && a.Valid() == 0 && slices.ContainsFunc(boards, func(board notation.Board) bool { return board.Flaw != notation.Flaw{} })
	isOdd := reading.Shape != notation.Grids && boards != nil && a.Valid() == 0
	// A program may show its progress, or show each solution twice.
	hasUnfinished := !a.InList && slices.ContainsFunc(boards, func(b notation.Board) bool { return len(b.Queens) < options.N && b.Flaw.Kind != notation.OffBoard })
	isTwice := a.Report.Invalid+a.Report.Missing == 0 && a.Report.Duplicate == a.Valid()
	skipsQueen := a.Valid() == 0 && slices.ContainsFunc(reading.FirstSkipped, func(l notation.Line) bool { return slices.Contains(strings.Fields(l.Text), "Q") })
	a.Doubtful = isFlawed || isOdd || skipsQueen || reading.Skipped > 2*len(boards)+4 || a.Valid() > 0 && (hasUnfinished || isTwice)
	// Squares on one line may lack their line breaks, and a skipped row may be one too many.
	isRow := func(l notation.Line) bool {
		return strings.ReplaceAll(l.Text, " ", "") == strings.Repeat(reading.Vacant, options.N)
	}
	isFlat := lineCount(text) < options.N*len(boards) && !strings.ContainsAny(text, "[,/")
	a.isMisshapen = reading.Shape == notation.Grids && (isFlat || slices.ContainsFunc(reading.FirstSkipped, isRow))
	a.mayBeSteps = check.PossibleStep([]byte(text), reading, a.Report) > 0
	a.Doubtful = a.Doubtful || a.mayBeSteps
	// The checker leaves out the steps of a search. The program may as well have printed them by mistake, as solutions.
	if reading.Len > len(boards)+2 {
		a.Boards, a.Doubtful = slices.Collect(reading.Boards()), true
		a = a.checked(options.N, reading.Truncated)
	}
	return a, reading.Rivals
}

// readCount reads a text as a total. It is doubtful unless it stands alone, or words call it a total.
func (r Run) readCount(text string) Answer {
	const mostLines = 8
	a := r.readText(text, notation.Options{Counting: true})
	a.Doubtful = a.HasCount && !r.readText(text, notation.Options{}).HasCount
	if lineCount(text) > mostLines && (a.Doubtful || !a.HasCount) || !a.HasCount && a.Boards != nil {
		return Answer{Doubtful: true}.checked(r.N, false)
	}
	a.Boards, a.shape, a.HasCount = nil, "", a.Found
	return a
}

// conflictWith looks through the parts of a run's output for one that contradicts its right answer.
func (r Run) conflictWith(answer Checked, own []int) *Conflict {
	n, expected := r.N, answer.Expected()
	if answer.isMisshapen && n >= 4 {
		return &Conflict{Answer: Answer{Boards: answer.Boards, Doubtful: true}}
	}
	for _, part := range r.parts() {
		text := r.text(part...)
		other := r.readText(text, notation.Options{})
		conflict, lines := &Conflict{Line: part[0], Answer: other}, lineCount(text)
		isCount := answer.Task == judge.Count
		// A part that the answer was read from is not read again, unless it has boards of another shape.
		isOwn := overlap(part, own) || own == nil && answer.shape != "" && other.shape == answer.shape
		switch hasInvalid := other.Report.Invalid > 0 && !other.IsEmpty(); {
		case isOwn || answer.shape == notation.Grids && other.isRuler() || n < 4 && (n > 1 || other.HasCount || other.Boards != nil):
		case other.Found && other.IsEmpty() && other.Boards == nil && lines == 1 && isPlainClaim(text):
			conflict.Claim = strings.TrimSpace(text)
			return conflict
		case hasInvalid && (isCount || len(other.Boards) == len(answer.Boards) && !r.Drew):
			// A list may be some other list than the board, and a board before the answer may be where the search starts.
			conflict.Doubtful = other.shape != notation.Grids || len(other.Boards) > expected || len(other.Boards) == 1
			return conflict
		case oddTotal.MatchString(text), other.Valid() == 0 && expected >= 10 && !r.Drew && (isCount && lines%expected == 0 || lines == n*len(answer.Boards)):
			// It prints an impossible total, or something for each solution that we cannot read. In a random run, the count of lines may fit by chance.
			conflict.Answer = Answer{Doubtful: true}
			return conflict
		}
	}
	if n <= 8 {
		if _, fault := r.Sizes(); fault != nil && !fault.Doubtful {
			return fault
		}
	}
	if whole := r.readText(r.text(), notation.Options{}); own != nil && answer.Task != judge.Count && whole.HasCount && whole.Count != expected {
		return &Conflict{Answer: Answer{Count: whole.Count, HasCount: true, Report: answer.Report, Doubtful: whole.Count == len(answer.Boards)}}
	}
	return nil
}

// isRuler reports whether some lists of columns only count upwards, as the numbers above a grid do.
func (a Answer) isRuler() bool {
	return a.Boards != nil && a.shape != notation.Grids && !slices.ContainsFunc(a.Boards, func(board notation.Board) bool {
		return slices.ContainsFunc(board.Queens, func(queen solver.Square) bool { return queen.Row != queen.Col })
	})
}

// isPlainClaim tells a short sentence from a bare value, such as None, and from a remark about other sizes.
func isPlainClaim(text string) bool {
	words := strings.Fields(text)
	return 1 < len(words) && len(words) <= 8 && !strings.Contains(text, "[") && !slices.Contains(words, "2") && !slices.Contains(words, "3")
}

var numberPattern, oddTotal = regexp.MustCompile(`[\d.]*\d`), regexp.MustCompile(`NaN|^\D* -\d+\D*$`)

// IsWordedLike reports whether two runs print the same text, apart from its numbers.
func (r Run) IsWordedLike(other Run) bool {
	return numberPattern.ReplaceAllString(r.text(), "") == numberPattern.ReplaceAllString(other.text(), "")
}

// Sizes reads a run's output without knowing its size, since a script may run several. It returns the
// sizes of the solutions that it printed, and a wrong total among several, or else a board with a clash.
func (r Run) Sizes() (sizes []int, fault *Conflict) {
	readings, _ := notation.ReadEach(context.Background(), []byte(r.text()), notation.Options{})
	totals := len(slices.DeleteFunc(slices.Clone(readings), func(r *notation.Reading) bool { return !r.HasTotal }))
	for _, reading := range slices.Backward(readings) {
		if reading.N < 1 || reading.N > solver.MaxN {
			continue
		}
		a := Answer{Boards: slices.Collect(check.AnswerOf(reading).Boards), Count: int(min(reading.Total, math.MaxInt32)), HasCount: true}.checked(reading.N, true)
		if a.Valid() > 0 && reading.N >= 4 {
			sizes = append(sizes, reading.N)
		}
		if reading.HasTotal && totals > 1 && a.Report.HasExpected && a.Count != a.Expected() && a.Count != len(a.Boards) {
			a.Boards = nil
			fault = &Conflict{Answer: a}
		} else if a.Doubtful = true; fault == nil && a.Report.Along != nil {
			fault = &Conflict{Answer: a}
		}
	}
	return sizes, fault
}

// IsTerse reports whether a run printed too little to hold a board in any form.
func (r Run) IsTerse() bool {
	return lineCount(r.text()) <= 3 && len(numberPattern.FindAllString(r.text(), 3)) < 3
}
