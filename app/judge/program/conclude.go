package program

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/fix"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/replay"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// conclude gives the verdict on a trial, records one of its sizes, and explains that.
func (s *session) conclude(t *trial) {
	s.report.Start, s.report.Task = t.ID, t.reader.Task
	for _, size := range t.sizes {
		s.report.Sizes = append(s.report.Sizes, judge.Size{N: size.N, Outcome: size.outcome})
	}
	failure := t.failure()
	shown := s.sizeToShow(t, failure)
	c := s.record(shown)
	var pointers []recording.Pointer
	switch {
	case t.obstacle != "":
		s.reportNoVerdict(t, shown)
	case failure == nil && t.hasAnswer && t.mayMeanAll(s.choices.Task):
		s.reportNoVerdict(t, shown)
		s.report.Headline = "It gives a list of boards with only one solution in it, so there is no verdict."
		s.report.Explanation = words.Say("That is right if it should find one, and wrong if it should find all. Choose its task under “Misread my program?”")
	case failure == nil && t.hasAnswer && s.lacksBoards(t):
		s.reportNoBoards(t, shown)
	case failure == nil && t.hasAnswer:
		s.reportRight(t, shown, c)
	default:
		pointers = s.explainFailure(t, cmp.Or(failure, shown), shown, c)
	}
	if f := s.rightFunction; f != nil && s.report.Outcome != judge.Right {
		s.report.Notes = slices.Insert(s.report.Notes, 0, slices.Concat(words.Say("The answer from "), f.Label,
			words.Say(" is right for n = 4 to %d. So look at the code around that function.", f.sizes[len(f.sizes)-1].N)))
	}
	s.noteLiberties()
	s.show(c, pointers)
}

// mayMeanAll reports whether a program that gives one solution keeps it as if there were to be more.
func (t *trial) mayMeanAll(chosen judge.Task) bool {
	return chosen == "" && t.reader.Task == judge.One && !t.drew() && t.reader.Returned && t.sizes[len(t.sizes)-1].checked.InList
}

// explainFailure puts a size that is not right into the report. It returns the moments of the shown size that explain it.
func (s *session) explainFailure(t *trial, failure, shown *size, c evidence.Case) []recording.Pointer {
	isSlow := failure.outcome == judge.Unclear && failure.End.Kind.IsLimit() && failure.N == firstUsual && !failure.Drew
	if failure.outcome == judge.Unclear && !isSlow {
		s.reportNoVerdict(t, failure)
		return nil
	}
	finding := s.causeOf(shown, c)
	// The headline must name the fault that is explained, since another size may fail for another reason.
	named := func(fixes []fix.Change) *size {
		isCrash := shown.outcome == judge.Crashed && shown.End != failure.End || shown.outcome == judge.Stopped && failure.outcome != judge.Stopped
		if shown.excuse == "" && (isCrash || shown.outcome == judge.Wrong && s.isBelievable(t, shown, c, finding, fixes)) {
			return shown
		}
		return failure
	}
	isSure := func(fixes []fix.Change) bool {
		return !(isSlow && fixes == nil) && (!finished(failure.Run) || s.isBelievable(t, failure, c, finding, fixes))
	}
	var fixes []fix.Change
	if s.mayHaveFix(t, shown, c, finding) {
		if s.early != nil && isSure(nil) {
			s.reportFailures(named(nil), failure)
			s.early(s.report)
		}
		fixes = s.findFixes(t, shown, c, finding)
	}
	if !isSure(fixes) {
		s.reportNoVerdict(t, failure)
		return nil
	}
	headed := named(fixes)
	s.reportFailures(headed, failure)
	if len(finding.Text) == 0 {
		s.report.Explanation = words.Say("The run does not show where this comes from.")
	} else if shown.N != headed.N {
		finding.Text = slices.Concat(words.Say("Take n = %d. ", shown.N), finding.Text)
	}
	if t.givesOnlyOne() {
		finding.Cause = "It gives only one solution"
	}
	s.reportLines(finding, fixes)
	if headed.End.Kind == runlog.Undefined && !s.isOtherProblem {
		s.noteUndefined(t, headed)
	}
	return finding.Pointers
}

