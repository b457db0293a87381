package scan

import (
	"math"
	"strconv"
	"strings"
)

// chunk reads the chunk that starts at i, and returns its end.
func (s *scanner) chunk(i int) (end int) {
	end, mix := s.chunkEnd(i)
	chunk := s.text[i:end]
	if s.at(end) == '\n' && (s.at(i-1) == '\'' || s.at(i-1) == '"') {
		chunk, end = s.unwrap(chunk, end)
	}
	switch {
	case mix&^(hasDot|hasQueen) == 0 && len(chunk) > 3:
		s.pack(chunk, 0)
		return end
	case mix == hasPlus|hasDash: // part of a frame
		return end
	case mix == hasDigit && len(chunk) == 1 && s.at(end) != ':':
		s.add(item{value: cell(chunk[0])})
		return end
	}
	if value, ok := spelt(chunk); ok {
		s.add(item{value: value})
		return end
	}
	switch first := chunk[0]; {
	case isDigit(first) && s.at(end) == ':' && s.at(end+3) == ':' && s.skip(end+1, digits) == end+3 && isDigit(s.at(end+5)):
		s.word("", end) // the time of day
		return s.skip(end, digits+":.")
	case mix == hasDash && s.at(end) == '>':
	case s.numbers(chunk, i):
	case first|0x20 == 'q' && len(chunk) > 1 && s.skip(i+1, digits) == end && s.isKey(end):
		s.numbers(chunk[1:], i+1) // Q1 = 2 puts queen 1 in column 2.
	case isLetter(first) && (s.isKey(end) || s.at(end) == '[' && isDigit(s.at(end+1))):
		s.word(chunk, end)
	case len(chunk) == 1 && first != 0 && first < foreignLetter && first != '/' && first != '&':
		s.add(item{value: Mark(first)})
	case first == 'Q' && len(chunk) <= 3 && chunk[1] != '0' && s.skip(i+1, digits) == end:
		s.add(item{value: Mark('Q')}) // a numbered queen
	case s.square(chunk), s.marks(chunk, i, end):
	case s.fen(chunk):
		if s.at(end) == ' ' && (s.at(end+1) == 'w' || s.at(end+1) == 'b') && s.at(end+2) == ' ' {
			return s.skip(end+2, " -"+digits) // whose move it is, and the clocks
		}
	case s.slashedRows(chunk):
	case s.at(end) == '(' && (chunk == "Some" || chunk == "Optional" || strings.HasPrefix(chunk, "np.")):
		return s.unbox(chunk, end)
	case chunk != "Just":
		s.word(chunk, end)
	}
	return end
}

const digits = "0123456789"

// A mix is the sorts of character in a chunk, which settle the commonest chunks at once.
type mix uint8

const (
	hasDot mix = 1 << iota
	hasQueen
	hasPlus
	hasDash
	hasDigit
	hasOther
)

// mixes is 0 for the characters that end a chunk.
var mixes = func() (mixes [256]mix) {
	for c := range mixes {
		if isDigit(byte(c)) {
			mixes[c] = hasDigit
		} else if classes[c] == inChunk {
			mixes[c] = hasOther
		}
	}
	mixes['.'], mixes['Q'], mixes['+'], mixes['-'] = hasDot, hasQueen, hasPlus, hasDash
	return mixes
}()

func (s *scanner) chunkEnd(i int) (end int, all mix) {
	for text := s.text; i < len(text) && mixes[text[i]] != 0; i++ {
		s.pace.Spend(1)
		all |= mixes[text[i]]
	}
	if s.at(i) == '>' && s.at(i-1) == '-' && classes[s.at(i-2)] == inChunk && all != hasDash {
		i-- // an arrow
	}
	return i, all
}

// unwrap mends a quoted row that a terminal broke at its right edge.
func (s *scanner) unwrap(chunk string, end int) (string, int) {
	start := end + 1
	if stop := s.skip(start, ".Q"); stop > start && s.at(stop) == s.at(end-len(chunk)-1) {
		s.line++
		return chunk + s.text[start:stop], stop
	}
	return chunk, end
}

// unbox reads the one value in a wrapper such as Some(1) or np.int64(1).
func (s *scanner) unbox(wrapper string, open int) (end int) {
	const padding = "' ,\n"
	start := s.skip(open+1, padding)
	stop := s.skip(start, digits+".Q")
	if end = s.skip(stop, padding); stop == start || s.at(end) != ')' || classes[s.at(stop)] == inChunk {
		s.word(wrapper, open)
		return open
	}
	s.chunk(start)
	s.line += int32(strings.Count(s.text[open:end], "\n"))
	return end + 1
}

// isKey reports whether the chunk that ends here names what follows, as in x=1.
func (s *scanner) isKey(end int) bool {
	after := s.at(s.skip(end, ` '"`))
	return after == '=' || after == ':'
}

func spelt(chunk string) (Value, bool) {
	switch chunk {
	case "False", "false", "FALSE", "#f", "np.False_":
		return False, true
	case "True", "true", "TRUE", "#t", "np.True_":
		return True, true
	case "None", "null", "NULL", "nil", "NIL", "undefined", "Nothing":
		return None, true
	}
	return 0, false
}

// number reads the digits at the start of text.
func (s *scanner) number(text string) (value Value, length int) {
	total := 0
	for ; length < len(text) && isDigit(text[length]); length++ {
		s.pace.Spend(1)
		total = min(total*10+int(text[length]-'0'), int(Huge))
	}
	return Value(total), length
}

