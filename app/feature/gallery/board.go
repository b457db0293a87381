package gallery

import (
	"fmt"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
)

func (s *State) Board() board.Content {
	n, columns := s.Search.N(), s.Chosen().Columns
	return board.Content{
		Scene:             board.Scene{N: n, Queens: columns.Squares(), Solved: columns != nil},
		Caption:           s.caption(),
		Title:             fmt.Sprintf("N-Queens, n = %d, solution %s", n, words.Number(s.Number)),
		TooFastToAnnounce: columns == nil,
	}
}

func (s *State) caption() words.Text {
	number, columns := words.Number(s.Number), s.Chosen().Columns
	total, known := s.Search.Total()
	switch {
	case known && total == 0:
		return words.Say("n = %d has {strong:no solution}: every branch of the search is a dead end.", s.Search.N())
	case columns == nil:
		return words.Say("Searching for solution %s, now at step %s…", number, words.Number(s.cache.Reached()))
	case known:
		return words.Say("{strong:Solution %s} of %s: %v", number, words.Number(total), columns)
	}
	return words.Say("{strong:Solution %s}: %v", number, columns)
}
