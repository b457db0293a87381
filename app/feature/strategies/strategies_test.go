package strategies_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func openRace(keys string) *learner.Learner { return learner.Open("view=strategies&" + keys) }

func lanes(l *learner.Learner) (lanes []string) {
	for _, lane := range l.Strategies.Race.Lanes {
		lanes = append(lanes, lane.Count()+", "+lane.Status())
	}
	return lanes
}

func TestEachStrategyStopsAtItsFirstSolution(t *testing.T) {
	l := openRace("n=20&strategy=fewest,plain,forward").Do(timeline.NextSolution)
	expect.Same(t, lanes(l), []string{"145 placements, 12 of 20 queens", "145 placements, 11 of 20 queens", "145 placements, Solved"})
	expect.Says(t, l.Caption(), "Solved so far: Fewest first. Still searching after 145 placements: Plain and Forward checking.")
	expect.Same(t, l.Do(timeline.NextSolution).Settle().Step(), 145_151)
	l.Do(timeline.End)
	expect.Same(t, lanes(l), []string{"199,635 placements, Solved", "145,151 placements, Solved", "145 placements, Solved"})
	expect.Says(t, l.Caption(), "Fewest first took 145 placements, and Plain took 199,635: about 1,377 times as many.")
	expect.Same(t, l.Link(), "view=strategies&n=20&step=199635&strategy=plain,forward,fewest")
	expect.Same(t, l.Do(strategies.LookAt("fewest")).Link(), "view=strategies&n=20&step=145&strategy=fewest")
}

func TestARaceKeepsItsStepUntilTheReaderMovesIt(t *testing.T) {
	back := strategies.SetMode(strategies.Racing)
	plain := strategies.ToggleEntrant(strategies.Plain)
	for _, c := range []struct {
		actions []task.Action
		want    int64
	}{
		{[]task.Action{strategies.LookAt(strategies.Fewest), back}, 113},
		{[]task.Action{strategies.SetMode(strategies.UpClose), strategies.SetMode(strategies.LargeBoard), back}, 113},
		{[]task.Action{strategies.LookAt(strategies.Fewest), strategies.LookAt(strategies.Plain)}, 113},
		{[]task.Action{plain, plain}, 113},
		{[]task.Action{strategies.LookAt(strategies.Fewest), timeline.Back, back}, 74},
		{[]task.Action{strategies.LookAt(strategies.Fewest), timeline.Restart, timeline.Forward, back}, 1},
		{[]task.Action{strategies.LookAt(strategies.Fewest), learner.Link("view=strategies&n=8&step=9"), plain}, 9},
	} {
		if got := openRace("n=8").Do(timeline.End).Do(c.actions...).Step(); got != c.want {
			t.Errorf("%v: step %d, want %d", c.actions, got, c.want)
		}
	}

	// Forward checking was not in this race, so a look at it has to wait for workers.
	l := openRace("n=20&strategy=plain,fewest").Do(timeline.End).Settle().Do(strategies.LookAt(strategies.Forward))
	expect.Same(t, l.Settle().Step(), 145_151)
	expect.Same(t, l.Do(back).Settle().Step(), 199_635)
}

func TestARaceOnABoardWithNoSolution(t *testing.T) {
	l := openRace("n=3&step=5")
	expect.Says(t, l.Caption(), "proves that n = 3 has no solution. Repair cannot prove that, and keeps trying.")
	expect.Same(t, l.Can(timeline.NextSolution), false)
	expect.Same(t, lanes(l.Do(timeline.End))[2:], []string{"5 placements, No solution", "1,200 placements, Gave up"})
}