// numbers reads 3, -1, #3, 3.0 and "3.", and chains such as 1-3-0-2 and 1/2.
func (s *scanner) numbers(chunk string, at int) bool {
	sign := chunk[0]
	if len(chunk) > 1 && chunk[1] != '0' && (sign == '#' || sign == '-' && len(chunk) < 4) {
		chunk = chunk[1:]
	}
	value, length := s.number(chunk)
	switch rest := chunk[length:]; {
	case length == 0:
		return false
	case sign == '-' && (rest == "" || rest == "."):
		s.add(item{value: -1})
	case sign == '#' && rest == "":
		s.word("", at)
	case rest == "" && length >= 3 && strings.HasPrefix(s.text[at:], chunk):
		s.add(item{value: value, long: true, at: int32(at)})
	case rest == "":
		s.add(item{value: value})
	case rest == ".":
		s.add(item{value: value})
		s.gap = link
	case rest[0] == '.' && isDigit(sign) && isDigit(rest[1]) && len(rest) < 32:
		real, err := strconv.ParseFloat(chunk, 64)
		if err != nil || real != math.Trunc(real) || real > float64(Huge) {
			return false
		}
		s.add(item{value: Value(real)})
	case isDigit(sign) && (rest[0] == '-' || rest[0] == '/'):
		return s.chain(chunk, rest[:1])
	default:
		return false
	}
	return true
}

func (s *scanner) chain(chunk, joint string) bool {
	parts, alike := 0, true
	first, _ := s.number(chunk)
	for part := range strings.SplitSeq(chunk, joint) {
		value, length := s.number(part)
		if length != len(part) || length == 0 || length > 2 {
			return false
		}
		parts, alike = parts+1, alike && value == first
	}
	if date, emptyFEN := parts == 3, joint == "/" && alike && int(first) == parts && parts > 2; date || emptyFEN {
		return false
	}
	for part := range strings.SplitSeq(chunk, joint) {
		value, _ := s.number(part)
		s.add(item{value: value})
		s.gap = link
	}
	s.gap = 0
	return true
}

// marks reads a string of marks. One odd character does not make it a word, for
// then a typing slip would hide a row.
func (s *scanner) marks(chunk string, start, end int) bool {
	var dots, queens, rules, odd int
	var oddOne byte
	for i := range len(chunk) {
		s.pace.Spend(1)
		switch c := chunk[i]; {
		case c == '.' || c == '_':
			dots++
		case c == 'Q':
			queens++
		case c == '-' || c == '+':
			rules++
		case isMark(c):
		case odd > 0 && c != oddOne || c == 0 || c >= foreignLetter:
			return false
		default:
			oddOne = c
			odd++
		}
	}
	length := len(chunk)
	inBox := s.at(start-1) == '|' && s.at(end) == '|' && length <= 3
	switch {
	case odd > 0 && (length < 4 || dots+rules+queens < length-1 && (queens == 0 || queens+odd < length)):
		return false
	case rules == length && s.gap&(bar|link) != 0 && length > 1 && s.at(s.skip(end, " :")) == '|':
		// the rule in a Markdown table
	case inBox && queens > 0:
		s.add(item{value: Mark('Q')})
	case inBox, chunk == "__", chunk == "--", chunk == "##":
		s.add(item{value: cell(chunk[length/2])})
	case chunk == "..." && s.gap&quote == 0:
		s.dots()
	default:
		s.pack(chunk, 0)
	}
	return true
}

// slashedRows reads .Q../...Q/Q.../..Q.
func (s *scanner) slashedRows(chunk string) bool {
	for i := range len(chunk) {
		if s.pace.Spend(1); !isMark(chunk[i]) && chunk[i] != '/' {
			return false
		}
	}
	if strings.IndexByte(chunk, '/') < 3 {
		return false
	}
	for row := range strings.SplitSeq(chunk, "/") {
		if row != "" {
			s.pack(row, 0)
		}
	}
	return true
}

// square reads b4, Qb4 and r3c1.
func (s *scanner) square(chunk string) bool {
	if len(chunk) > 2 && isLetter(chunk[1]) && (chunk[0] == 'Q' || chunk[0] >= firstSymbol && isMark(chunk[0])) {
		chunk = chunk[1:]
	}
	number, length := s.number(chunk[1:])
	if !isLetter(chunk[0]) || length == 0 || length > 2 || length == 2 && number < 10 {
		return false
	}
	kind, other := Square, Value(chunk[0]|0x20-'a'+1)
	if rest := chunk[1+length:]; rest != "" && (rest != "." || isMark(chunk[0])) {
		kind = Spaced
		if other, length = s.number(rest[1:]); chunk[0]|0x20 != 'r' || rest[0]|0x20 != 'c' || length == 0 || length != len(rest)-1 {
			return false
		}
	}
	s.flush(0)
	s.begin()
	s.head.Flags &^= Bracketed | Round
	s.values = append(s.values, number, other)
	s.emit(kind, len(s.values)-2, 0)
	return true
}

// fen reads ranks such as 1Q2/3Q/Q3/2Q1.
func (s *scanner) fen(chunk string) bool {
	slashes, pieces := 0, 0
	for i := range len(chunk) {
		s.pace.Spend(1)
		switch c := chunk[i]; {
		case c == '/':
			slashes++
		case strings.IndexByte("qkrbnp", c|0x20) >= 0:
			pieces++
		case !isDigit(c):
			return false
		}
	}
	if slashes == 0 || slashes < 3 && !strings.Contains(chunk, "Q") || pieces == 0 && len(chunk) < 2*slashes {
		return false
	}
	s.flush(0)
	s.begin()
	start := len(s.values)
	for chunk != "" {
		s.pace.Spend(1)
		value, length := s.number(chunk)
		if length == 0 {
			value, length = Mark(chunk[0]), 1
		}
		s.values, chunk = append(s.values, value), chunk[length:]
	}
	s.emit(FEN, start, 0)
	return true
}
