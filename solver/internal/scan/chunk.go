package scan

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const digits = "0123456789"

var (
	timeOfDay    = AnyOf(`^\d\d?:\d\d:\d\d[.\d]*`)
	fileAndRank  = AnyOf(`^[Q\x{FFFD}]?([a-zA-Z])-?([1-9]\d?|0)\.?$`) // b4, Qb4, ♛b4, B-4
	rankAndFile  = AnyOf(`^([1-9]\d?)-?([a-lA-L])$`)                  // 4B
	rowAndCol    = AnyOf(`^[rR](\d+)[cC](\d+)$`)                      // r3c1
	fen          = AnyOf(`^([\dqkrbnpQKRBNP]+/)+[\dqkrbnpQKRBNP]+$`)  // 1Q2/3Q/Q3/2Q1
	emptySquares = AnyOf(`\d+`)
	joined       = AnyOf(`^\d\d?((-\d\d?){3,}|(/\d\d?){3,}|[-/]\d\d?)$`) // 1-3-0-2 or 1/2, but no date
)

var speltValues = map[string]Value{
	"False": False, "false": False, "FALSE": False, "#f": False, "True": True, "true": True, "TRUE": True, "#t": True,
	"None": None, "null": None, "NULL": None, "nil": None, "NIL": None, "undefined": None, "Nothing": None,
}

// chunk reads the characters from i up to the next space or punctuation.
func (s *scanner) chunk(i int) (end int) {
	for end = i + 1; separators[s.at(end)] == 0; {
		end++
	}
	if s.at(end) == '>' && s.text[end-1] == '-' { // An arrow is a separator, not part of the chunk.
		if end--; strings.Trim(s.text[i:end], "-") == "" {
			return end + 1
		}
	}
	chunk, first := s.text[i:end], s.text[i]
	s.reached = end
	if s.at(end) == '\n' && separators[s.at(i-1)] == quote {
		// A terminal may have broken a quoted row at its right edge.
		if stop := s.skip(end+1, ".Q"); stop > end+1 && s.at(stop) == s.at(i-1) {
			chunk, end, s.line = chunk+s.text[end+1:stop], stop, s.line+1
		}
	}
	numberedQueen := first|0x20 == 'q' && len(chunk) > 1 && len(chunk) <= 3 && s.skip(i+1, digits) == end
	word := strings.TrimRight(chunk, digits) // A list may start right after a prompt, as in "size please1 3 0 2".
	startsList := isLetter(first) && word != chunk && s.at(end) == ' ' && isDigit(s.at(end+1))
	switch {
	case len(chunk) == 1 && (first == '.' || isDigit(first) && s.at(end) != ':'):
		s.add(valueOf(first))
	case len(chunk) > 3 && strings.Trim(chunk, ".Q") == "":
		s.addChain(Packed, chunk)
	case isDigit(first) && s.at(end+3) == ':' && timeOfDay.Regexp().MatchString(s.text[i:]):
		s.word("", end)
		return i + len(timeOfDay.Regexp().FindString(s.text[i:]))
	case s.number(chunk):
	case speltValues[chunk] != 0:
		s.add(speltValues[chunk])
	case numberedQueen && s.isKey(end):
		s.number(chunk[1:]) // Q1 = 2 puts queen 1 in column 2.
	case isLetter(first) && (s.isKey(end) || s.at(end) == '[' && isDigit(s.at(end+1))):
		s.word(chunk, end)
	case len(chunk) == 1 && first != 0 && first < foreignLetter && first != '/' && first != '&':
		s.add(Mark(first))
	case numberedQueen && chunk[1] != '0' && (first == 'Q' || len(s.gaps) > 0 || strings.IndexByte(".-_*", s.at(s.skip(end, " \t"))) >= 0):
		s.add(Mark('Q'))
	case strings.ContainsAny(chunk, digits) && !startsList && s.squares(chunk), s.marks(chunk, i, end):
	case startsList, isLetter(first) && len(chunk)-len(word) > 3:
		s.word(word, i+len(word))
		return i + len(word)
	default:
		s.word(chunk, end)
	}
	return end
}

// isKey reports whether the chunk that ends here names what follows, as in x=1.
func (s *scanner) isKey(end int) bool {
	after := s.at(s.skip(end, ` '"`))
	return after == '=' || after == ':'
}

func numberOf(digits string) Value {
	number, _ := strconv.ParseInt(digits, 10, 32) // An overflow gives the largest.
	return min(Value(number), Huge)
}

// number reads 3, -1, 3.0, "3.", 0b100 and strings of digits.
func (s *scanner) number(chunk string) bool {
	if !isDigit(chunk[0]) && (len(chunk) < 2 || len(chunk) > 3 || chunk[0] != '-' || !isDigit(chunk[1]-1)) {
		return false
	}
	if strings.Trim(chunk, digits) == "" {
		s.wholeNumber(chunk)
		return true
	}
	real, err := strconv.ParseFloat(chunk[:min(len(chunk), 40)], 64)
	if strings.HasPrefix(chunk, "0b") || strings.HasPrefix(chunk, "0x") {
		var whole int64
		whole, err = strconv.ParseInt(chunk, 0, 32)
		real = float64(whole)
	}
	if err != nil || real != math.Trunc(real) || real > float64(Huge) || len(chunk) > 40 || strings.Contains(chunk, "_") {
		return false
	}
	if s.add(Value(max(real, -1))); strings.HasSuffix(chunk, ".") {
		s.gap = link
	}
	return true
}

