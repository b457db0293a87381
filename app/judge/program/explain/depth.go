package explain

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

const mostFrames = 2000

// wrongStride explains a recursion that does not advance by one row: each call changes the
// number that the base case tests by the same amount, but not by 1.
func (q *inquiry) wrongStride() *Finding {
	var calls []int
	for frame := range q.Frames[:min(len(q.Frames), mostFrames)] {
		isSameFunction := len(calls) == 0 || q.Frames[frame].Function == q.Frames[calls[0]].Function
		if q.SameFunctionCaller(frame) >= 0 && isSameFunction {
			calls = append(calls, frame)
		}
	}
	if len(calls) == 0 {
		return nil
	}
	first := q.Frames[calls[0]]
	test := q.Next(runlog.Test, first.Start, first.End)
	if test < 0 || q.Events[test].Frame != calls[0] || len(q.Operands(test)) == 0 {
		return nil
	}
	name := q.Site(q.Operands(test)[0]).Text
	stride, isNumber := q.stride(calls[0], name)
	isSteady := !slices.ContainsFunc(calls, func(call int) bool { other, _ := q.stride(call, name); return other != stride })
	if !isNumber || !isSteady || stride == 1 || stride == -1 || stride == 0 && q.standsForSize(test, name) {
		return nil
	}
	value, _ := q.First(q.Own(calls[0], name)).Int()
	f := &Finding{}
	change := fmt.Sprintf("changes %s from %s to %s", words.Code(name), words.Signed(value-stride), words.Signed(value))
	if stride == 0 {
		change = fmt.Sprintf("leaves %s at %s", words.Code(name), words.Signed(value))
	}
	f.say("Each call should go {strong:one step further}, but %s on line %d %s.", q.quote(first.CallSite), q.Sites[first.CallSite].Line, change)
	q.blame(f, first.CallSite, q.SiteOf(test))
	f.point(theMoment, first.Start, "This call is for %s = %d.", words.Code(name), value).Variable = name
	return f
}

// depthOverwritten explains a call that changes the parameter which its base case tests, and goes on with its loop.
func (q *inquiry) depthOverwritten() *Finding {
	for frame, call := range q.Frames[:min(len(q.Frames), mostFrames)] {
		if q.SameFunctionCaller(frame) != call.Caller || q.Events[call.Start].Turn < 0 {
			continue
		}
		turn := q.Turns[q.Events[call.Start].Turn]
		goesOn := turn.Frame == call.Caller && turn.End < len(q.Events) && q.SiteOf(turn.End) == turn.Loop
		depth := q.baseCaseParameter(turn.Frame)
		if !goesOn || depth == nil || q.Sites[turn.Loop].Mentions(depth.Name) || depth.At(turn.Start) == depth.At(turn.End) {
			continue
		}
		write, name := depth.Changes[depth.ChangeAt(turn.Start)+1].Event, words.Code(depth.Name)
		f := &Finding{}
		f.say("%s on line %d {strong:changes this call's own} %s. A turn of the loop on line %d starts with %s = %s, and leaves it at %s for the squares that follow.",
			q.quoteAt(write), q.LineOf(write), name, q.Sites[turn.Loop].Line, name, q.quoteValue(depth.At(turn.Start)), q.quoteValue(depth.At(turn.End)))
		if stride, isNumber := q.stride(frame, depth.Name); isNumber && stride == 0 {
			f.say("The deeper call gets the old value.")
		}
		q.note(f, q.SiteOf(write), "changes "+depth.Name)
		q.blame(f, call.CallSite)
		f.point(theMoment, write, "This changes %s for the rest of this call.", name).Variable = depth.Name
		f.point("Show where it stays", turn.End, "The loop continues, but %s has changed.", name).Variable = depth.Name
		return f
	}
	return nil
}

// baseCaseParameter returns the numeric parameter that a call's first test looks at first, such as r in r == n, or nil.
func (q *inquiry) baseCaseParameter(frame int) *runlog.Variable {
	call := q.Frames[frame]
	test := q.Next(runlog.Test, call.Start, call.End)
	if test < 0 || q.Events[test].Frame != frame || len(q.Operands(test)) == 0 || q.Enclosing(q.SiteOf(test), runlog.LoopSite) >= 0 {
		return nil
	}
	variable := q.Own(frame, q.Site(q.Operands(test)[0]).Text)
	if variable == nil || !q.IsParameter(variable) || q.First(variable).Kind != recording.Int {
		return nil
	}
	return variable
}

// stride returns by how much a call's parameter differs from its caller's.
func (q *inquiry) stride(call int, name string) (int, bool) {
	own, outer := q.Own(call, name), q.Own(q.SameFunctionCaller(call), name)
	if own == nil || outer == nil || !q.IsParameter(own) {
		return 0, false
	}
	to, isInt := q.First(own).Int()
	from, _ := q.First(outer).Int()
	return to - from, isInt
}

// standsForSize reports whether a variable holds n at a test, in which case it is meant to be the same in every call.
func (q *inquiry) standsForSize(test int, name string) bool {
	value, _ := q.IntAt(q.Events[test].Frame, name, test)
	return value == q.N
}

// tooManySquares explains a loop that goes on with a square which is off the board.
func (q *inquiry) tooManySquares() *Finding {
	if len(q.Meant.Tries) == 0 {
		return nil
	}
	first := q.Meant.Tries[0]
	cursor := q.Resolve(first.Frame, q.Meant.Cursor)
	if cursor == nil || !slices.Contains(q.Sites[first.Loop].Writes, q.Meant.Cursor) {
		return nil
	}
	var values []string
	var last runlog.Turn
	for _, turn := range q.Turns {
		if turn.Loop == first.Loop && turn.Frame == first.Frame && turn.Outer == first.Outer && len(values) <= q.N+1 {
			values, last = append(values, q.quoteValue(cursor.At(turn.Start))), turn
		}
	}
	if len(values) != q.N+1 || q.RecursiveCall(&infer.Try{Turn: last}) < 0 {
		return nil
	}
	f := &Finding{}
	f.say("The loop on line %d goes {strong:off the board}: %s is %s, but a row has only %s.",
		q.Sites[first.Loop].Line, words.Code(q.Meant.Cursor), words.List(values, "and"), words.Plural(q.N, "square"))
	q.blame(f, first.Loop)
	f.point(theMoment, last.Start, "This is one square too many.").Variable = q.Meant.Cursor
	return f
}
