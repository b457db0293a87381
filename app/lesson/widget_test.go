package lesson

import (
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
)

func embed(link string) *learner { return &learner{State: NewWidget(link, false)} }

func TestAStretchBoundsEveryMoveAndLoops(t *testing.T) {
	l := embed("from=4&to=9&autoplay&loop")
	var steps []int64
	for len(steps) < 8 {
		l.runUntil(l.Tasks()[0], func() bool { return true })
		steps = append(steps, l.step())
	}
	same(t, steps, []int64{5, 6, 7, 8, 9, 4, 5, 6})
	same(t, []int64{l.do(timeline.NextSolution).step(), l.do(timeline.Forward).step(), l.do(timeline.ToStep(0)).step(), l.do(timeline.Back).step()}, []int64{9, 9, 4, 4})
	same(t, open("from=4&to=9&autoplay").do(timeline.End).step(), 78)
}

func TestAWidgetRestsOffScreenAndForThoseWhoWantLessMotion(t *testing.T) {
	l := embed("autoplay")
	same(t, []int{len(l.Tasks()), len(l.do(OnScreen(false)).Tasks()), len(l.do(OnScreen(true)).Tasks())}, []int{1, 0, 1})
	calm := NewWidget("autoplay", true)
	same(t, calm.Walkthrough.Playing(), false)

	l = embed("n=24").do(OnScreen(false), Call{1, timeline.ToStep(5_000_000)}).settle()
	same(t, l.step(), 5_000_000)
}

func TestWidgetKeys(t *testing.T) {
	l := embed("panes=Code; board  tre,chart&loop=maybe&speed=0&from=70&to=5")
	same(t, l.Widget.Panes, []layout.Pane{layout.Code, layout.Board, layout.Tree})
	for _, key := range []string{"“panes”", "“loop”", "“speed”", "“to” accepts a whole number from 70 to 78"} {
		says(t, l.Effects.Notices, key)
	}
	l = embed("step=7").do(timeline.Forward, Restyle("step=7&panes=sets&theme=dark"))
	same(t, []any{l.step(), l.Widget.Panes, l.Theme}, []any{int64(8), []layout.Pane{layout.Sets}, Theme("dark")})
}

func TestEvents(t *testing.T) {
	before := NewWidget("step=30", false)
	after := Update(before, timeline.Forward)
	got, _ := json.Marshal(Events(&before, &after))
	const detail = `"detail":{"n":4,"step":31,"kind":"solution","row":null,"col":null,"queens":[1,3,0,2],"solutionsFound":1}`
	same(t, string(got), `[{"name":"step",`+detail+`},{"name":"solution",`+detail+`}]`)
	pointed := Update(after, board.MovePointer{})
	same(t, len(Events(&after, &pointed)), 0)
}

func TestFiguresAreWholeFiles(t *testing.T) {
	for link, want := range map[string]struct {
		frames int
		words  string
	}{
		"n=4&step=7":                   {1, "2 queens: row 0, column 0; row 1, column 2. Row 2, column 2 is blocked"},
		"n=25&step=3000000&theme=dark": {1, "A 25 by 25 board"},
		"n=4&from=4&to=31":             {28, "Solution 1"},
		"n=3&from=0&panes=board":       {24, "dead end"},
	} {
		svg, err := Figure(t.Context(), link)
		var file struct {
			Description string     `xml:"desc"`
			Frames      []struct{} `xml:"g"`
		}
		if err != nil || xml.Unmarshal([]byte(svg), &file) != nil || strings.Contains(svg, "var(") {
			t.Fatalf("%s: %v in %s", link, err, svg)
		}
		says(t, file.Description, want.words)
		same(t, len(file.Frames), want.frames)
		same(t, strings.Contains(svg, "<tspan"), !strings.Contains(link, "panes"))
	}
}

func TestRestylingKeepsTheReadersChoices(t *testing.T) {
	l := &learner{State: NewWidget("lang=go", false)}
	l.do(walkthrough.SetMethod("bits"), timeline.SetSpeed(30), Restyle("lang=c&theme=dark"))
	same(t, []any{l.Walkthrough.Method, l.Walkthrough.Speed, l.Walkthrough.Language, l.Theme}, []any{listing.Bits, 30, language.C, Theme("dark")})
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
		same(t, []any{link, embed(link).settle().Report().Queens}, []any{link, want})
	}
}

func TestEveryViewCanBeRestyled(t *testing.T) {
	for _, view := range []string{"walkthrough", "solutions", "practice", "strategies", "check", "code"} {
		l := embed("view=" + view).do(Restyle("theme=dark&method=bits&view=" + view))
		same(t, string(l.Theme), "dark")
	}
}
