package evidence

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

// A Leftover is a change that was made for a queen, and was not undone when the search took that queen back.
type Leftover struct {
	Try      *infer.Try
	Variable *runlog.Variable
	Write    int
}

// Leftovers returns each variable's first leftover before an event.
func (c *Case) Leftovers(end int) []Leftover {
	const mostTries = 2000
	var found []Leftover
	for i := range c.Meant.Tries[:min(len(c.Meant.Tries), mostTries)] {
		try := &c.Meant.Tries[i]
		if try.Placed < 0 || try.End > end || try.End == len(c.Events) || c.Events[try.End].Kind != runlog.Line {
			continue
		}
		call := c.RecursiveCall(try)
		if call < 0 {
			continue
		}
		for frame := try.Frame; frame >= 0; frame = c.Frames[frame].Caller {
			for _, variable := range c.Frames[frame].Variables {
				isKnown := slices.ContainsFunc(found, func(l Leftover) bool { return l.Variable.Name == variable.Name })
				if write := c.unrestoredWrite(try, call, variable); write >= 0 && !isKnown {
					found = append(found, Leftover{try, variable, write})
				}
			}
		}
	}
	return found
}

// NeedlessUndo looks for an undo with nothing to undo: a statement after a try's recursive call that acts on a
// collection which no try ever changes. It returns the statement's event, or −1, and the collection.
func (c *Case) NeedlessUndo(try *infer.Try) (int, *runlog.Variable) {
	for event := c.Frames[c.RecursiveCall(try)].End; event < try.End; event++ {
		site := c.Site(event)
		if e := c.Events[event]; e.Kind != runlog.Line || e.Frame != try.Frame || site.Kind != runlog.StatementSite {
			continue
		}
		for _, name := range slices.Concat(site.Writes, site.Reads) {
			variable := c.Resolve(try.Frame, name)
			if variable == nil || variable.Name == name && !slices.Contains(site.Writes, name) {
				continue // The statement neither assigns to it nor calls one of its methods.
			}
			value := c.Values[variable.At(event)]
			isCollection := value.IsSequence() || value.HasKeys() || value.Kind == recording.Set
			if isCollection && runlog.Fields(c.Values, name, value) == nil && !c.changesInTries(variable.Name, variable.At(try.Start)) {
				return event, variable
			}
		}
	}
	return -1, nil
}

// changesInTries reports whether, during any try, a variable of this name changes to anything but the given value.
func (c *Case) changesInTries(name string, value int) bool {
	differs := func(change runlog.Change) bool {
		return change.Value != 0 && change.Value != value && c.TryAt(change.Event) != nil
	}
	return slices.ContainsFunc(c.Variables, func(variable *runlog.Variable) bool {
		return variable.Name == name && slices.ContainsFunc(variable.Changes, differs)
	})
}

// unrestoredWrite returns the event at which a try changed a variable before its call, if the variable
// is not as it was when the try ends. It returns −1 for changes that need no undoing.
func (c *Case) unrestoredWrite(try *infer.Try, call int, variable *runlog.Variable) int {
	before, during := variable.At(try.Start), variable.At(c.Frames[call].Start)
	if before == 0 || before == during || c.isEquivalent(before, variable.At(try.End)) {
		return -1
	}
	write := variable.Changes[variable.ChangeAt(c.Frames[call].Start)].Event
	old, now := c.Values[before], c.Values[during]
	site := c.Site(write)
	isMadeAfresh := func(change runlog.Change) bool {
		at := c.Site(change.Event)
		return slices.Contains(at.Writes, variable.Name) && !strings.Contains(at.Text, variable.Name+"[")
	}
	switch {
	case now.Kind == recording.Int:
		// Of numbers, only a mask that collects bits needs undoing. The loop's own mask, or a number worked out afresh, does not.
		isBuiltUp := strings.Contains(site.Text, "|=") || strings.Contains(site.Text, "^=")
		if !isBuiltUp || c.Sites[try.Loop].Mentions(variable.Name) {
			return -1
		}
	case runlog.Fields(c.Values, variable.Name, now) != nil, len(now.Items) == 0 && len(old.Items) == 0:
		return -1
	case len(site.Writes) > 0 && c.IsOverwrittenByRow(try, now):
		return -1
	case slices.ContainsFunc(variable.Changes[variable.ChangeAt(try.Start)+1:variable.ChangeAt(write)+1], isMadeAfresh):
		return -1
	}
	return write
}

// isEquivalent reports whether two values are equal, apart from entries that are empty, zero or false.
func (c *Case) isEquivalent(a, b int) bool {
	entries := func(value recording.Value) map[int]int {
		held := map[int]int{}
		for i, item := range value.Items {
			if value.HasKeys() && i%2 == 1 && !c.isBlank(item) {
				held[value.Items[i-1]] = item
			} else if !value.HasKeys() && (!c.isBlank(item) || c.Values[item].Kind == recording.Int) {
				held[i] = item
			}
		}
		return held
	}
	if old, now := c.Values[a], c.Values[b]; old.IsSequence() && now.IsSequence() && len(old.Items) == len(now.Items) {
		return slices.EqualFunc(old.Items, now.Items, c.isEquivalent)
	}
	return a == b || c.isBlank(a) && c.isBlank(b) || len(c.Values[b].Items) > 0 && maps.Equal(entries(c.Values[a]), entries(c.Values[b]))
}

func (c *Case) isBlank(value int) bool {
	return len(c.Values[value].Items) == 0 && shape.IsBlank(c.Values[value].Text)
}

// Difference returns where a variable differs between two events, such as "board[0][2]", and the two values there.
func (c *Case) Difference(variable *runlog.Variable, from, to int) (place string, before, after int) {
	place, before, after = variable.Name, variable.At(from), variable.At(to)
	for c.Values[before].IsSequence() && len(c.Values[before].Items) == len(c.Values[after].Items) {
		old, now := c.Values[before].Items, c.Values[after].Items
		at := 0
		for at < len(old) && c.isEquivalent(old[at], now[at]) {
			at++
		}
		if at == len(old) {
			break
		}
		place, before, after = place+"["+strconv.Itoa(at)+"]", old[at], now[at]
	}
	return place, before, after
}

// IsOverwrittenByRow reports whether a value holds the try's column in the entry for its
// row. The next try overwrites such an entry, so it needs no undoing.
func (c *Case) IsOverwrittenByRow(try *infer.Try, value recording.Value) bool {
	cursor := c.Resolve(try.Frame, c.Meant.Cursor)
	if cursor == nil {
		return false
	}
	chosen := cursor.At(try.Placed)
	row := value.Items[min(len(try.Queens), len(value.Items)):]
	return value.HasKeys() && slices.Contains(value.Items, chosen) || slices.Contains(row[:min(len(row), 2)], chosen)
}

// HoldsQueen reports whether a leftover's write put the try's queen on a board, as opposed to marking a set or a flag.
func (c *Case) HoldsQueen(l Leftover) bool {
	written := l.Variable.At(l.Write)
	return slices.ContainsFunc(shape.Forms(c.Values, []int{written}), func(form shape.Form) bool {
		held, _ := form.Read(c.Values, written, c.N)
		for symmetry := range infer.Symmetries {
			if slices.Contains(held, symmetry.Apply([]solver.Square{l.Try.Square}, c.N)[0]) {
				return true
			}
		}
		return false
	})
}
