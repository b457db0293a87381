package diagram

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Open shows a link's diagram, on the board's present size. Undo brings back the one that was there.
func (s *State) Open(keys link.Reader) {
	earlier := *s
	earlier.N, earlier.replaced = earlier.shownAt, nil
	s.read(keys)
	if earlier.link() == s.link() {
		s.pieces, s.past = earlier.pieces, earlier.past
	} else if earlier.CanClear() || earlier.Caption != "" {
		s.replaced = &earlier
	}
}

func (s *State) link() string {
	var keys link.Keys
	s.AddKeys(&keys)
	return keys.String()
}

func (s *State) read(keys link.Reader) {
	*s = State{N: s.N, Tool: s.Tool, Opened: s.Opened + 1, Shading: keys.FlagUnlessOff("shading"), Numbers: board.ReadNumbers(keys)}
	s.queens = board.ReadSquares(keys, "queens", "queen", s.N, s.N*s.N, nil)
	s.marks = board.ReadSquares(keys, "marks", "mark", s.N, s.N*s.N, nil)
	if !s.parseLines(keys.Value("lines")) {
		keys.Complain("lines", fmt.Sprintf("up to %d different lines such as r0c0-r%dc%[2]d", mostLines, s.N-1), words.Plural(len(s.lines), "line"))
	}
	written := words.OneLine(keys.Text("caption"))
	if s.Caption = written; utf8.RuneCountInString(written) > board.LongestCaption {
		s.Caption = words.Shorten(written, board.LongestCaption-1)
		keys.Complain("caption", fmt.Sprintf("up to %d characters", board.LongestCaption), "its beginning")
	}
}

// dashes takes the dash that a word processor puts in, and spaces around either kind.
var dashes = strings.NewReplacer(" - ", "-", " – ", "-", "–", "-")

// parseLines adds the lines of a list such as r0c0-r2c2,r1c0-r1c3, and reports whether all were good.
func (s *State) parseLines(list string) (exact bool) {
	exact = true
	for pair := range strings.FieldsFuncSeq(dashes.Replace(list), link.Separates) {
		ends, clean := board.ParseSquares(strings.Replace(pair, "-", ",", 1), s.N, 2, nil)
		if !clean || len(ends) != 2 || !s.addLine(board.Line{From: ends[0], To: ends[1]}) {
			exact = false
		}
	}
	return exact
}

// AddKeys never writes the caption last, where it would take in any punctuation that follows a pasted link.
func (s *State) AddKeys(keys *link.Keys) {
	shown := s.onBoard()
	var lines []string
	for _, line := range shown.lines {
		lines = append(lines, strings.Replace(board.SquareList([]solver.Square{line.From, line.To}), ",", "-", 1))
	}
	keys.Add("caption", words.OneLine(s.Caption), "")
	keys.Add("n", s.N, nil)
	keys.Add("queens", board.SquareList(shown.queens), "")
	keys.Add("marks", board.SquareList(shown.marks), "")
	keys.Add("lines", link.List(lines), "")
	keys.Add("numbers", s.Numbers, "")
	keys.Add("shading", s.Shading, true)
}
