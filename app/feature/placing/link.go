package placing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Open shows a link's puzzle. What was on the board stays stored, and Undo brings it back.
func (s *State) Open(keys link.Reader, fx *task.Effects) {
	given := readSquares(keys, "given", s.N(), nil)
	own := readSquares(keys, "queens", s.N(), given)
	samePuzzle := slices.Equal(given, s.Given)
	if samePuzzle && slices.Equal(own, s.Own) {
		return
	}
	if !s.remembers {
		s.work = work{position: position{Given: given, Own: own}, help: help{Linked: len(own)}}
		return
	}
	meant := s.attemptMeant(squareList(given), squareList(own), keys.Revisited)
	switch {
	case keys.Revisited:
	case len(own) == 0 && meant.Queens != "":
		fx.ShowToast("Your queens are back. Press Clear to lift them.")
	case samePuzzle && len(s.Own) > 0:
		fx.ShowToast("Press Undo to get your queens back.")
	}
	s.takeUp(meant)
}

// takeUp puts an attempt on the board. The one that was there stays stored, and Undo brings it back.
func (s *State) takeUp(a attempt) {
	if a != s.attempt() {
		s.replace(a.position())
		s.help, s.saved = a.Help, attempt{}
	}
}

// attemptMeant returns the attempt that a link stands for. A link that sets only a puzzle means
// the latest work on it, as does an entry of the history whose queens have since been moved.
func (s *State) attemptMeant(given, queens string, revisited bool) attempt {
	same, found := s.latest(given, func(a attempt) bool { return a.Queens == queens })
	if found && queens != "" {
		return same
	}
	latest, found := s.latest(given, anyAttempt)
	if found && (queens == "" || revisited) {
		return latest
	}
	linked := attempt{N: s.N(), Given: given, Queens: queens, Help: latest.Help}
	own := linked.position().Own
	// If a stored attempt has all of the link's queens, they are the learner's own, and do not count as help.
	_, known := s.latest(given, func(a attempt) bool {
		held := a.position().Own
		return !slices.ContainsFunc(own, func(queen solver.Square) bool { return !slices.Contains(held, queen) })
	})
	if !known {
		linked.Help.Linked = max(latest.Help.Linked, len(own))
	}
	return linked
}

func (s *State) AddKeys(keys *link.Keys) {
	keys.Add("given", squareList(s.Given), "")
	keys.Add("queens", squareList(s.Own), "")
}

func squareList(squares []solver.Square) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = fmt.Sprintf("r%dc%d", square.Row, square.Col)
	}
	return link.List(names)
}

func readSquares(keys link.Reader, key string, n int, taken []solver.Square) []solver.Square {
	squares, exact := parseSquares(keys.Value(key), n, taken)
	if !exact {
		accepts := fmt.Sprintf("up to %d different squares from r0c0 to r%dc%[2]d", board.MostQueens(n), n-1)
		keys.Complain(key, accepts, words.Plural(len(squares), "queen"))
	}
	return squares
}

// parseSquares reads a list such as r3c1,r4c3, with any separators. It leaves out what
// is not a square of the board, is repeated or taken, or is one too many.
func parseSquares(list string, n int, taken []solver.Square) (squares []solver.Square, exact bool) {
	exact, most := true, board.MostQueens(n)
	for name := range strings.FieldsFuncSeq(strings.ReplaceAll(list, "r", ",r"), link.Separates) {
		rest, named := strings.CutPrefix(name, "r")
		row, col, _ := strings.Cut(rest, "c")
		square := solver.Square{Row: indexOrNone(row), Col: indexOrNone(col)}
		if !named || !square.On(n) || slices.Contains(taken, square) || slices.Contains(squares, square) || len(taken)+len(squares) == most {
			exact = false
		} else {
			squares = append(squares, square)
		}
	}
	return squares, exact
}

func indexOrNone(digits string) int {
	if index, err := strconv.Atoi(digits); err == nil {
		return index
	}
	return -1
}
