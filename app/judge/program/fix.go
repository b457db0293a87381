package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/fix"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// mostChanges bounds the wait for a report on a program that no small change puts right.
// After the first change that works, rivalChanges more are tried, since one of them may be what the author meant.
const mostChanges, rivalChanges = 800, 60

// mayHaveFix reports whether it is worth trying small changes on a program that is not right.
func (s *session) mayHaveFix(t *trial, shown *size, c evidence.Case, finding *explain.Finding) bool {
	return c.Log != nil && shown.outcome != judge.Right && shown.End.Kind != runlog.OutOfMemory &&
		!finding.HasNoSmallFix && !t.drew() && s.skeleton.blankLine == 0 && !s.isOtherProblem
}

// findFixes runs the program with one small change after another, and returns those that make it right, the likeliest first.
// Such a change shows the cause of a fault, where the recording shows only its effect.
func (s *session) findFixes(t *trial, shown *size, c evidence.Case, finding *explain.Finding) (fixes []fix.Change) {
	var suspects []int
	for _, mark := range finding.Marks {
		suspects = append(suspects, mark.Line)
	}
	changes := slices.DeleteFunc(fix.Changes(s.lines, c.Log, suspects, shown.End, s.in), func(change fix.Change) bool {
		return change.Kind == fix.Removed && s.prints(s.line(change.Lines[0])) || t.Overlaps(change.Edits) || slices.Contains(s.skeleton.supplied, change.Lines[0])
	})
	changes = changes[:min(len(changes), mostChanges)]
	// A right search takes a few thousand ticks for n = 4, and about five times as many for each size more.
	request := shown.Request
	request.Limits.Ticks = 3000 << (2 * min(max(shown.N-firstUsual, 0), firstUsual))
	if finished(shown.Run) {
		request.Limits.Ticks += 2 * shown.Ticks
	}
	var variants []runlog.Variant
	for _, change := range changes {
		variants = append(variants, t.Edited(change.Edits).Request(shown.N).Variant)
	}
	s.recorder.Prepare(variants...)
	task, printing := s.taskToKeep(t), len(s.lines)-len(slices.DeleteFunc(slices.Clone(s.lines), s.prints))
	for i, end, ticks := 0, len(changes), 0; i < end && ticks < 3*s.in.Pace; i++ {
		if slices.ContainsFunc(fixes, func(other fix.Change) bool { return other.Lines[0] == changes[i].Lines[0] }) {
			continue
		}
		request.Variant = variants[i]
		run := s.run(request)
		ticks += run.Ticks
		if !finished(run) || s.hasOtherMarks(t, run) || (run.N >= firstUsual || !t.reader.Check(run).Right) && !answer.AreRight([]answer.Run{run}, task, t.LeetCode) {
			continue
		}
		// Only the first fix is shown, so only it is judged in full.
		s.recorder.Prepare(variantsOf(t.Edited(changes[i].Edits))...)
		edited := s.try(t.Edited(changes[i].Edits))
		if edited.isRight() && fixes == nil {
			s.complete(edited)
		}
		ticks += edited.sizes[len(edited.sizes)-1].Ticks
		// A program that prints on several lines has boards to print, so it cannot pass by their total alone.
		keepsTask := edited.reader.Task == task || task == judge.One || task == "" && (edited.reader.Task != judge.Count || printing <= 2)
		if edited.isRight() && edited.failure() == nil && keepsTask && !edited.saysLessThan(t) {
			fixes, end = append(fixes, changes[i]), min(end, i+rivalChanges)
		}
	}
	return fixes
}

// saysLessThan reports whether a changed program has lost output that was right, its total, or LeetCode's form. Such a change hides a fault and does not mend it.
func (t *trial) saysLessThan(before *trial) bool {
	return slices.ContainsFunc(before.sizes, func(old *size) bool {
		now, was := t.size(old.N), old.checked
		if now == nil || old.N < firstUsual {
			return now != nil && was.Right && old.Prints() && !now.Prints()
		}
		hadTotal := was.HasCount || was.Conflict != nil && was.Conflict.HasCount
		needsForm := was.HasOtherMarks || was.Boards != nil && old.HasLeetCodeForm()
		return hadTotal && !now.checked.HasCount || needsForm && !now.HasLeetCodeForm()
	})
}

// printsAsMuch reports whether a fix leaves the output as the answer, and no shorter. It then has not just tidied the output.
func (s *session) printsAsMuch(t *trial, before *size, change fix.Change) bool {
	request := before.Request
	request.Variant = t.Edited(change.Edits).Request(before.N).Variant
	after := s.run(request)
	return !s.prints(s.line(change.Lines[0])) && after.Printed() >= max(before.Printed(), 1) && after.Values[after.Returned].Kind != recording.List
}

// taskToKeep returns the task that a changed program must do, so that it cannot pass by finding one solution where all were meant.
// It returns none if the program's answers are too poor to show their task.
func (s *session) taskToKeep(t *trial) judge.Task {
	showsTask := func(size *size) bool {
		return size.N >= firstUsual && (len(size.checked.Boards) > 1 && size.checked.Report.Duplicate+size.checked.Valid() > 1 || size.checked.Count > 1 || size.checked.Right)
	}
	hasBoardsBeside := func(size *size) bool { return t.reader.Task == judge.Count && size.checked.Conflict != nil }
	hasBoards := func(size *size) bool { return size.checked.Boards != nil }
	switch {
	case !slices.ContainsFunc(t.sizes, showsTask) || slices.ContainsFunc(t.sizes, hasBoardsBeside):
		return s.choices.Task
	case !t.reader.Returned && !slices.ContainsFunc(t.sizes, hasBoards):
		return cmp.Or(s.choices.Task, judge.Count) // A total of 0 for one size was read as an empty list of boards.
	}
	return t.reader.Task
}

func (s *session) prints(line string) bool { return hasAny(line, s.in.Prints) }

func hasAny(line string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(line, word) })
}
