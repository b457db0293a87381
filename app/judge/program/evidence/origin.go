package evidence

import (
	"slices"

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
		if index < 0 && c.In.Wraps {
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
