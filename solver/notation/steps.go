package notation

import (
	"maps"
	"slices"
	"strings"
)

// stepLine stands in for a line that is passed over. As a word, it keeps the boards around it apart.
const stepLine = "step\n"

// A lineKind is the same for lines that differ only in their digits and in the order of their characters,
// as do the lines that one statement of a program prints. It is 0 for a blank line.
type lineKind uint64

func kindOf(line string) (kind lineKind) {
	line = strings.TrimSpace(line)
	for i := range len(line) {
		c := lineKind(line[i])
		if isDigit(line[i]) {
			if c = '0'; i > 0 && isDigit(line[i-1]) {
				continue
			}
		}
		c *= 0x9e3779b97f4a7c15 // Scrambling each character keeps the sums of different ones apart.
		kind += c * (c >> 32)
	}
	return kind
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// mostKinds is more kinds of line than a program prints often.
const mostKinds = 1000

// withoutLines puts a word in place of some lines, so the others keep their numbers.
func withoutLines(text string, isLeftOut func(line string) bool) string {
	var kept strings.Builder
	kept.Grow(len(text))
	for line := range strings.Lines(text) {
		if isLeftOut(line) {
			line = stepLine
		}
		kept.WriteString(line)
	}
	return kept.String()
}

// commonKinds returns the kinds that a third of a text's lines have, unless all do.
func commonKinds(text string) []lineKind {
	counts, lines := map[lineKind]int{}, 0
	for line := range strings.Lines(text) {
		if kind := kindOf(line); kind != 0 && (counts[kind] > 0 || len(counts) < mostKinds) {
			counts[kind], lines = counts[kind]+1, lines+1
		}
	}
	maps.DeleteFunc(counts, func(_ lineKind, count int) bool { return count < 2 || 3*count < lines || count == lines })
	return slices.Sorted(maps.Keys(counts))
}

// A search follows some squares for as long as they come in the order in which backtracking tries them.
type search struct {
	firstRow int
	columns  []int // the last one tried in each row, down to the current row
	// The squares of an answer never stay in a row, and the first numbers of sorted lists never fall.
	stayed, fell, strayed bool
}

func (s *search) try(row, col int) {
	if s.columns == nil {
		s.firstRow = row
	}
	switch depth := row - s.firstRow; {
	case s.strayed:
	case depth == len(s.columns) && s.firstRow <= 1:
		s.columns = append(s.columns, col)
	case 0 <= depth && depth < len(s.columns) && col > s.columns[depth]:
		s.stayed, s.fell = s.stayed || depth == len(s.columns)-1 || depth > 0, s.fell || depth < len(s.columns)-1
		s.columns = append(s.columns[:depth], col)
	default:
		s.strayed = true
	}
}

func (s search) isBacktracking() bool { return s.stayed && s.fell && !s.strayed }

// bareSquare reads a line that has no words, but two small numbers and perhaps a result, as "1 2" and "(1, 2) True" do.
func bareSquare(line string) (row, col int, kind lineKind, ok bool) {
	const longest = 20
	if len(line) > longest {
		return 0, 0, 0, false
	}
	line = strings.TrimSpace(line)
	for _, result := range [...]string{"True", "False", "true", "false"} {
		line = strings.TrimSuffix(line, result)
	}
	var numbers [3]int
	count := 0
	for i := range len(line) {
		if c := line[i]; isDigit(c) {
			if i == 0 || !isDigit(line[i-1]) {
				count++
			}
			if count > len(numbers) || numbers[count-1] > 9 {
				return 0, 0, 0, false
			}
			numbers[count-1] = 10*numbers[count-1] + int(c-'0')
		} else if strings.IndexByte(" \t,;:()[]", c) < 0 {
			return 0, 0, 0, false
		}
	}
	return numbers[0], numbers[1], kindOf(line), count > 1
}

// withoutBareSteps passes over each kind of line that lists the squares which a search tries, by rows or by columns.
// Package prose finds the steps that have words.
func withoutBareSteps(text string) string {
	searches := map[lineKind]*[2]search{}
	for line := range strings.Lines(text) {
		if row, col, kind, ok := bareSquare(line); ok && (searches[kind] != nil || len(searches) < mostKinds) {
			if searches[kind] == nil {
				searches[kind] = new([2]search)
			}
			searches[kind][0].try(row, col)
			searches[kind][1].try(col, row)
		}
	}
	maps.DeleteFunc(searches, func(_ lineKind, s *[2]search) bool { return !s[0].isBacktracking() && !s[1].isBacktracking() })
	if len(searches) == 0 {
		return text
	}
	return withoutLines(text, func(line string) bool {
		_, _, kind, ok := bareSquare(line)
		return ok && searches[kind] != nil
	})
}
