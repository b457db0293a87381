package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (t *tab) square(row, col int) (x, y float64) {
	t.Helper()
	return t.point(fmt.Sprintf("square(%d, %d)", row, col))
}

func (t *tab) clickSquare(row, col int) {
	t.Helper()
	t.do(chromedp.MouseClickXY(t.square(row, col)))
}

// touch puts a finger on the first square, slides it over the rest, and lifts it.
func (t *tab) touch(squares ...[2]int) {
	t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, square := range squares {
		x, y := t.square(square[0], square[1])
		call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

func TestPlacingByMouse(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=practice&n=8")
	app.click("Puzzles")
	app.click("Nauck’s puzzle")
	app.see(".caption", "in 2 ways")
	app.clickSquare(0, 1)
	app.see(".caption", "are on the same column")

	x, y := app.square(0, 1)
	toX, toY := app.square(0, 2)
	app.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, toX, toY, chromedp.ButtonLeft))
	app.expect(`queens() + " " + queens("lifted")`, "r3c1,r4c3,r0c2 r0c1")
	app.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, toX, toY, chromedp.ButtonLeft))
	app.see(".caption", "in 1 way")
	app.expect("location.hash", "#view=practice&n=8&given=r3c1,r4c3&queens=r0c2&panes=puzzles")

	app.click("Finish it")
	app.see(".caption", "This is solution 25 of 92")
	app.click("See it among all the solutions")
	app.see(".caption", "Solution 25 of 92: [2, 5, 7, 1, 3, 0, 6, 4]")
}

func TestPlacingByTouch(t *testing.T) {
	t.Parallel()
	app := newTab(t)
	app.resize(360, 740)
	call(app, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	app.open(serve(t) + "#view=practice&n=5")
	app.touch([2]int{4, 1})
	app.expect("queens()", "r4c1")
	app.touch([2]int{4, 1}, [2]int{3, 1}, [2]int{1, 2})
	app.expect("queens() + scrollY", "r1c20")
	app.touch([2]int{1, 2})
	app.expect("queens()", "")

	app.touch([2]int{4, 4}, [2]int{3, 4}, [2]int{0, 4})
	app.wait(`scrollY > 0 && queens() === ""`)
}

func TestPlacingByKeyboard(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=practice")
	app.run(`all(".board")[0].focus()`)
	app.press(kb.Enter)
	app.see(".caption", "dead end")
	app.do(chromedp.KeyEvent(kb.ArrowRight, chromedp.KeyModifiers(kb.ModifierShift)))
	app.press(kb.ArrowDown + kb.ArrowRight + kb.ArrowRight + " ")
	app.expect("queens()", "r0c1,r1c3")
	app.see(".facts", "A queen stands here")
	app.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	app.expect("queens()", "r0c1")
}

func TestTheLearnerTakesOverTheWalkthrough(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=4&step=4")
	app.click("Your turn")
	app.see(".caption", "Where in row 2")
	app.run(`all(".board")[0].focus()`)
	app.press("b")
	app.expect("queens()", "r0c0")
	app.click("Watch the search from this step")
	app.expect(counter, "Step 9 of 78")
}

func TestAHostHearsEachAnswerAndTheResult(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens view="practice" exercise="algorithm" n="4" step="27"></n-queens>`)
	host.run(`window.heard = [];
		addEventListener("answer", ({ detail }) => heard.push(detail.reason ?? detail.correct));
		addEventListener("result", ({ detail }) => heard.push(detail.correct + " of " + detail.moves))`)
	inside.click("Backtrack")
	inside.clickSquare(3, 0)
	inside.clickSquare(3, 2)
	host.expect("heard", "safe-square-left,attacked,true,0 of 1")
	inside.see(".caption", "Solution 1!")

	host.run(figure + `.setAttribute("exercise", "place"); ` + figure + `.setAttribute("given", "r0c2")`)
	inside.expect("queens()", "r0c2")
	inside.clickSquare(1, 0)
	inside.see(".caption", "2 of 4 queens")
}
