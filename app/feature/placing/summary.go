package placing

import (
	"fmt"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
)

const Title = "Place the queens"

// Summary tells a teacher how far the learner has come, and with what help.
func (s *State) Summary() string {
	puzzle := fmt.Sprintf("%s, n = %d", Title, s.N())
	if len(s.Given) > 0 {
		puzzle += ", given " + board.SquareList(s.Given)
	}
	progress := fmt.Sprintf("not solved, with %s on the board", words.Plural(len(s.Queens()), "queen"))
	if solution := s.Solved(); solution != nil {
		progress = fmt.Sprint("solved as ", solution)
	}
	return fmt.Sprintf("%s: %s. Help so far: %s.", puzzle, progress, s.help)
}

func (h help) String() string {
	var kinds []string
	if h.Hints > 0 {
		kinds = append(kinds, words.Plural(h.Hints, "hint"))
	}
	if h.Finished {
		kinds = append(kinds, "“Finish it”")
	}
	if h.Linked > 0 {
		kinds = append(kinds, words.Plural(h.Linked, "queen")+" from a link")
	}
	if kinds == nil {
		return "none"
	}
	return words.List(kinds, "and")
}
