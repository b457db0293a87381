package scan

import "strings"

// RowEnd ends a row without starting a new line, so that the lines keep their numbers.
const RowEnd = "\v"

// A gap is the separators between two chunks.
type gap uint8

const (
	space gap = 1 << iota
	wide      // two spaces or more
	quote
	quotes // two quotes or more
	link   // such as : = ->
	comma  // or a tab
	semicolon
	bar
)

// separators has the gap that each byte makes, and 0 for the bytes of a chunk.
var separators = func() (gaps [256]gap) {
	for c := 1; c <= ' '; c++ {
		gaps[c] = space
	}
	for g, members := range map[gap]string{0: blank, space: "\x7f\\([{)]}", quote: "\"'`", link: ":=<>", comma: ",\t", semicolon: ";", bar: "|"} {
		for _, c := range members {
			gaps[c] = g
		}
	}
	return gaps
}()

func isClosing(c byte) bool { return c == ')' || c == ']' || c == '}' }

// countOn adds one to a count, but stops at 255.
func countOn(count uint8) uint8 { return max(count, count+1) }

type scanner struct {
	*Text
	text         string
	largeNumbers bool // 2413 is a number on a large board, and not four columns
	reached      int  // how far into the text it is
	emitted      int  // how many of the values are in chains
	line         int32
	written      int // the length of the text before it was rewritten

	gap  gap   // since the last chunk
	gaps []gap // before each value of the phrase, which is the values not yet in a chain
	head Chain // what the phrase's first chain will be
	next Chain // the flags and counts noted so far for the chain after the phrase
}

// step reads what starts at i, and returns its end.
func (s *scanner) step(i int) (end int) {
	switch c, g := s.text[i], separators[s.text[i]]; {
	case g == 0:
		return s.chunk(i)
	case g == quote:
		return s.quote(i)
	case c == '(' || c == '[' || c == '{':
		s.open(i)
	case isClosing(c):
		s.close()
	case c == '\n':
		s.endLine(i + 1)
		s.line++
	case c == RowEnd[0]:
		s.endLine(i + 1)
	case g == space && s.gap&space != 0:
		s.gap |= wide
	case g == comma || g == semicolon:
		s.gap, s.next.Flags = s.gap|g, s.next.Flags|Listed
	case c != '\\':
		s.gap |= g
	}
	return i + 1
}

// at returns a byte of the text, or a line feed if i is outside it.
func (s *scanner) at(i int) byte {
	if uint(i) < uint(len(s.text)) {
		return s.text[i]
	}
	return '\n'
}

// skip returns the first place from i on that holds none of chars. It stops after 80, which keeps the scan linear.
func (s *scanner) skip(i int, chars string) int {
	for end := min(i+80, len(s.text)); i < end && strings.IndexByte(chars, s.text[i]) >= 0; {
		i++
	}
	return i
}

// endLine ends the phrase, unless the line that starts at next continues it.
// A long list may be wrapped after a comma, or with an indent as numpy does, or may have each number on a line of its own.
func (s *scanner) endLine(next int) {
	wrappedAtComma := s.gap&comma != 0 && s.Depth > 0
	if len(s.gaps) > 0 {
		first := s.at(s.skip(next, " \t"))
		isWrapped := wrappedAtComma || first == ',' || isClosing(first) || s.at(next) == ' ' && !s.head.Is(dangling)
		if s.head.Is(Bracketed) && isWrapped || s.isColumnOfNumbers(next) {
			s.gap |= space
			return
		}
	}
	s.endPhrase(0)
	if !wrappedAtComma {
		s.next.Breaks = countOn(s.next.Breaks)
	}
	if s.next.Is(Bracketed) {
		s.next.Flags |= dangling
	}
	s.next.Flags &^= Titled | Clipped | names
	s.gap = 0
}

// isColumnOfNumbers reports whether the phrase has had one number on each line, and the next lines continue that to four or more.
func (s *scanner) isColumnOfNumbers(next int) bool {
	if len(s.gaps) != int(s.line-s.head.Line)+1 || s.head.Is(Titled|Bracketed) || !s.values[len(s.values)-1].IsNumber() {
		return false
	}
	for range max(4-len(s.gaps), 1) {
		start := s.skip(next, " ")
		end := s.skip(start, digits)
		if next = s.skip(end, " ") + 1; end == start || end-start > 2 && !s.largeNumbers || s.at(next-1) != '\n' {
			return false
		}
	}
	return true
}

func (s *scanner) open(i int) {
	s.endPhrase(0)
	s.Depth++
	s.gap = 0
	s.next.Flags = s.next.Flags&^(Round|Clipped|dangling|RowName|ColumnName) | Bracketed
	if s.text[i] == '(' {
		s.next.Flags |= Round
	}
	// Brackets that touch a name are code, as in main() and [][]int.
	if end := s.skip(i+1, " \n"); isClosing(s.at(end)) && separators[s.at(i-1)] != 0 && !isLetter(s.at(s.skip(end+1, "[]"))) {
		s.addChain(Empty|Closed, "")
	}
}

func (s *scanner) close() {
	s.endPhrase(Closed)
	s.Depth = max(s.Depth-1, 0)
	s.next.Closes = countOn(s.next.Closes)
	s.next.Flags &^= Bracketed | Round | Clipped | dangling | names
	s.gap = 0
}

// quote reads a quotation mark, or a whole string whose spaces are empty squares, such as " Q  ".
func (s *scanner) quote(i int) (end int) {
	if s.gap&quote != 0 {
		s.gap |= quotes
	}
	s.gap |= quote
	end = s.skip(i+1, " Q")
	if s.at(end) != s.text[i] || s.text[i] == '`' || separators[s.at(i-1)]&^quote == 0 || separators[s.at(end+1)]&^quote == 0 {
		return i + 1
	}
	switch inside := s.text[i+1 : end]; {
	case inside == "" && s.Depth == 0:
	case inside == "" || inside == " ":
		s.add(Mark(blank[0]))
	case strings.TrimSpace(inside) == "Q" && len(inside) < 4:
		s.add(Mark('Q'))
	default:
		s.addChain(Packed, strings.ReplaceAll(inside, " ", blank))
	}
	s.gap = quote
	return end + 1
}
