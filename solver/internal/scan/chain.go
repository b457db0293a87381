package scan

import "math"

// isOverBudget keeps the reader's memory within ten times the text's size, and 40 MB. That is enough for the largest
// list of grids that fits in a text, that of n = 13. A chain's cost includes what package notation keeps for it.
func (s *scanner) isOverBudget() bool {
	const chainBytes, valueBytes, free, perByte = 38, 4, 24 << 20, 4.75
	read := float64(s.written) * float64(s.reached) / float64(len(s.text))
	return float64(chainBytes*len(s.Chains)+valueBytes*len(s.values)) > free+perByte*read
}

// add puts a value into the phrase.
func (s *scanner) add(v Value) {
	if len(s.gaps) == 0 {
		s.begin()
	}
	s.gaps, s.values = append(withRoom(s, s.gaps, 1), s.gap), append(withRoom(s, s.values, 1), v)
	s.gap, s.next.Flags = 0, s.next.Flags&^Listed
}

// begin starts a chain, with the brackets, words and line ends that have been noted since the last one.
func (s *scanner) begin() {
	s.head, s.next = s.next, Chain{}
	s.head.Line, s.head.Depth = s.line, uint8(min(s.Depth, math.MaxUint8))
	if s.gap&quote != 0 {
		s.head.Flags |= Quoted
	}
	if s.gap&link != 0 {
		s.head.Flags |= Introduced
	}
}

// addChain makes a chain by itself, with a value for each character and then any others.
func (s *scanner) addChain(flags Flags, characters string, others ...Value) {
	s.endPhrase(0)
	s.begin()
	s.gap = 0
	s.values = withRoom(s, s.values, len(characters)+len(others))
	for i := range len(characters) {
		s.values = append(s.values, valueOf(characters[i]))
	}
	s.values = append(s.values, others...)
	s.emit(len(s.values), flags)
}

// emit makes a chain of the values up to end that are in none yet. A further chain of the
// same phrase keeps the brackets, but follows on directly.
func (s *scanner) emit(end int, flags Flags) {
	if s.TooDense = s.TooDense || s.isOverBudget(); s.TooDense {
		return
	}
	chain := s.head
	chain.start, chain.end, chain.LastLine = int32(s.emitted), int32(end), s.line
	chain.Flags |= flags | s.traitsOf(s.values[s.emitted:end])
	s.Chains, s.emitted = append(withRoom(s, s.Chains, 1), chain), end
	s.head = Chain{Line: chain.Line, Depth: chain.Depth, Flags: chain.Flags&(Bracketed|Round) | Listed}
}

// withRoom grows a long list straight to the size that the whole text seems to need.
// Growing by steps would leave several times that as garbage.
func withRoom[T any](s *scanner, list []T, more int) []T {
	if len(list)+more <= cap(list) || len(list)+more < 1<<16 {
		return list
	}
	likely := int(int64(len(list)) * int64(len(s.text)) / int64(s.reached+1))
	size := max(min(likely+likely/32, 256*len(list), len(s.text)), len(list)+len(list)/4) + more
	return append(make([]T, 0, size), list...)
}
