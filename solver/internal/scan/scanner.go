package scan

import (
	"strings"

	"github.com/nqueens/nqueens/solver/internal/pace"
)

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

// A class is what a byte does.
type class uint8

const (
	inChunk class = iota
	spacing
	lineEnd
	opening
	closing
	quoting
	linking
	listing
	walling
	backslash
)

var classes = func() (classes [256]class) {
	for c := 1; c <= ' '; c++ {
		classes[c] = spacing
	}
	for class, members := range map[class]string{
		spacing: "\x7f", lineEnd: "\n", opening: "([{", closing: ")]}", quoting: "\"'`",
		linking: ":=<>", listing: ",;\t", walling: "|", backslash: `\`,
	} {
		for _, c := range members {
			classes[c] = class
		}
	}
	return classes
}()

type scanner struct {
	*Text
	pace *pace.Pace
	text string
	line int32

	gap    gap    // since the last chunk
	phrase []item // the values not yet in a run
	head   Run    // what the phrase's first run will be
	next   Run    // what has come since the last phrase began
	// boxEnd is where the last cell in brackets of its own ended.
	boxEnd int
}

func (s *scanner) scan() {
	text := s.text
	for i := 0; i < len(text); i++ {
		s.pace.Spend(2)
		switch c := text[i]; classes[c] {
		case spacing:
			if s.gap&space != 0 {
				s.gap |= wide
			}
			s.gap |= space
		case inChunk:
			// Most of any grid is its empty squares, so they take the shortest way.
			if after := s.at(i + 1); (c == '.' || c == '0') && classes[after] != inChunk && after != ':' {
				s.add(item{value: cell(c)})
			} else {
				i = s.chunk(i) - 1
			}
		case listing:
			if s.gap |= listGap(c); s.at(i+1) == c || s.at(i+2) == ' ' {
				s.emptyCell(i)
			}
			s.next.Flags |= Listed
		case quoting:
			if s.gap&quote != 0 {
				s.gap |= quotes
			}
			if s.gap |= quote; s.at(i+1) == ' ' || s.at(i+1) == c || s.at(i+1) == 'Q' {
				i = s.blanksInQuotes(i)
			}
		case opening:
			i = s.open(i)
		case closing:
			s.close()
		case lineEnd:
			s.endLine(i)
			s.line++
		case linking:
			s.gap |= link
		case walling:
			s.gap |= bar
			if end := s.skip(i+1, " "); end > i+1 && s.at(end) == '|' {
				s.add(item{value: Blank})
				i = end - 1
			}
		case backslash:
			if s.at(i+1) == 'n' && (!isLetter(s.at(i+2)) || s.at(i+2) == 'Q') {
				i++
				s.endLine(i)
			}
		}
	}
	s.flush(0)
	s.Closes = int(s.next.Closes)
}

// at returns a byte of the text, which has a line's end on either side.
func (s *scanner) at(i int) byte {
	if uint(i) < uint(len(s.text)) {
		return s.text[i]
	}
	return '\n'
}

// farthest bounds every look ahead, which keeps the scan linear.
const farthest = 80

// skip returns the first place from i on, and not far on, that holds none of chars.
func (s *scanner) skip(i int, chars string) int {
next:
	for end := min(i+farthest, len(s.text)); i < end; i++ {
		for j := range len(chars) {
			if chars[j] == s.text[i] {
				continue next
			}
		}
		break
	}
	return i
}

func (s *scanner) endLine(i int) {
	// Long lists are wrapped at a comma, or by numpy at a space, with an indent.
	wrapped := s.gap&comma != 0 && s.Depth > 0
	if len(s.phrase) > 0 && s.head.Is(Bracketed) {
		after := s.at(s.skip(i+1, " \t"))
		wrapped = wrapped || after == ',' || classes[after] == closing || s.at(i+1) == ' ' && !s.head.Is(dangling)
		if wrapped {
			s.gap |= space
			return
		}
	}
	s.flush(0)
	if !wrapped {
		s.next.Breaks += min(1, 255-s.next.Breaks)
	}
	if s.next.Is(Bracketed) {
		s.next.Flags |= dangling
	}
	s.next.Flags &^= Titled | Clipped
	s.next.Name, s.gap = Unnamed, 0
}

// dangling marks a bracket at the end of a line, below which each line is a row.
const dangling Flags = 1 << 15

func (s *scanner) open(i int) (last int) {
	if mark, end := s.box(i); end > 0 {
		if _, neighbour := s.box(s.skip(end, " ")); neighbour > 0 || s.boxEnd > 0 && s.skip(s.boxEnd, " ") == i {
			if s.gap = space; s.boxEnd == i && mark.IsNumber() {
				s.gap = comma // The halves of [0][1] are closer than the pairs are.
			}
			s.boxEnd = end
			s.add(item{value: mark})
			return end - 1
		}
	}
	s.flush(0)
	s.Depth++
	s.next.Flags = s.next.Flags&^(Round|Clipped|dangling) | Bracketed
	if s.text[i] == '(' {
		s.next.Flags |= Round
	}
	if s.next.Name != Measure {
		s.next.Name = Unnamed
	}
	s.gap = 0
	end := s.skip(i+1, " \n")
	if s.at(end) == ',' && s.at(i+1) == ' ' {
		s.add(item{value: Blank})
	}
	// Brackets that touch a name are code, as in main() and [][]int.
	if classes[s.at(end)] == closing && classes[s.at(i-1)] != inChunk && !isLetter(s.at(s.skip(end+1, "[]"))) {
		s.begin()
		s.emit(Empty, len(s.values), Closed)
	}
	return i
}

// box reads a cell in brackets of its own, such as [Q], [ ] or [3].
func (s *scanner) box(i int) (mark Value, end int) {
	if s.at(i) != '[' {
		return 0, 0
	}
	mark, end = Blank, s.skip(i+1, " ")
	if number, length := s.number(s.text[end:min(end+2, len(s.text))]); length > 0 {
		mark, end = number, s.skip(end+length, " ")
	} else if isMark(s.at(end)) {
		mark, end = cell(s.text[end]), s.skip(end+1, " ")
	}
	if s.at(end) != ']' || end == i+1 {
		return 0, 0
	}
	return mark, end + 1
}

func (s *scanner) close() {
	s.flush(Closed)
	s.Depth = max(s.Depth-1, 0)
	s.next.Closes += min(1, 255-s.next.Closes)
	s.next.Flags &^= Bracketed | Round | Clipped | dangling
	s.next.Name, s.gap = Unnamed, 0
}

func listGap(c byte) gap {
	if c == ';' {
		return semicolon
	}
	return comma
}

// emptyCell looks after a separator for a spreadsheet's empty cell, or for a blank
// as in [Q,  ,  ].
func (s *scanner) emptyCell(i int) {
	c := s.text[i]
	if s.at(i+1) == c && s.Depth == 0 {
		s.add(item{value: unwritten})
	}
	if s.at(i+1) == ' ' && s.at(i+2) == ' ' && (s.at(i+3) == ',' || s.at(i+3) == ']') && len(s.phrase) > 0 {
		s.add(item{value: Blank})
	}
}

// blanksInQuotes reads a string whose spaces are empty squares, such as " Q  ".
// It returns the last place that it read.
func (s *scanner) blanksInQuotes(i int) (last int) {
	end := s.skip(i+1, " Q")
	before, after := classes[s.at(i-1)], classes[s.at(end+1)]
	if s.at(end) != s.text[i] || s.text[i] == '`' ||
		before == inChunk || before == quoting || after == inChunk || after == quoting {
		return i
	}
	switch inside := s.text[i+1 : end]; {
	case inside == "" && s.Depth == 0:
		s.add(item{value: unwritten})
	case inside == "" || inside == " ":
		s.add(item{value: Blank})
	case strings.TrimSpace(inside) == "Q" && len(inside) < 4:
		s.add(item{value: Mark('Q')})
	default:
		s.pack(inside, 0)
	}
	s.gap = quote
	return end
}
