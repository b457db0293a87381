package e2e

import (
	_ "embed"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/solver/trace"
)

//go:embed testdata/cut-off.js
var cutOffScript string

var linksPerScreen = flag.Int("links", 24, "how many random links TestNothingIsCutOff opens on each screen")

// anyLink makes a link to a random view, size, step and choice of cards.
func anyLink(random *rand.Rand, panes []layout.Pane) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	cards := slices.DeleteFunc(slices.Clone(panes), func(layout.Pane) bool { return random.IntN(2) == 0 })
	small, anySize := pick("1", "3", "4", "5", "6", "7"), pick("1", "2", "4", "5", "6", "8", "8", "8", "10", "12", "20", "32")
	step := fmt.Sprint("&step=", random.IntN(1<<random.IntN(13)))
	listing := "&method=" + pick("sets", "scan", "bits") + "&lang=" + pick("python", "javascript", "java", "cpp", "c", "go") + pick("", "", "&line=1")
	return pick(
		"n="+anySize+step+listing, "n="+anySize+step+listing, "n="+anySize+step+listing,
		"n="+small+step+"&mistake="+string(trace.Mistakes()[random.IntN(len(trace.Mistakes()))]),
		"view=strategies&n="+pick(small, "8", "20")+step+pick("", "", "&strategy=plain,fewest"),
		"view=strategies&n="+pick(small, "8", "20")+step+"&strategy="+pick("plain", "forward", "fewest", "repair"),
		"view=strategies&zoom&strategy=repair&n="+pick("3", "1000"),
		"view=solutions&n="+pick(small, "8", "12"),
		"view=practice&n="+anySize+pick("&queens=r0c0", "&exercise=algorithm"+step),
	) + "&panes=" + link.List(append(cards, layout.Board))
}

// expectNothingCutOff waits for the view's slow work, and then for the page to have nothing cut off.
func (t *tab) expectNothingCutOff(what string) {
	t.Helper()
	if dismiss := `named("Dismiss")`; eval[bool](t, "(await nextFrames(3), Boolean("+dismiss+"))") { // A random step may lie past the end.
		t.run(dismiss + ".click()")
		t.wait("!" + dismiss)
	}
	t.wait(`!/Finding.*…|Calculating|Working…|Checking…/.test(text("main")) && !awaitsResize()`)
	if saw, holds := poll(func() (string, bool) {
		problems := eval[[]string](t, "(await nextFrames(2), scrollTo(0, 0), cutOff())")
		return strings.Join(problems, "\n"), len(problems) == 0
	}); !holds {
		t.Fatalf("%s:\n%s", what, saw)
	}
}

func TestNothingIsCutOff(t *testing.T) {
	t.Parallel()
	for i, screen := range []struct {
		width, height int64
		keys          string
	}{
		{320, 568, ""}, {390, 664, ""}, {740, 360, ""}, {820, 1100, ""}, {1024, 650, ""}, {1366, 768, ""},
		{1024, 768, "&present"}, {1280, 720, "&present"}, {1920, 1080, "&present"},
	} {
		t.Run(fmt.Sprint(screen), func(t *testing.T) {
			t.Parallel()
			address, app, random := serve(t), newTab(t), rand.New(rand.NewPCG(uint64(i), 0))
			app.prepare(cutOffScript)
			app.resize(screen.width, screen.height)
			app.open(address)
			for range *linksPerScreen {
				fragment := anyLink(random, layout.All()) + screen.keys
				app.run(fmt.Sprintf("location.hash = %q", fragment))
				app.expectNothingCutOff(fragment)
			}
			builtWithCode(t)
			app.run(fmt.Sprintf("location.hash = %q", codeLink(wrongProgram)+screen.keys))
			app.wait(program)
			app.expectNothingCutOff("the editor")
			app.click("Run")
			app.expect(outcome, "wrong")
			app.expectNothingCutOff("a run")
			app.run(`location.hash = "view=check"`)
			app.click("Try a wrong output")
			app.see(".headline", "Wrong")
			app.expectNothingCutOff("a verdict")
			app.run(`location.hash = "n=8"`)
			for _, button := range []string{"Share or embed", "Picture", "Embed", "Close", "Menu", "Keyboard shortcuts"} {
				app.click(button)
				app.expectNothingCutOff("after " + button)
			}
		})
	}
}

func TestNothingIsCutOffInAFigure(t *testing.T) {
	t.Parallel()
	for _, width := range []int{280, 561, 736} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			t.Parallel()
			host, inside := openHost(t, fmt.Sprintf(`<div style="width:%dpx"><n-queens></n-queens></div>`, width))
			inside.run(cutOffScript)
			random := rand.New(rand.NewPCG(uint64(width), 0))
			for range *linksPerScreen {
				fragment := anyLink(random, layout.ForWidgets())
				host.run(fmt.Sprintf(`const one = %s;
					for (const { name } of [...one.attributes]) one.removeAttribute(name);
					for (const [name, value] of new URLSearchParams(%q)) one.setAttribute(name, value);
					await one.pause()`, figure, fragment))
				inside.expectNothingCutOff(fragment)
			}
		})
	}
}

func TestTheSearchForWhatIsCutOffFindsIt(t *testing.T) {
	t.Parallel()
	app := newTab(t)
	app.prepare(cutOffScript)
	app.open(serve(t) + "#n=8&step=900&lang=c").wait(`all("[data-more~=below]").length`)
	app.run(`for (const box of all("[data-more]")) box.className = box.dataset.more = "";
		named("Method").style.width = "3em";
		all(".caption")[0].style.marginBottom = "-3em"`)
	for _, problem := range []string{"is cut off by", "the menu Method is too narrow", "lies over caption"} {
		app.wait(fmt.Sprintf("cutOff().join().includes(%q)", problem))
	}
}

func TestPresentShowsAllOfEightQueensOnALargerBoard(t *testing.T) {
	t.Parallel()
	address, app := serve(t), newTab(t)
	const boardWidth = `all(".board")[0].offsetWidth`
	for _, screen := range [][2]int64{{1024, 768}, {1280, 720}, {1366, 768}, {1920, 1080}} {
		app.resize(screen[0], screen[1])
		app.open(address)
		for _, keys := range []string{"panes=none", "panes=code", "lang=java&panes=code,stack,sets,tree", "lang=c&method=bits&panes=code,stack,sets,tree"} {
			app.run(fmt.Sprintf(`location.hash = "n=8&step=982&%s"; await nextFrames(4)`, keys))
			app.see(".caption", "Solution 1")
			outside := eval[int](app, boardWidth)
			app.run(`location.hash += "&present"`)
			app.wait(fmt.Sprint(`named("Leave Present") && (await nextFrames(3), `, boardWidth, ") >= ", outside))
			if strings.Contains(keys, "stack") {
				app.expect(`all("li.frame").length + all(":is([data-pane=stack], [data-pane=sets]) .window").map((box) => box.dataset.more).join("")`, 9)
			}
		}
	}
}
