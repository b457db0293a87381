package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// doubleClickAt lets the page draw between the clicks, as a hand does.
func (t *tab) doubleClickAt(expression string) {
	t.Helper()
	x, y := t.point(expression)
	for count := range 2 {
		t.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count+1)))
		t.run("for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame)")
	}
}

func (t *tab) doubleClick(name string) {
	t.Helper()
	t.doubleClickAt(fmt.Sprintf("middle(named(%q))", name))
}

func TestADoubleClickCountsOnce(t *testing.T) {
	t.Parallel()
	address := serve(t)
	app := newTab(t).withCores(1).open(address + "#n=8")
	app.doubleClick("Step forward")
	app.see(".counter", "Step 2 of") // Stepping is meant to be repeated.
	app.doubleClick("Play")
	app.wait(`named("Pause")`)

	app.open(address + "#view=solutions&n=21").doubleClick("Count")
	app.wait(`named("Pause")`)

	app.open(address + "#view=practice&n=8").doubleClickAt("square(0, 1)")
	app.expect("queens()", "r0c1")
	app.doubleClick("Hint")
	app.see(".caption", "Look at row")

	app.open(address + "#view=practice&exercise=algorithm&n=4&step=4").doubleClickAt("square(2, 0)")
	app.doubleClick("Backtrack")
	app.expect(`text(".score") + queens()`, "Score 0/1r0c0")
	app.see(".statistics", "Wrong tries1")
}

func TestADoubleTapCountsOnce(t *testing.T) {
	t.Parallel()
	app := newTab(t)
	call(app, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	app.open(serve(t) + "#view=practice&n=5")
	at := eval[input.TimeSinceEpoch](app, "Date.now() / 1000")
	send := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		at += 0.05 // Seconds, however slow the machine.
		call(app, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...), Timestamp: at})
	}
	for _, square := range [][2]int{{0, 1}, {0, 1}, {1, 3}} {
		x, y := app.square(square[0], square[1])
		send(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
		send(input.DispatchTouchEventTypeTouchEnd)
	}
	app.expect("queens()", "r0c1,r1c3")
}

func TestKeysSteerTheSearchAfterAClick(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=7&step=5")
	for _, control := range []string{`middle(named("Larger board"))`, `middle(named("Restart"))`, "square(3, 3)"} {
		app.click("Restart")
		app.clickAt(control)
		app.see(".counter", "Step 0 of 17,868")
		app.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
		app.see(".counter", "Step 1 of 17,868")
		app.press(" ")
		app.see(".counter", "Step 2 of 17,868")
		app.press(" ")
		app.wait(`named("Play")`)
	}

	// From the keyboard, Space presses the button.
	app.click("Larger board")
	app.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
	app.press(kb.Tab + " ")
	app.expect(`text(".size strong") + named("Play").textContent`, "n = 10Play")
}

func TestUndoWorksWhereverTheFocusIs(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=practice&queens=r0c1")
	app.click("Clear")
	app.expect("queens()", "")
	app.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	app.expect("queens()", "r0c1")
	app.run("document.activeElement.blur()")
	app.do(chromedp.KeyEvent("y", chromedp.KeyModifiers(kb.ModifierCtrl)))
	app.expect("queens()", "")
}

func TestThumbnailsAreOneTabStop(t *testing.T) {
	t.Parallel()
	address, app := serve(t), newTab(t)
	const focused = `document.activeElement.querySelector(".number")?.textContent.trim()`
	for _, link := range []string{"view=solutions&n=7&solution=10", "n=5&step=283"} {
		app.open(address + "#" + link)
		app.expect(`all("ol .solution").filter((card) => card.tabIndex === 0).map((card) => card.textContent.slice(0, 6))`, "No. 10")
		app.run(`all("ol .solution[tabindex='0']")[0].focus()`)
		app.press(kb.Home + kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
		app.expect(focused, "No. 2")
		app.press(kb.Tab)
		app.wait(`!document.activeElement.closest("ol")`)
		app.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
		app.press(kb.ArrowLeft + kb.Enter)
		app.see(".caption", "Solution 9")
	}
}

func TestLetterShortcutsWorkInAMenuAndNeverChooseFromIt(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=20&lang=java")
	// Each letter begins an option of its menu: Python, Scan, Stopping at the first, and Fastest.
	for _, c := range [][3]string{{"Language", "p", "Step 16"}, {"Mistake", "n", "Step 36"}, {"Method", "s", "Step 36"}, {"Speed", "f", "Step 36"}} {
		app.run(fmt.Sprintf("named(%q).focus()", c[0]))
		app.press(c[1])
		app.see(".counter", c[2])
	}
	app.expect(`["Language", "Mistake", "Method", "Speed"].map((name) => named(name).value)`, "java,none,sets,2")
}

func TestTheMenuClosesByEscapeOrAPressOutside(t *testing.T) {
	t.Parallel()
	app := openApp(t, "")
	for _, leave := range []func(){func() { app.press(kb.Escape) }, func() { app.clickAt("[20, 400]") }} {
		app.click("Menu")
		app.click("Keyboard shortcuts")
		app.wait(`named("Use these shortcuts")`)
		leave()
		app.expect(`all("dialog[open]").length + document.activeElement.ariaLabel`, "0Menu")
		app.wait(`!all(".shortcuts").length`)
	}
}

func TestALinkToAViewTakesThePlaceAlongHoweverItIsFollowed(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5")
	for i, event := range []string{"contextmenu", "auxclick", "dragstart"} {
		app.click("Step forward")
		app.see(".counter", fmt.Sprint("Step ", i+1))
		app.run(fmt.Sprintf(`named("Solutions").dispatchEvent(new Event(%q))`, event))
		app.expect(`named("Solutions").hash`, fmt.Sprint("#view=solutions&n=5&step=", i+1))
	}
}
