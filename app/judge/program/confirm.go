package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
)

// This file keeps a program from being blamed for how we started it, or for how we read its answer.

// confirm checks whether a trial failed only because of how it was started. If so, it
// notes that as the trial's obstacle, or returns a fairer trial.
func (s *session) confirm(t *trial) (*trial, error) {
	failure := t.firstFailure()
	if failure == nil || failure.outcome == judge.Unclear || t.isConfirmed {
		return t, nil
	}
	t.isConfirmed = true
	if t.Entry != nil {
		if t.lacksDriver(failure.End) {
			t.obstacle = "It needs more than n to be started this way"
		}
		return t, nil
	}
	if t.OwnN == 0 && !t.OneSize {
		return t, nil
	}
	isSeveral, err := s.runsSeveralSizes(t)
	if isSeveral {
		t.obstacle = "It runs several sizes in one go"
	}
	if err != nil || isSeveral {
		return t, err
	}
	return s.confirmAtOwnSize(t, failure)
}

// lacksDriver reports whether a function crashed because we left out the top-level statements that it needs.
func (t *trial) lacksDriver(end runlog.End) bool {
	isUnset := end.Name == "NameError" || end.Name == "ReferenceError"
	isRemoved := func(word string) bool { return slices.Contains(t.Removed, strings.Trim(word, "'")) }
	return end.Kind == runlog.Error && (end.Line == 0 || isUnset && slices.ContainsFunc(strings.Fields(end.Message), isRemoved))
}

// confirmAtOwnSize runs a script as it is written, if our changing its size may have
// broken it. The script then has to be right for its own size only.
func (s *session) confirmAtOwnSize(t *trial, failure *size) (*trial, error) {
	// A crash on a larger board may only mean that the script's lists are made for its own size.
	isUnsafe := t.Derives || failure.outcome == judge.Crashed && failure.N > t.OwnN
	if t.OneSize || t.OwnN < firstUsual || !isUnsafe && !t.Repeats {
		return t, nil
	}
	written, err := s.try(t.AsWritten())
	if err != nil {
		return nil, err
	}
	if !isUnsafe && written.sizes[0].outcome == failure.outcome {
		return t, nil // It fails as written too, and the smaller board shows the fault better.
	}
	written.isConfirmed, written.failsChangedAt = true, failure.N
	return written, nil
}

// runsSeveralSizes reports whether a script calls its search for several sizes, as one that runs examples does.
func (s *session) runsSeveralSizes(t *trial) (bool, error) {
	const mostEvents, mostCalls = 150_000, 12
	n := t.sizes[len(t.sizes)-1].N
	l := limits(n)
	l.Events = mostEvents
	run, err := s.run(t.Start, n, l)
	if err != nil {
		return false, err
	}
	log, err := run.Log()
	if log == nil {
		return false, err
	}
	type parameter struct {
		function int
		name     string
	}
	sizes, events := map[parameter][]int{}, map[parameter]int{}
	for _, variable := range log.Variables {
		call := log.Frames[variable.Frame]
		n, isInt := log.First(variable).Int()
		if isInt && n > 0 && log.IsParameter(variable) && start.IsSizeName(variable.Name) && log.SameFunctionCaller(variable.Frame) < 0 {
			at := parameter{call.Function, variable.Name}
			sizes[at], events[at] = append(sizes[at], n), events[at]+call.End-call.Start
		}
	}
	for at, all := range sizes {
		if len(all) <= mostCalls && slices.Min(all) != slices.Max(all) && 2*events[at] > len(log.Events) {
			return true, nil
		}
	}
	return false, nil
}

// isBelievable reports whether an answer that seems wrong really is, and was not just misread by us.
func (s *session) isBelievable(t *trial, w watch, finding *explain.Finding, hasFix bool) bool {
	switch {
	case !t.hasAnswer && t.LeetCode != "" && t.sizes[len(t.sizes)-1].IsSilent():
		return true // A LeetCode function must return its answer, so to give none is a fault.
	case !t.hasAnswer:
		// No output may be a wrong answer too: a program that prints each solution prints nothing if it finds none.
		mayPrint := s.outline.Mentions("print", "pprint", "console", "log", "write")
		run := cmp.Or(t.failure(firstUsual), &t.sizes[0]).Run
		isFaulty := finding.Certain || hasFix && (!w.searches.ReachSolution() || t.Entry == nil && run.IsSilent())
		return isFaulty && (mayPrint || t.LeetCode != "") && answer.IsTerse(run)
	case finding.Certain, hasFix && w.findsNoSolution():
		return true
	case hasFix && slices.ContainsFunc(t.sizes, func(size size) bool { return size.checked.HasGapsBesideSolutions() }):
		return true
	case hasFix && t.reader.Task == judge.Count:
		return true // A fix makes the number right for every size, so it must be meant as the count.
	case t.Entry != nil && t.LeetCode == "" && w.searches.Meant == nil && !hasFix:
		return false // The function was not seen to search, so it may be only a helper.
	}
	return t.reader.Returned || !slices.ContainsFunc(t.sizes, func(size size) bool { return size.N >= firstUsual && size.checked.MayBeMisread() })
}
