package walkthrough

import (
	"slices"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// solutionList is the pane of the solutions found so far.
type solutionList struct {
	cache search.SolutionCache
	// page is the one that the user turned to, or 0 to follow the search. It holds
	// until their next move along the timeline.
	page        int64
	turnedAfter int
	// revealed is how many of the page's cards are drawn so far.
	revealed int64
	// cards is replaced only when it changes, since go-app compares an unchanged slice at no cost.
	cards     []search.Solution
	revealRun int
}

// cardsPerFrame is how many new cards are drawn in one frame. Each takes about a millisecond, so after a long
// seek the list catches up over several frames.
const cardsPerFrame = 4

// SolutionsPage is the page of the solutions found so far that is on show.
func (s *State) SolutionsPage() layout.Page {
	page := layout.Page{Size: cardsPerFrame, Total: s.shown().Step().Found}
	if s.Cursor.N() <= 8 {
		page.Size = 100
	}
	page.Number = page.Count()
	if s.solutions.page > 0 && s.solutions.turnedAfter == s.UserMoves {
		page.Number = min(s.solutions.page, page.Number)
	}
	return page
}

type TurnSolutions int64

func (a TurnSolutions) apply(s *State, _ *task.Effects) {
	s.solutions.page, s.solutions.turnedAfter = max(int64(a), 1), s.UserMoves
	if page := s.SolutionsPage(); page.Number == page.Count() {
		s.solutions.page = 0
	}
}

// followSolutions reveals the next cards, and fetches their solutions.
func (s *State) followSolutions(shown bool, fx *task.Effects) {
	list, page := &s.solutions, s.SolutionsPage()
	var cards int64
	if shown {
		cards = page.Last() - page.First() + 1
	}
	list.revealed, list.revealRun = min(list.revealed+cardsPerFrame, cards), 0
	if list.revealed < cards {
		list.revealRun = fx.NewRun()
	}
	numbers := page.Items()[:list.revealed]
	list.cache.Fill(numbers, s.Cursor, fx)
	unchanged := slices.EqualFunc(list.cards, numbers, func(card search.Solution, number int64) bool {
		return card.Number == number && card.Columns != nil
	})
	if !unchanged {
		list.cards = list.cache.GetAll(numbers)
	}
}

func (l *solutionList) tasks() []task.Task {
	return []task.Task{
		task.After(l.revealRun, time.Second/timeline.FrameRate, revealNextCards{}),
		l.cache.Task(func(progress search.Progress) task.Action { return solutionSought(progress) }),
	}
}

// revealNextCards changes nothing itself: every update ends in Follow, which reveals more cards.
type revealNextCards struct{}

func (revealNextCards) apply(*State, *task.Effects) {}

type solutionSought search.Progress

func (a solutionSought) apply(s *State, _ *task.Effects) {
	s.solutions.cache.Sought(search.Progress(a))
}

// Output is what the program has stored so far, as the Solutions pane shows it.
type Output struct {
	Title, Tally string
	Boards       []search.Solution
	// Found counts the boards, and AtLatest says that the last has just been stored.
	Found    int64
	AtLatest bool
	// Waiting counts the places on this page for the boards that are still to come.
	Waiting int64
	// Note says why there are no boards, or what is odd about them.
	Note string
}

func (s *State) Output() Output {
	cursor := s.shown()
	step := cursor.Step()
	out := Output{Title: "Solutions", Tally: words.Number(step.Found), Boards: s.solutions.cards, Found: step.Found, AtLatest: step.Kind == trace.Solution}
	page := s.SolutionsPage()
	out.Waiting = page.Number*page.Size - page.Last()
	if last, ok := cursor.Last(); ok {
		if last.Found > 0 { // “0 of 0” would give away that there is none.
			out.Tally += " of " + words.Number(last.Found)
		}
		out.Waiting = min(out.Waiting, last.Found-step.Found)
	}
	out.Tally += " found"
	if s.Mistake != "" {
		out.Title = "Its output" // A faulty program may store false boards, and miss true ones.
	}
	switch {
	case step.Kind == trace.Throw:
		out.Note = s.Listing().BadIndex().Then
	case step.Found == 0 && search.Finished(cursor):
		out.Note = "The search has ended, and found none."
	case step.Found == 0 && out.Waiting == 0:
		out.Note = "None so far."
	case step.Found > 0 && s.Mistake == trace.NoCopy:
		out.Note = "None of these is a copy: each is the board that the search still uses."
		out.Boards = slices.Clone(out.Boards)
		for i := range out.Boards {
			out.Boards[i].Columns = append(solver.Solution{}, step.Columns()...)
		}
	}
	return out
}