// isBelievable reports whether an answer that seems wrong really is, and was not just misread by us.
func (s *session) isBelievable(t *trial, failure *size, c evidence.Case, finding *explain.Finding, fixes []fix.Change) bool {
	usual, hasFix := cmp.Or(t.failureFrom(firstUsual), failure), fixes != nil
	switch {
	case t.reader.MayMisread(usual.Run):
		return false
	case hasFix && s.printsAsMuch(t, usual, fixes[0]):
		return true
	case !t.hasAnswer && t.LeetCode != "" && !usual.Prints():
		return true // A LeetCode function must return its answer, so to give none is a fault.
	case !t.hasAnswer:
		// No output may be a wrong answer too: a program that prints each solution prints nothing if it finds none.
		mayPrint := s.outline.Mentions(s.in.Prints...) || !s.starts.HasDriver
		return mayPrint && usual.IsTerse() && (finding.Certain || hasFix && (!c.ReachSolution() || usual.IsSilent()))
	case t.LeetCode == "" && slices.ContainsFunc(t.sizes, func(size *size) bool { return size.N >= firstUsual && size.checked.Report.Through != nil }):
		return hasFix // It gives just the solutions with a queen on one square, which some exercises ask for.
	case finding.Certain, usual.Seed > 0, usual.N > firstUsual && !t.OneSize && usual.checked.Conflict == nil && !t.size(firstUsual).checked.Doubtful && (usual.checked.Found || usual.IsTerse()):
		return true // The output of another run was read in the same way, and was right.
	case hasFix && (c.FindsNoSolution() || t.reader.Task == judge.Count && usual.checked.Conflict == nil):
		return true
	case t.Entry != nil && !queenWords.MatchString(t.Entry.Name) && c.Meant == nil && !hasFix && failure.N <= firstUsual:
		return false // The function was not seen to search, so it may be only a helper.
	}
	return !usual.checked.Doubtful || t.reader.Returned && usual.checked.Conflict == nil
}

// sizeToShow returns the size to record. It prefers 4 or more, since a smaller board has too little search to show a fault.
func (s *session) sizeToShow(t *trial, failure *size) *size {
	if failure == nil {
		return cmp.Or(t.size(s.choices.N), t.size(firstUsual), t.sizes[0])
	}
	return cmp.Or(t.size(s.choices.N), t.failureFrom(firstUsual), failure)
}

// causeOf returns what the recording says about why a size failed. The finding may be empty.
func (s *session) causeOf(shown *size, c evidence.Case) *explain.Finding {
	switch {
	case c.Log == nil || shown.outcome == judge.Right || shown.excuse != "":
		return &explain.Finding{}
	case shown.Earlier != nil:
		return explain.Kept(c, s.lines)
	case shown.checked.HasOtherMarks && finished(shown.Run):
		return explain.OtherMarks(c, shown.checked, shown.Values[shown.OddRow()].Text)
	case shown.checked.Conflict != nil && finished(shown.Run):
		return explain.Conflict(c, shown.checked.Conflict)
	case finished(shown.Run) && s.rightFunction != nil && shown.Prints() && shown.checked.Boards != nil:
		return explain.Conflict(c, &answer.Conflict{Line: shown.Output[len(shown.Output)/2].Line})
	case finished(shown.Run):
		return explain.Wrong(c, shown.checked)
	}
	return explain.Ending(c, shown.End)
}

// show adds the recording to the result, with the buttons that lead to some of its moments.
func (s *session) show(c evidence.Case, pointers []recording.Pointer) {
	if c.Log == nil {
		return
	}
	var reading *infer.Search
	for _, option := range c.Readings {
		s.report.Readings = append(s.report.Readings, recording.Option{ID: option.ID, Label: option.Label})
		if option.ID == s.choices.Reading {
			reading = option
		}
	}
	if len(c.Readings) > 0 {
		reading = cmp.Or(reading, c.Readings[0])
		s.report.Reading, s.report.Board = reading.ID, true
	}
	played := replay.New(c.Log, reading, c.N)
	played.Cut = played.Cut || c.IsCut
	s.recording = played.Recording

	for _, pointer := range pointers {
		pointer.Moment = played.MomentOf(pointer.Moment)
		s.report.Pointers = append(s.report.Pointers, pointer)
	}
	if played.Cut && s.report.Outcome.IsDecided() {
		s.note("The recording holds only the start of this run. The verdict is about the whole run.")
	}
}
