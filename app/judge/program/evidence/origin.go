package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// A Lookup is a test's use of a container: an index such as board[r][c], or, if Member is set, a question such as c in cols.
type Lookup struct {
	Name     string
	Variable *runlog.Variable
	Keys     []int // the numbers of values
	Member   bool
}

func (c *Case) Lookups(test int) []Lookup {
	var found []Lookup
	for _, event := range c.Operands(test) {
		site := c.Site(event)
		variable := c.Resolve(c.Events[test].Frame, site.KeyOf)
		if variable == nil {
			continue
		}
		// A further key indexes the element that the earlier keys found, unless that element is a plain value.
		at := slices.IndexFunc(found, func(l Lookup) bool {
			element := c.Values[c.Element(l, variable.At(test))]
			return l.Variable == variable && !l.Member && (len(element.Items) > 0 || len(element.Text) >= c.N && element.Kind == recording.String)
		})
		if at < 0 {
			at, found = len(found), append(found, Lookup{Name: variable.Name, Variable: variable})
		}
		found[at].Keys, found[at].Member = append(found[at].Keys, c.Events[event].Value), site.Member
	}
	return found
}

// Element returns the element that a lookup finds in its container's value,
// or 0. For a Member lookup, that is the key itself.
func (c *Case) Element(l Lookup, container int) int {
	for i, key := range l.Keys {
		value := c.Values[container]
		index, isInt := c.Values[key].Int()
		if index < 0 && c.Wraps {
			index += len(value.Items)
		}
		switch {
		case value.HasKeys():
			container = 0
			for at := 0; at < len(value.Items); at += 2 {
				if c.Values[value.Items[at]].Text == c.Values[key].Text {
					container = value.Items[at+1]
				}
			}
		case l.Member && i == len(l.Keys)-1 && slices.Contains(value.Items, key):
			return key
		case l.Member && i == len(l.Keys)-1:
			return 0
		case value.IsSequence() && isInt && 0 <= index && index < len(value.Items):
			container = value.Items[index]
		case value.Kind == recording.String:
			return container
		default:
			return 0
		}
	}
	return container
}

// LastWrite returns the event that gave a lookup's element the value that it has at an event, or −1.
// With no keys, the element is the whole variable. It follows a parameter back into the caller.
func (c *Case) LastWrite(l Lookup, event int) int {
	at := l.Variable.ChangeAt(event)
	if at < 0 {
		return -1
	}
	changes := l.Variable.Changes
	element := c.Element(l, changes[at].Value)
	for at > 0 && c.Element(l, changes[at-1].Value) == element {
		at--
	}
	if at > 0 || !c.IsParameter(l.Variable) {
		return changes[at].Event
	}
	frame := c.Frames[l.Variable.Frame]
	call := c.LastLine(frame.Caller, frame.Start)
	for _, name := range append(slices.Clip(c.Sites[frame.CallSite].Reads), l.Name) {
		passed := c.Resolve(frame.Caller, name)
		if passed == nil {
			continue
		}
		isSame := passed.At(frame.Start) == changes[0].Value
		isExtended := len(l.Keys) > 0 && passed.Name == l.Variable.Name && c.Element(l, passed.At(frame.Start)) == element
		if isSame || isExtended {
			l.Variable = passed
			return c.LastWrite(l, frame.Start)
		}
	}
	return call
}

// StoredIn returns the list from which a variable took the value that it has at an event,
// and the event that put the value in that list. The event is −1 if there is no such list.
func (c *Case) StoredIn(item *runlog.Variable, event int) (*runlog.Variable, int) {
	taken := item.Changes[item.ChangeAt(event)]
	for _, name := range c.Site(taken.Event).Reads {
		list := c.Resolve(c.Events[taken.Event].Frame, name)
		if list != nil && slices.Contains(c.Values[list.At(taken.Event)].Items, taken.Value) {
			return list, c.LastWrite(Lookup{Name: name, Variable: list, Keys: []int{taken.Value}, Member: true}, taken.Event)
		}
	}
	return nil, -1
}

// FirstMade returns the event at which a change's value was first held or returned, perhaps in another function.
func (c *Case) FirstMade(change runlog.Change) int {
	for event, e := range c.Events[:change.Event] {
		if e.Value == change.Value && e.Kind == runlog.Set {
			return event
		}
		if e.Value == change.Value && e.Kind == runlog.Return {
			return c.LastLine(e.Frame, event)
		}
	}
	return change.Event
}

// Sources returns the statements that wrote the variables that a site reads, as they are at an
// event, the latest first. Functions and the size of the board do not count.
func (c *Case) Sources(site, frame, event int) []int {
	var writes []int
	for _, name := range c.Sites[site].Reads {
		if variable := c.Resolve(frame, name); variable != nil && !c.IsSize(variable) {
			if write := c.LastWrite(Lookup{Name: name, Variable: variable}, event); write >= 0 {
				writes = append(writes, write)
			}
		}
	}
	slices.Sort(writes)
	slices.Reverse(writes)
	return writes
}

// IsSize reports whether a variable only ever holds the size of the board.
func (c *Case) IsSize(variable *runlog.Variable) bool {
	// A parameter that is different in a call further out is the depth of the search.
	for frame := c.Frames[variable.Frame].Caller; frame >= 0 && c.IsParameter(variable); frame = c.Frames[frame].Caller {
		if other := c.Own(frame, variable.Name); other != nil && other.Changes[0].Value != variable.Changes[0].Value {
			return false
		}
	}
	value, isInt := c.First(variable).Int()
	return isInt && value == c.N && len(variable.Changes) == 1
}

// NegativeTwin returns the negative index with which an earlier try reached the same list entry as a
// test's lookup, as Python allows. It reports false if the try used no such index.
func (c *Case) NegativeTwin(l Lookup, test int, try *infer.Try) (int, bool) {
	index, isInt := c.Values[l.Keys[0]].Int()
	list := c.Values[l.Variable.At(test)]
	if !c.Wraps || !isInt || l.Member || !list.IsSequence() {
		return 0, false
	}
	for event := try.Start; event < try.Placed; event++ {
		if c.Events[event].Kind == runlog.Operand && c.Site(event).KeyOf == l.Name && c.Within(c.SiteOf(event), c.SiteOf(test)) {
			twin, _ := c.Values[c.Events[event].Value].Int()
			return twin, twin == index-len(list.Items)
		}
	}
	return 0, false
}

// LatestEntry returns the lookup of a test whose element was written last, and that write.
func (c *Case) LatestEntry(test int) (Lookup, int) {
	var latest Lookup
	write := -1
	for _, l := range c.Lookups(test) {
		if at := c.LastWrite(l, test); at > write {
			latest, write = l, at
		}
	}
	return latest, write
}

// Feeds reports whether a test depends on a variable: whether the test, or a
// statement around it, reads that variable or an equal collection.
func (c *Case) Feeds(variable *runlog.Variable, test, start int) bool {
	for event := start; event <= test; event++ {
		e := c.Events[event]
		if e.Kind == runlog.Line && c.Within(c.SiteOf(test), e.Site) || event == test {
			for _, name := range c.Site(event).Reads {
				if read := c.Resolve(e.Frame, name); read != nil && (read.Name == variable.Name || len(c.Values[read.At(event)].Items) > 0 && read.At(event) == variable.At(event)) {
					return true
				}
			}
		}
	}
	return false
}
