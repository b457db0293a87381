package placing

import (
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/solver"
)

func TestAnUnsettledPositionIsNeverCalledImpossible(t *testing.T) {
	for checks := range 12 {
		var reported []finding
		_, err := analysePosition(&budgetContext{t.Context(), checks}, 32, position{}, func(c Completability) { reported = append(reported, c.finding) })
		if err == nil || slices.Contains(reported, deadEnd) {
			t.Errorf("after %d checks it reports %v, and %v", checks, reported, err)
		}
	}
}

func TestThinkingCanBeStoppedAndAHintStartsItAgain(t *testing.T) {
	var s State
	var fx task.Effects
	says := func(want string) {
		t.Helper()
		if got := s.caption().String(); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
	s.SetSearch(new(search.Index).Search(32))
	s.Own, s.Completability = []solver.Square{{}}, Completability{finding: thinking, run: fx.NewRun()}
	says("Still thinking")
	s.Update(StopThinking{}, &fx)
	says("not known")
	if s.analysisTask().Run != 0 {
		t.Error("it thinks on")
	}
	s.Update(Hint{}, &fx)
	s.Follow(&fx)
	s.analysisTask().Do(t.Context(), nil, func(a task.Action) { s.Update(a, &fx) })
	says("can be completed, in more than 1,000 ways")
}
