package scan

import (
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/pace"
)

// An item is a value in a phrase.
type item struct {
	at    int32 // where a long number starts
	value Value
	gap   gap  // what came before it
	long  bool // it has three digits or more
}

// unwritten is a spreadsheet's empty cell, which may be a square or only padding.
const unwritten = Junk + 1

func (s *scanner) add(it item) {
	if len(s.phrase) == 0 {
		s.begin()
	}
	it.gap, s.gap = s.gap, 0
	s.next.Flags &^= Listed
	if len(s.phrase) == cap(s.phrase) {
		s.phrase = pace.Grow(s.pace, s.phrase, s.stillToCome(len(s.phrase)))
	}
	s.phrase = append(s.phrase, it)
}

// begin hands what has come since the last run to the one that starts here.
func (s *scanner) begin() {
	s.head, s.next = s.next, Run{}
	s.head.Line, s.head.Depth = s.line, uint8(min(s.Depth, 255))
	if s.gap&quote != 0 {
		s.head.Flags |= Quoted
	}
	if s.gap&link != 0 {
		s.head.Flags |= Introduced
	}
}

// emit makes a run of the values from start on. A further run of the same phrase
// keeps the brackets, but follows on directly.
func (s *scanner) emit(kind Kind, start int, flags Flags) {
	s.pace.Spend(8)
	run := s.head
	run.Start, run.End, run.Kind = int32(start), int32(len(s.values)), kind
	run.Wraps = uint8(min(s.line-run.Line, 255))
	run.Flags = run.Flags&^dangling | flags
	if len(s.Runs) == cap(s.Runs) {
		s.Runs = pace.Grow(s.pace, s.Runs, s.stillToCome(len(s.Runs)))
	}
	s.Runs = append(s.Runs, run)
	s.head = Run{Line: run.Line, Depth: run.Depth, Flags: run.Flags&(Bracketed|Round) | Listed}
}

// stillToCome guesses how many more there will be of something, from how many the
// text has had so far. Most texts go on as they began, so one allocation will do.
func (s *scanner) stillToCome(sofar int) int {
	const sample = 1 << 14
	if sofar < sample || s.read == len(s.text) {
		return sofar + 64
	}
	return sofar/8 + int(min(int64(sofar)*int64(len(s.text)-s.read)/int64(s.read+1), int64(len(s.text))/2))
}

// pack makes a run of a string of marks.
func (s *scanner) pack(marks string, flags Flags) {
	s.flush(0)
	s.begin()
	s.gap = 0
	s.emit(Packed, s.appendCells(marks), flags)
}

// extend makes room for some values, and returns where they start.
func (s *scanner) extend(count int) (start int) {
	start = len(s.values)
	if start+count > cap(s.values) {
		s.values = pace.Grow(s.pace, s.values, count+s.stillToCome(start))
	}
	s.values = s.values[:start+count]
	return start
}

func (s *scanner) appendCells(chars string) (start int) {
	start = s.extend(len(chars))
	for values := s.values[start:]; chars != ""; {
		var part string
		part, chars = s.pace.CutText(chars)
		for i := range len(part) {
			values[i] = cell(part[i])
		}
		values = values[len(part):]
	}
	return start
}

// A census is what a phrase is made of.
type census struct {
	numbers, long, blanks, unwritten int
	small                            uint64 // the set of numbers below 64
	alike                            bool   // its separators are all the same
}

func (s *scanner) survey(items []item) census {
	c := census{alike: true}
	usual := items[min(1, len(items)-1)].gap
	for first := true; len(items) > 0; {
		var part []item
		part, items = pace.Cut(s.pace, items)
		for _, it := range part {
			switch {
			case it.long:
				c.long++
				c.numbers++
			case it.value.IsNumber():
				c.numbers++
				c.small |= 1 << uint16(it.value)
			case it.value == unwritten:
				c.unwritten++
			case it.value == Blank:
				c.blanks++
			}
			c.alike, first = c.alike && (first || it.gap&^space == usual&^space), false
		}
	}
	return c
}

// flush turns the phrase into runs. ending says what ended it.
func (s *scanner) flush(ending Flags) {
	items := s.phrase
	if len(items) == 0 {
		return
	}
	s.phrase = s.phrase[:0]
	c := s.survey(items)
	if c.unwritten > 0 || c.blanks > 0 && c.numbers > 3 {
		if items = s.dropPadding(items, c); len(items) == 0 {
			s.next = s.head
			return
		}
		c = s.survey(items)
	}
	if c.blanks > 0 && s.Depth == 0 {
		s.noteWalls(items[0].gap, s.gap)
	}
	if 2 < c.numbers && c.numbers < len(items) && len(items) <= 2*c.numbers {
		items = s.dropOrnaments(items, bits.OnesCount64(c.small) > 2)
	}
	if c.long > 0 && s.digitStrings(items, c, ending) {
		return
	}
	size := len(items)
	if !c.alike || len(items) == 2 {
		items = dropLabels(items)
		size = s.pieceSize(items, c)
	}
	for len(items) > 0 {
		end := len(items)
		if size < end {
			for end = 1; end < len(items) && separator(items[end].gap) == separator(items[1].gap); end++ {
				s.pace.Spend(1)
			}
		}
		if end == len(items) {
			s.spaced(items, ending)
		} else {
			s.spaced(items[:end], 0)
		}
		items = items[end:]
	}
}

