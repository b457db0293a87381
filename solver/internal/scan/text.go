// Package scan boils a program's output down to chains of values, such as the row
// ". Q . ." or the list "[1, 3, 0, 2]". It knows no programming language.
//
// Unusual ways to print a value are first rewritten as usual ones (rewrite.go). One pass
// then cuts the text into chunks at spaces and punctuation (scanner.go). A chunk is a
// number, a mark, a string of marks or a word (chunk.go). Numbers and marks gather into
// a phrase, which ends at a bracket, a word or a line's end, and splits into chains where
// its separator changes (phrase.go). Last, labels come off the chains (labels.go).
//
// Brackets build no tree: a chain only notes what stood around it, so nesting costs
// nothing and need not balance.
package scan

// A Text is the chains of a text, in order. Nothing changes it once it is scanned.
type Text struct {
	Chains []Chain
	// Depth counts the brackets still open at the end, and Closes those closed
	// after the last chain.
	Depth, Closes int
	// Garbled is the first line on which bytes that are no text may hide a board.
	Garbled int
	// TooDense is set if the scan gave up, as the chains would take too much memory.
	TooDense bool

	values  []Value
	symbols []rune // the marks beyond ASCII, in the order met
	roles   [256]Role
}

// A Chain is values that belong together.
type Chain struct {
	start, end     int32 // of its values
	Line, LastLine int32
	Flags          Flags
	// Depth counts the brackets around the chain. Closes and Breaks count the closing
	// brackets and the line ends since the chain before. All three stop at 255.
	Depth, Closes, Breaks uint8
}

// Is reports whether the chain has any of the flags.
func (r Chain) Is(flags Flags) bool { return r.Flags&flags != 0 }

// Len counts the chain's values.
func (r Chain) Len() int { return int(r.end - r.start) }

// Values returns the values of chain i.
func (t *Text) Values(i int) []Value { return t.values[t.Chains[i].start:t.Chains[i].end] }

// ValueCount counts the values in the text.
func (t *Text) ValueCount() int { return len(t.values) }

// Around returns chain i, and up to reach chains on either side.
func (t *Text) Around(i, reach int) []Chain {
	return t.Chains[max(i-reach, 0):min(i+reach+1, len(t.Chains))]
}

// Flags describe a chain.
type Flags uint32

// The flags say how a chain is written (one of the first six), what stands around it,
// what the word before calls it, and what its values are.
const (
	Spaced Flags = 1 << iota // values with separators between them
	Packed                   // a string of marks
	Digits                   // a string of three digits or more
	Square                   // an algebraic square: its rank, and its file with a as 1
	FEN                      // a rank such as 1Q2, spelt out as marks
	Empty                    // a pair of brackets around nothing

	Bracketed  // it starts right after an opening bracket
	Round      // and that bracket is a parenthesis
	Closed     // it ends at a closing bracket
	Quoted     // it starts right after a quote
	Titled     // a word comes before it on its line
	Trailed    // it ends at a word
	Worded     // a word stands between it and the chain before
	Listed     // a comma stands between it and the chain before
	Introduced // it comes right after a sign such as : or =
	Dots       // it is "...", which may stand for output left out
	Clipped    // such dots touch it, so it may be part of a longer chain

	RowName // x and y set both names, since programs use them either way round
	ColumnName
	MeasureName // a total or a time

	RowLike  // marks; zeros and ones; or one numbered queen among empty squares
	ListLike // mostly numbers, or holes where numbers belong
	Numeric  // all numbers
	Uniform  // all the same

	dangling // its bracket is at the end of the line above, so each line is a row
	numbered // stripLabels has removed its row number or serial number
)

// Scan finds the chains of a text whose lines end with a line feed, and numbers the
// lines from firstLine. size is that of the boards, or 0 if it is not known.
func Scan(text string, firstLine, size int) *Text {
	t := &Text{roles: asciiRoles}
	plain := t.rewrite(text)
	s := scanner{Text: t, text: plain, line: int32(firstLine), largeNumbers: hasLargeNumbers(plain), written: len(text)}
	for s.reached < len(plain) && !t.TooDense {
		s.reached = s.step(s.reached)
	}
	s.endPhrase(0)
	t.Closes = int(s.next.Closes)
	if !t.TooDense {
		t.stripLabels(size)
	}
	return t
}
