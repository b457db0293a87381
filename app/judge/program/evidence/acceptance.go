package evidence

import (
	"maps"
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/board"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

// An Acceptance is an attacked square that got a queen.
type Acceptance struct {
	Attack solver.Attack
	// The program tested the square from Start up to End.
	Start, End int
	// AttackerPlaced is the event at which the attacking queen came.
	AttackerPlaced int
	Try            *board.Try // nil if no loop goes through the squares
}

// FirstAcceptance finds the first clash on the way to a full board that the answer has, or to any if it only counts.
func (r *Run) FirstAcceptance(verdict answer.Verdict) (Acceptance, bool) {
	given := map[string]bool{}
	for _, invalid := range verdict.Report.FirstInvalid {
		for symmetry := range board.Symmetries {
			given[board.Key(symmetry.Apply(invalid.Queens, r.N))] = true
		}
	}
	moves := r.Meant.Moves
	isWrongBoard := func(move board.Move) bool { return len(move.Queens) == r.N && !shape.IsPeaceful(move.Queens) }
	full := slices.IndexFunc(moves, func(move board.Move) bool { return isWrongBoard(move) && given[board.Key(move.Queens)] })
	if full < 0 {
		// A program may place its last queen before it tests her. One that goes on from a clash has accepted it.
		// One that counts too many has too, unless its loop refuses nothing and leaves the test to the call.
		countsClashes := verdict.Count > verdict.Expected && (len(r.Meant.Tries) == 0 || r.Meant.Refuses())
		full = slices.IndexFunc(moves, func(move board.Move) bool {
			return isWrongBoard(move) && (len(r.Meant.Tries) > 0 && !shape.IsPeaceful(move.Queens[:r.N-1]) || countsClashes)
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
		a := Acceptance{Attack: attacks[0], Start: moves[move].Event, End: r.VisitEnd(move) - 1}
		a.AttackerPlaced = moves[placedAt(slices.Index(queens, a.Attack.From)+1)].Event
		if try := r.TryAt(a.Start); try != nil && try.Square == queen {
			a.Try, a.Start, a.End = try, try.Start, moves[move].Event
			if call := r.RecursiveCall(try); call >= 0 && r.Next(runlog.Test, a.Start, a.End) < 0 {
				a.End = r.Frames[call].Start
			}
		}
		return a, true
	}
	return Acceptance{}, false
}

// lineKinds is a set of kinds of line.
type lineKinds uint8

func kindsOf(attacks []solver.Attack) lineKinds {
	var kinds lineKinds
	for _, attack := range attacks {
		kinds |= 1 << attack.Along
	}
	return kinds
}

// guards returns, for each test that has refused a square, the kinds of attack that all its refusals
// had in common. It also returns the kinds that were let through.
func (r *Run) guards() (map[int]lineKinds, lineKinds) {
	common := map[int]lineKinds{}
	var missed lineKinds
	for _, try := range r.Meant.Tries {
		kinds := kindsOf(solver.Attackers(try.Queens, try.Square))
		if try.Placed >= 0 {
			missed |= kinds
		} else if d, isTested := r.Decide(try.Start, try.End); isTested {
			if earlier, isKnown := common[r.SiteOf(d.Inner)]; isKnown {
				kinds &= earlier
			}
			common[r.SiteOf(d.Inner)] = kinds
		}
	}
	return common, missed
}

// RefusingTests returns the sites of the tests that have refused a square, in the order of the text.
func (r *Run) RefusingTests() []int {
	common, _ := r.guards()
	return slices.Sorted(maps.Keys(common))
}

// Suspects returns the tests that should have refused a square, the likeliest first. A test whose
// refusals all have a kind of attack that is never let through does its job, and is left out.
func (r *Run) Suspects(a Acceptance) []int {
	common, missed := r.guards()
	functions := map[int]bool{}
	for event := a.Start + 1; event < a.End; event++ {
		if r.Events[event].Kind == runlog.Call {
			functions[r.Events[event].Site] = true
		}
	}
	var suspects []int
	for site, test := range r.Sites {
		if test.Kind != runlog.TestSite || r.Sites[r.Statement(site)].Kind == runlog.LoopSite && len(r.KeysOf(site)) == 0 {
			continue
		}
		isInline := r.Within(site, a.Try.Loop) && test.Line <= r.LineOf(a.End)
		if (isInline || functions[r.Enclosing(site, runlog.FunctionSite)]) && common[site]&^missed == 0 && !r.isRelay(site, a) {
			suspects = append(suspects, site)
		}
	}
	rank := func(site int) int {
		switch kinds, hasRefused := common[site]; {
		case kinds == 1<<a.Attack.Along:
			return 0
		case !hasRefused && len(r.KeysOf(site)) > 0:
			return 1
		case kinds == 0:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(suspects, func(x, y int) int { return rank(x) - rank(y) })
	return suspects
}

// RunsOf returns the events at which a test was made for an acceptance.
func (r *Run) RunsOf(site int, a Acceptance) []int {
	var events []int
	for event := a.Start; event < a.End; event++ {
		if r.Events[event].Kind == runlog.Test && r.Events[event].Site == site {
			events = append(events, event)
		}
	}
	return events
}

// isRelay reports whether a test only passes on what other tests have found.
func (r *Run) isRelay(site int, a Acceptance) bool {
	return slices.ContainsFunc(r.RunsOf(site, a), func(test int) bool { return r.TestBehind(a.Start, test) >= 0 })
}

// LooksAtAttacker reports whether a test looks into a board at the attacker's square, or into a list at her place in it.
func (r *Run) LooksAtAttacker(test int, a Acceptance) bool {
	first := r.Meant.Form.FirstRow
	for _, reading := range r.Readings {
		first = max(first, reading.Form.FirstRow)
	}
	from := a.Attack.From
	return slices.ContainsFunc(r.Lookups(test), func(l Lookup) bool {
		var keys []int
		for _, key := range l.Keys {
			index, _ := r.Values[key].Int()
			keys = append(keys, index-first)
		}
		return slices.Equal(keys, []int{from.Row, from.Col}) || !r.IsGrid(l, test) && keys[0] == slices.Index(a.Try.Queens, from)
	})
}

// IsGrid reports whether a lookup goes into a list of rows.
func (r *Run) IsGrid(l Lookup, event int) bool {
	items := r.Values[l.Variable.At(event)].Items
	return len(items) >= r.N && (len(r.Values[items[0]].Items) >= r.N || len(r.Values[items[0]].Text) >= r.N)
}
