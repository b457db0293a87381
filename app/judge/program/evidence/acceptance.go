package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// An Acceptance is an attacked square that got a queen.
type Acceptance struct {
	Attack solver.Attack
	// The program tested the square from Start up to End.
	Start, End int
	// AttackerPlaced is the event at which the attacking queen came.
	AttackerPlaced int
	Try            *infer.Try // nil if no loop goes through the squares
}

// FirstAcceptance finds the first attacked square that got a queen on the way to an
// invalid full board. It prefers a board that is in the program's answer.
func (c *Case) FirstAcceptance(checked answer.Checked) (Acceptance, bool) {
	given := map[string]bool{}
	for _, invalid := range checked.Report.FirstInvalid {
		for symmetry := range infer.Symmetries {
			given[infer.Key(symmetry.Apply(invalid.Queens, c.N))] = true
		}
	}
	moves := c.Meant.Moves
	isWrongBoard := func(move infer.Move) bool { return len(move.Queens) == c.N && !board.IsPeaceful(move.Queens) }
	full := slices.IndexFunc(moves, func(move infer.Move) bool { return isWrongBoard(move) && given[infer.Key(move.Queens)] })
	if full < 0 {
		// A full board with a clash proves nothing by itself, since a program may place a queen and then test it.
		// It has accepted the clash if it went on from it to another row, or if it counts too many solutions,
		// unless its loop refuses nothing and leaves the test to the recursive call.
		countsClashes := checked.Count > checked.Expected() && (len(c.Meant.Tries) == 0 || c.Meant.Refuses())
		full = slices.IndexFunc(moves, func(move infer.Move) bool {
			return isWrongBoard(move) && (len(c.Meant.Tries) > 0 && !board.IsPeaceful(move.Queens[:c.N-1]) || countsClashes)
		})
	}
	if full < 0 {
		return Acceptance{}, false
	}
	queens := moves[full].Queens
	placedAt := func(count int) int {
		move := full
		for move > 0 && IsPartOf(queens[:count], moves[move-1].Queens) {
			move--
		}
		return move
	}
	for i, queen := range queens {
		attacks := solver.Attackers(queens[:i], queen)
		if len(attacks) == 0 {
			continue
		}
		move := placedAt(i + 1)
		a := Acceptance{Attack: attacks[0], Start: moves[move].Event, End: c.VisitEnd(move) - 1}
		a.AttackerPlaced = moves[placedAt(slices.Index(queens, a.Attack.From)+1)].Event
		if try := c.TryAt(a.Start); try != nil && try.Square == queen {
			a.Try, a.Start, a.End = try, try.Start, moves[move].Event
			if call := c.RecursiveCall(try); call >= 0 && c.Next(runlog.Test, a.Start, a.End) < 0 {
				a.End = c.Frames[call].Start
			}
		}
		return a, true
	}
	return Acceptance{}, false
}

type lineKinds uint8

func kindsOf(attacks []solver.Attack) lineKinds {
	var kinds lineKinds
	for _, attack := range attacks {
		kinds |= 1 << attack.Along
	}
	return kinds
}

// guards returns, for each test that has refused a square, the kinds of attack that all its refused squares
// had in common. It also returns the kinds of attack on the squares that were accepted.
func (c *Case) guards() (map[int]lineKinds, lineKinds) {
	common := map[int]lineKinds{}
	var missed lineKinds
	for _, try := range c.Meant.Tries {
		kinds := kindsOf(solver.Attackers(try.Queens, try.Square))
		if try.Placed >= 0 {
			missed |= kinds
		} else if d, isTested := c.Decide(try.Start, try.End); isTested {
			if earlier, isKnown := common[c.SiteOf(d.Inner)]; isKnown {
				kinds &= earlier
			}
			common[c.SiteOf(d.Inner)] = kinds
		}
	}
	return common, missed
}

// Suspects returns the tests that should have refused an accepted square, the likeliest first. A test is left out
// if it guards against a kind of attack that was never let through, since it does its job.
func (c *Case) Suspects(a Acceptance) []int {
	common, missed := c.guards()
	functions := map[int]bool{}
	for event := a.Start + 1; event < a.End; event++ {
		if c.Events[event].Kind == runlog.Call {
			functions[c.Events[event].Site] = true
		}
	}
	var suspects []int
	for site, test := range c.Sites {
		if test.Kind != runlog.TestSite || c.Sites[c.Statement(site)].Kind == runlog.LoopSite && len(c.KeysOf(site)) == 0 {
			continue
		}
		isInline := c.Within(site, a.Try.Loop) && test.Line <= c.LineOf(a.End)
		if (isInline || functions[c.Enclosing(site, runlog.FunctionSite)]) && common[site]&^missed == 0 && !c.isRelay(site, a) {
			suspects = append(suspects, site)
		}
	}
	rank := func(site int) int {
		switch kinds, hasRefused := common[site]; {
		case kinds == 1<<a.Attack.Along:
			return 0
		case !hasRefused && len(c.KeysOf(site)) > 0:
			return 1
		case kinds == 0:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(suspects, func(x, y int) int { return rank(x) - rank(y) })
	return suspects
}

// RunsOf returns the events at which a test was run while the accepted square was considered.
func (c *Case) RunsOf(site int, a Acceptance) []int {
	var events []int
	for event := a.Start; event < a.End; event++ {
		if c.Events[event].Kind == runlog.Test && c.Events[event].Site == site {
			events = append(events, event)
		}
	}
	return events
}

// isRelay reports whether a test only passes on what other tests have found.
func (c *Case) isRelay(site int, a Acceptance) bool {
	return slices.ContainsFunc(c.RunsOf(site, a), func(test int) bool { return c.TestBehind(a.Start, test) >= 0 })
}

// LooksAtAttacker reports whether a test looks at the attacking queen: at its square in a grid, or at its entry in a list.
func (c *Case) LooksAtAttacker(test int, a Acceptance) bool {
	first := c.Meant.Form.FirstRow
	for _, reading := range c.Readings {
		first = max(first, reading.Form.FirstRow)
	}
	from := a.Attack.From
	return slices.ContainsFunc(c.Lookups(test), func(l Lookup) bool {
		var keys []int
		for _, key := range l.Keys {
			index, _ := c.Values[key].Int()
			keys = append(keys, index-first)
		}
		return slices.Equal(keys, []int{from.Row, from.Col}) || !c.IsGrid(l, test) && keys[0] == slices.Index(a.Try.Queens, from)
	})
}

func (c *Case) IsGrid(l Lookup, event int) bool {
	items := c.Values[l.Variable.At(event)].Items
	return len(items) >= c.N && (len(c.Values[items[0]].Items) >= c.N || len(c.Values[items[0]].Text) >= c.N)
}
