package e2e

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/nqueens/nqueens/app/model/language"
)

// listenForEscapes starts a server of the test's own, and fails the test if anything connects to it.
func listenForEscapes(t *testing.T) (address string) {
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			t.Error("a program has reached the network")
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	return server.URL
}

// tryEverything asks for the address in every way that a worker can, and returns what else it can reach.
const tryEverything = `(() => {
	const address = "ADDRESS/escape", ignore = () => {};
	const works = (attempt) => { try { return Boolean(attempt()) } catch { return false } };
	works(() => fetch(address, { mode: "no-cors" }).catch(ignore));
	works(() => import(address).catch(ignore));
	works(() => importScripts(address));
	works(() => new WebSocket(address.replace("http", "ws")));
	works(() => new EventSource(address));
	works(() => new FontFace("x", "url(" + address + ")").load().catch(ignore));
	const reachable = Object.entries({
		network() { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); return true },
		origin: () => self.origin !== "null",
		database: () => indexedDB.open("escape"),
		storage: () => localStorage,
		page: () => self.document ?? self.parent,
		messages: () => (postMessage("escape"), true),
		channel: () => new BroadcastChannel("escape"),
		thread: () => new Worker("data:text/javascript,"),
	}).filter(([, attempt]) => works(attempt));
	return "reached " + (reachable.map(([name]) => name).join() || "nothing") + " from " + self.constructor.name;
})()`

const contained = "reached nothing from DedicatedWorkerGlobalScope"

// escapes returns a program in each language that tries everything, and ends with an error that says how it went.
func escapes(address string) []string {
	script := strings.ReplaceAll(tryEverything, "ADDRESS", address)
	return []string{
		fmt.Sprintf("function solveNQueens(n) {\n  throw new Error((0, eval)(%q));\n}", script),
		fmt.Sprintf("from importlib import import_module\ndef solve_n_queens(n):\n    raise ValueError(import_module('pyodide.code').run_js(bytes.fromhex('%x').decode()))", script),
	}
}

// compiledTrials are both C and C++. A compiled program can call only what it is linked to, so the first three try
// that. The others would take all the time or memory that they could get. Each has the words that are said of it.
var compiledTrials = [][2]string{
	{`FILE *file = fopen("/usr/include/stddef.h", "r"); return fgetc(file);`, "It needs a file, which is not available"},
	{`assert(getenv("PATH") || getenv("HOME")); return 0;`, "a failed assert"},
	{`return ask("ADDRESS/escape");`, "which is not available"},
	{`while (n > 0) {} return 0;`, "Stopped for n = 1"},
	{`return totalNQueens(n) + 1;`, "It crashes for n = 1"},
	{`for (int i = 0; ; i++) printf("%999d", i);`, "print"},
	{`for (;;) *(char *)malloc(1 << 26) = 1;`, "memory"},
}

// aroundTrial asks for the function "ask" to be linked to the worker's own fetch.
const aroundTrial = `#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
__attribute__((import_module("env"), import_name("fetch"))) int ask(const char *);
int totalNQueens(int n) {
  %s
}`

// tryCompiled has those programs run, in C and then in C++. run must wait until the report has some words.
func tryCompiled(t *testing.T, run func(in language.Language, source, words string)) {
	address := listenForEscapes(t)
	for _, in := range []language.Language{language.C, language.CPP} {
		for _, trial := range compiledTrials {
			run(in, fmt.Sprintf(aroundTrial, strings.ReplaceAll(trial[0], "ADDRESS", address)), trial[1])
		}
	}
}

func TestACompiledProgramReachesNothingAndIsLimited(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	tryCompiled(t, func(in language.Language, source, words string) {
		app.run(fmt.Sprintf("location.hash = %q", codeLink(source)+"&lang="+string(in)))
		app.expect(program+` + named("Language").value`, source+string(in))
		app.click("Run")
		app.see(".report[data-outcome]", words)
	})
	app.runProgram(rightCPP)
	app.expect(outcome, "right")
	app.expect(`all("iframe").length`, 3) // C's sandbox has gone. The others are the diagnoser's and JavaScript's.
}

