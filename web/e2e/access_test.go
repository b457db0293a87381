package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/nqueens/nqueens/internal/oracle"
)

// A scene is a state of the app that is worth looking at.
type scene struct {
	link   string
	clicks []string
	shows  string // a selector that matches once it is reached
}

// wrongProgram never tests a diagonal.
const wrongProgram = `function totalNQueens(n, cols = []) {
  if (cols.length === n) return 1;
  let total = 0;
  for (let c = 0; c < n; c++) if (!cols.includes(c)) total += totalNQueens(n, [...cols, c]);
  return total;
}`

var scenes = []scene{
	{"n=5&step=78", nil, ".tree"},
	{"n=4&step=9&line=2", nil, ".returned"},
	{"n=4&step=9&present", nil, ".present-bar"},
	{"n=5&step=52&mistake=adjacent-row-only&theme=?", nil, ".notice"},
	{"n=32&step=999&method=bits&lang=c", nil, ".sets"},
	{"n=4&step=31", []string{"Share or embed", "Embed", "Play some steps in a loop", "More options"}, ".share .field"},
	{"n=4&step=31", []string{"Share or embed", "Picture"}, ".preview img"},
	{"n=4&step=31", []string{"Share or embed", "Picture", "A range of steps", "Your colours"}, ".colours"},
	{"view=board&n=5&queens=r0c0,r2c2&marks=r4c1&lines=r0c0-r2c2&caption=A%20clash", nil, ".diagram-editor"},
	{"view=board&queens=r1c1&caption=One%20queen", []string{"Use this board"}, ".preview svg"},
	{"panes=none", nil, "[data-first-screen]"},
	{"n=6&step=500&panes=none", []string{"Menu", "Keyboard shortcuts"}, ".shortcuts"},
	{"view=solutions&n=8", []string{"Count"}, ".count dl"},
	{"view=solutions&n=20", []string{"Count", "Pause"}, ".count progress"},
	{"view=practice&n=8&given=r3c1&queens=r0c1", []string{"Hint"}, ".puzzles"},
	{"view=practice&n=4&queens=r0c1", []string{"Finish it"}, "[data-solved]"},
	{"view=practice&exercise=algorithm&n=5&step=78", []string{"Backtrack"}, ".score"},
	{"view=strategies&n=8&step=50", nil, ".work"},
	{"view=strategies&n=6&step=4&strategy=forward", nil, ".counted"},
	{"view=strategies&n=1000&step=1001&strategy=repair", nil, ".timeline .slider"},
	{"view=code", nil, "code-editor"},
	{codeLink(wrongProgram)[1:], []string{"Run"}, ".yourcode[data-recorded]"},
	{"view=check", []string{"Check"}, ".headline h2"},
	{"view=check", []string{"Try a wrong output"}, ".exhibits"},
	{"view=check", []string{"Try a right one"}, ".what-next"},
	{"view=grade", nil, ".drop"},
	{"view=code&task=count", nil, ".assigned"},
}

// openAllCards makes every later page open with every card open.
func (t *tab) openAllCards() *tab {
	t.Helper()
	t.prepare(`try { localStorage.setItem("nqueens:prefs", '{"version":1,"folded":[]}'); sessionStorage.clear() } catch {}`)
	return t
}

func (t *tab) reach(address string, s scene) {
	t.Helper()
	t.open(address + "#" + s.link)
	for _, name := range s.clicks {
		t.click(name)
	}
	t.wait(fmt.Sprintf("all(%q).length", s.shows))
}

func loadAxe(t *testing.T) string {
	source, err := os.ReadFile(filepath.Join(checkout, "node_modules/axe-core/axe.min.js"))
	if err != nil {
		oracle.Missing(t, "the accessibility checks: install npm")
	}
	return string(source)
}

// Text that is fading in has too little contrast, so an audit waits for this.
const hasSettled = `document.getAnimations().every((one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity)`

// violations lists what breaks any rule of axe-core, WCAG 2.2's included, and says if the page scrolls sideways.
// Without resultTypes, axe would spend most of its time on describing the elements that pass.
const violations = `(await axe.run({ iframes: false, preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })).violations
	.flatMap((rule) => rule.nodes.slice(0, 2).map((node) => rule.id + " at " + node.target + ": " + node.failureSummary))
	.concat(document.documentElement.scrollWidth > innerWidth ? ["the page is wider than the window"] : [])`

