package program

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/replay"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// conclude gives the verdict on a trial, records one of its sizes, and explains that.
func (s *session) conclude(t *trial) error {
	s.report.Start, s.report.Task = t.ID, t.reader.Task
	failure := t.firstFailure()
	for i := range t.sizes {
		size := &t.sizes[i]
		outcome := size.outcome
		if t.declines(size) || outcome != judge.Right && (failure == nil || size.N < failure.N) {
			outcome = judge.Unclear
		}
		s.report.Sizes = append(s.report.Sizes, judge.Size{N: size.N, Outcome: outcome})
	}
	shown := s.sizeToShow(t, failure)
	recorded, err := s.record(t, shown)
	if err != nil {
		return err
	}
	finding := &explain.Finding{}
	if failure == nil && t.hasAnswer {
		s.reportRight(t, shown, recorded)
	} else {
		finding, err = s.explainFailure(t, cmp.Or(failure, shown), shown, recorded)
		if err != nil {
			return err
		}
	}
	if len(finding.Text) > 0 {
		s.report.Explanation = finding.Text
	}
	s.report.Marks = finding.Marks
	s.show(recorded, finding)
	return nil
}

// explainFailure puts a size that is not right into the report. It returns what
// the recording of the shown size says about the cause.
func (s *session) explainFailure(t *trial, failure, shown *size, c evidence.Case) (*explain.Finding, error) {
	if t.obstacle != "" || failure.outcome == judge.Unclear {
		s.reportNoVerdict(t, failure.End)
		return &explain.Finding{}, nil
	}
	finding := causeOf(shown, c)
	if failure.mayBeSlow() && (c.Meant != nil || s.usesChance()) && !finding.Certain {
		s.reportTooSlow(t, failure)
		return &explain.Finding{}, nil
	}
	if len(finding.Marks) == 0 && !shown.mayBeSlow() {
		finding.Marks = markOf(shown.End)
	}
	edit, err := s.findFix(t, shown, c, finding)
	if err != nil {
		return nil, err
	}
	if finished(failure.Run) && !s.isBelievable(t, c, finding, edit != nil) {
		s.reportNoVerdict(t, runlog.End{})
		return &explain.Finding{}, nil
	}
	if failure.outcome == judge.Crashed && shown.outcome == judge.Crashed && shown.End != failure.End {
		failure = shown // The headline must name the error that is explained.
	}
	s.reportFailure(failure)
	if shown.N != failure.N && len(finding.Text) > 0 {
		finding.Text = slices.Concat(words.Say("Look at n = %d%s. ", shown.N, otherOutcome(shown, failure)), finding.Text)
	}
	if edit != nil {
		s.reportFix(edit, finding)
	}
	return finding, nil
}

// isBelievable reports whether an answer that seems wrong really is, and was not just misread by us.
func (s *session) isBelievable(t *trial, c evidence.Case, finding *explain.Finding, hasFix bool) bool {
	switch {
	case !t.hasAnswer && t.LeetCode != "" && t.sizes[len(t.sizes)-1].IsSilent():
		return true // A LeetCode function must return its answer, so to give none is a fault.
	case !t.hasAnswer:
		// No output may be a wrong answer too: a program that prints each solution prints nothing if it finds none.
		mayPrint := s.outline.Mentions("print", "pprint", "console", "log", "write")
		run := cmp.Or(t.failure(firstUsual), &t.sizes[0]).Run
		isFaulty := finding.Certain || hasFix && (!c.ReachSolution() || t.Entry == nil && run.IsSilent())
		return isFaulty && (mayPrint || t.LeetCode != "") && answer.IsTerse(run)
	case finding.Certain, hasFix && c.FindsNoSolution():
		return true
	case hasFix && slices.ContainsFunc(t.sizes, func(size size) bool { return size.checked.HasGapsBesideSolutions() }):
		return true
	case hasFix && t.reader.Task == judge.Count:
		return true // A fix makes the number right for every size, so it must be meant as the count.
	case t.Entry != nil && t.LeetCode == "" && c.Meant == nil && !hasFix:
		return false // The function was not seen to search, so it may be only a helper.
	}
	return t.reader.Returned || !slices.ContainsFunc(t.sizes, func(size size) bool { return size.N >= firstUsual && size.checked.MayBeMisread() })
}

// otherOutcome says how the recorded size ends, if that differs from the size in the headline.
func otherOutcome(shown, failure *size) string {
	if shown.outcome == failure.outcome {
		return ""
	}
	return map[judge.Outcome]string{
		judge.Wrong:   ", for which its answer is wrong",
		judge.Crashed: ", for which it crashes",
		judge.Stopped: ", for which it had to be stopped",
	}[shown.outcome]
}

// sizeToShow returns the size to record. It prefers 4 or more, since a smaller board has too little search to show a fault.
func (s *session) sizeToShow(t *trial, failure *size) *size {
	usual := t.failure(firstUsual)
	switch chosen := t.size(s.choices.N); {
	case chosen != nil:
		return chosen
	case failure == nil:
		return cmp.Or(t.size(firstUsual), &t.sizes[0])
	case usual != nil && !t.isTooSlow(usual) && (usual.End.Kind == failure.End.Kind && usual.End.Name == failure.End.Name || failure.outcome == judge.Wrong):
		return usual
	}
	return failure
}

// record runs one size again, and finds the searches in it. The case's Log is nil if nothing was recorded.
func (s *session) record(t *trial, shown *size) (evidence.Case, error) {
	const runawayEvents = 40_000
	l := limits(shown.N)
	l.Events, l.Millis = runlog.MostEvents, 4000
	if shown.outcome == judge.Stopped {
		l.Events = runawayEvents
	}
	run, err := s.run(t.Start, shown.N, l)
	if err != nil {
		return evidence.Case{}, err
	}
	log, err := run.Log()
	if log == nil {
		return evidence.Case{}, err
	}
	isCut := run.End.Kind == runlog.Full || run.End.Kind.IsLimit()
	return evidence.Case{Log: log, Searches: infer.Find(log, shown.N), N: shown.N, IsCut: isCut}, nil
}

// causeOf returns what the recording says about why a size failed. The finding may be empty.
func causeOf(shown *size, c evidence.Case) *explain.Finding {
	switch {
	case c.Log == nil || shown.outcome == judge.Right || shown.outcome == judge.Unclear:
		return &explain.Finding{}
	case shown.outcome == judge.Wrong:
		return explain.Wrong(c, shown.checked)
	}
	return explain.Ending(c, shown.End)
}

// show adds the recording to the result, with the buttons that lead to the finding's moments.
func (s *session) show(c evidence.Case, finding *explain.Finding) {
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
		reading = cmp.Or(reading, finding.Reading, c.Readings[0])
		s.report.Reading, s.report.Board = reading.ID, true
	}
	played := replay.New(c.Log, reading, c.N)
	played.Cut = played.Cut || c.IsCut
	s.recording = played.Recording

	for _, pointer := range finding.Pointers {
		pointer.Moment = played.MomentOf(pointer.Moment)
		s.report.Pointers = append(s.report.Pointers, pointer)
	}
	if played.Cut && s.report.Outcome.IsDecided() {
		s.note("The recording holds only the start of this run. The verdict is about the whole run.")
	}
}