func (s *scanner) spaced(items []item, flags Flags) {
	start := s.extend(len(items))
	for values := s.values[start:]; len(items) > 0; {
		var part []item
		part, items = pace.Cut(s.pace, items)
		for i, it := range part {
			values[i] = it.value
		}
		values = values[len(part):]
	}
	// Go and Rust print the bytes . and Q as numbers.
	isOther := func(v Value) bool { return v != '.' && v != 'Q' }
	if values := s.values[start:]; 2 < len(values) && len(values) <= 1024 && !slices.ContainsFunc(values, isOther) {
		for i, v := range values {
			values[i] = Mark(byte(v))
		}
	}
	s.emit(Spaced, start, flags)
}

// dropPadding keeps the blank cells of a row that has no other way to show an
// empty square, and drops those that only pad a table.
func (s *scanner) dropPadding(items []item, c census) []item {
	written := len(items) - c.blanks - c.unwritten
	isQueen := func(it item) bool { s.pace.Spend(1); return it.value == Mark('Q') }
	padding := c.numbers > 1 || written == 0 || written > 1 && !slices.ContainsFunc(items, isQueen)
	kept := items[:0]
	for _, it := range items {
		s.pace.Spend(1)
		if it.value == unwritten && (padding || written > 3) || it.value == Blank && c.numbers > 3 {
			continue
		}
		if it.value == unwritten {
			it.value = Blank
		}
		kept = append(kept, it)
	}
	return kept
}

func (s *scanner) noteWalls(before, after gap) {
	const walls = bar | comma | semicolon
	s.head.Flags |= Walled
	if before&walls != 0 {
		s.head.Flags |= WallLeft
	}
	if after&walls != 0 {
		s.head.Flags |= WallRight
	}
}

// dropOrnaments takes the dashes out of a list of numbers. If they are too varied
// for a grid's row, it also takes a bullet or a tick off either end.
func (s *scanner) dropOrnaments(items []item, varied bool) []item {
	kept, dash := items[:0], gap(0)
	for i, it := range items {
		s.pace.Spend(1)
		switch edge := i == 0 || i == len(items)-1; {
		case it.value == Mark('-') && it.gap&comma == 0:
			dash = link
		case edge && varied && it.value > Blank && items[max(i, 1)].gap&comma == 0:
		default:
			it.gap, dash = it.gap|dash, 0
			kept = append(kept, it)
		}
	}
	return kept
}

// digitStrings makes a run of each long number, if the phrase holds nothing else
// but a label.
func (s *scanner) digitStrings(items []item, c census, ending Flags) bool {
	if len(items) > 1 && (!items[0].long || separator(items[1].gap) == link) {
		if items[0].long {
			c.long--
		}
		items = items[1:]
	}
	if c.long != len(items) {
		return false
	}
	for i, it := range items {
		_, length := s.number(s.text[it.at:])
		flags := Flags(0)
		if i == len(items)-1 {
			flags = ending
		}
		s.emit(Digits, s.appendCells(s.text[it.at:int(it.at)+length]), flags)
	}
	return true
}

// separator boils a gap down to what tells one level of a list from another.
func separator(g gap) gap {
	for _, strong := range [...]gap{bar, semicolon, comma, link} {
		if g&strong != 0 {
			return strong | g&quotes
		}
	}
	return g&(wide|quotes) | space
}

// dropLabels takes off a number or letter that is set apart, as in "3: 1 3 0 2"
// and "4 | . Q . . | 4". In "0: 1, 1: 3" the first is half of a pair instead.
func dropLabels(items []item) []item {
	sep := func(i int) gap { return separator(items[i].gap) &^ quotes }
	isLabel := func(it item) bool { return it.value.IsNumber() || it.value.IsLetter() && it.value != Mark('Q') }
	if len(items) == 2 && sep(1) == link && items[1].value == Mark('Q') {
		return items[1:]
	}
	if len(items) >= 4 && isLabel(items[0]) && sep(1)&(link|bar|semicolon) != 0 && sep(1) != sep(2) && sep(1) != sep(3) {
		items = items[1:]
	}
	if last := len(items) - 1; last >= 3 && isLabel(items[last]) && sep(last) == bar && sep(last-1) != bar && sep(1) != bar {
		items = items[:last]
	}
	return items
}

// pieceSize returns the length of the lists that a phrase such as "0,1 1,3" holds.
// Separators that change with no such rhythm are only untidy typing.
func (s *scanner) pieceSize(items []item, c census) int {
	if len(items) < 4 {
		return len(items)
	}
	inner, size := separator(items[1].gap), 1
	for ; size < len(items) && separator(items[size].gap) == inner; size++ {
		s.pace.Spend(1)
	}
	if 2*size > len(items) {
		return len(items)
	}
	if items[1].gap == comma|space && items[size].gap == space {
		return len(items) // a forgotten comma
	}
	// Spaces that line numbers up come in no rhythm but by chance.
	if outer := separator(items[size].gap); (inner|outer)&^wide == space && (inner&wide != 0 || size < 4 || c.small>>10 != 0) {
		return len(items)
	}
	for i := size + 1; i < min(2*size+1, len(items)); i++ {
		s.pace.Spend(1)
		if (separator(items[i].gap) == inner) == (i == 2*size) {
			return len(items)
		}
	}
	return size
}
