package recording

import (
	"slices"
	"sort"
)

const (
	longestValue = 200
	longestItem  = 60
)

// A Moment is the program's state just after a statement, or a part of one, was run.
type Moment struct {
	Number int
	Span   Span
	// Stack holds the calls under way, from the top level inwards.
	Stack []Frame
	// Returned is what a call has just returned to this statement, if anything.
	Returned string
	// Output is all that has been printed so far.
	Output string
}

// A Frame is a call under way. The top level has no name.
type Frame struct {
	Name      string
	Line      int
	Variables []Variable
}

// A Variable is a name and its value. An object's fields count as variables, such as "self.board".
type Variable struct {
	Name    string
	Kind    Kind
	Text    string
	Changed bool
	// Indirect is "reference" or "pointer" for a variable that stands for another. Shared says that its rows are one and the same.
	Indirect string
	Shared   bool
	// Items are the items of a list, a tuple, a set or a map. Cut says that there are more.
	Items []Item
	Cut   bool
}

type Item struct {
	Text    string
	Changed bool
}

func (r *Recording) LastMoment() int { return len(r.Moments) - 1 }

// Moment returns a moment from 0 to [Recording.LastMoment]. It marks as changed what differs from the earlier moment since.
func (r *Recording) Moment(number, since int) Moment {
	row := r.Moments[number]
	moment := Moment{Number: number, Span: r.Spans[row.Span], Output: r.Output[:row.Printed]}
	moment.Returned = r.Values.Text(int(row.Returned), longestValue)
	span := row.Span
	for index := row.Frame; index >= 0; index = r.Frames[index].Caller {
		frame := Frame{Name: r.Values[r.Frames[index].Name].Text, Line: r.Spans[span].Line}
		frame.Variables = r.variables(int(index), number, since)
		moment.Stack = append(moment.Stack, frame)
		span = r.Frames[index].CallSpan
	}
	slices.Reverse(moment.Stack)
	return moment
}

func (r *Recording) variables(frame, moment, since int) []Variable {
	end := len(r.Variables)
	if frame+1 < len(r.Frames) {
		end = int(r.Frames[frame+1].FirstVariable)
	}
	var variables []Variable
	for index := int(r.Frames[frame].FirstVariable); index < end; index++ {
		now, before := r.valueAt(index, moment), r.valueAt(index, since)
		if now == 0 {
			continue
		}
		value := r.Values[now]
		variables = append(variables, Variable{
			Name: r.Values[r.Variables[index].Name].Text, Kind: value.Kind, Text: r.Values.Text(now, longestValue),
			Changed: now != before, Items: r.items(value, r.Values[before]), Cut: value.Cut,
			Indirect: r.Values[r.Variables[index].Indirect].Text, Shared: value.Shared,
		})
	}
	return variables
}

func (r *Recording) valueAt(variable, moment int) int {
	changes := r.Changes[r.Variables[variable].FirstChange:]
	if variable+1 < len(r.Variables) {
		changes = r.Changes[r.Variables[variable].FirstChange:r.Variables[variable+1].FirstChange]
	}
	later := sort.Search(len(changes), func(i int) bool { return int(changes[i].Moment) > moment })
	if later == 0 {
		return 0
	}
	return int(changes[later-1].Value)
}

func (r *Recording) items(now, before Value) []Item {
	var items []Item
	for i, number := range now.Items {
		item := Item{Text: r.Values.Text(number, longestItem), Changed: i >= len(before.Items) || before.Items[i] != number}
		switch {
		case now.Kind == Set:
			item.Changed = !slices.Contains(before.Items, number)
		case now.HasKeys() && i%2 == 0:
			continue
		case now.HasKeys():
			item.Text = r.Values.Text(now.Items[i-1], longestItem) + ": " + item.Text
		}
		items = append(items, item)
	}
	return items
}
