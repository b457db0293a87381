package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/board"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// A Lookup is a test's look into a container.
type Lookup struct {
	Name     string
	Variable *runlog.Variable
	Keys     []int // values
	Member   bool
}

// Lookups returns a test's looks into containers.
func (r *Run) Lookups(test int) []Lookup {
	var found []Lookup
	for _, event := range r.Operands(test) {
		site := r.Site(event)
		variable := r.Resolve(r.Events[test].Frame, site.KeyOf)
		if variable == nil {
			continue
		}
		// A further key goes deeper, unless the last one has come to a plain value.
		at := slices.IndexFunc(found, func(l Lookup) bool {
			element := r.Values[r.Element(l, variable.At(test))]
			return l.Variable == variable && !l.Member && (len(element.Items) > 0 || len(element.Text) >= r.N && element.Kind == recording.String)
		})
		if at < 0 {
			at, found = len(found), append(found, Lookup{Name: variable.Name, Variable: variable})
		}
		found[at].Keys, found[at].Member = append(found[at].Keys, r.Events[event].Value), site.Member
	}
	return found
}

// Element returns what a lookup finds in a value of its container. For a member, that is its key or else nothing.
func (r *Run) Element(l Lookup, container int) int {
	for i, key := range l.Keys {
		value := r.Values[container]
		index, isInt := r.Values[key].Int()
		if index < 0 && r.Wraps {
			index += len(value.Items)
		}
		switch {
		case value.HasKeys():
			container = 0
			for at := 0; at < len(value.Items); at += 2 {
				if r.Values[value.Items[at]].Text == r.Values[key].Text {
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
func (r *Run) LastWrite(l Lookup, event int) int {
	at := l.Variable.ChangeAt(event)
	if at < 0 {
		return -1
	}
	changes := l.Variable.Changes
	element := r.Element(l, changes[at].Value)
	for at > 0 && r.Element(l, changes[at-1].Value) == element {
		at--
	}
	if at > 0 || !r.IsParameter(l.Variable) {
		return changes[at].Event
	}
	frame := r.Frames[l.Variable.Frame]
	call := r.LastLine(frame.Caller, frame.Start)
	for _, name := range append(slices.Clip(r.Sites[frame.CallSite].Reads), l.Name) {
		passed := r.Resolve(frame.Caller, name)
		if passed == nil {
			continue
		}
		isSame := passed.At(frame.Start) == changes[0].Value
		isExtended := len(l.Keys) > 0 && passed.Name == l.Variable.Name && r.Element(l, passed.At(frame.Start)) == element
		if isSame || isExtended {
			l.Variable = passed
			return r.LastWrite(l, frame.Start)
		}
	}
	return call
}

// StoredIn returns the list from which a variable took the value that it has at an event,
// and the event that put the value in that list. The event is −1 if there is no such list.
func (r *Run) StoredIn(item *runlog.Variable, event int) (*runlog.Variable, int) {
	taken := item.Changes[item.ChangeAt(event)]
	for _, name := range r.Site(taken.Event).Reads {
		list := r.Resolve(r.Events[taken.Event].Frame, name)
		if list != nil && slices.Contains(r.Values[list.At(taken.Event)].Items, taken.Value) {
			return list, r.LastWrite(Lookup{Name: name, Variable: list, Keys: []int{taken.Value}, Member: true}, taken.Event)
		}
	}
	return nil, -1
}

// FirstMade returns the event at which a change's value was first held or returned, perhaps in another function.
func (r *Run) FirstMade(change runlog.Change) int {
	for event, e := range r.Events[:change.Event] {
		if e.Value == change.Value && e.Kind == runlog.Set {
			return event
		}
		if e.Value == change.Value && e.Kind == runlog.Return {
			return r.LastLine(e.Frame, event)
		}
	}
	return change.Event
}

// Sources returns the statements that wrote the variables that a site reads, as they are at an
// event, the latest first. Functions and the size of the board do not count.
func (r *Run) Sources(site, frame, event int) []int {
	var writes []int
	for _, name := range r.Sites[site].Reads {
		if variable := r.Resolve(frame, name); variable != nil && !r.IsSize(variable) {
			writes = append(writes, r.LastWrite(Lookup{Name: name, Variable: variable}, event))
		}
	}
	writes = slices.DeleteFunc(writes, func(write int) bool { return write < 0 })
	slices.Sort(writes)
	slices.Reverse(writes)
	return writes
}

// IsSize reports whether a variable only ever holds the size of the board.
func (r *Run) IsSize(variable *runlog.Variable) bool {
	value, isInt := r.Values[variable.Changes[0].Value].Int()
	isDepth := r.IsParameter(variable) && slices.ContainsFunc(r.namesakes(variable), func(other *runlog.Variable) bool {
		return other.Changes[0].Value != variable.Changes[0].Value
	})
	return isInt && value == r.N && len(variable.Changes) == 1 && !isDepth
}

// namesakes returns the variables of the same name in the calls further out.
func (r *Run) namesakes(variable *runlog.Variable) []*runlog.Variable {
	var found []*runlog.Variable
	for frame := r.Frames[variable.Frame].Caller; frame >= 0; frame = r.Frames[frame].Caller {
		if other := r.Own(frame, variable.Name); other != nil {
			found = append(found, other)
		}
	}
	return found
}

// NegativeTwin returns the negative index by which a try came to the list entry that a test looks at later.
// It reports false if the try used the same index, or none.
func (r *Run) NegativeTwin(l Lookup, test int, try *board.Try) (int, bool) {
	index, isInt := r.Values[l.Keys[0]].Int()
	list := r.Values[l.Variable.At(test)]
	if !r.Wraps || !isInt || l.Member || !list.IsSequence() {
		return 0, false
	}
	for event := try.Start; event < try.Placed; event++ {
		if r.Events[event].Kind == runlog.Operand && r.Site(event).KeyOf == l.Name && r.Within(r.SiteOf(event), r.SiteOf(test)) {
			twin, _ := r.Values[r.Events[event].Value].Int()
			return twin, twin == index-len(list.Items)
		}
	}
	return 0, false
}

// LatestEntry returns the lookup of a test whose element was written last, and that write.
func (r *Run) LatestEntry(test int) (Lookup, int) {
	var latest Lookup
	write := -1
	for _, l := range r.Lookups(test) {
		if at := r.LastWrite(l, test); at > write {
			latest, write = l, at
		}
	}
	return latest, write
}

// Feeds reports whether a variable, or one with its value, is read by a test or by a loop or call that leads to it.
func (r *Run) Feeds(variable *runlog.Variable, test, start int) bool {
	for event := start; event <= test; event++ {
		e := r.Events[event]
		if e.Kind == runlog.Line && r.Within(r.SiteOf(test), e.Site) || event == test {
			for _, name := range r.Site(event).Reads {
				if read := r.Resolve(e.Frame, name); read != nil && (read.Name == variable.Name || len(r.Values[read.At(event)].Items) > 0 && read.At(event) == variable.At(event)) {
					return true
				}
			}
		}
	}
	return false
}
