package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/web/deploy"
)

const releaseCommit = "d1d5f68"

// releaseBuilder is that release's cmd/build without the compression, which takes minutes.
const releaseBuilder = `package main

import (
	"context"

	"github.com/nqueens/nqueens/internal/static"
	"github.com/nqueens/nqueens/internal/web/site"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	programs := must(site.Compile(context.Background()))
	must(0, must(site.Assemble(programs, static.Files)).Write("site"))
}
`

// unpackCommit returns a folder with a commit's files from git's history, and with a builder.go.
func unpackCommit(t *testing.T, commit, builder string) string {
	howToGet := "the update from a release: install git, and clone with history as far as " + commit
	git := oracle.Tool(t, howToGet, "git")
	dir := t.TempDir()
	if exec.Command(git, "-C", checkout, "archive", "-o", filepath.Join(dir, "release.tar"), commit).Run() != nil {
		oracle.Missing(t, howToGet)
	}
	if err := os.WriteFile(filepath.Join(dir, "builder.go"), []byte(builder), 0o644); err != nil {
		t.Fatal(err)
	}
	shell(t, dir, "tar -xf release.tar")
	return dir
}

// buildRelease builds the latest release's site.
func buildRelease(t *testing.T) deploy.Files {
	dir := unpackCommit(t, releaseCommit, releaseBuilder)
	shell(t, dir, "go run -trimpath builder.go")
	files, err := deploy.Read(os.DirFS(filepath.Join(dir, "site")))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestVisitorsOfTheLatestRelease(t *testing.T) {
	today := built(t)
	old := buildRelease(t)
	t.Run("update with their data and an open tab", func(t *testing.T) { updateFromRelease(t, old, today) })
	t.Run("are freed by the manual's sw.js", func(t *testing.T) { removeReleasesWorker(t, old) })
}

const runningRelease = "document.documentElement.dataset.release"

func updateFromRelease(t *testing.T, old, today deploy.Files) {
	var host changingHost
	host.deploy(ourServer(t, old))
	running := listen(t, &host)
	r := release{address: running.URL + "/", records: oracle.Records(t, "testdata/release/stored-d1d5f68.json")}
	app := newTab(t)
	r.fillStorage(app)
	app.open(r.address + "#n=5&step=77").stored().click("Step forward")
	left := app.sibling().open(r.address + "#view=solutions&n=13").stored()
	before := eval[string](left, runningRelease)

	host.deploy(ourServer(t, today))
	app.run(comeOnline)
	app.see(".notice", "A new version is ready")
	left.see(".notice", "A new version is ready")
	stop(running)
	app.click("Update")
	app.wait(runningRelease + ` !== "` + before + `"`)
	app.ready().stored().expect(counter, "Step 78 of 283")

	// The open tab still has its own workers, and what it stores now is not lost either.
	left.click("Count")
	left.see(".count .figures", "73,712")
	r.holdFirstFormats(app)
	left.click("Update")
	left.wait(runningRelease + ` !== "` + before + `"`)
	left.ready().stored().see(".count .figures", "73,712")
	left.expect(`(await caches.keys()).some((name) => name.endsWith("`+before+`"))`, false)
}

// That release's worker never leaves by itself.
func removeReleasesWorker(t *testing.T, old deploy.Files) {
	var host changingHost
	host.deploy(ourServer(t, old))
	address := listen(t, &host).URL + "/"
	app := newTab(t).open(address).stored()
	app.expectErrors()
	app.run(`await caches.open("theirs")`)
	remover := snippet(t, "../CHANGELOG.md", "Visitors who are stuck on its service worker")
	host.deploy(folderOf(deploy.Files{"index.html": []byte(theirPage), "sw.js": []byte(remover)}))
	app.reload()
	app.expect(`[`+registrations+`, await caches.keys()]`, "0,theirs")
	app.visit(address)
	app.see("h1", "Another site")
}
