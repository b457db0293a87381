package program

import (
	"slices"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/start"
)

// mostChoosingTime is how long further ways to start a program are tried.
const mostChoosingTime = 10 * time.Second

// chooseStart tries the ways to start the program in turn. It returns the trial of the
// first that gives an answer, or that fails by the program's own fault.
func (s *session) chooseStart(starts start.Starts) (*trial, error) {
	scripts := slices.Concat(starts.Argument, starts.Input, starts.Own)
	sure := slices.DeleteFunc(slices.Clone(starts.Functions), func(f start.Start) bool { return f.Guessed })
	order := slices.Concat(starts.LeetCode, scripts, sure, []start.Start{starts.AsWritten}, starts.Functions[len(sure):])
	if starts.SizeIsGlobal {
		order = slices.Concat(scripts, starts.LeetCode, order[len(scripts)+len(starts.LeetCode):])
	}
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
