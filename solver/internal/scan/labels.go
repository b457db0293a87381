package scan

import "slices"

// A side is the left or the right end of a chain.
type side bool

const left, right side = false, true

// stripLabels removes bullets, margins, serial numbers and row numbers from the ends of chains, and marks
// headings of columns as neither rows nor lists. No other code alters a chain.
func (t *Text) stripLabels(size int) {
	t.markHeadings() // A heading must not be taken for a numbered row.
	t.strip(left, t.withSigns(left), 0)
	t.strip(right, t.withSigns(right), 0)
	t.strip(left, t.withSerialNumbers(size), numbered)
	t.strip(left, t.withRowNumbers(left), numbered)
	t.strip(right, t.withRowNumbers(right), numbered)
	t.markHeadings() // Lists under a heading show its width only once their serial numbers are off.
}

// markHeadings finds the chains that name the columns of a grid or a table nearby. A title's number may come before the names.
func (t *Text) markHeadings() {
	for i, chain := range t.Chains {
		names := t.Values(i)
		if len(names) > 3 && !countsUp(names) {
			names = names[1:]
		}
		isNamed := func(row Chain) bool {
			if values := t.values[row.start:row.end]; len(values) == len(names)+1 { // The row still has its label.
				return (!values[0].IsNumber() || int(values[0]) <= len(names)) && t.traitsOf(values[1:])&RowLike != 0
			}
			return row.Len() == len(names) && (row.Is(numbered) || row.Flags&(RowLike|Numeric) == RowLike)
		}
		if chain.Flags&(Spaced|Bracketed|numbered) == Spaced && countsUp(names) && slices.ContainsFunc(t.Around(i, 3), isNamed) {
			t.Chains[i].Flags &^= traits | Spaced
		}
	}
}

func (t *Text) strip(s side, chains []int32, flags Flags) {
	for _, i := range chains {
		chain := &t.Chains[i]
		if s == left {
			chain.start++
		} else {
			chain.end--
		}
		chain.Flags = chain.Flags&^traits | t.traitsOf(t.Values(int(i))) | flags
	}
}

// cut returns the value on one side of chain i, and the others. They are nil if the
// chain is too short for a label, or has brackets to show where it starts.
func (t *Text) cut(i int, s side) (label Value, rest []Value) {
	switch values := t.Values(i); {
	case t.Chains[i].Flags&(Spaced|Bracketed) != Spaced || len(values) < 4:
		return 0, nil
	case s == left:
		return values[0], values[1:]
	default:
		return values[len(values)-1], values[:len(values)-1]
	}
}

// withSigns finds the chains that have a stray sign on one side: a bullet, a tick or a comment's #.
// It finds none unless every row of a grid has one.
func (t *Text) withSigns(s side) (chains []int32) {
	for i, chain := range t.Chains {
		label, rest := t.cut(i, s)
		switch {
		case rest == nil || chain.Is(Numeric):
		case label.Code() > ' ' && !label.IsNumber() && !label.IsLetter() && t.Role(label) != Queen && !slices.Contains(rest, label):
			chains = append(chains, int32(i))
		case chain.Is(RowLike):
			return nil
		}
	}
	return chains
}

// withSerialNumbers finds the lists of columns that start with a serial number. Counting up is not proof, since the
// solutions for n = 6 start with 1, 2, 3 and 4 too: the lists must fit a board better without their first numbers.
func (t *Text) withSerialNumbers(size int) (chains []int32) {
	var last Value
	var gain Fit
	for i, chain := range t.Chains {
		switch label, rest := t.cut(i, left); {
		case rest == nil || !chain.Is(Numeric):
		case countsUp(t.Values(i)): // Another table starts.
			last = 0
		case chains == nil && label > 1 || chains != nil && label != last+1:
			return nil
		default:
			chains, last, gain = append(chains, int32(i)), label, gain+FitOf(rest)-FitOf(t.Values(i))
		}
	}
	if gain <= 0 {
		return nil
	}
	length, first := len(t.Values(int(chains[0]))), t.Chains[chains[0]]
	if length == size || len(chains) == 1 && length != size+1 && first.Flags&(Titled|Introduced) != Titled {
		return nil
	}
	return chains
}

// withRowNumbers finds the numbers or letters that count up or down beside a grid's rows.
func (t *Text) withRowNumbers(s side) (chains []int32) {
	const fewest = 3 // Two rows may start with 0 and 1 by chance.
	var last, step Value
	counted, rows := 0, 0 // how many of the latest chains have consecutive labels, and how many of them are rows
	endCount := func() {
		if rows < fewest {
			chains = chains[:len(chains)-counted]
		}
		counted, rows = 0, 0
	}
	for i, chain := range t.Chains {
		label, rest := t.cut(i, s)
		if rest == nil {
			continue
		}
		if counted == 1 {
			step = label - last
		}
		if label-last != step || step != 1 && step != -1 {
			endCount()
		}
		if last = label; label.IsNumber() || label.IsLetter() {
			chains, counted = append(chains, int32(i)), counted+1
			// A last number may be no label: it counts up in the lists of a search that refuses no square.
			if t.traitsOf(rest)&RowLike != 0 && (s == left || !chain.Is(Numeric) || chain.Is(numbered)) {
				rows++
			}
		}
	}
	endCount()
	return chains
}

// countsUp reports whether values count up from the first column, as 0 1 2 3 and a b c d do.
func countsUp(values []Value) bool {
	for i, v := range values {
		if v != values[0]+Value(i) {
			return false
		}
	}
	return len(values) > 2 && (values[0] <= 1 || values[0].Code()|0x20 == 'a')
}
