package program

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
)

// This file holds a program to a task that was set for it. A right count does not do where boards were asked for.

// lacksBoards reports whether a trial's answer is a number, though the task asks for boards.
func (s *session) lacksBoards(t *trial) bool {
	return t.reader.Task == judge.Count && s.choices.Task != "" && s.choices.Task != judge.Count
}

// withBoards returns the trial of a function that gives the boards, if the trial that was chosen only counts them.
func (s *session) withBoards(t *trial) *trial {
	if !t.isRight() || !s.lacksBoards(t) || t.ID == s.choices.Start {
		return t
	}
	for _, option := range s.starts.Functions {
		if other := s.try(option); other.isRight() && !s.lacksBoards(other) {
			s.isScriptRight = false // It is not right for this task.
			return other
		}
	}
	return t
}

// givesOnlyOne reports whether a trial's fault is that it gives one solution for each size, where all were wanted.
func (t *trial) givesOnlyOne() bool {
	return t.size(firstUsual+1) != nil && t.first(func(size *size) bool {
		return size.N >= firstUsual && (size.outcome != judge.Wrong || size.checked.Valid() != 1 || size.checked.Report.Invalid > 0)
	}) == nil
}

// wanted words what a program must give, for advice.
func (s *session) wanted() string {
	return cmp.Or(s.choices.Task.Title(), "the boards or their number")
}

func (s *session) reportNoBoards(t *trial, shown *size) {
	r := &s.report
	if slices.ContainsFunc(t.sizes, func(size *size) bool { return !size.IsTerse() }) {
		s.reportNoVerdict(t, shown)
		r.Headline = "Its count is right, but no boards could be read from the rest of what it prints, so there is no verdict."
		return
	}
	r.Outcome, r.Task, r.N, r.Sizes = judge.Wrong, s.choices.Task, shown.N, nil
	r.Cause, r.Headline = "It gives a count, and no board", "Wrong for its task: it gives the number of solutions, and no board."
	r.Explanation = words.Say("The number is right. But the task is to give %s.", s.choices.Task.Title())
}
