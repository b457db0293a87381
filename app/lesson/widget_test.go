package lesson_test

import (
	"encoding/json"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestAStretchBoundsEveryMoveAndLoops(t *testing.T) {
	l := learner.Embed("from=4&to=9&autoplay&loop")
	var steps []int64
	for len(steps) < 8 {
		l.Advance(l.Tasks()[0])
		steps = append(steps, l.Step())
	}
	expect.Same(t, steps, []int64{5, 6, 7, 8, 9, 4, 5, 6})
	expect.Same(t, []int64{l.Do(timeline.NextSolution).Step(), l.Do(timeline.Forward).Step(), l.Do(timeline.ToStep(0)).Step(), l.Do(timeline.Back).Step()}, []int64{9, 9, 4, 4})
	expect.Same(t, learner.Open("from=4&to=9&autoplay").Do(timeline.End).Step(), 78)
}

func TestAWidgetRestsOffScreenAndForThoseWhoWantLessMotion(t *testing.T) {
	l := learner.Embed("autoplay")
	expect.Same(t, []int{len(l.Tasks()), len(l.Do(lesson.OnScreen(false)).Tasks()), len(l.Do(lesson.OnScreen(true)).Tasks())}, []int{1, 0, 1})
	calm := lesson.NewWidget("autoplay", true)
	expect.Same(t, calm.Walkthrough.Playing(), false)

	l = learner.Embed("n=24").Do(lesson.OnScreen(false), lesson.Call{1, timeline.ToStep(5_000_000)}).Settle()
	expect.Same(t, l.Step(), 5_000_000)
}

func TestWidgetKeys(t *testing.T) {
	l := learner.Embed("panes=Code; board  tre,chart&loop=maybe&speed=0&from=70&to=5")
	expect.Same(t, l.Widget.Panes, []layout.Pane{layout.Code, layout.Board, layout.Tree})
	for _, key := range []string{"“panes”", "“loop”", "“speed”", "“to” accepts a whole number from 70 to 78"} {
		expect.Says(t, l.Effects.Notices, key)
	}
	l = learner.Embed("step=7").Do(timeline.Forward, lesson.Restyle("step=7&panes=sets&theme=dark"))
	expect.Same(t, []any{l.Step(), l.Widget.Panes, l.Theme}, []any{int64(8), []layout.Pane{layout.Sets}, lesson.Theme("dark")})
}

func TestEvents(t *testing.T) {
	before := lesson.NewWidget("step=30", false)
	after := lesson.Update(before, timeline.Forward)
	got, _ := json.Marshal(lesson.Events(&before, &after))
	const detail = `"detail":{"n":4,"step":31,"kind":"solution","row":null,"col":null,"queens":[1,3,0,2],"solutionsFound":1}`
	expect.Same(t, string(got), `[{"name":"step",`+detail+`},{"name":"solution",`+detail+`}]`)
	pointed := lesson.Update(after, board.MovePointer{})
	expect.Same(t, len(lesson.Events(&after, &pointed)), 0)
}

func TestRestylingKeepsTheReadersChoices(t *testing.T) {
	l := learner.Embed("lang=go")
	l.Do(walkthrough.SetMethod("bits"), timeline.SetSpeed(30), lesson.Restyle("lang=c&theme=dark"))
	expect.Same(t, []any{l.Walkthrough.Method, l.Walkthrough.Speed, l.Walkthrough.Language, l.Theme}, []any{listing.Bits, 30, language.C, lesson.Theme("dark")})
}

func TestTheStateHasTheQueensOnShowInEveryView(t *testing.T) {
	for link, want := range map[string][]int{
		"n=4&step=4":                                  {0, 2},
		"view=solutions&n=4":                          {1, 3, 0, 2},
		"view=solutions&n=8&solution=2":               {0, 5, 7, 2, 6, 3, 1, 4},
		"view=practice&n=4&given=r0c1&queens=r2c0":    {1, -1, 0},
		"view=practice&exercise=algorithm&n=4&step=4": {0, 2},
		"view=check&n=4&step=4":                       {},
	} {
		expect.Same(t, []any{link, learner.Embed(link).Settle().ElementState().Queens}, []any{link, want})
	}
}

func TestEveryViewCanBeRestyled(t *testing.T) {
	for _, view := range []string{"walkthrough", "solutions", "practice", "strategies", "check", "code"} {
		l := learner.Embed("view=" + view).Do(lesson.Restyle("theme=dark&method=bits&view=" + view))
		expect.Same(t, string(l.Theme), "dark")
	}
}
