package e2e

import "testing"

// TestAShortJourney is the one browser test of `make test`. It starts each of the three
// WebAssembly programs: the page's, a worker's and the judge's in its sandbox.
func TestAShortJourney(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=77")
	app.click("Step forward")
	app.expect(counter+" + queens()", "Step 78 of 283r0c1,r1c3,r2c0")
	app.click("Solutions")
	app.click("Count")
	app.see(".count dl", "Solutions10")

	builtWithCode(t)
	app.runProgram(wrongProgram)
	app.expect(outcome, "wrong")
}