func TestCaptionsUpClose(t *testing.T) {
	for keys, want := range map[string]string{
		"strategy=plain&n=4&step=2":    "It places a queen on row 1, column 2. Row 2 is next, and has no safe square: a dead end.",
		"strategy=plain&n=6&step=4":    "Row 5 has no safe square, but this search looks only at row 4, and continues.",
		"strategy=forward&n=6&step=4":  "Now row 5 has no safe square, so the queen is lifted at once.",
		"strategy=forward&n=6&step=5":  "It lifts 2 queens, and places one on row 2, column 5.",
		"strategy=fewest&n=8&step=27":  "It places a queen on row 5, column 2. Row 7 is next: it has the fewest safe squares (1).",
		"strategy=fewest&n=8&step=1":   "Row 1 is next: it is the first of the rows with the fewest safe squares (6).",
		"strategy=fewest&n=8&step=999": "That is a solution, after 75 placements.",
		"strategy=forward&n=2&step=2":  "nothing is left to try. So n = 2 has no solution.",
		"strategy=repair&n=8&step=10":  "row 6 moves from column 0 (1 attacker) to column 1 (1 attacker). The board has 3 conflicts.",
		"strategy=repair&n=2&step=9":   "Start 2 begins",
		"strategy=repair&n=2&step=999": "After 100 starts it gives up. That proves nothing.",
	} {
		l := openRace(keys)
		expect.Says(t, l.Caption(), want)
		expect.Same(t, l.Effects.Notices, nil)
	}
}

func TestTheBoardUpCloseShowsWhy(t *testing.T) {
	l := openRace("strategy=forward&n=6&step=4")
	expect.Same(t, l.Scene().Clashing, learner.Squares(5, 0, 5, 1, 5, 2, 5, 3, 5, 4, 5, 5))
	expect.Same(t, l.Strategies.Race.Lanes[0].SafeSquares(), "Safe squares left: 1 in row 4, 0 in row 5.")
	scene := openRace("strategy=repair&n=8&step=10").Scene()
	expect.Same(t, scene.Counts[6*8:7*8], []int{1, 1, 2, 3, 3, 3, 2, 1})
}

func TestAnyActionsLeaveEachLaneWhereItsStrategyIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := openRace("n=8")
		for range 25 {
			k := rapid.IntRange(0, 7).Draw(t, "k")
			l.Do(rapid.SampledFrom([]task.Action{
				timeline.Move(k % 7), timeline.ToStep(k * k * k * 90), timeline.Tick(k * 700), board.SetSize(2*k + 4), board.SetSize(3),
				strategies.ToggleEntrant(strategies.All[k%4]), strategies.LookAt(strategies.All[k%4]), strategies.SetMode(strategies.Racing),
				strategies.SetSeed(k), strategies.SetRunningAhead(k%2 == 0), learner.Link(l.Link()),
			}).Draw(t, "action"))
			if tasks := l.Tasks(); k < 4 && len(tasks) > 0 {
				l.Advance(tasks[0])
			}
			for _, lane := range l.Strategies.Race.Lanes {
				if got, want := lane.Scene().Queens, queensAfter(lane.Strategy, l.Search.N(), l.Strategies.Seed, l.Step()); !slices.Equal(got, want) {
					t.Fatalf("%s: %s has %v, want %v", l.Link(), lane.Strategy, got, want)
				}
			}
		}
	})
}

// queensAfter runs a strategy from its start, as far as a step or its first solution.
func queensAfter(name strategies.Strategy, n int, seed, step int64) []solver.Square {
	if name == strategies.Repair {
		repair, _ := strategy.NewRepair(n, uint64(seed))
		_ = repair.Seek(context.Background(), step)
		return solver.Solution(repair.Columns()).Squares()
	}
	c, _ := strategy.New(n, strategy.Rule(name))
	for c.Placed() < step && !c.Solved() && c.Forward() {
	}
	return c.Queens()
}

func TestALongRaceCanBeCancelledOrFail(t *testing.T) {
	l := openRace("n=22&strategy=plain&step=1500000")
	expect.Same(t, []any{l.AwaitsJump(), l.Step(), l.Link()}, []any{true, int64(0), "view=strategies&n=22&step=1500000&strategy=plain"})
	l.Do(strategies.SetRunningAhead(false)).Settle()
	expect.Same(t, []any{l.AwaitsJump(), l.Step(), l.Timeline().Position().Last}, []any{false, int64(0), int64(timeline.NoEnd)})

	l.Browser.Fault = errors.New("no worker")
	expect.Says(t, l.Do(timeline.End).Settle().Strategies.Race.RunAhead.Failure, "no worker")
	l.Browser.Fault = nil
	expect.Same(t, l.Do(timeline.End).Settle().Step(), 1_737_188)
	l.Do(timeline.ToStep(1_000_001))
	expect.Same(t, l.Scene().Queens, queensAfter(strategies.Plain, 22, 1, 1_000_001))
}

