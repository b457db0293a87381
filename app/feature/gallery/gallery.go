// Package gallery is the Solutions view: one chosen solution, and the page that it is on.
package gallery

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/trace"
)

type State struct {
	Search search.Search
	// Number is the number of the chosen solution, counting from 1.
	Number int64
	// OneOfEach keeps only the first solution of each class of rotations and reflections.
	OneOfEach bool
	Format    notation.Format

	cache     search.SolutionCache
	firsts    []int64 // the number of each class's first solution, once OneOfEach has needed them
	firstsRun int
}

// MaxListed is the largest board whose solutions are filtered or downloaded.
const MaxListed = 12

// farthest limits a solution's number, so that page numbers cannot overflow. No search gets this far.
const farthest = 1_000_000_000_000

// SetSearch starts afresh on a board of another size, or else takes up the search's index.
func (s *State) SetSearch(next search.Search, fx *task.Effects) {
	if next.N() != s.Search.N() {
		*s = State{Search: next, Number: 1, Format: cmp.Or(s.Format, Formats[0])}
		return
	}
	s.Search, s.cache = next, search.SolutionCache{}
	total, _ := next.Total()
	s.endAt(total, fx)
}

// endAt goes back to the last solution if a link asked for one past the total, which is now known.
func (s *State) endAt(total int64, fx *task.Effects) {
	if s.Number > total {
		fx.AddNotice(link.PastTheEnd("solution", 1, total, s.Number))
		s.Number = total
	}
}

// Open goes to a link's solution, filter and format.
func (s *State) Open(keys link.Reader, fx *task.Effects) {
	total, known := s.Search.Total()
	if !known {
		total = farthest
	}
	Choose(keys.Number("solution", 1, 1, max(total, 1))).apply(s, fx)
	Filter(keys.Flag("unique")).apply(s, fx)
	s.Format = link.Choice(keys, "format", Formats[0], Formats)
}

func (s *State) AddKeys(keys *link.Keys) {
	keys.Add("solution", s.Number, 1)
	keys.Add("unique", s.OneOfEach, false)
	keys.Add("format", s.Format, Formats[0])
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	own, taken := a.(action)
	if taken {
		own.apply(s, fx)
	}
	return taken
}

// Follow fetches the page's solutions. If the search has no index, it walks there
// from near, which may be any cursor of the same search.
func (s *State) Follow(near trace.Cursor, fx *task.Effects) { s.cache.Fill(s.numbers(), near, fx) }

func (s *State) Tasks() []task.Task {
	return []task.Task{s.cache.Task(func(progress search.Progress) task.Action { return sought(progress) }), s.firstsTask()}
}

type sought search.Progress

func (a sought) apply(s *State, fx *task.Effects) {
	total, ended := s.cache.Sought(search.Progress(a))
	if ended {
		s.endAt(total, fx)
	}
}

func (s *State) filtered() bool { return s.OneOfEach && s.firsts != nil }

// Page is the page that holds the chosen solution. If the total is not known, there
// is always one page more.
func (s *State) Page() layout.Page {
	page := layout.Page{Size: 24}
	if s.Search.N() > trace.MaxIndexed {
		page.Size = 8
	}
	place := s.Number - 1
	total, known := s.Search.Total()
	if s.filtered() {
		at, _ := slices.BinarySearch(s.firsts, s.Number)
		place, total = int64(min(at, len(s.firsts)-1)), int64(len(s.firsts))
	}
	page.Number, page.Total = place/page.Size+1, total
	if !known {
		page.Total, page.Endless = (page.Number+1)*page.Size, true
	}
	return page
}

// numbers lists the solutions on the page by number.
func (s *State) numbers() []int64 {
	page := s.Page()
	if s.filtered() {
		return s.firsts[page.First()-1 : page.Last()]
	}
	return page.Items()
}

func (s *State) Solutions() []search.Solution { return s.cache.GetAll(s.numbers()) }

// Chosen returns the chosen solution, which has no columns until it is found.
func (s *State) Chosen() search.Solution { return s.cache.Get(s.Number) }

// ChosenStep returns the step of the search that finds the chosen solution.
func (s *State) ChosenStep() int64 { return s.cache.StepOf(s.Number) }

// ChosenPlace is where the chosen solution is in the list on show, counting from 1.
func (s *State) ChosenPlace() int64 {
	return s.Page().First() + int64(slices.Index(s.numbers(), s.Number))
}

type Choose int64

func (a Choose) apply(s *State, fx *task.Effects) {
	s.Number = min(max(int64(a), 1), farthest)
	if total, known := s.Search.Total(); known && s.Number > max(total, 1) {
		s.Number = max(total, 1)
		fx.ShowToast(fmt.Sprintf("n = %d has %s.", s.Search.N(), words.Plural(total, "solution")))
	}
	if _, isFirst := slices.BinarySearch(s.firsts, s.Number); s.filtered() && !isFirst {
		s.OneOfEach = false
	}
}

// chooseAt chooses by place in the list on show, counting from 1.
func (s *State) chooseAt(place int64, fx *task.Effects) {
	number := min(max(place, 1), max(s.Page().Total, 1))
	if s.filtered() {
		number = s.firsts[number-1]
	}
	Choose(number).apply(s, fx)
}

// Browse moves on or back by some solutions.
type Browse int64

func (a Browse) apply(s *State, fx *task.Effects) { s.chooseAt(s.ChosenPlace()+int64(a), fx) }

// TurnPage goes to the first solution of a page.
type TurnPage int64

func (a TurnPage) apply(s *State, fx *task.Effects) {
	if page := s.Page(); int64(a) != page.Number {
		s.chooseAt((int64(a)-1)*page.Size+1, fx)
	}
}

// ChooseAny goes to another solution, at random.
type ChooseAny struct{}

func (ChooseAny) apply(s *State, fx *task.Effects) {
	if page := s.Page(); !page.Endless && page.Total > 1 {
		s.chooseAt((s.ChosenPlace()+fx.Random().Int64N(page.Total-1))%page.Total+1, fx)
	}
}
