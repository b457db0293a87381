package scan

import (
	"strconv"
	"strings"
)

// longestWord is the length beyond which a word can mean nothing here.
const longestWord = 16

// word takes in a chunk that is no value. It ends the phrase, and may name the next.
func (s *scanner) word(word string, end int) {
	s.noteGarbled(word)
	if len(s.phrase) > 0 && s.head.Is(Bracketed) && s.gap&comma != 0 {
		if after := s.at(s.skip(end, `'"`)); after == ',' || classes[after] == closing {
			s.add(item{value: Junk})
			return
		}
	}
	start := end - len(word)
	if len(word) > longestWord {
		word = ""
	}
	if (word == "Array" || word == "Object" || word == "list") && s.at(start-1) == '[' && s.at(end) == ']' {
		s.Abridged = true
	}
	word = strings.ToLower(strings.Trim(word, ".*"))
	if word == "more" && len(s.phrase) > 0 && s.phrase[len(s.phrase)-1].value.IsNumber() {
		s.noteOmitted(start, end)
	}
	s.Abridged = s.Abridged || word == "truncated" || word == "omitted"

	s.flush(Trailed)
	s.next.Flags = s.next.Flags&^(Bracketed|Round|Clipped) | Titled | Worded
	name := nameOf(word)
	if word == "number" && strings.HasPrefix(s.text[end:], " of ") { // and not "Solution number 1"
		name = Measure
	}
	if name != Unnamed || s.next.Name != Measure {
		s.next.Name = name
	}
	s.gap = 0
}

// noteOmitted reads the number before the word "more". It counts boards unless
// the next word says otherwise.
func (s *scanner) noteOmitted(start, end int) {
	s.Abridged = true
	before := strings.TrimRight(s.text[max(start-longestWord, 0):start], " ")
	count, _ := strconv.Atoi(strings.ReplaceAll(before[len(strings.TrimRight(before, digits+",")):], ",", ""))
	after := s.text[s.skip(end, " "):]
	isNext := func(noun string) bool { return strings.HasPrefix(after, noun) }
	if count > 0 && (after == "" || !isLetter(after[0]) || isNext("item") || isNext("solution") || isNext("board")) {
		s.Omitted = append(s.Omitted, min(count, 1<<30))
	}
}

func nameOf(word string) Name {
	switch word {
	case "row", "r", "i", "rank":
		return Row
	case "column", "col", "c", "j", "file":
		return Column
	case "x", "y", "first", "second", "item1", "item2":
		return Axis
	case "n", "size":
		return Size
	case "total", "count", "time", "elapsed", "took", "runtime", "steps", "calls", "nodes", "seed":
		return Measure
	}
	return Unnamed
}

// noteGarbled minds bytes of another encoding where marks or quotes may have
// stood. In a title they do no harm.
func (s *scanner) noteGarbled(word string) {
	if s.Garbled > 0 {
		return
	}
	bad, marks := 0, 0
	for i := range len(word) {
		s.pace.Spend(1)
		switch c := word[i]; {
		case c == 0:
			s.Garbled = int(s.line)
			return
		case c == undecodable:
			bad++
		case isMark(c):
			marks++
		default:
			return
		}
	}
	if bad > 0 && (marks > 2 || !s.next.Is(Titled)) {
		s.Garbled = int(s.line)
	}
}

// dots takes in "...". After a word, as in "Solving ...", it stands for nothing.
func (s *scanner) dots() {
	if len(s.phrase) == 0 && s.next.Is(Titled) || len(s.phrase) == 1 && s.head.Flags&(Titled|Bracketed) == Titled {
		return
	}
	s.flush(Clipped)
	s.pack("...", Dots)
	s.next.Flags |= Clipped
}
