package scan

import (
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
	s.phrase = pace.Append(s.pace, s.phrase, it)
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
	s.Runs = pace.Append(s.pace, s.Runs, run)
	s.head = Run{Line: run.Line, Depth: run.Depth, Flags: run.Flags&(Bracketed|Round) | Listed}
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
	s.values = pace.Grow(s.pace, s.values, count)[:start+count]
	return start
}

func (s *scanner) appendCells(chars string) (start int) {
	start = s.extend(len(chars))
	for i := range len(chars) {
		s.pace.Spend(1)
		s.values[start+i] = cell(chars[i])
	}
	return start
}

func (s *scanner) spaced(items []item, flags Flags) {
	start := s.extend(len(items))
	for i, it := range items {
		s.pace.Spend(1)
		s.values[start+i] = it.value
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
