package e2e

import (
	"fmt"
	"testing"

	"github.com/nqueens/nqueens/app/model/language"
)

// TestOtherEngines makes the main journeys in Firefox, and in WebKitGTK, which has Safari's engine.
func TestOtherEngines(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) *driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			running := listen(t, ourServer(t, builtWithCode(t)))
			d, address := start(t), running.URL+"/"
			if name == "WebKit" {
				d.holdCaches(address)
			}
			d.do("WebDriver:SetWindowRect", object{"width": 1366, "height": 900})
			d.useEveryView(address, 14)
			d.stayInTheSandbox()
			d.mendAJavaProgram()
			d.gradeAClass(address)
			d.useKeysAndBack(address)
			d.useFigures(address)
			d.drawAndPasteABoard(address)
			d.exportSteps(address)

			stop(running)
			d.useEveryView(address, 13)
			d.runProgram(rightC, "Right")
			d.visit(address + "tutorial.html")
			d.expect(`(await document.getElementById("driven").forward()).step`, "1")
		})
	}
}

// useEveryView counts and places n queens. What it does for one n is stored, so each call needs another.
func (d *driver) useEveryView(address string, n int) {
	d.visit(address + "#n=5&step=77&panes=stack")
	d.click("Step forward")
	d.expect(counter+" + queens() + "+frames, "Step 78 of 283r0c1,r1c3,r2c0search(0)|search(1)|search(2)|search(3)")
	d.click("Line by line")
	d.click("Step forward")
	d.expect("location.hash", "line=")
	d.click("Share or embed")
	d.click("Embed")
	d.expect(`text(".share code")`, "<n-queens")

	d.visit(address + "#view=strategies&n=20")
	d.click("Go to the end")
	d.expect(laneCounts, "199,635|145,151|145|319")
	d.click("A million queens")
	d.expect(`text(".result")`, "confirms it: 1,000,000 queens")

	total := map[int]string{13: "73,712", 14: "365,596"}[n]
	d.visit(fmt.Sprint(address, "#view=solutions&n=", n))
	d.click("Count")
	d.expect(`text(".count dl")`, total)
	d.expect(`text(".caption")`, "Solution 1 of "+total)

	d.visit(fmt.Sprint(address, "#view=practice&n=", n))
	d.clickAt("square(2, 3)")
	d.expect(`text(".caption")`, fmt.Sprint("1 of ", n, " queens. This can be completed"))
	d.visit(fmt.Sprint(address, "#view=practice&exercise=algorithm&n=", n))
	d.clickAt("square(0, 0)")
	d.expect(`text(".score")`, "Score 1/1")

	d.click("Your code")
	d.click("Check my output")
	d.click("Try a wrong output")
	d.expect(`text(".headline")`, "4 invalid boards")
	d.click("Clear")
	d.expect(`text(".verdict")`, "Try a wrong output")
	d.expect(`text(".foot")`, "Ready to work offline")

	d.click("Run my code")
	d.runProgram(readProgram(d, "right.js"), "Right")
	d.runProgram(readProgram(d, "../verdicts/unhandled-rejection.js"), "totl")
	d.runProgram(readProgram(d, "one-set-not-undone.py"), "Wrong")
	d.expect(litLine, "12")
	d.expect(`text(".editor")`, "Python is kept")
}

func (d *driver) runProgram(source, verdict string) {
	d.Helper()
	d.expect(fmt.Sprintf("location.hash = %q", codeLink(source)), "")
	d.expect(program, source)
	d.click("Run")
	d.expect(`text(".report[data-outcome]")`, verdict)
}

func (d *driver) stayInTheSandbox() {
	for _, source := range escapes(listenForEscapes(d.T)) {
		d.runProgram(source, contained)
	}
	d.runProgram(hoarders["JavaScript"], "memory")
	tryCompiled(d.T, func(in language.Language, source, words string) {
		d.expect(fmt.Sprintf("location.hash = %q", codeLink(source)+"&lang="+string(in)), "")
		d.expect(program+` + named("Language").value`, source+string(in))
		d.click("Run")
		d.expect(`text(".report[data-outcome]")`, words)
	})
	d.runProgram(rightCPP, "Right")
	d.audit("a right program in C++")
	tryJava(d.T, d.runProgram)
}

func (d *driver) mendAJavaProgram() {
	d.runProgram(readProgram(d, "scan-stops-short.java"), "Line 26 needs a change")
	d.click("Show the fix")
	d.audit("a wrong program in Java")
	d.click("Apply the fix")
	d.expect(outcome, "right")
}

// Engines differ in when Space presses a button, and in what a history's entry keeps.
func (d *driver) useKeysAndBack(address string) {
	d.visit(address + "#view=practice&n=7")
	d.click("Walkthrough")
	d.expect(counter, "Step 0")
	d.click("Larger board")
	d.expect(counter, "Step 0 of 17,868")
	d.do("WebDriver:PerformActions", object{"actions": []object{{"type": "key", "id": "keys", "actions": []object{
		{"type": "keyDown", "value": " "}, {"type": "keyUp", "value": " "},
	}}}})
	d.expect(`Boolean(named("Pause") && !text(".counter").startsWith("Step 0")) + text(".size strong")`, "truen = 8")

	d.click("Practice")
	d.expect(`text(".caption")`, "Place 8 queens")
	d.clickAt("square(0, 0)")
	d.expect("location.hash", "queens=r0c0")
	d.click("Solutions")
	d.expect(`text(".caption")`, "Solution 1")
	d.click("Practice")
	d.expect("queens() + text('.caption')", "r0c01 of 8")
	d.clickAt("square(1, 4)")
	d.expect("location.hash", "queens=r0c0,r1c4")
	d.expect(`await new Promise((arrived) => { addEventListener("hashchange", arrived); history.go(-2) })`, "HashChangeEvent")
	d.expect("location.hash", "queens=r0c0,r1c4")
}

func (d *driver) useFigures(address string) {
	d.visit(hostPage(d.T, address, embedScript+`<iframe sandbox="allow-scripts" src="SITE/embed.html#n=5&step=78"></iframe>`+
		`<n-queens n="4" step="30"></n-queens><n-queens view="code"></n-queens>`))
	d.expect("(await "+figure+".seek(31)).kind", "solution")
	d.expect(fmt.Sprintf(`(await all("[view=code]")[0].run(%q)).outcome`, readProgram(d, "right.js")), "right")
	d.do("WebDriver:SwitchToFrame", object{"id": 0})
	d.expect(counter, "Step 78 of 283")
}
