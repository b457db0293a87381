package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// chooseStart returns the trial that the verdict is about. That is the script's, since the script is what runs on the learner's
// own machine. A function stands in for it if a judge would call that function, or if the script shows nothing wrong and says less.
func (s *session) chooseStart() *trial {
	for _, option := range s.starts.All() {
		if option.ID == s.choices.Start {
			return s.try(option)
		}
	}
	function := s.chooseFunction()
	if function != nil && (!s.starts.HasDriver || function.IsForJudge && !function.isRight()) {
		return function
	}
	script := s.chooseScript()
	failure := script.failureFrom(firstUsual)
	switch {
	case function == nil:
		return script
	case script.isRight():
		s.isScriptRight = true
		// A script that calls a function for several sizes needs it to work more than once.
		function.IsForJudge = function.IsForJudge || script.OwnN > 0 && function.isRight() && s.runsSeveralSizes(script.sizes[0])
		if function.isRight() && (function.IsForJudge || script.OneSize) {
			return function
		}
		return script
	case failure == nil || script.obstacle != "" || failure.outcome == judge.Unclear:
		function.IsForJudge = function.IsForJudge || script.obstacle == severalSizes // The script calls it again too.
		return function
	case failure.outcome == judge.Wrong && (!script.hasAnswer || failure.checked.Doubtful):
		// What it prints could not be read. That matters only if its function is right, and it is meant to print the answer.
		if function.hasAnswer && (!function.isRight() || function.IsForJudge || !s.outline.Mentions(s.in.Prints...)) {
			return function
		}
	}
	if function.isRight() {
		s.rightFunction = function
	}
	return script
}

// chooseFunction returns the trial of the first function that is right, or that fails by its own fault. It may return nil.
func (s *session) chooseFunction() (chosen *trial) {
	for _, option := range s.starts.Functions {
		if option.Guessed && chosen != nil {
			break
		}
		t := s.try(option)
		run := t.sizes[0]
		onlyMakesBoard := s.starts.HasDriver && run.Ticks <= 2*run.N*run.N && run.checked.Valid() == 0 && len(run.checked.Boards) > 0
		switch {
		case t.isRight(), t.LeetCode != "" && t.IsForJudge && !t.lacksDriver(run.End):
			return t
		case t.Guessed || t.lacksDriver(run.End) || onlyMakesBoard:
		case chosen == nil || chosen.sizes[0].IsSilent() && finished(chosen.sizes[0].Run):
			if chosen = t; run.End.Kind.IsLimit() {
				return t
			}
		}
	}
	return chosen
}

// lacksDriver reports whether a function crashed because we left out the top-level statements that it needs.
func (t *trial) lacksDriver(end runlog.End) bool {
	isRemoved := func(word string) bool { return slices.Contains(t.Removed, strings.Trim(word, "'")) }
	return end.Kind == runlog.Error && (end.Line == 0 || slices.ContainsFunc(strings.Fields(end.Message), isRemoved))
}

// chooseScript returns the trial of the first way to run the script in which it is right. Failing that, it is the first
// in which the script heeds n, or else the first in which it runs at all.
func (s *session) chooseScript() *trial {
	var heeding, running *trial
	for _, option := range s.starts.Scripts {
		if heeding != nil && !option.TakesN() {
			break
		}
		t := s.try(option)
		switch {
		case t.isRight():
			return t
		case t.Guessed || t.ID == "input" && !t.sizes[0].ReadInput:
		case t.ignoresN() || t.OneSize:
			running = cmp.Or(running, t)
		default:
			heeding = cmp.Or(heeding, t)
		}
	}
	return s.confirm(cmp.Or(heeding, running))
}

// ignoresN reports whether a script does the same for two sizes, or prints solutions of one size for both.
func (t *trial) ignoresN() bool {
	if len(t.sizes) < 2 {
		return false
	}
	a, b := t.sizes[0], t.sizes[1]
	sizes, _ := a.Sizes()
	others, _ := b.Sizes()
	return a.Ticks == b.Ticks && a.IsWordedLike(b.Run) || t.TakesN() && len(sizes) == 1 && slices.Equal(sizes, others)
}

const moreInput, severalSizes = "It may need more input than n", "It tries several sizes in one run"

