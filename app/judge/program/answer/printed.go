package answer

import (
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

const mostText = 2 << 20

// printed returns what a run printed from some of its lines, or from all if lines is nil.
func printed(run Run, lines []int) string {
	var text strings.Builder
	for _, chunk := range run.Output {
		if chunk.Line != 0 && (lines == nil || slices.Contains(lines, chunk.Line)) {
			text.WriteString(chunk.Text)
		}
	}
	return text.String()
}

// Prints reports whether a run printed anything but prompts and blanks.
func Prints(run Run) bool { return strings.TrimSpace(printed(run, nil)) != "" }

func printingLines(runs []Run) []int {
	lines := map[int]bool{}
	for _, run := range runs {
		for _, chunk := range run.Output {
			lines[chunk.Line] = true
		}
	}
	delete(lines, 0)
	return slices.Sorted(maps.Keys(lines))
}

// readText reads boards with the checker's reader. If the text can be read in
// several ways, it takes the one with the most solutions.
func readText(text string, run Run) Answer {
	n := run.N
	reading, err := notation.Read(context.Background(), []byte(text), notation.Options{N: n, Shape: run.style.shape})
	if err != nil {
		return Answer{} // The output is too long, or is not text.
	}
	best := answerOf(reading, n)
	for _, options := range reading.Rivals {
		options.N = n
		rival, err := notation.Read(context.Background(), []byte(text), options)
		if err == nil && answerOf(rival, n).solutions(n) > best.solutions(n) {
			best = answerOf(rival, n)
		}
	}
	return best
}

func answerOf(reading *notation.Reading, n int) Answer {
	boards := slices.Collect(check.AnswerOf(reading).Boards)
	answer := Answer{Boards: boards, Found: len(boards) > 0 || reading.None, Cut: reading.Truncated, style: style{reading.Shape, reading.Queen}}
	answer.HasSteps = len(boards) < reading.Len
	if reading.HasTotal && len(boards) > 0 {
		answer.Count, answer.HasCount = int(min(reading.Total, math.MaxInt32)), true
	}
	isFlawed := slices.ContainsFunc(boards, func(board notation.Board) bool { return board.Flaw != notation.Flaw{} })
	isOdd := reading.Shape != notation.Grids && len(boards) > 0 && answer.solutions(n) == 0
	answer.Doubtful = isFlawed || isOdd || reading.Skipped > 2*len(boards)+4
	return answer
}

func printedBoards(lines []int) finder {
	return func(run Run) Answer {
		text := printed(run, lines)
		if run.N > 1 && isCount(text, run.N) {
			return Answer{}
		}
		if run.N == 1 && run.style.showsOneQueen(text) {
			return Answer{Boards: []notation.Board{{N: 1, Queens: []solver.Square{{}}}}, Found: true}
		}
		return readText(text, run)
	}
}

// fullBoards passes over the boards with too few queens, since a program may show its board before the search, or during it.
func fullBoards(run Run) Answer {
	answer := printedBoards(nil)(run)
	answer.Boards = slices.DeleteFunc(answer.Boards, func(board notation.Board) bool { return len(board.Queens) < run.N && !hasGap(board) })
	return answer
}

// queenByQueen reads boards that one line of the program prints a queen at a time, in words of its own.
// Each printed line ends with the queen's column, or with its row and column if isSquare.
func queenByQueen(line int, isSquare bool) finder {
	return func(run Run) Answer {
		var queens []string
		for text := range strings.Lines(printed(run, []int{line})) {
			switch numbers := wholeNumbers(text); {
			case len(numbers) > 1 && isSquare:
				queens = append(queens, fmt.Sprintf("(%d, %d)", numbers[len(numbers)-2], numbers[len(numbers)-1]))
			case len(numbers) > 0:
				queens = append(queens, strconv.Itoa(numbers[len(numbers)-1]))
			}
		}
		var lists strings.Builder
		for board := range slices.Chunk(queens, run.N) {
			lists.WriteString("[" + strings.Join(board, ", ") + "]\n")
		}
		return readText(lists.String(), run)
	}
}

// showsOneQueen reports whether a text has the board of size 1. The checker's
// reader cannot tell so small a board from other text.
func (s style) showsOneQueen(text string) bool {
	boards := map[notation.Shape][]string{notation.Grids: {s.queen}, notation.ColumnLists: {"0", "1"}, notation.Coordinates: {"00", "11", "a1", "A1"}}
	for line := range strings.Lines(text) {
		afterLabel := line[strings.LastIndexByte(line, ':')+1:]
		marks := strings.FieldsFunc(afterLabel, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`[](),|"'`, r) })
		if len(marks) > 0 && slices.Contains(boards[s.shape], strings.Join(marks, "")) {
			return true
		}
	}
	return false
}

