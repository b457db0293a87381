package scan

import "slices"

// A phrase is the values read since the last chain ended, each with the gap before it.
type phrase struct {
	values []Value
	gaps   []gap
}

// endPhrase turns the phrase into chains, split where its separator changes. ending says what ended it.
func (s *scanner) endPhrase(ending Flags) {
	if len(s.gaps) == 0 || s.TooDense {
		return
	}
	p := phrase{s.values[s.emitted:], s.gaps}
	s.gaps = s.gaps[:0]
	if p.startsApart() {
		title := s.head.Flags & (Titled | Quoted | MeasureName) // The title also applies to what follows the label.
		s.emit(s.emitted+1, Spaced)
		s.head.Flags = s.head.Flags&^Listed | title
		p = phrase{p.values[1:], p.gaps[1:]}
	}
	start, last := s.emitted, len(p.values)-1
	endsApart := last >= 3 && p.standsApart(p.values[last], last, last-1, 1) // as in ". Q . . | 4"
	inPieces := p.hasRhythm()
	for i := 2; (inPieces || endsApart) && i <= last; i++ {
		if inPieces && p.separator(i) != p.separator(1) || endsApart && i == last {
			s.emit(start+i, Spaced)
		}
	}
	s.emit(len(s.values), Spaced|ending)
}

// separator returns the strongest separator before value i, which tells an inner list from an outer one.
func (p phrase) separator(i int) gap {
	g := p.gaps[i]
	for _, strong := range [...]gap{bar, semicolon, comma, link} {
		if g&strong != 0 {
			return strong | g&quotes
		}
	}
	return g&(wide|quotes) | space
}

// standsApart reports whether v, at one end, looks like a label:
// it is a number or a letter, and the separator at own is a strong one that differs from those at other and another.
func (p phrase) standsApart(v Value, own, other, another int) bool {
	separator := p.separator(own) &^ quotes
	return (v.IsNumber() || v.IsLetter() && v != Mark('Q')) && separator&(link|bar|semicolon) != 0 &&
		separator != p.separator(other)&^quotes && separator != p.separator(another)&^quotes
}

// startsApart reports whether the first value is a label, as in "3: 1 3 0 2" and "1: Q", but not in "0: 1, 1: 3".
func (p phrase) startsApart() bool {
	if len(p.values) == 2 {
		return p.gaps[1]&link != 0 && p.values[1] == Mark('Q')
	}
	return len(p.values) >= 4 && p.standsApart(p.values[0], 1, 2, 3)
}

// hasRhythm reports whether a phrase holds lists of one length, as "0,1 1,3" does.
// Other changes of separator are taken for untidy typing.
func (p phrase) hasRhythm() bool {
	length := 2
	for length < len(p.values) && p.separator(length) == p.separator(1) {
		length++
	}
	if 2*length > len(p.values) {
		return false
	}
	inner := p.separator(1)
	for i := length + 1; i < min(2*length+1, len(p.values)); i++ {
		if (p.separator(i) == inner) == (i == 2*length) {
			return false
		}
	}
	forgottenComma := p.gaps[1] == comma|space && p.gaps[length] == space
	hasTwoDigits := slices.ContainsFunc(p.values, func(v Value) bool { return v.IsNumber() && v > 9 })
	aligned := (inner|p.separator(length))&^wide == space && (inner&wide != 0 || length < 4 || hasTwoDigits)
	return !forgottenComma && !aligned
}
