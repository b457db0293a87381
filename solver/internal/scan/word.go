package scan

import "strings"

const names = RowName | ColumnName | MeasureName

// word takes in a chunk that is no value. It ends the phrase, and may name the next.
func (s *scanner) word(word string, end int) {
	if s.Garbled == 0 && s.isGarbled(word) {
		s.Garbled = int(s.line)
	}
	if len(s.gaps) > 0 && s.head.Is(Bracketed) && s.gap&comma != 0 {
		if after := s.at(s.skip(end, `'"`)); after == ',' || isClosing(after) {
			s.add(junk)
			return
		}
	}
	s.endPhrase(Trailed)
	name := s.next.Flags & MeasureName
	switch strings.ToLower(strings.Trim(word[:min(len(word), 16)], ".*")) {
	case "row", "r", "i", "rank":
		name = RowName
	case "column", "col", "c", "j", "file":
		name = ColumnName
	case "x", "y", "first", "second", "item1", "item2":
		name = RowName | ColumnName
	case "total", "count", "time", "elapsed", "took", "runtime", "steps", "calls", "nodes", "seed":
		name = MeasureName
	case "number": // but not "Solution number 1"
		if strings.HasPrefix(s.text[end:], " of ") {
			name = MeasureName
		}
	case "n", "size", "queens", "rows":
		name = 0 // Piped input is not echoed, so a board may directly follow "Enter the number of queens: ".
	}
	s.next.Flags = s.next.Flags&^(Bracketed|Round|Clipped|names) | Titled | Worded | name
	s.gap = 0
}

// isGarbled reports whether a word has undecodable bytes where a board's marks or quotes may have stood.
// Such bytes in a title do not count.
func (s *scanner) isGarbled(word string) bool {
	bad, marks := strings.Count(word, string([]byte{undecodable})), 0
	for i := 0; bad > 0 && i < len(word); i++ {
		if isMark(word[i]) {
			marks++
		}
	}
	return strings.Contains(word, "\x00") || bad > 0 && bad+marks == len(word) && (marks > 2 || !s.next.Is(Titled))
}
