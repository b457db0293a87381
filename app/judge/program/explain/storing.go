package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/notation"
)

// sharedRows explains a grid whose rows are one list.
func (q *inquiry) sharedRows() *Finding {
	for _, variable := range q.Variables {
		for i := 1; i < len(variable.Changes); i++ {
			old, now := q.Values[variable.Changes[i-1].Value], q.Values[variable.Changes[i].Value]
			isGrid := old.Shared && now.Shared && len(now.Items) >= q.N && len(old.Items) == len(now.Items)
			if !isGrid || len(q.Values[now.Items[0]].Items) < q.N || !q.isWrittenThrough(variable, variable.Changes[i]) {
				continue
			}
			made, write, name := q.FirstMade(variable.Changes[i-1]), variable.Changes[i].Event, words.Code(variable.Name)
			f := &Finding{Certain: true, Complete: true}
			f.say("Every row of %s is {strong:the same list}: line %d puts one list in it again and again. So %s on line %d writes to every row at once. Make a new list for each row.",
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

// isWrittenThrough reports whether a change was made by assigning to an item of the variable, under any of its names.
// That tells a grid with shared rows from a list of results that holds the working board several times.
func (q *inquiry) isWrittenThrough(variable *runlog.Variable, change runlog.Change) bool {
	return slices.ContainsFunc(q.Site(change.Event).Writes, func(name string) bool {
		written := q.Resolve(q.Events[change.Event].Frame, name)
		return written == variable || written != nil && written.At(q.NextLine(change.Event)) == change.Value
	})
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
			items := q.Values[stored.Value].Items
			grew := len(items) == 1 && q.Values[before.Value].IsSequence() && len(q.Values[before.Value].Items) == 0
			if !grew || len(q.Values[after.Value].Items) != 1 || !q.IsSolution(items[0]) {
				continue
			}
			name := words.Code(variable.Name)
			place, old, now := q.Difference(variable, stored.Event, after.Event)
			f := &Finding{Certain: true, Complete: true}
			f.say("Line %d stores a correct board in %s, but {strong:not a copy} of it. When line %d continues the search, the stored board changes too: %s goes from %s to %s. Store a copy, and copy its rows too if they are lists.",
				q.LineOf(stored.Event), name, q.LineOf(after.Event), words.Code(place), q.quoteValue(old), q.quoteValue(now))
			q.note(f, q.SiteOf(stored.Event), "stores no copy")
			frame := q.Events[stored.Event].Frame
			for _, write := range q.Sources(q.SiteOf(stored.Event), frame, stored.Event-1) {
				if write > q.Frames[frame].Start {
					q.blameAt(f, write)
				}
			}
			q.note(f, q.SiteOf(after.Event), "changes the stored board")
			f.point(theMoment, after.Event, "The board in %s changes when the search changes its own board.", name).Variable = variable.Name
			f.point("Show where it was stored", stored.Event, "The board is right when it is stored.").Variable = variable.Name
			return f
		}
	}
	return nil
}

// storedTooEarly explains a search that stops going deeper, and takes a board that is not full for a result.
func (q *inquiry) storedTooEarly() *Finding {
	lacksQueens := slices.ContainsFunc(q.checked.Boards, func(b notation.Board) bool { return len(b.Queens) < q.N })
	if !lacksQueens && q.checked.Count == 0 && q.checked.Report.Invalid == 0 || len(q.Meant.Tries) == 0 {
		return nil
	}
	if slices.ContainsFunc(q.Meant.Moves, func(move infer.Move) bool { return len(move.Queens) >= q.N }) {
		return nil
	}
	for i := range q.Meant.Tries {
		try := &q.Meant.Tries[i]
		if try.Placed < 0 {
			continue
		}
		call := q.RecursiveCall(try)
		if call < 0 || i+1 < len(q.Meant.Tries) && q.Meant.Tries[i+1].Start < q.Frames[call].End {
			continue
		}
		if q.Depth(call) > len(try.Queens)+1 {
			return nil // The calls are deeper than the queens that we see, so we have misread the board.
		}
		test := q.Next(runlog.Test, q.Frames[call].Start, q.Frames[call].End)
		next := q.Next(runlog.Line, test, q.Frames[call].End)
		if test < 0 || next < 0 || !q.Controls(test, next) || q.Site(next).Kind == runlog.LoopSite || q.Next(runlog.NewTurn, q.Frames[call].Start, next) >= 0 {
			continue
		}
		queens := words.Plural(len(try.Queens)+1, "queen")
		f := &Finding{Certain: true}
		f.say("The search ends {strong:too early}, with %s on the board: on line %d, %s. So %s is run for a board that is not full.",
			queens, q.LineOf(test), q.describe(test), q.quoteAt(next))
		q.blameAt(f, test)
		q.blameDepth(f, call)
		q.note(f, q.SiteOf(next), "with "+queens)
		f.point(theMoment, next, "The program treats this board as finished, with only %s.", queens)
		return f
	}
	return nil
}

// blameDepth marks the calls that set a recursion's parameters: the recursive
// call, and the outermost call too if it passes no 0.
func (q *inquiry) blameDepth(f *Finding, frame int) {
	root := frame
	for q.SameFunctionCaller(root) >= 0 {
		root = q.SameFunctionCaller(root)
	}
	if !q.HasArgument(root, "0") {
		q.blame(f, q.Frames[root].CallSite)
	}
	q.blame(f, q.Frames[frame].CallSite)
}
