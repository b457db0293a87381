package program

import (
	"slices"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
)

const mostChoosingTime = 10 * time.Second

// chooseStart tries the ways to start the program in turn. It returns the trial of the
// first that gives an answer, or that fails by the program's own fault.
func (s *session) chooseStart(order []start.Start) (*trial, error) {
	for _, option := range order {
		s.report.Starts = append(s.report.Starts, option.Option)
	}
	if at := slices.IndexFunc(order, func(option start.Start) bool { return option.ID == s.choices.Start }); at >= 0 {
		t, err := s.try(order[at])
		if err != nil {
			return nil, err
		}
		return t, s.complete(t)
	}

	var best *trial
	readsN, runsSeveral, deadline := false, false, time.Now().Add(mostChoosingTime)
	for _, option := range order {
		if readsN && option.Entry == nil && (option.OwnN > 0 || option.OneSize) {
			continue // The script reads n from outside, so the numbers written in it are not the board's size.
		}
		if runsSeveral && option.OneSize && best.Entry != nil {
			continue // The script runs several sizes, so a right answer for one could hide a fault at another.
		}
		t, err := s.try(option)
		if err != nil {
			return nil, err
		}
		t, err = s.confirm(t)
		if err != nil {
			return nil, err
		}
		readsN = readsN || t.Entry == nil && t.OwnN == 0 && !t.OneSize && t.merit() != unsuited
		runsSeveral = runsSeveral || t.merit() == obstructed
		if best == nil || t.merit() > best.merit() {
			best = t
		}
		if best.merit() >= settled || time.Now().After(deadline) {
			break
		}
	}
	if err := s.complete(best); err != nil {
		return nil, err
	}
	return s.confirm(best)
}

// The merits rank a trial by how much it says about the program, from the least.
const (
	unsuited   = iota // the program is not meant to be started this way
	obstructed        // it runs several sizes in one go
	silent            // it runs, but gives no answer
	guessed           // it fails, but may not have been started as it is meant to be
	fails             // it crashes, as it might not if it were started in another way
	settled
)

func (t *trial) merit() int {
	first := t.sizes[0]
	isIgnored := len(t.sizes) > 1 && first.Ticks == t.sizes[1].Ticks && answer.IsWordedAlike(first.Run, t.sizes[1].Run) && t.Entry == nil && !t.isRight()
	isUnread := (t.ID == "input" || t.ID == "cases") && !first.ReadInput
	switch {
	case t.obstacle != "" && t.Entry != nil:
		return unsuited
	case t.obstacle != "":
		return obstructed
	case first.End.Kind == runlog.Elsewhere && !t.Guessed:
		return silent
	case first.End.Kind == runlog.Missing && !t.Guessed && !isUnread:
		return settled
	case isUnread || isIgnored:
		return unsuited
	case t.isRight() && first.N < firstUsual:
		return silent // Many wrong programs also find no solution for n = 3.
	case t.isRight():
		return settled
	case t.Guessed:
		return unsuited
	case first.End.Kind == runlog.NoInput && !t.hasAnswer, first.outcome == judge.Stopped && first.N > largest:
		return silent
	case first.outcome == judge.Stopped || first.End.Kind == runlog.TooDeep:
		return settled
	case t.hasAnswer && (t.LeetCode != "" || t.Entry == nil) && !first.checked.Doubtful:
		return settled
	case t.hasAnswer && t.Entry != nil && first.Ticks <= 2*first.N*first.N && first.checked.Valid() == 0 && len(first.checked.Boards) > 0:
		return unsuited // The function only makes an empty board, and does not search.
	case !finished(first.Run) && (t.LeetCode != "" || t.Entry == nil):
		return fails
	case t.hasAnswer || !finished(first.Run):
		return guessed
	}
	return silent
}

// confirm keeps a program from being blamed for how we started it. If a trial failed only
// because of that, it notes that as the trial's obstacle, or returns a fairer trial.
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
		t.obstacle = "It tries several sizes in one run"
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