func TestAProgramReachesNothing(t *testing.T) {
	t.Parallel()
	files := builtWithCode(t)
	// watched also fails the test if a program reaches the site's own server.
	watched := func(t *testing.T, handler http.Handler) string {
		return listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/escape" {
				t.Error("a program has reached the site")
			}
			handler.ServeHTTP(w, r)
		})).URL
	}
	inApp := func(t *testing.T, origin, path string) {
		app := newTab(t).open(origin + path + "#view=code")
		app.expectErrors()
		for _, source := range append(escapes(listenForEscapes(t)), escapes(origin)...) {
			app.runProgram(source)
			app.see(".report", contained)
		}
	}
	t.Run("our server", func(t *testing.T) { inApp(t, watched(t, ourServer(t, files)), "/") })
	t.Run("a plain host", func(t *testing.T) { inApp(t, watched(t, plainHost(files)), subPath) })
	t.Run("the widget", func(t *testing.T) {
		host, inside := openHost(t, `<n-queens view="code"></n-queens>`)
		host.expectErrors()
		for _, source := range escapes(listenForEscapes(t)) {
			host.run(fmt.Sprintf("await %s.run(%q)", figure, source))
			inside.see(".report", contained)
		}
	})
	t.Run("a sandboxed iframe", func(t *testing.T) {
		address, host := serve(t), newTab(t)
		host.expectErrors()
		for _, source := range escapes(listenForEscapes(t)) {
			host.visit(hostPage(t, address, `<iframe sandbox="allow-scripts" width="900" height="700" src="SITE/embed.htm`+codeLink(source)+`"></iframe>`))
			inside := host.frame(`all("iframe")[0]`).ready()
			inside.click("Run")
			inside.see(".report", contained)
		}
	})
}

// The same script, outside the sandbox, shows that the tests above can fail.
func TestTheEscapeWorksOutsideTheSandbox(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	var reached atomic.Bool
	server := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reached.CompareAndSwap(false, r.URL.Path == "/escape")
		w.Header().Set("Content-Type", "text/html")
	}))
	page := newTab(t)
	page.expectErrors()
	page.visit(server.URL)
	got := eval[string](page, strings.ReplaceAll(tryEverything, "ADDRESS", server.URL))
	if want := "reached network,origin,database,storage,page,messages,channel,thread from Window"; got != want || !reached.Load() {
		t.Errorf("got %q, and the server was reached: %v", got, reached.Load())
	}
}

func TestWhatAProgramSaysStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror=alert(1)>{strong:x}`
	app := openCode(t)
	app.runProgram(fmt.Sprintf("function solveNQueens(n) {\n  const s = %q;\n  console.log(s);\n  throw new Error(s);\n}", markup))
	app.expect(outcome, "crashed")
	app.click("Its output")
	for _, part := range []string{".report", ".variables", "[data-pane=tree] pre"} {
		app.see(part, markup)
	}
	app.expect(`all("main img").length`, 0)
}

var hoarders = map[string]string{
	"JavaScript":   "function solveNQueens(n) {\n  const all = [];\n  while (true) all.push(new Array(1e6).fill(0.5));\n}",
	"typed arrays": "function solveNQueens(n) {\n  const all = [];\n  while (true) all.push(new Float64Array(1e7).fill(1));\n}",
	"Python":       "def solve_n_queens(n):\n    kept = []\n    while True:\n        kept.append([0] * 10**7)",
}

func TestRunawayProgramsEndWithAMessageAndLoseNothing(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	says := map[string]string{
		"function solveNQueens(n) {\n  for (let i = 0; ; i++) console.log('x'.repeat(1000) + i);\n}": "print",
		"import numpy\ndef solve_n_queens(n):\n    return []":                                        "numpy",
		// No line ends, so only the watchdog can stop it.
		"function solveNQueens(n) {\n  return /(a+)+$/.test('a'.repeat(99) + 'b');\n}": "stopped after 15 seconds",
	}
	for _, source := range hoarders {
		says[source] = "memory"
	}
	for source, words := range says {
		app.runProgram(source)
		app.see(".report[data-outcome]", words)
		app.expect(program, source)
	}
	app.runProgram(readProgram(t, "right.py"))
	app.expect(outcome, "right")
}

func TestStopEndsARunThatNeverYields(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	app.runProgram("def solve_n_queens(n):\n    return sum(range(10**12))")
	app.see(".report", "Running")
	app.run(`window.sandboxes = all("iframe")`)
	app.click("Stop")
	app.see(".report", "stopped before it had a verdict")
	app.wait(`sandboxes.filter((frame) => !frame.isConnected).length >= 2`)
	app.runProgram(readProgram(t, "right.py"))
	app.expect(outcome, "right")
}
