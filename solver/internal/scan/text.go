// Package scan boils a program's output down to runs of values, such as the row
// ". Q . ." or the list "[1, 3, 0, 2]". It knows no language and no board.
//
// One pass cuts the text into chunks at spaces and punctuation. A chunk is a
// number, a mark, a string of marks or a word. Numbers and marks gather into a
// phrase, which ends at a bracket, a word or a line's end, and a phrase splits
// into runs where its separator changes. Brackets build no tree: a run only notes
// what stood around it, so nesting costs nothing and need not balance.
package scan

import "github.com/nqueens/nqueens/solver/internal/pace"

// A Text is the runs of a text, in order.
type Text struct {
	Runs []Run
	// Depth counts the brackets still open at the end, and Closes those closed
	// after the last run.
	Depth, Closes int
	// Abridged is set by words that stand for output left out. Omitted has the
	// numbers among them, as in "... 8 more items".
	Abridged bool
	Omitted  []int
	// Garbled is the first line on which bytes that are no text may hide a board.
	Garbled int

	values  []Value
	symbols []rune // the marks beyond ASCII, in the order met
}

// A Run is values that belong together.
type Run struct {
	Start, End int32
	Line       int32
	Flags      Flags
	Kind       Kind
	Name       Name
	// Depth counts the brackets around the run. Closes and Breaks count the closing
	// brackets and the line ends since the run before. All three stop at 255.
	Depth, Closes, Breaks uint8
	// Wraps counts the line ends within it.
	Wraps uint8
}

// Len returns the number of values in the run.
func (r *Run) Len() int { return int(r.End - r.Start) }

// Is reports whether the run has any of the flags.
func (r *Run) Is(flags Flags) bool { return r.Flags&flags != 0 }

// Values returns the values of a run.
func (t *Text) Values(r *Run) []Value { return t.values[r.Start:r.End] }

// Pad gives a run a blank cell beyond each wall at its ends.
func (t *Text) Pad(p *pace.Pace, r *Run) {
	values, start := t.Values(r), int32(len(t.values))
	t.values = pace.Grow(p, t.values, len(values)+2)
	if r.Is(WallLeft) {
		t.values = append(t.values, Blank)
	}
	t.values = append(t.values, values...)
	if r.Is(WallRight) {
		t.values = append(t.values, Blank)
	}
	r.Start, r.End = start, int32(len(t.values))
}

// A Kind says how a run was written.
type Kind uint8

// The kinds of run.
const (
	Spaced Kind = iota // values with separators between them
	Packed             // a string of marks
	Digits             // a string of three digits or more
	Square             // an algebraic square: its rank, and its file with a as 1
	FEN                // numbers and marks, with the mark / between ranks
	Empty              // a pair of brackets around nothing
)

// Flags say what stood around a run.
type Flags uint16

// The flags.
const (
	Bracketed  Flags = 1 << iota // it starts right after an opening bracket
	Round                        // and that bracket is a parenthesis
	Closed                       // it ends at a closing bracket
	Quoted                       // it starts right after a quote
	Titled                       // a word comes before it on its line
	Trailed                      // it ends at a word
	Worded                       // a word stands between it and the run before
	Listed                       // a comma stands between it and the run before
	Dots                         // it is "...", which may stand for output left out
	Clipped                      // such dots touch it, so it may be part of a longer run
	Walled                       // it has blank cells, which only its separators show
	WallLeft                     // such a separator comes before its first value
	WallRight                    // or after its last
	Labelled                     // a label was taken off its start
	Introduced                   // it comes right after a sign such as : or =
)

// A Name is what the word before a run calls it.
type Name uint8

// The names.
const (
	Unnamed Name = iota
	Row
	Column
	Axis    // x or y, which programs use either way round
	Size    // n
	Measure // a total or a time
)

// Scan finds the runs of a text whose lines end with a line feed.
func Scan(p *pace.Pace, text string) *Text {
	s := scanner{Text: &Text{}, pace: p, line: 1}
	s.text = s.plain(text)
	s.scan()
	return s.Text
}
