package walkthrough_test

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
	"github.com/nqueens/nqueens/solver"
)

func TestTheExampleIsASolutionWhereverOneExists(t *testing.T) {
	l := learner.Open("")
	for n := 1; n <= solver.MaxN; n++ {
		scene := l.Do(board.SetSize(n)).Scene()
		solvable := n != 2 && n != 3
		expect.Same(t, []bool{board.IsSolution(n, scene.Queens), strings.Contains(l.Caption(), "This is one solution")}, []bool{solvable, solvable})
	}
}

func TestTheExampleGivesWayToTheSearchAndDoesNotComeBack(t *testing.T) {
	for _, start := range []task.Action{timeline.Forward, timeline.Play(true), timeline.End, timeline.SetByLine(true), learner.Link("step=0")} {
		l := learner.Open("n=4")
		expect.Same(t, l.IsFirstScreen(), true)
		l.Do(start, timeline.SetByLine(false), timeline.Restart)
		expect.Same(t, []any{l.IsFirstScreen(), l.Sketch()}, []any{false, ".... .... .... ...."})
	}
}

func TestNoExampleStandsBesideACardOrInAWidget(t *testing.T) {
	for _, l := range []*learner.Learner{learner.Open("panes=stack"), learner.Open("mistake=no-copy&panes=none"), learner.Embed("n=4")} {
		expect.Same(t, l.Scene().Queens, nil)
	}
}

func TestSolutionsFillWaitingPlaces(t *testing.T) {
	for link, want := range map[string][2]int{
		"n=4": {0, 2}, "n=4&step=31": {1, 1}, "n=4&step=78": {2, 0}, "n=3": {0, 0}, "n=8": {0, 92}, "n=12": {0, 4}, "n=32": {0, 4},
	} {
		found := screen.Of(t, learner.Open(link).Settle()).All(".found")[0]
		expect.Same(t, [2]int{len(found.All(".solution")), len(found.All(".waiting"))}, want)
	}
}
