package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// This file is about things that should be kept apart, and are shared or done twice.

// sharedRows explains a grid whose rows are one list.
func (q *inquiry) sharedRows() *Finding {
	for _, variable := range q.Variables {
		for i := 1; i < len(variable.Changes); i++ {
			old, now := q.Values[variable.Changes[i-1].Value], q.Values[variable.Changes[i].Value]
			isGrid := old.Shared && now.Shared && len(now.Items) >= q.N && len(old.Items) == len(now.Items)
			if !isGrid || len(q.Values[now.Items[0]].Items) < q.N {
				continue
			}
			made, write, name := variable.Changes[i-1].Event, variable.Changes[i].Event, words.Code(variable.Name)
			f := &Finding{Cause: "All the rows of the board are one", Certain: true, Complete: true}
			f.say("Every row of %s is {strong:the same list}: line %d gives it one list for all of them. So %s on line %d writes to every row at once. Make a new list for each row.",
				name, q.LineOf(made), q.quoteAt(write), q.LineOf(write))
			q.note(f, q.SiteOf(made), "one list for every row")
			q.note(f, q.SiteOf(write), "writes to every row")
			f.point(theMoment, write, "One write changes every row of %s.", name).Variable = variable.Name
			f.point("Show where it was made", made, "The rows of %s are one list.", name).Variable = variable.Name
			return f
		}
	}
	return nil
}

// changedAfterStored explains a solution that was put in a list, and changed there.
func (q *inquiry) changedAfterStored() *Finding {
	boards := q.checked.Boards
	differs := func(other notation.Board) bool { return !slices.Equal(other.Queens, boards[0].Queens) }
	// If the answer has varied boards with solutions among them, it was not taken from the list that changed.
	if q.checked.Report.Invalid+q.checked.Report.Duplicate == 0 || q.checked.Valid() > 0 && slices.ContainsFunc(boards, differs) {
		return nil
	}
	for _, variable := range q.Variables {
		for i := 1; i+1 < len(variable.Changes); i++ {
			before, stored, after := variable.Changes[i-1], variable.Changes[i], variable.Changes[i+1]
			// An array in C has its full length from the start, and its items are empty until then.
			had, items, later := q.Values[before.Value].Items, q.Values[stored.Value].Items, q.Values[after.Value].Items
			gotFirst := len(items) == 1 && len(had) == 0 || len(items) > 0 && len(had) == len(items) && q.Values[had[0]].Items == nil
			if !gotFirst || len(later) != len(items) || later[0] == items[0] || !q.IsSolution(items[0]) {
				continue
			}
			name := words.Code(variable.Name)
			f := &Finding{Cause: "A solution is stored without a copy", Certain: true, Complete: true}
			f.say("Line %d stores a correct board in %s, but {strong:not a copy} of it. When line %d continues the search, the stored board changes too. Store a copy, and copy its rows too if they are shared.",
				q.LineOf(stored.Event), name, q.LineOf(after.Event))
			q.note(f, q.SiteOf(stored.Event), "stores no copy")
			q.note(f, q.SiteOf(after.Event), "changes the stored board")
			f.point(theMoment, after.Event, "The board in %s changes when the search changes its own board.", name).Variable = variable.Name
			f.point("Show where it was stored", stored.Event, "The board is right when it is stored.").Variable = variable.Name
			return f
		}
	}
	return nil
}

// everyOrder explains solutions that come several times, because the search puts the same queens down in several orders.
func (q *inquiry) everyOrder() *Finding {
	if q.checked.Report.Invalid > 0 || q.checked.Report.Duplicate == 0 && q.checked.Count <= q.checked.Expected() {
		return nil
	}
	first := map[string][]solver.Square{}
	for _, move := range q.Meant.Moves {
		key, turn := infer.Key(move.Queens), q.Events[move.Event].Turn
		if first[key] == nil {
			first[key] = move.Queens
		}
		if slices.Equal(first[key], move.Queens) || turn < 0 || q.Turns[turn].Outer < 0 || q.Turns[q.Turns[turn].Outer].Frame != q.Turns[turn].Frame {
			continue
		}
		f, rows := &Finding{Cause: "The same queens are placed in every order", Certain: true, HasNoSmallFix: true}, q.Turns[q.Turns[turn].Outer].Loop
		f.say("The loops on line %d and line %d try every square for every queen, so the same queens are placed {strong:in every order}. Let each call fill one row.",
			q.Sites[rows].Line, q.Sites[q.Turns[turn].Loop].Line)
		q.blame(f, rows, q.Turns[turn].Loop)
		f.point(theMoment, move.Event, "The search has had these queens before, in another order.")
		return f
	}
	return nil
}

// sharedLoopVariable explains a loop whose variable is changed by a deeper call.
func (q *inquiry) sharedLoopVariable() *Finding {
	const mostTurns = 5000
	for _, turn := range q.Turns[:min(len(q.Turns), mostTurns)] {
		for _, name := range q.Sites[turn.Loop].Writes {
			variable := q.Resolve(turn.Frame, name)
			if variable == nil || variable.Frame == turn.Frame || turn.End == len(q.Events) || variable.At(turn.Start) == variable.At(turn.End) {
				continue
			}
			change := variable.Changes[variable.ChangeAt(turn.End)]
			deeper := q.Events[change.Event].Frame
			if deeper <= turn.Frame {
				continue
			}
			for q.Frames[deeper].Caller > turn.Frame {
				deeper = q.Frames[deeper].Caller
			}
			call, code := q.Frames[deeper], words.Code(name)
			f := &Finding{Cause: "All calls share one loop variable"}
			f.say("All calls {strong:share} one %s, the variable of the loop on line %d. It is %s before the call on line %d, and %s after it, because line %d changes it in a deeper call. Give each call its own variable.",
				code, q.Sites[turn.Loop].Line, q.quoteValue(variable.At(call.Start)), q.Sites[call.CallSite].Line, q.quoteValue(change.Value), q.LineOf(change.Event))
			q.note(f, turn.Loop, "one "+name+" for all calls")
			q.blameAt(f, change.Event)
			q.note(f, call.CallSite, "changes "+name)
			f.point(theMoment, call.End, "After the call returns, %s has a different value.", code).Variable = name
			f.point("Show where it was changed", change.Event, "A deeper call changes %s.", code).Variable = name
			return f
		}
	}
	return nil
}