func TestTheCostIsMeasuredAndFair(t *testing.T) {
	l := openRace("n=8&panes=cost").Settle()
	cost := &l.Strategies.Cost
	expect.Says(t, cost.Caveats(), "2,056, 1,724 and 1,360")
	for n := 4; n <= strategies.QuickCostN; n++ {
		plain, _ := cost.Effort(strategies.Plain, n, false)
		if forward, _ := cost.Effort(strategies.Forward, n, false); forward.Tested < plain.Tested || plain.Tested == 0 {
			t.Errorf("n = %d: the page says that forward checking tests no fewer squares, but it is %d to %d", n, forward.Tested, plain.Tested)
		}
	}
	for _, seed := range []strategies.SetSeed{1, 2} {
		repair, _ := l.Do(seed, timeline.End).Strategies.Cost.Effort(strategies.Repair, 8, false)
		expect.Same(t, repair.Placed, l.Strategies.Race.Lanes[3].Placed)
	}
	widget := learner.Embed("view=strategies&n=8")
	expect.Same(t, widget.Tasks(), nil)
}

func TestLinksToTheStrategies(t *testing.T) {
	for keys, want := range map[string]string{
		"":                                  "n=4",
		"strategy=Repair, PLAIN&seed=07":    "n=4&strategy=plain,repair&seed=7",
		"n=8&step=1e12":                     "n=8&step=113",
		"n=1,000,000":                       "n=1000000&strategy=repair",
		"n=3&zoom&strategy=repair":          "n=3&zoom=true&strategy=repair",
		"n=1000&strategy=repair&step=1001":  "n=1000&step=1001&strategy=repair",
		"n=100&strategy=plain,repair":       "n=32&strategy=plain,repair !",
		"n=2000000&strategy=repair&seed=-1": "n=1000000&strategy=repair&seed=0 !",
		"strategy=genetic":                  "n=4 !",
	} {
		l := openRace(keys)
		want, complains := strings.CutSuffix(want, " !")
		expect.Same(t, []any{l.Link(), l.Effects.Notices != nil}, []any{"view=strategies&" + want, complains})
		expect.Same(t, learner.Open(l.Link()).Link(), l.Link())
	}
}

func TestTheTableOfAllSolutionsHasFiguresOnAnyBoard(t *testing.T) {
	cost := &openRace("n=8&panes=cost").Settle().Do(board.SetSize(20), strategies.ChartListing(true)).Strategies.Cost
	plain, _ := cost.Effort(strategies.Plain, cost.TableN(20), true)
	expect.Same(t, []any{cost.TableTitle(20), plain.Placed}, []any{"Work to list all solutions, n = 12, the largest n measured", int64(856_188)})
}

func TestEveryRaceToWatchEndsInSecondsAndShowsEachFinish(t *testing.T) {
	for _, n := range []int{8, 20, 30} {
		if n == 30 && testing.Short() {
			continue
		}
		l := openRace(fmt.Sprint("n=", n)).Settle().Do(strategies.Demonstrate(n))
		ticks, finishes := 0, 0
		for ; l.Timeline().Playback().Playing(); ticks++ {
			if l.Do(timeline.Tick(1)).Timeline().Position().AtSolution() {
				finishes++
			}
		}
		if seconds := ticks / l.Timeline().Playback().Speed; seconds < 5 || seconds > 20 || finishes != len(l.Timeline().Position().Marks) {
			t.Errorf("n = %d: %d seconds of steps show %d finishes", n, seconds, finishes)
		}
	}
}