func (t *tab) audit(what string) {
	t.Helper()
	t.wait(hasSettled)
	for _, violation := range eval[[]string](t, violations) {
		t.Errorf("%s: %s", what, violation)
	}
}

func (d *driver) audit(what string) {
	d.Helper()
	d.expect(hasSettled, "true")
	d.do("WebDriver:ExecuteScript", object{"script": loadAxe(d.T), "args": []any{}})
	if found := d.expect(violations, ""); found != "" {
		d.Errorf("%s: %s", what, found)
	}
}

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	for _, width := range []int64{1366, 320} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			t.Parallel()
			address, axe := serve(t), loadAxe(t)
			app := newTab(t).openAllCards()
			app.prepare(axe)
			app.resize(width, 740)
			audit := func(what string) {
				for _, theme := range []string{"light", "dark"} {
					app.prefer("prefers-color-scheme", theme)
					app.audit(fmt.Sprint(what, " in ", theme))
				}
			}
			for _, s := range scenes {
				app.reach(address, s)
				audit(s.link)
			}
			for _, link := range []string{
				"n=5&step=78&panes=size,board,caption,controls,solutions,sets,code,stack,tree,table,cost",
				"view=strategies&n=6&step=4&panes=size,board,caption,controls,cost", "view=strategies&strategy=forward&panes=board,code",
				"view=strategies&n=1000", "view=solutions", "view=practice", "view=code", "view=check",
			} {
				app.open(address + "embed.html#" + link)
				audit("the widget " + link)
			}
			app.visit(address + "tutorial.html")
			app.run("await " + figure + ".ready")
			audit("the tutorial")
			app.run(`all("main")[0].append(document.createElement("button"))`)
			app.wait(`(await axe.run({ iframes: false, preload: false })).violations.some((rule) => rule.id === "button-name")`)
		})
	}
}

func TestTabReachesEveryControlAndShowsTheFocus(t *testing.T) {
	t.Parallel()
	address := serve(t)
	app := newTab(t).openAllCards()
	for _, link := range []string{"n=4&step=31", "view=strategies&n=6", "view=strategies&strategy=fewest", "view=solutions", "view=practice", "view=practice&exercise=algorithm", "view=check"} {
		app.open(address + "#" + link)
		app.run(`window.unreached = new Set(all("a, button, input, select, textarea, .board").filter((e) => e.tabIndex >= 0 && e.checkVisibility()));
			window.unseen = [];
			addEventListener("keyup", () => {
				const control = document.activeElement, shown = control.closest("label:has(.unseen)") ?? control;
				if (unreached.delete(control) && getComputedStyle(shown).outlineStyle === "none") unseen.push(control.outerHTML);
			})`)
		for range eval[int](app, `unreached.size + all("[tabindex], .scroller").length`) {
			app.press(kb.Tab)
		}
		app.expect(`[...unreached].map((control) => control.outerHTML).concat(unseen)`, "")
	}
}

func TestTheFocusIsNotLostWithItsControl(t *testing.T) {
	t.Parallel()
	address := serve(t)
	app := newTab(t)
	for _, c := range [][2]string{
		{"n=99", "Dismiss"}, {"n=4&step=1", "Your turn"}, {"view=check", "Try a wrong output"}, {"view=solutions", "Count"},
		{"view=solutions", "See the search find it"}, {"n=30&step=1500000000", "Cancel"},
	} {
		app.open(address + "#" + c[0])
		app.wait(fmt.Sprintf("named(%q)", c[1]))
		app.run(fmt.Sprintf("named(%q).focus()", c[1]))
		app.press(kb.Enter)
		app.wait(fmt.Sprintf("!named(%q) && document.activeElement !== document.body", c[1]))
	}
}

func TestReducedMotionStillsTheCelebration(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=practice&n=1&queens=r0c0")
	const animation = `getComputedStyle(all(".board")[0]).animationName`
	app.expect(animation, "cheer")
	app.prefer("prefers-reduced-motion", "reduce")
	app.expect(animation, "none")
}
