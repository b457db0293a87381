package timeline_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
)

// A track is a program of steps 0 to 9, with solutions at steps 3 and 7. Each step runs two lines, but step 5 runs none.
type track struct {
	timeline.Player
	step int64
	fx   task.Effects
}

var solutions = []int64{3, 7}

func (k *track) Position() timeline.Position {
	found, atSolution := slices.BinarySearch(solutions, k.step)
	at := timeline.Position{Step: k.step, Last: 9, AtEnd: k.step == 9, Found: int64(found), Solutions: 2}
	if atSolution {
		at.Kind, at.Found = "solution", at.Found+1
	}
	return at
}

func (k *track) Seek(goal timeline.Goal, within timeline.Stretch, _ *task.Effects) {
	switch goal := goal.(type) {
	case timeline.ToStep:
		k.step = int64(goal)
	case timeline.ToSolution:
		k.step = solutions[goal-1]
	}
	k.step = min(max(k.step, within.From), within.To, 9)
}

func (k *track) Lines() int {
	if k.step == 5 {
		return 0
	}
	return 2
}

func (k *track) Forward(steps int64)         { k.step = min(k.step+steps, 9) }
func (k *track) Back()                       { k.step-- }
func (*track) CancelJump()                   {}
func (*track) Tree() timeline.Tree           { return timeline.Tree{} }
func (*track) Stack() timeline.Stack         { return timeline.Stack{} }
func (*track) Depth() int                    { return 0 }
func (*track) RunToDepth(int, *task.Effects) {}

func trackAt(keys string) *track {
	k := &track{Player: timeline.NewPlayer()}
	timeline.OpenStep(k, link.Read(keys, k.fx.AddNotice), true, &k.fx)
	return k
}

func (k *track) do(actions ...task.Action) *track {
	for _, action := range actions {
		timeline.Update(k, action, &k.fx)
	}
	return k
}

func (k *track) String() string {
	var keys link.Keys
	keys.Add("step", k.step, nil)
	timeline.AddLine(k, &keys)
	return keys.String()
}

func TestEachMoveGoesWhereItSaysOrIsImpossible(t *testing.T) {
	moves := []timeline.Move{timeline.Restart, timeline.PreviousSolution, timeline.Back, timeline.Forward, timeline.NextSolution, timeline.End}
	for keys, want := range map[string]string{
		"step=0":             "- - - 1 3 9 ",
		"step=3":             "0 - 2 4 7 9 ",
		"step=5":             "0 3 4 6 7 9 ",
		"step=7":             "0 3 6 8 - 9 ",
		"step=9":             "0 7 8 - - - ",
		"from=4&to=6":        "- - - 5 6 6 ",
		"from=4&to=6&step=6": "4 4 5 - - - ",
	} {
		got := ""
		for _, move := range moves {
			k := trackAt(keys)
			before, can := k.step, timeline.Can(k, move)
			expect.Same(t, k.do(move).step != before, can)
			if can {
				got += fmt.Sprint(k.step, " ")
			} else {
				got += "- "
			}
		}
		expect.Same(t, keys+": "+got, keys+": "+want)
	}
}

func TestLinesAreSteppedBothWaysPastAStepThatHasNone(t *testing.T) {
	places := []string{"step=4&line=1", "step=4&line=2", "step=6&line=1", "step=6&line=2"}
	for i := range len(places) - 1 {
		expect.Same(t, trackAt(places[i]).do(timeline.Forward).String(), places[i+1])
		expect.Same(t, trackAt(places[i+1]).do(timeline.Back).String(), places[i])
	}
	expect.Same(t, trackAt("step=4&line=2").do(timeline.ToggleByLine{}, timeline.Forward).String(), "step=5")
}

func TestATickPlaysALineOnlyAtASpeedThatCanBeFollowed(t *testing.T) {
	expect.Same(t, trackAt("step=1&line=1").do(timeline.Tick(1)).String(), "step=1&line=2")
	expect.Same(t, trackAt("step=1&line=1").do(timeline.SetSpeed(1000), timeline.Tick(1)).String(), "step=2&line=2")
}

func TestPlayingEndsWithTheStretchUnlessItLoops(t *testing.T) {
	for _, loop := range []bool{false, true} {
		k := trackAt("from=4&to=6")
		k.Loop = loop
		k.do(timeline.Play(true), timeline.Tick(100))
		expect.Same(t, []any{k.step, k.Playing()}, []any{int64(6), loop})
		expect.Same(t, k.do(timeline.Play(true)).step, 4)
	}
}

func TestAMovePausesButANewSpeedOnlyRestartsTheTicks(t *testing.T) {
	expect.Same(t, trackAt("").do(timeline.Play(true), timeline.Back).Playing(), false)
	expect.Same(t, trackAt("").do(timeline.Play(true), timeline.ToStep(2)).Playing(), false)

	k := trackAt("").do(timeline.Play(true))
	before := timeline.PlayTask(k).Run
	k.do(timeline.SetSpeed(30))
	expect.Same(t, []bool{k.Playing(), timeline.PlayTask(k).Run == before}, []bool{true, false})
}

func TestTheSpeedShiftsToTheNextOnOffer(t *testing.T) {
	for speed, want := range map[int][2]int{1: {1, 2}, 4: {2, 10}, 45: {30, 60}, timeline.MaxSpeed: {1000, timeline.MaxSpeed}} {
		shift := func(faster timeline.ShiftSpeed) int { return trackAt("").do(timeline.SetSpeed(speed), faster).Speed }
		expect.Same(t, [2]int{shift(false), shift(true)}, want)
	}
}
