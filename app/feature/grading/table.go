package grading

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/layout"
)

// Table is how the lecturer has arranged the class's table.
type Table struct {
	Order    Order
	Reversed bool
	// Group, if set, is the only one of [State.Groups] to show, and Search a part of the names to show.
	Group, Search string
	Page          int64
}

// An Order is a column by which the table can be sorted. As an action it sorts by that column, or reverses the order if it does so already.
type Order string

const (
	ByName     Order = "Submission"
	ByLanguage Order = "Language"
	ByOutcome  Order = "Outcome"
	ByCause    Order = "Cause"
)

func (a Order) apply(s *State, _ *task.Effects) {
	s.Table.Order, s.Table.Reversed, s.Table.Page = a, s.Table.Order == a && !s.Table.Reversed, 1
}

// ShowGroup shows only one group, or everyone again if that group is on show.
type ShowGroup string

func (a ShowGroup) apply(s *State, _ *task.Effects) {
	if s.Table.Group == string(a) {
		a = ""
	}
	s.Table.Group, s.Table.Page = string(a), 1
}

type Search string

func (a Search) apply(s *State, _ *task.Effects) { s.Table.Search, s.Table.Page = string(a), 1 }

type TurnTo int64

func (a TurnTo) apply(s *State, _ *task.Effects) { s.Table.Page = int64(a) }

// Flagged is the group of all who need a person's look, whatever their cause.
const Flagged = "Needs a look"

// A Group is the part of the class that has one cause.
type Group struct {
	Name  string
	Count int
	// IsFault says that its programs are known to be at fault, so that there is something to teach again.
	IsFault bool
}

// Groups returns the groups that have members. The faults come first, from the commonest. The others keep their order as they grow.
func (s *State) Groups() (groups []Group) {
	count := func(name string, isFault bool) {
		at := slices.IndexFunc(groups, func(g Group) bool { return g.Name == name })
		if at < 0 {
			at, groups = len(groups), append(groups, Group{Name: name, IsFault: isFault})
		}
		groups[at].Count++
	}
	for _, one := range s.Submissions {
		if mark := one.MarkFor(s.Task); mark != nil {
			if mark.Outcome != judge.Unclear { // Those with no verdict are all among the flagged.
				count(mark.Cause, mark.IsFault())
			}
			if mark.Flag != "" {
				count(Flagged, false)
			}
		}
	}
	weight := func(g Group) int {
		if g.IsFault {
			return g.Count
		}
		return 0
	}
	slices.SortFunc(groups, func(a, b Group) int { return cmp.Or(weight(b)-weight(a), strings.Compare(a.Name, b.Name)) })
	return groups
}

const rowsPerPage = 50

// Rows returns the submissions on the table's page.
func (s *State) Rows() ([]*class.Submission, layout.Page) {
	group, search := s.Table.Group, strings.ToLower(strings.TrimSpace(s.Table.Search))
	rows := slices.DeleteFunc(s.sorted(s.Table.Order, s.Table.Reversed), func(one *class.Submission) bool {
		mark := one.MarkFor(s.Task)
		isInGroup := group == "" || mark != nil && (mark.Cause == group || group == Flagged && mark.Flag != "")
		return !isInGroup || !strings.Contains(strings.ToLower(one.Name), search)
	})
	page := layout.Page{Size: rowsPerPage, Total: int64(len(rows))}
	page.Number = min(s.Table.Page, page.Count())
	return rows[page.First()-1 : page.Last()], page
}

// outcomes are in the order of the table: the worst first, and last a submission with no mark.
var outcomes = []judge.Outcome{judge.Crashed, judge.Stopped, judge.Wrong, judge.Unclear, judge.Right, ""}

func (s *State) sorted(order Order, reversed bool) []*class.Submission {
	var none class.Mark
	sorted := slices.SortedStableFunc(slices.Values(s.Submissions), func(a, b *class.Submission) int {
		first := 0
		switch m, other := cmp.Or(a.MarkFor(s.Task), &none), cmp.Or(b.MarkFor(s.Task), &none); order {
		case ByLanguage:
			first = strings.Compare(a.Language.Title(), b.Language.Title())
		case ByOutcome:
			first = slices.Index(outcomes, m.Outcome) - slices.Index(outcomes, other.Outcome)
		case ByCause:
			first = strings.Compare(m.Cause, other.Cause)
		}
		if first != 0 {
			return first
		}
		return class.CompareNames(a.Name, b.Name)
	})
	if reversed {
		slices.Reverse(sorted)
	}
	return sorted
}
