package explain

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/words"
)

// blameSources marks the statements that last wrote the variables which an event reads, the latest first. The size of the board does not count.
func (q *inquiry) blameSources(f *Finding, event int) {
	var writes []int
	for _, name := range q.Site(event).Reads {
		if variable := q.Resolve(q.Events[event].Frame, name); variable != nil && (len(variable.Changes) > 1 || q.First(variable).Text != strconv.Itoa(q.N)) {
			writes = append(writes, q.LastWrite(evidence.Lookup{Name: name, Variable: variable}, event))
		}
	}
	slices.SortFunc(writes, func(a, b int) int { return b - a })
	q.blameAt(f, writes...)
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
	if len(values) == 0 {
		values = q.valuesRead(q.SiteOf(test), q.Events[test].Frame, test)
	}
	return fmt.Sprintf("%s is %t%s", q.quoteAt(test), outcome, with(values))
}

// valuesRead gives the values of the variables that a site reads, if they are short.
func (q *inquiry) valuesRead(site, frame, event int) []string {
	const longest = 16
	var values []string
	for _, name := range q.Sites[site].Reads {
		variable := q.Resolve(frame, name)
		if variable == nil || variable.Name != name || name == q.Sites[site].Text {
			continue
		}
		if value := variable.At(event); value != 0 && len(q.text(value)) <= longest {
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
