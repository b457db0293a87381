package e2e

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/page.js
var helpers string

// A tab acts on a page as a user would, and ends the test at the first failure.
type tab struct {
	testing.TB
	ctx   context.Context
	close func()
	log   *console
	// In a view of a frame, world is where expressions run, and origin gives the frame's corner.
	world  runtime.ExecutionContextID
	origin func() [2]float64
}

var patience = flag.Duration("patience", 3*time.Minute, "how long a condition may take to come true; the default allows for a busy machine")

func (t *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, actions...); err != nil {
		t.Fatal(err)
	}
}

func call[P, R any](t *tab, command cdp.Command[P, R], params P) R {
	t.Helper()
	result, err := chromedp.Call(t.ctx, command, params)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func withHelpers(expression string) string {
	return "(async () => {" + helpers + "\nreturn (" + expression + ")})()"
}

func tryEval[T any](t *tab, expression string) (T, error) {
	return chromedp.Run(t.ctx, chromedp.Evaluate[T](withHelpers(expression), chromedp.EvalAwaitPromise, func(p *runtime.EvaluateParams) { p.ContextID = t.world }))
}

// eval returns the value of an expression, which may await, and may call testdata/page.js.
func eval[T any](t *tab, expression string) T {
	t.Helper()
	value, err := tryEval[T](t, expression)
	if err != nil {
		t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (t *tab) run(statements string) {
	t.Helper()
	eval[chromedp.Void](t, "(async () => {"+statements+"})()")
}

// poll tries a condition until it holds or patience runs out, and returns its last result.
func poll(condition func() (saw string, holds bool)) (saw string, holds bool) {
	for start := time.Now(); ; {
		saw, holds = condition()
		waited := time.Since(start)
		if holds || waited > *patience {
			return saw, holds
		}
		// Each poll takes the page's thread from the work that is waited for, so they thin out.
		time.Sleep(min(10*time.Millisecond+waited/20, 500*time.Millisecond))
	}
}

// until polls a condition, and fails with the last thing that it saw.
func until(tb testing.TB, condition func() (saw string, holds bool)) {
	tb.Helper()
	if saw, holds := poll(condition); !holds {
		tb.Fatal(saw)
	}
}

// expect waits until an expression, as a string, is as wanted.
func (t *tab) expect(expression string, want any) {
	t.Helper()
	until(t, func() (string, bool) {
		got, err := tryEval[string](t, "String("+expression+")")
		return fmt.Sprintf("%s is %q, want %q (error: %v)", expression, got, fmt.Sprint(want), err), err == nil && got == fmt.Sprint(want)
	})
}

func (t *tab) wait(condition string) {
	t.Helper()
	t.expect("Boolean("+condition+")", true)
}

// see waits until the elements that match a selector say some words.
func (t *tab) see(selector, words string) {
	t.Helper()
	until(t, func() (string, bool) {
		got, err := tryEval[string](t, fmt.Sprintf("text(%q)", selector))
		return fmt.Sprintf("%s says %q, want %q in it (error: %v)", selector, got, words, err), strings.Contains(got, words)
	})
}

// visit loads a new document, even if only the fragment differs.
func (t *tab) visit(url string) {
	t.Helper()
	t.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
}

func (t *tab) ready() *tab {
	t.Helper()
	t.expect("document.documentElement.dataset.state", "ready")
	return t
}

func (t *tab) open(url string) *tab {
	t.Helper()
	t.visit(url)
	return t.ready()
}

func (t *tab) reload() {
	t.Helper()
	t.do(chromedp.Reload())
	t.ready()
}

// point returns where in the window an expression's [x, y] lies.
func (t *tab) point(expression string) (x, y float64) {
	t.Helper()
	t.wait("(" + expression + ") && !awaitsResize()")
	at, corner := eval[[2]float64](t, expression), [2]float64{}
	if t.origin != nil {
		corner = t.origin()
	}
	return corner[0] + at[0], corner[1] + at[1]
}

func (t *tab) clickAt(expression string) {
	t.Helper()
	t.do(chromedp.MouseClickXY(t.point(expression)))
}

func (t *tab) hover(expression string) {
	t.Helper()
	x, y := t.point(expression)
	t.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func (t *tab) click(name string) {
	t.Helper()
	t.clickAt(fmt.Sprintf("middle(named(%q))", name))
}

func (t *tab) set(name string, value any) {
	t.Helper()
	t.wait(fmt.Sprintf("named(%q)", name))
	t.run(fmt.Sprintf("set(%q, %q)", name, fmt.Sprint(value)))
}

func (t *tab) press(keys string) {
	t.Helper()
	t.do(chromedp.KeyEvent(keys))
}

// spyOnClipboard makes what the page copies readable as window.copied.
func (t *tab) spyOnClipboard() {
	t.Helper()
	t.run(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
}

// frame returns a view of the page in an iframe, once that has been loaded.
func (t *tab) frame(iframe string) *tab {
	t.Helper()
	t.wait(iframe)
	object := eval[*runtime.RemoteObject](t, iframe)
	id := call(t, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: object.ObjectID}).Node.FrameID
	inner := *t
	inner.origin = func() [2]float64 {
		return eval[[2]float64](t, fmt.Sprintf("((f) => [f.getBoundingClientRect().x + f.clientLeft, f.getBoundingClientRect().y + f.clientTop])(%s)", iframe))
	}
	until(t, func() (string, bool) {
		inner.world = call(t, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: id}).ExecutionContextID
		address, _ := tryEval[string](&inner, "location.href")
		return "the frame is at " + address, strings.HasPrefix(address, "http")
	})
	return &inner
}

// setTheme chooses a theme in the header's menu.
func (t *tab) setTheme(theme string) {
	t.Helper()
	t.click("Menu")
	t.set("Theme", theme)
	t.click("Close")
	t.wait(`!all("dialog[open]").length`)
}

// shareAs opens Share at one of its tabs.
func (t *tab) shareAs(way string) {
	t.Helper()
	t.click("Share or embed")
	t.click(way)
}
