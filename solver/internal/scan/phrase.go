package scan

import (
	"math/bits"
	"slices"
)

// A census is what a phrase is made of.
type census struct {
	numbers, long, blanks, unwritten int
	small                            uint64 // the set of numbers below 64
	alike                            bool   // its separators are all the same
}

func (s *scanner) survey(items []item) census {
	c := census{alike: true}
	usual := items[min(1, len(items)-1)].gap
	for i, it := range items {
		s.pace.Spend(1)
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
		c.alike = c.alike && (i == 0 || it.gap&^space == usual&^space)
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
	if last := len(items) - 1; last >= 3 && isLabel(items[last]) && sep(last)&(bar|link) != 0 && sep(last-1) != sep(last) && sep(1) != sep(last) {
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
