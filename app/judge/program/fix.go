package program

import (
	"slices"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/fix"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// These limits bound the wait for a report on a program that no small change puts right.
const (
	mostEdits       = 400
	mostEditingTime = 4 * time.Second
)

// A confirmedFix is an edit with which the program was right for every size up to last.
type confirmedFix struct {
	fix.Edit
	last int
}

// findFix runs the program with one small change after another, and returns the first that makes it right, or
// nil. Such a change shows the cause of a fault, where the recording shows only its effect.
func (s *session) findFix(t *trial, shown *size, c evidence.Case, finding *explain.Finding) (*confirmedFix, error) {
	isCostly := shown.End.Kind == runlog.OutOfMemory || shown.mayBeSlow()
	if c.Log == nil || finding.Complete || isCostly || shown.outcome == judge.Right {
		return nil, nil
	}
	var suspects []int
	for _, mark := range finding.Marks {
		suspects = append(suspects, mark.Line)
	}
	// The recursive call is always a suspect, since a slip in it takes effect elsewhere.
	for frame, call := range c.Frames {
		if c.SameFunctionCaller(frame) >= 0 {
			suspects = append(suspects, c.Sites[call.CallSite].Line)
			break
		}
	}
	tried, deadline := 0, time.Now().Add(mostEditingTime)
	for edit := range fix.Edits(t.Source(), c.Log, suspects, s.report.Language == language.Python) {
		if tried++; tried > mostEdits || time.Now().After(deadline) {
			break
		}
		last, err := s.rightUpTo(t, edit, shown)
		if err != nil {
			return nil, err
		}
		if last > 0 {
			return &confirmedFix{edit, last}, nil
		}
	}
	return nil, nil
}

// rightUpTo runs an edited program. It returns the largest size that was run if all were right, and otherwise 0.
func (s *session) rightUpTo(t *trial, edit fix.Edit, shown *size) (int, error) {
	edited := t.Edited(edit.Apply(t.Source()), edit.Line)
	sizes := []int{shown.N}
	for n := firstUsual; n <= largest && !t.OneSize; n++ {
		if n != shown.N {
			sizes = append(sizes, n)
		}
	}
	// The task stays the same, so that an edit cannot pass by finding one solution where all were meant.
	task := s.choices.Task
	if slices.ContainsFunc(t.sizes, func(size size) bool { return size.N >= firstUsual && !size.checked.IsEmpty() }) {
		task = t.reader.Task
	}
	var runs []answer.Run
	for i, n := range sizes {
		l := limits(n)
		l.Millis = 1000
		if i == 0 && n <= firstUsual+2 {
			l.Ticks = 2000 << (2 * max(n-firstUsual+1, 1))
		}
		run, err := s.run(edited, n, l)
		if err != nil {
			return 0, err
		}
		if run.End.Kind == runlog.OutOfTime && n > max(shown.N, firstUsual+2) {
			return n - 1, nil // A right program may be this slow.
		}
		if !finished(run) || n == shown.N && isSameResult(run, shown.Run) {
			return 0, nil
		}
		runs = append(runs, run)
		if !answer.IsRight(runs, task, t.LeetCode) {
			return 0, nil
		}
	}
	return slices.Max(sizes), nil
}

func isSameResult(a, b answer.Run) bool {
	const compared = 10_000
	return a.End == b.End && slices.Equal(a.Output, b.Output) && a.Values.Text(a.Returned, compared) == b.Values.Text(b.Returned, compared)
}

func (s *session) reportFix(edit *confirmedFix, finding *explain.Finding) {
	mark := recording.Mark{Span: recording.Span{Line: edit.Line, To: MostSourceBytes}}
	if at := slices.IndexFunc(finding.Marks, func(other recording.Mark) bool { return other.Line == edit.Line }); at >= 0 {
		mark = finding.Marks[at]
		finding.Marks = slices.Delete(finding.Marks, at, at+1)
	}
	finding.Marks = slices.Insert(finding.Marks, 0, mark)
	if len(finding.Text) == 0 {
		finding.Text = words.Say("Look at line %d.", edit.Line)
	}
	change := "as " + words.Code(strings.TrimSpace(edit.Text))
	if edit.Moves {
		change = "indented one level less"
	}
	s.note("One small change is enough: with line %d %s, a trial run was right for n = %d.", edit.Line, change, edit.last)
}
