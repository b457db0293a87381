package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
)

const counter = `text(".counter")`

// drawn names the queens in the given columns as page.js's queens does.
func drawn(columns []int) string {
	var squares []string
	for _, queen := range solver.Solution(columns).Squares() {
		squares = append(squares, fmt.Sprintf("r%dc%d", queen.Row, queen.Col))
	}
	return strings.Join(squares, ",")
}

func TestSteppingFollowsTheNaiveSearch(t *testing.T) {
	t.Parallel()
	app := openApp(t, "")
	number := 0
	for step := range oracle.Steps(4) {
		number++
		app.click("Step forward")
		app.expect(counter+" + queens()", fmt.Sprintf("Step %d of 78%s", number, drawn(step.Queens)))
	}
	app.see(".caption", "found 2 solutions")
	app.expect(`text("[aria-label=Solutions] code")`, "[1, 3, 0, 2]|[2, 0, 3, 1]")

	app.clickAt(`middle(all(".solution")[0])`)
	app.expect(counter, "Step 31 of 78")
	app.click("Step back")
	app.expect(`all(".solution").length`, 0)
	app.click("Next solution")
	app.see(".caption", "Solution 1")
	app.click("Restart")
	app.expect(counter+" + location.hash", "Step 0 of 78#n=4")
}

func TestPlayingPausesAndEnds(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=3")
	app.click("Play")
	app.wait(`queens() !== ""`)
	app.click("Pause")
	app.wait(`named("Play")`)
	app.set("Speed", 1000)
	app.click("Play")
	app.see(".caption", "every branch was a dead end")
	app.wait(`named("Play")`)
}

func TestSlidersAndKeys(t *testing.T) {
	t.Parallel()
	app := openApp(t, "")
	app.set("Board size", 12)
	app.expect(counter, "Step 0 of 10,974,256")
	app.set("Timeline", 10974256)
	app.see(".found", "14,200 of 14,200")
	app.see(".found", "No. 14,200")
	app.wait(`all(".solution").length <= 20`)

	app.click("Smaller board")
	app.expect(`named("Board size").value + "," + named("Timeline").value`, "11,0")
	app.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	app.see(".counter", "Step 1 of")
	app.press("n")
	app.see(".caption", "Solution 1")
}

func TestSquaresTellTheirKeys(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=78")
	app.hover("square(3, 4)")
	app.expect(`text(".facts")`, "Row 3, column 4: r − c = −1, r + c = 7. Attacked from row 0, column 1 (diagonal).")
	app.run(`all(".board")[0].focus()`)
	app.press(kb.ArrowLeft + kb.ArrowLeft)
	app.see(".facts", "Row 3, column 2: r − c = 1, r + c = 5. No queen attacks it")
	app.expect(counter, "Step 78 of 283")
}

func TestALongJumpLeavesThePageAlive(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=32&step=5")
	app.click("Next solution")
	app.see("main .busy", "Step ")
	first := eval[string](app, `text("main .busy")`)
	app.wait(fmt.Sprintf(`text("main .busy") !== %q`, first))
	app.hover("square(31, 31)")
	app.see(".facts", "Row 31, column 31")
	app.click("Cancel")
	app.expect(`text("main .busy") + `+counter, "Step 5")
	app.wait(`document.activeElement !== document.body`)
}

func TestLinksAndHistory(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=99&step=%zz&lang=<img%20src=x>&colour=red")
	app.see(".notice", "“n” accepts a whole number from 1 to 32, not “99”. Using 32.")
	app.see(".notice", "not “<img src=x>”")
	app.expect(`all(".notice p").length + "," + all("img").length`, "3,0")

	app.run(`location.hash = "n=3"`)
	app.expect(counter+` + text(".notice")`, "Step 0 of 23")
	app.click("Step forward")
	app.expect("location.hash", "#n=3&step=1")
	app.reload()
	app.expect(counter, "Step 1 of 23")
	app.run("history.back()")
	app.see(".size", "n = 32")
}

func TestTheStageFitsOneScreenAndHoldsStill(t *testing.T) {
	t.Parallel()
	app := openApp(t, "")
	for _, screen := range [][2]int64{{1366, 768}, {360, 740}} {
		app.resize(screen[0], screen[1])
		for _, link := range []string{"n=4", "n=7&mistake=abs-diagonal", "n=7&mistake=integer-slope", "n=5&mistake=no-column", "n=12&step=1000000", "n=32&step=100000"} {
			app.run(fmt.Sprintf("location.hash = %q", link))
			app.wait(fmt.Sprintf(`text(".size strong") === %q && !text("main .busy")`, "n = "+strings.Split(link[2:], "&")[0]))
			bottoms := eval[[]float64](app, `(async () => {
				const bottoms = new Set();
				for (let i = 0; i < 40; i++) {
					const before = `+counter+`;
					named("Step forward").click();
					while (`+counter+` === before) await new Promise(requestAnimationFrame);
					bottoms.add(Math.round(all(".moves")[0].getBoundingClientRect().bottom + scrollY));
				}
				return [...bottoms];
			})()`)
			if len(bottoms) != 1 || bottoms[0] > float64(screen[1]) {
				t.Errorf("%s at %v: the controls end at %v", link, screen, bottoms)
			}
			app.wait("document.documentElement.scrollWidth <= innerWidth")
		}
	}
}

func TestALinkIsNotOverwrittenByALateWriteOfTheAddress(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=8")
	for step := 1; step <= 60; step++ {
		app.run(fmt.Sprintf(`location.replace("#step=%d&n=8")`, step))
		app.expect(counter, fmt.Sprintf("Step %d of 17,868", step))
	}
	app.expect("location.hash", "#n=8&step=60")
}
