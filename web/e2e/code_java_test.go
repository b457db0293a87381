package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/web/deploy"
)

// builtWithJava skips the test if npm could not install Java's toolchain, which the site does without.
func builtWithJava(tb testing.TB) deploy.Files {
	tb.Helper()
	files := builtWithCode(tb)
	if files.Languages()[language.Java] == nil {
		oracle.Missing(tb, "the tests of Java in the page: npm ci could not install @wasm-oj/toolchain-java")
	}
	return files
}

// javaTrials are like [compiledTrials]. Java's bytecode becomes JavaScript, so one has text that would be code if it were not quoted there.
var javaTrials = [][2]string{
	{`return new FileReader("/etc/hostname").read();`, "It needs java.io.File"},
	{`return System.getenv("PATH").length();`, "It needs System.getenv(String)"},
	{`return new java.net.URL("ADDRESS/escape").openStream().read();`, "It needs java.net.URL"},
	{`return org.teavm.jso.browser.Window.current().hashCode();`, "org.teavm.jso.browser"},
	{`throw new Error("\"; fetch('ADDRESS/escape'); \"" + n);`, `Error: "; fetch(`},
	{`while (n > 0) {} return 0;`, "Stopped for n = 1"},
	{`return totalNQueens(n) + 1;`, "It crashes for n = 1"},
	{`for (int i = 0; ; i++) System.out.printf("%999d", i);`, "print"},
	{`for (var kept = new ArrayList<long[]>(); ; ) kept.add(new long[1 << 22]);`, "memory"},
	{`for (String text = "Q"; ; ) text += text;`, "memory"},
}

// tryJava has those programs run, and then a right one. run must wait until the report has some words.
func tryJava(t *testing.T, run func(source, words string)) {
	builtWithJava(t)
	address := listenForEscapes(t)
	for _, trial := range javaTrials {
		run(fmt.Sprintf("class Solution {\n  public int totalNQueens(int n) throws Exception {\n    %s\n  }\n}", strings.ReplaceAll(trial[0], "ADDRESS", address)), trial[1])
	}
	run(readProgram(t, "scan-stops-short.java"), "Line 26 needs a change")
	run(readProgram(t, "right-leetcode.java"), "Right")
}

func TestAJavaProgramReachesNothingAndIsLimited(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	tryJava(t, func(source, words string) {
		app.runProgram(source)
		app.see(".report[data-outcome]", words)
	})
}

func TestJavaComesOnUseAndIsKeptOffline(t *testing.T) {
	t.Parallel()
	var asked requestLog
	running := listen(t, asked.around(plainHost(builtWithJava(t))))
	app := newTab(t).open(running.URL + subPath + "#view=code").stored()
	app.expect(program, "")
	app.paste(readProgram(t, "right-scanner.java"))
	app.see(".report", "Run first downloads Java, "+language.Java.Facts().Download)
	app.wait(editor + `.shadowRoot.querySelector(".cm-line span[class]")`) // It is highlighted.
	app.expect(offlineClaim, "Ready to work offline, except C, C++, Java and Python programs")
	asked.expect(t, "code.js diagnoser.js diagnoser.wasm javascript.js")
	app.click("Run")
	app.expect(outcome, "right")
	app.see(".editor", "Java is kept")

	stop(running)
	app.expectErrors() // The page looks for an update.
	app.reload()
	app.runProgram(readProgram(t, "negative-index.java"))
	app.see(".report[data-outcome=crashed]", "Index -1 out of bounds for length 8")
}

// A browser from before WebAssembly's garbage collection cannot be had, so this one stands in by refusing the module that the page asks about.
func TestWhoeverCannotRunTheirProgramIsLedToCheckMyOutput(t *testing.T) {
	t.Parallel()
	app := newTab(t)
	app.prepare(`WebAssembly.validate = () => false`)
	app.open(listen(t, plainHost(builtWithJava(t))).URL + subPath + "#view=code")
	app.runProgram(readProgram(t, "right-leetcode.java"))
	app.see(".report[data-outcome=unclear]", "This browser is too old to run Java")
	app.see(".report", "Safari 18.2")
	app.expect(`text(".report").includes("downloads")`, false)
	app.see(".report a", "Go to Check my output")
	app.expect(`performance.getEntriesByType("resource").some(({ name }) => name.includes("java-"))`, false)

	app.runProgram(readProgram(t, "right.js"))
	app.expect(outcome, "right")
	app.expect(`text(".report").includes("Check my output")`, false)
	app.runProgram("package main\n\nfunc main() {\n}")
	app.see(".report[data-outcome=unclear]", "Go, which does not run")
	app.click("Go to Check my output")
	app.wait(`named("Check")`)
}
