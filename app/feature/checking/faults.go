package checking

import (
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
)

// A Fault is one kind of wrong board, with a page of them.
type Fault struct {
	List   judge.List
	Page   layout.Page
	Boards []FaultyBoard
}

// A FaultyBoard is a board that a verdict shows, and why.
type FaultyBoard struct {
	Scene board.Scene // with N = 0 if the board is too large to draw
	Line  int         // in the text; 0 for a missing solution
	Note  string
}

// Faults returns the verdict's invalid boards, its duplicates and its missing solutions.
func (s *State) Faults() (faults [3]Fault) {
	for i, list := range []judge.List{s.Verdict.InvalidBoards, s.Verdict.DuplicateBoards, s.Verdict.MissingBoards} {
		f := Fault{List: list, Page: layout.Page{Size: 12, Total: int64(list.Len())}}
		f.Page.Number = min(max(s.pages[i], 1), f.Page.Count())
		for _, k := range f.Page.Items() {
			shown := list.At(int(k - 1))
			scene := board.Scene{N: max(shown.Size, 1), Queens: shown.Queens()}
			if !shown.CanBeDrawn() {
				scene = board.Scene{}
			} else if len(scene.Queens) <= board.MostQueens(scene.N) { // A board full of queens would be all lines.
				board.MarkClashes(&scene)
			}
			f.Boards = append(f.Boards, FaultyBoard{scene, shown.Line, shown.Note})
		}
		faults[i] = f
	}
	return faults
}

// TurnFaults shows another page of one of the [State.Faults].
type TurnFaults struct {
	Kind int
	Page int64
}

func (a TurnFaults) apply(s *State, _ *task.Effects) { s.pages[a.Kind] = a.Page }
