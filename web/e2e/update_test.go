package e2e

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/web/deploy"
)

// These tests build each release from git's history, and update its visitors and its folders to today's site.

type earlierRelease struct {
	commit string
	// packages are what [releaseBuilder] imports, and partialSites the statements that write its other kinds of folder.
	packages     []string
	partialSites string
	holdStored   func(recordedRelease, *tab)
}

// releaseBuilder writes each kind of folder that a release could write. It compresses lightly, to save minutes.
const releaseBuilder = `package main

import ("context"; "maps"; %s)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	programs, err := site.Compile(context.Background())
	check(err)
	// Another version of Go would give other bytes, as this empty section does.
	programs.Page = append(programs.Page, "\x00\x06\x05other"...)
	whole, err := site.Assemble(programs, static.Files)
	check(err)
	packed := maps.Clone(whole)
	packed.Compress(1)
	check(packed.Write("written/whole"))
	%s
}
`

// unpack returns a folder with the release's files and a builder.go.
func (r earlierRelease) unpack(t *testing.T) (dir string) {
	howToGet := "the update from a release: install git, and clone with history as far as " + r.commit
	git := oracle.Tool(t, howToGet, "git")
	dir = t.TempDir()
	if exec.Command(git, "-C", checkout, "archive", "-o", filepath.Join(dir, "release.tar"), r.commit).Run() != nil {
		oracle.Missing(t, howToGet)
	}
	var imports string
	for _, name := range r.packages {
		imports += `"github.com/nqueens/nqueens/` + name + `";`
	}
	if err := os.WriteFile(filepath.Join(dir, "builder.go"), fmt.Appendf(nil, releaseBuilder, imports, r.partialSites), 0o644); err != nil {
		t.Fatal(err)
	}
	shell(t, dir, "tar -xf release.tar && go build -trimpath builder.go")
	return dir
}

// writeSites runs the builder in an unpacked release, and returns the whole site.
func writeSites(t *testing.T, dir string) deploy.Files {
	shell(t, dir, "rm -rf written && ./builder")
	files, err := deploy.Read(os.DirFS(filepath.Join(dir, "written", "whole")))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestUpdatingFromTheFirstRelease(t *testing.T) {
	t.Parallel()
	built(t)
	release := earlierRelease{firstRelease, []string{"internal/static", "internal/web/site"}, "", recordedRelease.holdFirstFormats}
	dir := release.unpack(t)
	old := writeSites(t, dir)
	t.Run("its folder", func(t *testing.T) { updateFolders(t, dir) })
	t.Run("a visitor with data and an open tab", func(t *testing.T) { updateWithData(t, release, old) })
	t.Run("a visitor freed by the manual's sw.js", func(t *testing.T) { removeFirstWorker(t, old) })
}

func TestUpdatingFromTheLatestRelease(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	release := earlierRelease{latestRelease, []string{"static", "web/site", "web/deploy"},
		`check(deploy.Files(whole).ForFigures(false).Write("written/widget"))
		if whole.RunsCode() { check(deploy.Files(whole).ForFigures(true).Write("written/code")) }`, recordedRelease.holdAllFormats}
	dir := release.unpack(t)
	writeSites(t, dir)
	t.Run("its folders without npm", func(t *testing.T) { updateFolders(t, dir) })
	shell(t, checkout, `ln -s "$PWD/node_modules" '`+dir+`'`)
	old := writeSites(t, dir)
	t.Run("its folders", func(t *testing.T) { updateFolders(t, dir) })
	t.Run("a visitor with data and an open tab", func(t *testing.T) { updateWithData(t, release, old) })
}

// updateFolders checks that today's code knows every file that a release wrote, although that left no list of them.
func updateFolders(t *testing.T, dir string) {
	for _, folder := range strings.Fields(shell(t, dir, "ls written")) {
		// An update to a site with no files leaves behind just those that it does not know as ours.
		folder = filepath.Join(dir, "written", folder)
		if err := (deploy.Files{}).Write(folder); err != nil {
			t.Fatal(err)
		}
		if left, err := deploy.Read(os.DirFS(folder)); err != nil || len(left) > 0 {
			t.Errorf("%s still has %s, with %v", folder, slices.Sorted(maps.Keys(left)), err)
		}
	}
}

const runningRelease = "document.documentElement.dataset.release"

// updateWithData has a visitor with stored work and a second tab update from a release to today's site.
func updateWithData(t *testing.T, release earlierRelease, old deploy.Files) {
	var host changingHost
	host.deploy(ourServer(t, old))
	running := listen(t, &host)
	r := recordedRelease{address: running.URL + "/", records: oracle.Records(t, "testdata/release/stored-"+release.commit+".json")}
	app := newTab(t)
	r.fillStorage(app)
	app.open(r.address + "#n=5&step=77").stored().click("Step forward")
	left := app.sibling().open(r.address + "#view=solutions&n=13").stored()
	before := eval[string](left, runningRelease)
	if runsCode(old) {
		// An update keeps only those files for offline use that the visitor had, and they are stored in any order.
		coder := app.sibling().open(r.address + "#view=code")
		coder.wait(`(await Promise.all(Object.values({ ...nqueens.onUse.editor, ...nqueens.onUse.runner }).map(({ path }) => caches.match(path)))).every(Boolean)`)
		coder.close()
	}

	host.deploy(ourServer(t, built(t)))
	app.run(comeOnline)
	app.see(".notice", "A new version is ready")
	left.see(".notice", "A new version is ready")
	stop(running)
	app.click("Update")
	app.wait(runningRelease + ` !== "` + before + `"`)
	app.ready().stored().expect(counter, "Step 78 of 283")

	// The open tab still has its own workers, and what it stores now is not lost either.
	left.click("Count")
	left.see(".count dl", "73,712")
	release.holdStored(r, app)
	left.click("Update")
	left.wait(runningRelease + ` !== "` + before + `"`)
	left.ready().stored().see(".count dl", "73,712")
	left.expect(`(await caches.keys()).some((name) => name.endsWith("`+before+`"))`, false)
}

// The first release's service worker never unregisters by itself.
func removeFirstWorker(t *testing.T, old deploy.Files) {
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
