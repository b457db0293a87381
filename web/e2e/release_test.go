package e2e

import (
	"fmt"
	"html"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

// These tests hold links and the widget to the latest release.
// internal/project/release_test.go says how to record another.

// A recordedRelease compares what pages show with its records, or makes those records.
type recordedRelease struct {
	address string
	records map[string]string
}

func newRelease(t *testing.T, name string) recordedRelease {
	r := recordedRelease{records: oracle.Records(t, "testdata/release/"+name+".json")}
	if binary := oracle.ReleaseBinary(); binary != "" {
		r.address, _ = startServer(t, binary)
	} else {
		r.address = serve(t)
	}
	return r
}

func (r recordedRelease) hold(t *tab, name, expression string) {
	t.Helper()
	if oracle.ReleaseBinary() != "" {
		t.wait(`!all("main .busy progress").length && !/Finding.*…|Working out/.test(text("main"))`)
		r.records[name] = eval[string](t, "String("+expression+")")
	}
	want, recorded := r.records[name]
	if !recorded {
		t.Fatalf("the release has no record of %q", name)
	}
	t.expect(expression, want)
}

// place is what a page shows, in the terms of a link's keys.
// The address may also name the open cards, which the release did not.
const place = `[location.hash.replace(/&panes=[^&]*/, ""), text(".size strong"), text(".counter"), queens(), queens("given"), queens("shade") !== "",
	...["Method", "Language", "Mistake"].map((name) => named(name)?.value), named("No.")?.value,
	document.documentElement.dataset.theme, all(".notice").length].join(" | ")`

// details is what the keys of a single view do to the page.
const details = `[text('.board [data-part="keys"]'), text(".line[aria-current]").trim(), all("ol.gallery li").length, named("Format")?.value,
	` + laneCounts + `, all(".cloud").length, Boolean(named("Practice")), ` + program + `].join(" | ")`

// deflatedProgram is "let a = 1;" as Share writes it into a link.
const deflatedProgram = "y0ktUUhUsFUwtAYA"

func TestReleasedLinksOpenTheSamePlace(t *testing.T) {
	t.Parallel()
	r, app := newRelease(t, "links"), newTab(t).openAllCards()
	app.open(r.address)
	for _, link := range []string{
		"n=5&step=78", "N=8&amp;step=17,868&method=bits&lang=c%2B%2B&theme=dark", "n=20&step=100000&method=scan&lang=go",
		"n=4&step=12&mistake=no-unmark", "n=5&step=15&mistake=integer-slope", "n=4&step=3&mistake=negative-index",
		"n=99&step=x&colour=red", "view=solutions&n=8&solution=92", "view=solutions&n=3",
		"view=practice&n=8&given=r3c1,r4c3&queens=r0c2&shading=false", "view=practice&exercise=algorithm&n=5&step=78", "view=check&n=6",
		"n=4&step=9&line=2", "n=5&step=20&numbers=anti", "n=5&step=20&present", "view=solutions&n=8&solution=2&unique=true&format=grid",
		"view=strategies&n=12&strategy=plain,fewest&step=145", "view=strategies&n=8&strategy=repair&seed=9&step=11",
		"view=strategies&n=500&seed=7&step=510", "view=strategies&n=8&strategy=repair&zoom&step=9",
		"view=code&source=print(%221%202%22)", "view=code&lang=javascript&source=" + deflatedProgram,
	} {
		app.run(fmt.Sprintf("location.hash = %q", link))
		app.run("for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame)")
		if strings.Contains(link, "source=") {
			app.wait(program)
		}
		r.hold(app, link, place)
		r.hold(app, link+" (details)", details)
	}
}

func TestTheReleasedWidgetIsKept(t *testing.T) {
	t.Parallel()
	r, host := newRelease(t, "widget"), newTab(t)
	host.visit(hostPage(t, r.address, embedScript+`<n-queens n="4" from="4" to="40" step="7" speed="1" loop></n-queens>`))
	// Later releases may add fields.
	host.run(`window.one = ` + figure + `; window.heard = [];
		const fields = "n step kind row col queens solutionsFound move correct reason exercise from to solved moves mistakes hints finishedByApp";
		window.released = (detail) => JSON.stringify(detail, fields.split(" "));
		for (const type of ["step", "solution", "answer", "result"]) addEventListener(type, ({ detail }) => heard.push(type + released(detail)))`)
	for _, call := range []string{"ready", "forward()", "back()", "seek(31)", "seek(0)", "seek(99)", "play()", "pause()", "state"} {
		host.run("window.answer = await one." + call)
		r.hold(host, call, "released(answer)")
	}
	r.hold(host, "events", "heard.slice(0, 4).join()")

	inside := host.frame(itsFrame)
	setAttributes := func(attributes string) {
		host.run(fmt.Sprintf(`for (const { name } of [...one.attributes]) one.removeAttribute(name);
			for (const [name, value] of new URLSearchParams(%q)) one.setAttribute(name, value);
			await one.pause(); heard.length = 0`, attributes))
	}
	for _, attributes := range []string{
		"n=5&step=78&panes=size,board,caption,controls,solutions,sets,code,tree,table,cost&method=scan&lang=java&theme=dark",
		"n=4&step=9&mistake=no-unmark&panes=board,code", "view=solutions&n=6&solution=3",
		"view=practice&n=5&given=r0c0&queens=r3c3&shading=false&panes=board",
		"n=4&step=9&line=1&panes=board,controls,code,stack&menus=false", "view=strategies&n=8&strategy=fewest&step=5&panes=board,controls,code",
	} {
		setAttributes(attributes)
		r.hold(inside, attributes, `[text(".counter"), queens(), queens("given"), named("Method")?.value, named("Language")?.value,
			[".size", ".board", ".caption", ".found", ".sets", ".listing", ".tree", ".dry-run", ".chart"].filter((pane) => all(pane).length),
			document.documentElement.dataset.theme, all(".notice").length].join(" | ")`)
		r.hold(inside, attributes+" (stack)", frames)
	}

	setAttributes("view=practice&exercise=algorithm&n=4&step=27")
	inside.clickSquare(3, 0)
	inside.clickSquare(3, 2)
	host.wait("heard.length === 5")
	r.hold(host, "a round", "heard.join()")

	setAttributes("view=practice&n=4&queens=r0c2,r1c0,r2c3")
	inside.clickSquare(3, 1)
	host.wait("heard.length")
	r.hold(host, "a solved board", "heard.join()")
}

func TestTheReleasedWidgetRunsAReadersCode(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	r, host := newRelease(t, "widget-code"), newTab(t)
	starter := html.EscapeString(readProgram(t, "right.js"))
	host.visit(hostPage(t, r.address, embedScript+`<n-queens view="code" load="press"><pre>`+starter+`</pre></n-queens>`))
	host.run(`window.released = ({ outcome, task, n, lines, board, headline }) => [outcome, task, n > 0, lines.length > 0, board, typeof headline].join();
		addEventListener("result", ({ detail }) => { window.heard = released(detail) })`)
	for _, source := range []string{"", `"function solveNQueens(n) { return [] }"`, `"function f(n) { ) }"`, `"const one = 1;"`} {
		host.run("window.answer = await " + figure + ".run(" + source + ")")
		r.hold(host, "run("+source+")", `[released(answer), heard].join(" | ")`)
	}
}