var (
	// numberPattern matches the whole of a word or fraction with a digit in it,
	// so that "0.25" and "x2" are not taken for counts.
	numberPattern = regexp.MustCompile(`[\w.]*\d(\.?\w)*`)
	// countWords matches a text whose number is surely meant as a count.
	countWords = regexp.MustCompile(`(?i)solution|total|count|ways|answer|^\s*-?\d+\s*$`)
)

func wholeNumbers(text string) []int {
	var numbers []int
	for _, word := range numberPattern.FindAllString(text, 64) {
		if number, err := strconv.Atoi(word); err == nil && (word[0] != '0' || word == "0") {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// A text with more than mostNumbers numbers is not taken for a count.
const mostNumbers = 3

// isCount reports whether a text is too short, and has too few numbers, to be boards.
func isCount(text string, n int) bool {
	numbers := wholeNumbers(text[:min(len(text), 1000)])
	isColumns := func(number int) bool { return n > 3 && len(strconv.Itoa(number)) == n }
	return 0 < len(numbers) && len(numbers) < min(n, mostNumbers)+1 && strings.Count(strings.TrimSpace(text), "\n") < 3 &&
		!strings.ContainsAny(text, "[") && !slices.ContainsFunc(numbers, isColumns)
}

// countIn reads one of the numbers that some lines printed, counting from the last.
func countIn(run Run, lines []int, fromEnd int) Answer {
	text := printed(run, lines)
	if !isCount(text, max(run.N, mostNumbers)) {
		return Answer{}
	}
	numbers := wholeNumbers(text)
	if fromEnd >= len(numbers) {
		return Answer{}
	}
	answer := Answer{Count: numbers[len(numbers)-1-fromEnd], HasCount: true, Found: true, Doubtful: !countWords.MatchString(text)}
	// A dash joined to a label, as in "Total:-92", is not a minus sign. One after a space is taken for one, but doubtfully.
	if words := strings.Fields(text); slices.Contains(words, "-"+strconv.Itoa(answer.Count)) {
		answer.Count, answer.Doubtful = -answer.Count, len(words) > 1
	}
	return answer
}

// IsWordedAlike reports whether two runs print the same text, apart from its numbers.
func IsWordedAlike(a, b Run) bool {
	return numberPattern.ReplaceAllString(printed(a, nil), "") == numberPattern.ReplaceAllString(printed(b, nil), "")
}

// SizeOf returns the size of the solutions that a run printed, or run.N if it printed none.
func SizeOf(run Run) int {
	text := printed(run, nil)
	reading, err := notation.Read(context.Background(), []byte(text), notation.Options{})
	if err != nil || isCount(text, run.N) || reading.N < 4 || answerOf(reading, reading.N).solutions(reading.N) == 0 {
		return run.N
	}
	return reading.N
}

// IsTerse reports whether a run printed too little to hold a board in any form.
func IsTerse(run Run) bool {
	text := strings.TrimSpace(printed(run, nil))
	return strings.Count(text, "\n") < 3 && len(wholeNumbers(text)) < 3
}
