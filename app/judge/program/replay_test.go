package program_test

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

func TestSmallBoardsHaveJustTheWalkthroughsPlacements(t *testing.T) {
	run := subtests(t, "programs/right.js")
	for _, name := range []string{"programs/right.js", "programs/right.py", "forms/sets-alone.py", "forms/list-from-one.py", "forms/class-fields.py", "forms/bits.js"} {
		run(name, func(t *testing.T) {
			for _, n := range []int{2, 3} {
				expectUsualSearch(t, diagnose(t, sample(t, name), recording.Choices{N: n}), "placements")
			}
		})
	}
}

func TestAQueenThatIsNeverLiftedStaysOnTheBoard(t *testing.T) {
	run := subtests(t, "a list")
	for name, c := range map[string]struct{ source, holder string }{
		"a list": {filledIn(t, language.JavaScript, 12, "queens.push(c)", "search(r + 1)", "").source, "queens"},
		"a grid": {sample(t, "programs/board-not-undone.py"), "board"},
	} {
		run(name, func(t *testing.T) {
			played := diagnose(t, c.source, recording.Choices{}).Recording
			if played.Holder != c.holder || len(recordedSteps(played, recording.Lift)) > 0 || len(recordedSteps(played, recording.Stay)) == 0 {
				t.Errorf("it is read from %q, with the lifts %v and the stays %v", played.Holder, recordedSteps(played, recording.Lift), recordedSteps(played, recording.Stay))
			}
			for number := range played.LastStep() + 1 {
				if step := played.Step(number); step.Kind == recording.Stay && !slices.Contains(step.Queens, step.Square) {
					t.Errorf("at step %d, %v is said to stay among %v", number, step.Square, step.Queens)
				}
			}
		})
	}
}
