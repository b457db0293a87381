package e2e

import (
	"fmt"
	"testing"
)

const (
	// controlsInSight lists all that can be pressed on the screen as it stands.
	controlsInSight = `all("a, button, input, select, summary").filter((control) => {
		const box = control.getBoundingClientRect();
		return control.checkVisibility({ visibilityProperty: true }) && box.bottom > 0 && box.top < innerHeight;
	})`
	primaryButtons = controlsInSight + `.filter((control) => getComputedStyle(control).backgroundColor === "rgb(79, 53, 224)").map((control) => control.textContent)`
)

func TestTheFirstScreenIsCalmAndHoldsStillWhenPlayed(t *testing.T) {
	t.Parallel()
	const boxes = `all(".intro, .size, .board, .caption, .moves button, .found, .switch, .offer").map((part) => [part.offsetLeft, part.offsetTop, part.offsetWidth, part.offsetHeight]).join(" ")`
	address := serve(t)
	for _, screen := range [][2]int64{{1366, 768}, {390, 664}, {360, 640}} {
		app := newTab(t)
		app.resize(screen[0], screen[1])
		app.open(address).stored()
		app.see(".intro", "Place 4 queens so that none attacks another")
		app.expect(`queens().split(",").length + text(".toast") + `+primaryButtons, "4Play")
		app.wait(`all(".intro, .board, .primary").every((part) => part.getBoundingClientRect().bottom <= innerHeight)`)
		app.wait(controlsInSight + ".length <= 24")
		if screen[0] == 1366 {
			app.wait(`all(".board [data-part=light]")[0].getBoundingClientRect().width >= 560 && named("Debug my code").getBoundingClientRect().bottom < innerHeight`)
		}

		before := eval[string](app, boxes)
		app.run(`window.layouts = new Set(); window.started = []; addEventListener("animationstart", (event) => started.push(event.animationName));
			(function note() { layouts.add(` + boxes + `); requestAnimationFrame(note) })()`)
		app.click("Play")
		app.wait(`parseInt(text(".counter").slice(5)) > 1`)
		app.click("Next solution")
		app.wait(`started.includes("arrive") && started.includes("cheer")`)
		app.click("Go to the end")
		app.see(".found", "2 of 2 found")
		app.expect("[...layouts].join()", before)
	}
}

func TestAWaitingPlaceLeadsToItsSolution(t *testing.T) {
	t.Parallel()
	app := openApp(t, "")
	app.click("Find solution 1")
	app.expect(counter+` + text("[aria-label=Solutions] code")`, "Step 31 of 78[1, 3, 0, 2]")
	app.click("Debug my code")
	app.expect("location.hash", "#view=code&n=4&step=31")
}

func TestNoViewHasTwoPrimaryButtons(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	app := openApp(t, "")
	for fragment, want := range map[string]string{
		"line=1": "Play", "view=strategies&panes=cost": "Play", "view=strategies&strategy=fewest": "Play", "view=strategies&n=100": "Play",
		"view=solutions": "Count", "view=practice": "Hint", "view=practice&exercise=algorithm": "", "view=code": "Run", "view=check": "Check",
		"view=grade": "Grade",
	} {
		app.run(fmt.Sprintf("location.hash = %q; await nextFrames(4)", fragment))
		app.expect(primaryButtons, want)
	}
	app.runProgram(wrongProgram)
	app.expect(outcome+" + "+primaryButtons, "wrongPlay")
	app.paste("changed()")
	app.expect(primaryButtons, "Run")
}

func TestOnAPhoneLittleSticksAndPlayIsInSight(t *testing.T) {
	t.Parallel()
	address, app := serve(t), newTab(t)
	app.resize(360, 740)
	for _, fragment := range []string{"view=strategies&n=8", "view=strategies&n=8&strategy=forward", "n=6&mistake=no-copy"} {
		app.open(address + "#" + fragment).wait(`named("Play").getBoundingClientRect().bottom <= innerHeight`)
	}
	app.click("Search tree")
	app.wait(`all(".tree")[0]?.getBoundingClientRect().bottom < innerHeight`)
	app.wait(`scrollY > 600 && all(".caption")[0].getBoundingClientRect().top === 0 && named("Play").getBoundingClientRect().bottom < innerHeight / 6`)
}
