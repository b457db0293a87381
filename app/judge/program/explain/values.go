package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// blameSources marks the statements that wrote the values which an event
// reads, and then those that wrote their values in turn.
func (q *inquiry) blameSources(f *Finding, event int) {
	const mostSources = 8
	for queue, i := []int{event}, 0; i < len(queue) && i < mostSources; i++ {
		e := q.Events[queue[i]]
		start := queue[i]
		if e.Kind == runlog.Set {
			start = q.LastLine(e.Frame, start)
		}
		for _, write := range q.Sources(e.Site, e.Frame, start) {
			q.blameAt(f, write)
			queue = append(queue, write)
		}
	}
}

// blameLackingReturn marks the last statement of a function, if a test was false because the function returned nothing.
func (q *inquiry) blameLackingReturn(f *Finding, test int) {
	call := q.EmptyCall(test)
	if call < 0 {
		return
	}
	function := q.Frames[call].Function
	last := function
	for last+1 < len(q.Sites) && q.Within(last+1, function) {
		last++
	}
	q.note(f, q.Statement(last), "no return follows this")
}

// describe says what a test came to, and on which values: "`q == c` is true, with `q` = 2 and `c` = 2".
func (q *inquiry) describe(test int) string {
	outcome := q.Events[test].Value != 0
	var values []string
	for _, event := range q.Operands(test) {
		value := fmt.Sprintf("%s = %s", q.quoteAt(event), q.quoteValue(q.Events[event].Value))
		isConstant := len(q.Site(event).Reads) == 0 || q.Site(event).Text == q.text(q.Events[event].Value)
		if !isConstant && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	// The value of a long formula tells the learner little, so the variables in it are given instead.
	if len(values) == 0 || len(values) == 1 && len(q.Site(test).Reads) > 3 {
		values = q.scalars(q.SiteOf(test), q.Events[test].Frame, test)
	}
	if call := q.EmptyCall(test); call >= 0 {
		return fmt.Sprintf("%s is %t, since %s ends after line %d and returns nothing",
			q.quoteAt(test), outcome, q.quote(q.Frames[call].Function), q.LineOf(q.LastLine(call, test)))
	}
	return fmt.Sprintf("%s is %t%s", q.quoteAt(test), outcome, with(values))
}

// describeCondition describes a test, along with the others that "and" or "or" joins to it.
func (q *inquiry) describeCondition(test int) string {
	const mostTests = 3
	frame, statement := q.Events[test].Frame, q.Statement(q.SiteOf(test))
	var parts []string
	for event := q.LastLine(frame, test); event < q.NextLine(test); event++ {
		isJoined := q.Events[event].Kind == runlog.Test && q.Events[event].Frame == frame && q.Site(event).Parent == statement
		if event == test || isJoined && len(parts) < mostTests {
			parts = append(parts, q.describe(event))
		}
	}
	return strings.Join(parts, "; ")
}

// scalars gives the values of the numbers and flags that a site reads.
func (q *inquiry) scalars(site, frame, event int) []string {
	return q.valuesRead(site, frame, event, func(value int) bool {
		return slices.Contains([]recording.Kind{recording.Int, recording.Bool, recording.None}, q.Values[value].Kind)
	})
}

func (q *inquiry) isSmallCollection(value int) bool {
	const longest = 16
	return (q.Values[value].IsSequence() || q.Values[value].Kind == recording.String) && len(q.text(value)) <= longest
}

// blameItems applies to a statement that uses a small collection which came
// from a list. It says which line put it in that list.
func (q *inquiry) blameItems(f *Finding, statement int) {
	for _, name := range q.Site(statement).Reads {
		item := q.Resolve(q.Events[statement].Frame, name)
		if item == nil || item.At(statement) == 0 || !q.isSmallCollection(item.At(statement)) {
			continue
		}
		if list, write := q.StoredIn(item, statement); write >= 0 {
			value := q.text(item.At(statement))
			f.say("%s comes from %s, and line %d put %s there, with %s.", words.Code(item.Name), words.Code(list.Name), q.LineOf(write), words.Code(value), q.quoteAt(write))
			q.note(f, q.SiteOf(write), "put "+value+" in "+list.Name)
			f.point("Show where it was stored", write, "This puts %s in %s.", words.Code(value), words.Code(list.Name)).Variable = list.Name
			return
		}
	}
}

func (q *inquiry) valuesRead(site, frame, event int, isWanted func(value int) bool) []string {
	var values []string
	for _, name := range q.Sites[site].Reads {
		variable := q.Resolve(frame, name)
		if variable == nil || variable.Name != name || name == q.Sites[site].Text {
			continue
		}
		if value := variable.At(event); isWanted(value) {
			values = append(values, fmt.Sprintf("%s = %s", words.Code(name), q.quoteValue(value)))
		}
	}
	return values
}

func with(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return ", with " + words.List(values[:min(len(values), 4)], "and")
}
