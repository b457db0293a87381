package e2e

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/web/deploy"
)

// oldBuilder writes each kind of folder that a release could write. It compresses lightly, to save minutes.
const oldBuilder = `package main

import (
	"context"
	"maps"

	%s
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	programs, err := site.Compile(context.Background())
	check(err)
	programs.Page = append(programs.Page, "as if from another Go"...)
	whole, err := site.Assemble(programs, static.Files)
	check(err)
	packed := maps.Clone(whole)
	packed.Compress(1)
	check(packed.Write("written/whole"))
	%s
}
`

func TestEachFolderOfTheReleasesThatLeftNoListUpdates(t *testing.T) {
	t.Parallel()
	const module = `"github.com/nqueens/nqueens/`
	first := fmt.Sprintf(oldBuilder, module+`internal/static"; `+module+`internal/web/site"`, "")
	second := fmt.Sprintf(oldBuilder, module+`static"; `+module+`web/site"; `+module+`web/deploy"`,
		`check(deploy.Files(whole).ForFigures(false).Write("written/widget"))
		if whole.RunsCode() { check(deploy.Files(whole).ForFigures(true).Write("written/code")) }`)
	for name, old := range map[string]struct {
		commit, builder string
		withNPM         bool
	}{"d1d5f68": {"d1d5f68", first, false}, "179d906": {"179d906", second, true}, "179d906 without npm": {"179d906", second, false}} {
		t.Run(name, func(t *testing.T) {
			dir := unpackCommit(t, old.commit, old.builder)
			if old.withNPM {
				builtWithCode(t)
				shell(t, checkout, `ln -s "$PWD/node_modules" '`+dir+`'`)
			}
			shell(t, dir, "go run -trimpath builder.go")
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
		})
	}
}

// The console would have any file that is asked for and missing.
func TestTheCopyForFiguresRunsThemAndTheAppThatTheyLinkTo(t *testing.T) {
	address := listen(t, ourServer(t, built(t).ForFigures(false))).URL + "/"
	host := newTab(t)
	host.visit(hostPage(t, address, embedScript+`<n-queens view="solutions" n="12"></n-queens>`))
	host.run("await " + figure + ".ready")
	inside := host.frame(itsFrame)
	inside.click("Count")
	inside.see(".count .figures", "14,200")

	host.open(eval[string](inside, `named("Open in N-Queens").href`)).see(".size", "n = 12")
	host.expect(`all("a[href^=tutorial]").some((link) => link.checkVisibility()) + " " + `+registrations, "false 0")
}