// confirm keeps a script from being blamed for how we started it. If a trial failed only
// because of that, it notes that as the trial's obstacle, or returns a fairer trial.
func (s *session) confirm(t *trial) *trial {
	failure := t.failureFrom(firstUsual)
	switch {
	case failure == nil || t.Entry != nil || t.obstacle != "" || t.failsChangedAt > 0 || s.choices.Start == t.ID:
	case t.TakesN() && !failure.End.Kind.IsLimit() && s.wantsMore(failure), !t.TakesN() && failure.ReadInput:
		t.obstacle = moreInput
	case t.TakesN():
	case s.runsSeveralSizes(failure):
		t = s.try(t.AsWritten())
		run := t.sizes[0]
		if _, fault := run.Sizes(); fault != nil && finished(run.Run) {
			t.hasAnswer, run.outcome, run.checked.Conflict, run.checked.Doubtful = true, judge.Wrong, fault, fault.Doubtful
		} else if run.outcome != judge.Crashed {
			t.obstacle = severalSizes
		}
	case !t.OneSize && t.OwnN >= firstUsual:
		// A crash on a larger board may only mean that the script's lists are made for its own size.
		// A search that draws at random may be tuned for its own size.
		isUnsafe := t.Derives || failure.Drew || failure.End.Kind == runlog.Syntax || failure.outcome == judge.Crashed && failure.N > t.OwnN
		isUnsafe = isUnsafe || s.mayFixAQueen(t, failure)
		if !isUnsafe && !t.Repeats {
			break
		}
		// If it fails as written too, the smaller board shows the fault better.
		if written := s.try(t.AsWritten()); isUnsafe || written.sizes[0].outcome != failure.outcome {
			written.failsChangedAt = failure.N
			return written
		}
	}
	return t
}

// mayFixAQueen reports whether a script finds no board only because it starts from a given queen, as some exercises ask. The sign
// is a square that its boards for its own size and for another have in common, and that no solution of the failing size has.
func (s *session) mayFixAQueen(t *trial, failure *size) bool {
	other := t.first(func(size *size) bool { return size.outcome == judge.Right && size.N != t.OwnN })
	if t.reader.Task != judge.One || failure.outcome != judge.Wrong || !failure.checked.IsEmpty() || other == nil || other.checked.Boards == nil {
		return false
	}
	own := s.try(t.AsWritten()).sizes[0]
	solutions, _ := solver.Solutions(failure.N) // It has been run, so it is a valid size.
	all := slices.Collect(solutions)
	return own.outcome == judge.Right && own.checked.Boards != nil && slices.ContainsFunc(own.checked.Boards[0].Queens, func(queen solver.Square) bool {
		hasQueen := func(solution solver.Solution) bool {
			return queen.Row < len(solution) && solution[queen.Row] == queen.Col
		}
		return slices.Contains(other.checked.Boards[0].Queens, queen) && !slices.ContainsFunc(all, hasQueen)
	})
}

// readsOtherThanN reports whether a script searches a full-sized board even when it is given 1. It may read a square to start from.
func (t *trial) readsOtherThanN() bool {
	const mostForOneSquare = 500
	isWide := func(board notation.Board) bool {
		return board.Flaw.Kind == notation.WrongWidth && board.Flaw.Got >= lastUsual
	}
	one := t.size(1)
	return t.TakesN() && one != nil && one.Ticks > mostForOneSquare && slices.ContainsFunc(one.checked.Boards, isWide)
}

// wantsMore reports whether a script that failed would have used further numbers after n: on its line, on later lines, or as arguments.
func (s *session) wantsMore(failure *size) bool {
	with := func(more string) answer.Run {
		request := failure.Request
		request.Stdin, request.Arguments = strings.TrimSpace(request.Stdin)+more+"\n", slices.Concat(request.Arguments, strings.Fields(more))
		request.Limits.Ticks = min(request.Limits.Ticks, 2*failure.Ticks+s.in.Pace/20)
		return s.run(request)
	}
	differs := func(a, b answer.Run) bool { return a.Ticks != b.Ticks || a.End.Line != b.End.Line }
	// A script that answers each line of its input heeds later lines too, so those count only if it gave no answer without them.
	return slices.ContainsFunc([]string{" 0", " 0 0", "\n0\n0 0"}, func(more string) bool {
		return (more[0] == ' ' || !failure.checked.Found) && differs(with(more), with(strings.ReplaceAll(more, "0", "2")))
	})
}

// runsSeveralSizes reports whether a script calls its search for several sizes, as one that runs examples does.
func (s *session) runsSeveralSizes(run *size) bool {
	const mostEvents, mostCalls = 100_000, 12
	request := run.Request
	request.Limits.Events = mostEvents
	log, _ := s.run(request).Log() // The recording that is shown would have the same error.
	if log == nil {
		return false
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
		// A script that replaces its own size in two places runs the same size twice.
		if 1 < len(all) && len(all) <= mostCalls && 2*events[at] > len(log.Events) && (slices.Min(all) != slices.Max(all) || len(all) < firstUsual) {
			return true
		}
	}
	return false
}
