package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/web/deploy"
)

func TestTheParallelRecipe(t *testing.T) {
	t.Parallel()
	oracle.Tool(t, "the GNU parallel recipe: install parallel", "parallel")
	dir := t.TempDir()
	shell(t, checkout, "go build -o '"+dir+"' ./cmd/nqueens")
	recipe := `export PATH="$PWD:$PATH" PARALLEL_HOME="$PWD"` + "\n" + snippet(t, "counting.md", "GNU parallel")
	for _, run := range [][2]string{{"n=12 shares=16", "14200"}, {"n=13 shares=16", "73712"}, {"n=12 shares=3", "14200"}, {"n=12 shares=16", "14200"}} {
		printed := shell(t, dir, strings.Replace(recipe, "n=18 shares=16", run[0], 1))
		if !strings.HasSuffix("\n"+printed, "\n"+run[1]+"\n") {
			t.Errorf("%s printed %q", run[0], printed)
		}
	}
}

// authorsProject makes a folder with an author's files, and with what `nqueens site --widget` writes.
func authorsProject(t *testing.T, widgetFolder string, files map[string]string) (dir string) {
	dir = t.TempDir()
	theirs := deploy.Files{}
	for name, content := range files {
		theirs[name] = []byte(content)
	}
	if err := theirs.Write(dir); err != nil {
		t.Fatal(err)
	}
	if err := built(t).ForFigures().Write(filepath.Join(dir, widgetFolder)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// linkRecipePackages gives a project the npm packages that only the recipes need.
func linkRecipePackages(t *testing.T, dir string) {
	packages, err := filepath.Abs(filepath.Join(checkout, ".ci", "recipes", "node_modules"))
	if err == nil {
		_, err = os.Stat(packages)
	}
	if err != nil {
		oracle.Missing(t, "the Docusaurus, reveal.js and Vite recipes: install Node.js 20 and npm")
	}
	if err := os.Symlink(packages, filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
}

func serveFolder(t *testing.T, dir string) string {
	return listen(t, http.FileServerFS(os.DirFS(dir))).URL
}

// startTool runs another program's server until the test ends, and returns its address once that answers.
func startTool(t *testing.T, command *exec.Cmd, address string) string {
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	until(t, func() (string, bool) {
		response, err := http.Head(address)
		return fmt.Sprint(command, " does not answer: ", err), err == nil && response.Body.Close() == nil
	})
	return address
}

// stepOn presses a button in the page's first figure, which is at step 77 of n = 5.
func (t *tab) stepOn() (inside *tab) {
	t.Helper()
	t.expect(figure+"?.state?.step", 77)
	inside = t.frame(itsFrame)
	inside.click("Step forward")
	t.expect(figure+".state.step", 78)
	return inside
}

func TestTheMkDocsRecipe(t *testing.T) {
	t.Parallel()
	oracle.Tool(t, "the MkDocs recipe: install mkdocs", "mkdocs")
	dir := authorsProject(t, "docs/nqueens", map[string]string{
		// The stock theme would fetch its highlighter from another site.
		"mkdocs.yml":     snippet(t, "embedding.md", "MkDocs") + "theme: {name: mkdocs, highlightjs: false}\n",
		"docs/lesson.md": "# A lesson\n\n" + `<n-queens n="5" step="77"></n-queens>` + "\n",
	})
	shell(t, dir, "mkdocs build --strict")
	host := newTab(t)
	host.expectErrors() // The theme's own, about its fonts.
	host.visit(serveFolder(t, dir) + "/site/lesson/")
	host.stepOn()
}

func TestTheHugoRecipe(t *testing.T) {
	t.Parallel()
	oracle.Tool(t, "the Hugo recipe: install hugo", "hugo")
	dir := authorsProject(t, "static/nqueens", map[string]string{
		"hugo.toml":                      `baseURL = "https://example.org/public/"`,
		"layouts/_default/single.html":   `<!doctype html><link rel="icon" href="data:,">{{ .Content }}`,
		"layouts/shortcodes/queens.html": snippet(t, "embedding.md", "Hugo"),
		"content/lesson.md": `---
title: A lesson
---
{{< queens n=5 step="77" autoplay=false >}}A **dead** end.{{< /queens >}}

{{< queens n=4 autoplay=true speed=100 panes="board,caption" title="\"R&D\" <é>" />}}

{{< queens />}}
`})
	shell(t, dir, `hugo --cacheDir "$PWD/cache"`)
	host := newTab(t)
	host.resize(1366, 1500)
	host.visit(serveFolder(t, dir) + "/public/lesson/")
	host.expect(`all("n-queens").map((one) => Array.from(one.attributes, (a) => a.name + "=" + a.value).join(" ")).join("|")`,
		`autoplay=false n=5 step=77|autoplay=true n=4 panes=board,caption speed=100 title="R&D" <é>|`)
	host.expect(`document.querySelector("n-queens strong").textContent`, "dead")
	host.stepOn()
	host.expect(`all("n-queens")[1].state?.solutionsFound`, 2)
}

func TestTheRevealRecipe(t *testing.T) {
	t.Parallel()
	slide, script, _ := strings.Cut(snippet(t, "embedding.md", "reveal.js"), "</section>")
	dir := authorsProject(t, "nqueens", map[string]string{"index.html": fmt.Sprintf(`<!doctype html><link rel="icon" href="data:,">
		<link rel="stylesheet" href="node_modules/reveal.js/dist/reveal.css">
		<div class="reveal"><div class="slides">%s%s</section></div></div>
		<script src="node_modules/reveal.js/dist/reveal.js"></script>
		<script>Reveal.initialize({ transition: "none" })</script>%s`, strings.Repeat("<section>Words</section>", 4), slide, script)})
	linkRecipePackages(t, dir)
	deck := newTab(t)
	deck.visit(serveFolder(t, dir))
	deck.wait("Reveal.isReady()")
	deck.press(strings.Repeat(kb.ArrowRight, 4))
	deck.expect(figure+".state?.step", 0)
	for _, press := range [][2]string{{kb.ArrowRight, "8"}, {kb.ArrowRight, "31"}, {kb.ArrowLeft, "8"}, {kb.ArrowLeft, "0"}} {
		deck.press(press[0])
		deck.expect(figure+".state.step", press[1])
	}
	deck.wait(`((box) => box.height > 300 && box.top >= 0 && box.bottom <= innerHeight)(` + itsFrame + `.getBoundingClientRect())`)
}
