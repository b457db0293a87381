package evidence

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/board"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

// A Leftover is a change that was made for a queen, and is still there when the search has gone on without her.
type Leftover struct {
	Try      *board.Try
	Variable *runlog.Variable
	Write    int
}

// Leftovers returns the first of each variable's leftovers, up to an event.
func (r *Run) Leftovers(end int) []Leftover {
	const mostTries = 2000
	var found []Leftover
	for i := range r.Meant.Tries[:min(len(r.Meant.Tries), mostTries)] {
		try := &r.Meant.Tries[i]
		if try.Placed < 0 || try.End > end || try.End == len(r.Events) || r.Events[try.End].Kind != runlog.Line {
			continue
		}
		call := r.RecursiveCall(try)
		if call < 0 {
			continue
		}
		for frame := try.Frame; frame >= 0; frame = r.Frames[frame].Caller {
			for _, variable := range r.Frames[frame].Variables {
				isKnown := slices.ContainsFunc(found, func(l Leftover) bool { return l.Variable.Name == variable.Name })
				if write := r.unrestoredWrite(try, call, variable); write >= 0 && !isKnown {
					found = append(found, Leftover{try, variable, write})
				}
			}
		}
	}
	return found
}

// NeedlessUndo returns a try's statement, after its recursive call, that acts on a collection
// which no try ever changes, and that collection. The event is −1 if there is none.
func (r *Run) NeedlessUndo(try *board.Try) (int, *runlog.Variable) {
	for event := r.Frames[r.RecursiveCall(try)].End; event < try.End; event++ {
		site := r.Site(event)
		if e := r.Events[event]; e.Kind != runlog.Line || e.Frame != try.Frame || site.Kind != runlog.StatementSite {
			continue
		}
		for _, name := range slices.Concat(site.Writes, site.Reads) {
			variable := r.Resolve(try.Frame, name)
			if variable == nil || variable.Name == name && !slices.Contains(site.Writes, name) {
				continue // It is neither assigned to, nor asked for a method.
			}
			value := r.Values[variable.At(event)]
			isCollection := value.IsSequence() || value.HasKeys() || value.Kind == recording.Set
			if isCollection && runlog.Fields(r.Values, name, value) == nil && !r.changesInTries(variable.Name, variable.At(try.Start)) {
				return event, variable
			}
		}
	}
	return -1, nil
}

// changesInTries reports whether a variable of some name gets another than some value during any try.
func (r *Run) changesInTries(name string, value int) bool {
	differs := func(change runlog.Change) bool {
		return change.Value != 0 && change.Value != value && r.TryAt(change.Event) != nil
	}
	return slices.ContainsFunc(r.Variables, func(variable *runlog.Variable) bool {
		return variable.Name == name && slices.ContainsFunc(variable.Changes, differs)
	})
}

// unrestoredWrite returns the event at which a try changed a variable before its call, if the variable
// is not as it was when the try ends. It returns −1 for changes that need no undoing.
func (r *Run) unrestoredWrite(try *board.Try, call int, variable *runlog.Variable) int {
	before, during := variable.At(try.Start), variable.At(r.Frames[call].Start)
	if before == 0 || before == during || r.isEquivalent(before, variable.At(try.End)) {
		return -1
	}
	write := variable.Changes[variable.ChangeAt(r.Frames[call].Start)].Event
	old, now := r.Values[before], r.Values[during]
	site := r.Site(write)
	isMadeAfresh := func(change runlog.Change) bool {
		at := r.Site(change.Event)
		return slices.Contains(at.Writes, variable.Name) && !strings.Contains(at.Text, variable.Name+"[")
	}
	switch {
	case now.Kind == recording.Int:
		// A mask that is built up needs undoing, unlike a loop's own mask or a number worked out afresh.
		isBuiltUp := strings.Contains(site.Text, "|=") || strings.Contains(site.Text, "^=")
		if !isBuiltUp || r.Sites[try.Loop].Mentions(variable.Name) {
			return -1
		}
	case runlog.Fields(r.Values, variable.Name, now) != nil, len(now.Items) == 0 && len(old.Items) == 0:
		return -1
	case len(site.Writes) > 0 && r.IsOverwrittenByRow(try, now):
		return -1
	case slices.ContainsFunc(variable.Changes[variable.ChangeAt(try.Start)+1:variable.ChangeAt(write)+1], isMadeAfresh):
		return -1
	}
	return write
}

// isEquivalent reports whether two values are equal, but for entries that hold nothing, zero or false.
func (r *Run) isEquivalent(a, b int) bool {
	entries := func(value recording.Value) map[int]int {
		held := map[int]int{}
		for i, item := range value.Items {
			if value.HasKeys() && i%2 == 1 && !r.isBlank(item) {
				held[value.Items[i-1]] = item
			} else if !value.HasKeys() && (!r.isBlank(item) || r.Values[item].Kind == recording.Int) {
				held[i] = item
			}
		}
		return held
	}
	if old, now := r.Values[a], r.Values[b]; old.IsSequence() && now.IsSequence() && len(old.Items) == len(now.Items) {
		return slices.EqualFunc(old.Items, now.Items, r.isEquivalent)
	}
	return a == b || r.isBlank(a) && r.isBlank(b) || len(r.Values[b].Items) > 0 && maps.Equal(entries(r.Values[a]), entries(r.Values[b]))
}

func (r *Run) isBlank(value int) bool {
	return len(r.Values[value].Items) == 0 && shape.IsBlank(r.Values[value].Text)
}

// Difference returns where a variable differs between two events, such as "board[0][2]", and the two values there.
func (r *Run) Difference(variable *runlog.Variable, from, to int) (place string, before, after int) {
	place, before, after = variable.Name, variable.At(from), variable.At(to)
	for r.Values[before].IsSequence() && len(r.Values[before].Items) == len(r.Values[after].Items) {
		old, now := r.Values[before].Items, r.Values[after].Items
		at := 0
		for at < len(old) && r.isEquivalent(old[at], now[at]) {
			at++
		}
		if at == len(old) {
			break
		}
		place, before, after = place+"["+strconv.Itoa(at)+"]", old[at], now[at]
	}
	return place, before, after
}

// IsOverwrittenByRow reports whether a value has the try's square as a number under its row,
// where the next try will write over it.
func (r *Run) IsOverwrittenByRow(try *board.Try, value recording.Value) bool {
	cursor := r.Resolve(try.Frame, r.Meant.Cursor)
	if cursor == nil {
		return false
	}
	chosen := cursor.At(try.Placed)
	row := value.Items[min(len(try.Queens), len(value.Items)):]
	return value.HasKeys() && slices.Contains(value.Items, chosen) || slices.Contains(row[:min(len(row), 2)], chosen)
}

// HoldsQueen reports whether a leftover is a board, with the try's queen on it when it was written.
func (r *Run) HoldsQueen(l Leftover) bool {
	written := l.Variable.At(l.Write)
	return slices.ContainsFunc(shape.Forms(r.Values, []int{written}), func(form shape.Form) bool {
		held, _ := form.Read(r.Values, written, r.N)
		for symmetry := range board.Symmetries {
			if slices.Contains(held, symmetry.Apply([]solver.Square{l.Try.Square}, r.N)[0]) {
				return true
			}
		}
		return false
	})
}
