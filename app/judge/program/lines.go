package program

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/fix"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// reportLines puts the line to change first, in the marks and in the headline.
func (s *session) reportLines(finding *explain.Finding, fixes []fix.Change) {
	r := &s.report
	var lines []int
	if finding.Complete && (fixes == nil || fixes[0].Kind == fix.Added) {
		lines = append(lines, finding.Marks[0].Line)
	}
	for _, change := range fixes {
		lines = append(lines, change.Lines...)
	}
	for _, mark := range finding.Marks {
		if !finding.IsGuess || fixes == nil {
			lines = append(lines, mark.Line)
		}
	}
	for _, line := range lines {
		isOnLine := func(mark recording.Mark) bool { return mark.Line == line }
		mark := explain.WholeLine(line, "")
		if at := slices.IndexFunc(finding.Marks, isOnLine); at >= 0 {
			mark = finding.Marks[at]
		}
		if !slices.ContainsFunc(r.Marks, isOnLine) && !slices.Contains(s.skeleton.supplied, line) {
			r.Marks = append(r.Marks, mark)
		}
	}
	if len(finding.Text) > 0 {
		r.Explanation = finding.Text
	}
	r.Cause = cmp.Or(finding.Cause, r.Cause)
	switch blank := s.skeleton.blankLine; {
	case blank > 0:
		r.Headline = fmt.Sprintf("Line %d is still empty. %s", blank, r.Headline)
		r.Explanation, r.Marks = words.Text{{Text: "Write there what its comment says: “" + s.skeleton.blank + "”"}}, []recording.Mark{explain.WholeLine(blank, "write here")}
		r.Cause, finding.Pointers = "A line of the starter is still empty", nil
	case fixes != nil && r.Marks[0].Line == fixes[0].Lines[0]:
		opening, note := fixes[0].Summary()
		r.Headline, r.Marks[0].Note = opening+" "+r.Headline, note
	case r.Marks != nil:
		r.Headline = fmt.Sprintf("Look at line %d. %s", r.Marks[0].Line, r.Headline)
	}
	if fixes != nil {
		r.Fix = &recording.Fix{Source: s.fixed(fixes[0].Edits), Text: fixes[0].Describe()}
		if len(finding.Text) == 0 {
			r.Explanation = words.Say("We ran it with one small change there, and it was right.")
		}
	}
}

// fixed returns the program with some edits. The prose that was pasted around it stays.
func (s *session) fixed(edits runlog.Variant) string {
	var lines []string
	for i, line := range s.lines {
		at := slices.IndexFunc(edits, func(edit runlog.Edit) bool { return edit.Line == i+1 })
		if at < 0 {
			lines = append(lines, cmp.Or(line, s.typed[i]))
		} else if edits[at].Text != "" {
			lines = append(lines, edits[at].Text)
		}
	}
	return strings.Join(lines, "\n")
}