// wholeNumber takes 0100 and 2413 for strings of digits, unless they stand in a list of numbers.
func (s *scanner) wholeNumber(chunk string) {
	isShort := func(number string) bool { return len(number) < 3 }
	if isShort(chunk) {
		s.add(numberOf(chunk))
		return
	}
	end := s.skip(s.reached, digits+", \t")
	following := strings.FieldsFunc(s.text[s.reached:end], func(r rune) bool { return r < '0' })
	mayBeNumber := len(chunk) <= 9 && chunk[0] != '0' && (s.largeNumbers || s.at(end) == ':' || slices.ContainsFunc(following, isShort))
	if mayBeNumber || len(s.gaps) > 1 && (chunk[0] != '0' || len(chunk) == 3) {
		s.add(numberOf(chunk))
		return
	}
	flags := Digits
	if len(s.gaps) > 0 { // In "Solution 1: 2413", the title also applies to the digits.
		flags |= s.head.Flags & (Titled | MeasureName)
	}
	if isLetter(s.at(end)) && len(following) == 0 {
		flags |= Trailed
	}
	s.addChain(flags, chunk)
}

// marks reads a string of marks, such as ".Q..".
// It allows one odd character, so that a row with a typing slip is reported as faulty, and not passed over as a word.
func (s *scanner) marks(chunk string, start, end int) bool {
	length, queens, odd := len(chunk), strings.Count(chunk, "Q"), 0
	var oddOne byte
	for _, c := range []byte(chunk) {
		if isMark(c) {
			continue
		}
		if odd > 0 && c != oddOne || c == 0 || c >= foreignLetter || c == '/' {
			return false
		}
		odd, oddOne = odd+1, c
	}
	usual := queens + strings.Count(chunk, ".") + strings.Count(chunk, "_") + strings.Count(chunk, "-") + strings.Count(chunk, "+")
	inBox := s.at(start-1) == '|' && s.at(end) == '|' && length <= 3
	twoWide := length == 2 && s.Depth == 0 && s.gap&quote == 0 &&
		(len(s.gaps) > 0 && !s.values[len(s.values)-1].IsNumber() || s.at(end) == ' ' && s.at(end+3) == ' ' && isMark(s.at(end+4)) && s.at(end+6) == ' ')
	switch {
	case odd > 0 && (length < 4 || chunk[1:] == "..." && s.next.Is(Titled) || usual < length-1 && (queens == 0 || queens+odd < length)):
		return false
	case strings.Contains(chunk, "+-") && strings.Trim(chunk, "+-") == "": // part of a frame
	case (inBox || twoWide) && queens > 0:
		s.add(Mark('Q'))
	case inBox, twoWide, chunk == "__", chunk == "--", chunk == "##":
		s.add(valueOf(chunk[length/2]))
	case chunk != "..." || s.gap&quote != 0:
		s.addChain(Packed, chunk)
	case len(s.gaps) == 0 && s.next.Is(Titled), len(s.gaps) == 1 && s.head.Flags&(Titled|Bracketed) == Titled:
		// Dots after a word, as in "Solving ...", are not left-out output.
	default:
		s.endPhrase(Clipped)
		s.addChain(Packed|Dots, chunk)
		s.next.Flags |= Clipped
	}
	return true
}

// squares reads a chunk of digits and letters or signs that gives one square or more.
func (s *scanner) squares(chunk string) bool {
	file := func(letter string) Value { return Value(letter[0]|0x20-'a') + 1 }
	ranks := strings.Count(chunk, "/") + 1
	if m := fileAndRank.Regexp().FindStringSubmatch(chunk); m != nil {
		s.addChain(Square, "", numberOf(m[2]), file(m[1]))
	} else if m := rankAndFile.Regexp().FindStringSubmatch(chunk); m != nil {
		s.addChain(Square, "", numberOf(m[1]), file(m[2]))
	} else if m := rowAndCol.Regexp().FindStringSubmatch(chunk); m != nil {
		s.addChain(Spaced, "", numberOf(m[1]), numberOf(m[2]))
	} else if isEmptyFEN := ranks > 3 && strings.Count(chunk, strconv.Itoa(ranks)) == ranks; !isEmptyFEN && joined.Regexp().MatchString(chunk) {
		for number := range strings.FieldsFuncSeq(chunk, func(r rune) bool { return r == '-' || r == '/' }) {
			s.add(numberOf(number))
			s.gap = link
		}
		s.gap = 0
	} else if (ranks > 3 || strings.Contains(chunk, "Q")) && len(chunk) < 1<<10 && fen.Regexp().MatchString(chunk) {
		spell := func(count string) string { return strings.Repeat(".", min(int(numberOf(count)), 99)) }
		for rank := range strings.SplitSeq(chunk, "/") {
			s.addChain(FEN, emptySquares.Regexp().ReplaceAllStringFunc(rank, spell))
		}
	} else {
		return false
	}
	return true
}

// hasLargeNumbers reports whether a text counts past 99, and most of its long numbers
// could be neither a row of zeros and ones nor a list of columns.
func hasLargeNumbers(text string) bool {
	if !strings.Contains(text, "99") || !strings.Contains(text, "100") {
		return false
	}
	balance := 0
	for number := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		if len(number) == 3 || len(number) > 3 && strings.ContainsFunc(number, func(digit rune) bool { return int(digit-'0') > len(number) }) {
			balance++
		} else if len(number) > 3 {
			balance--
		}
	}
	return balance > 0
}
