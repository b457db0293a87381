package diagram_test

import (
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/feature/diagram"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func TestDrawingAndUndoing(t *testing.T) {
	l := learner.Open("view=board&n=5").Tap(0, 0).Tap(0, 1).Tap(2, 3).Drag(2, 3, 2, 2).Tap(0, 1)
	l.Do(diagram.Mark).Tap(4, 1).Tap(0, 0).Tap(0, 0)
	l.Do(diagram.Line).Tap(0, 0).Tap(2, 2).Drag(1, 0, 3, 1).Drag(4, 4, 4, 0).Tap(4, 0).Tap(4, 4).Tap(3, 3).Tap(3, 3)
	l.Do(diagram.SetShading(false), diagram.SetNumbers("anti"), diagram.SetCaption(" Two\nqueens "))
	const drawn = "view=board&caption=Two%20queens&n=5&queens=r0c0,r2c2&marks=r4c1&lines=r0c0-r2c2,r1c0-r3c1&numbers=anti&shading=false"
	expect.Same(t, l.Link(), drawn)
	expect.Same(t, learner.Open(drawn).Scene().Lines, l.Scene().Lines)

	expect.Same(t, l.Do(diagram.Clear{}).Scene().Queens, nil)
	expect.Same(t, l.Do(l.Chord("z", false)).Link(), drawn)
	expect.Says(t, l.Do(board.SetSize(3)).Link(), "n=3&queens=r0c0,r2c2&lines=r0c0-r2c2&numbers")
	expect.Same(t, l.Do(board.SetSize(5)).Link(), drawn)
}

func TestABoardHoldsAnyQueensAndJudgesNone(t *testing.T) {
	l := learner.Open("view=board&n=3")
	for i := range 9 {
		l.Tap(i/3, i%3)
	}
	scene := learner.Open(l.Link()).Scene()
	expect.Same(t, []int{len(scene.Queens), len(scene.Attacks), len(scene.Clashing)}, []int{9, 0, 0})
}

func TestLinksAsPeopleTypeThem(t *testing.T) {
	const clean = "view=board&caption=Is%20r%20%2B%20c%20100%25%20%231%3F&n=4&queens=r0c0,r2c2&lines=r0c0-r2c2,r1c0-r1c3"
	for _, typed := range []string{
		"view=Board&queens=R0C0 R2C2&lines=r0c0 – r2c2; r1c0 - r1c3&caption=Is r + c 100% #1?",
		"https://example.org/?caption=Is%20r%20+%20c%20100%%20%231?&amp;view=board&queens=r0c0,r2c2&lines=r0c0-r2c2,r1c0-r1c3",
		"(https://example.org/#" + clean + ").",
	} {
		l := learner.Open(typed)
		expect.Same(t, []any{l.Link(), l.Effects.Notices}, []any{clean, []string(nil)})
	}
	for keys, notice := range map[string]string{
		"lines=r0c0": "“lines” accepts", "lines=r0c0-r0c0": "Using 0 lines", "lines=r0c0-r1c1,r1c1-r0c0": "Using 1 line", "lines=r0c0-r9c9": "such as r0c0-r3c3",
		"marks=r4c0,r1c1": "Using 1 mark", "caption=" + strings.Repeat("é", 501): "up to 500 characters",
	} {
		l := learner.Open("view=board&" + keys)
		expect.Says(t, l.Effects.Notices, notice)
		expect.Same(t, learner.Open(l.Link()).Effects.Notices, nil)
	}
}

func TestAnyCaptionSurvivesItsLinkAndStaysText(t *testing.T) {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom(strings.Fields("& &amp; %26 % # ? = + . n=9 source=x &colours= ;caption= {strong:x} <b>")))
	rapid.Check(t, func(rt *rapid.T) {
		typed := strings.Join(rapid.SliceOfN(piece, 0, 5).Draw(rt, "caption"), "")
		link := learner.Open("view=board").Do(diagram.SetCaption(typed)).Link()
		if got := learner.Open(link).Board().Caption.String(); got != words.OneLine(typed) {
			rt.Fatalf("%s has the caption %q", link, got)
		}
	})
	const markup = `<img src=x> {strong:"a"}`
	page := screen.Of(t, learner.Embed("view=board&caption="+url.PathEscape(markup)))
	expect.Says(t, page.String(), markup)
	expect.Same(t, len(page.All("img"))+len(page.All("button")), 0)
}

func TestItStartsFromThePositionOnShow(t *testing.T) {
	for from, want := range map[string]string{
		"n=5&step=78&numbers=diagonal":           "view=board&n=5&queens=r0c1,r1c3,r2c0&marks=r3c4&lines=r0c1-r3c4&numbers=diagonal",
		"view=solutions&solution=2":              "view=board&n=4&queens=r0c2,r1c0,r2c3,r3c1&shading=false",
		"view=practice&n=6&given=r0c1":           "view=board&n=6&queens=r0c1",
		"view=strategies&strategy=repair&n=1000": "",
		"view=check":                             "",
		"view=board":                             "",
	} {
		expect.Same(t, learner.Open(from).Settle().LinkToDiagram(), want)
	}
}

func TestUndoBringsBackADrawingThatAnotherReplaced(t *testing.T) {
	const mine = "view=board&caption=Mine&n=6&queens=r5c5"
	l := learner.Open("view=board&caption=Mine&n=6").Tap(5, 5).Follow("n=4&step=7")
	l.Follow(l.LinkToDiagram()).Tap(3, 3)
	expect.Same(t, l.Do(diagram.Undo{}, diagram.Undo{}).Link(), mine)

	// Going to another view and back keeps each move that can be undone.
	expect.Same(t, l.Follow("n=6").Follow(mine).Do(diagram.Undo{}).Link(), "view=board&caption=Mine&n=6")
}
