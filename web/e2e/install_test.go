package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/web/deploy"
)

const checkout = "../.."

// shell runs a script in a folder, and returns what it prints.
func shell(tb testing.TB, dir, script string) string {
	tb.Helper()
	command := exec.CommandContext(tb.Context(), "sh", "-ec", script)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}

// startServer runs `nqueens serve` in an empty folder until the test ends.
func startServer(tb testing.TB, binary string) (address string, process *os.Process) {
	tb.Helper()
	command := exec.Command(binary, "serve", "--addr", "127.0.0.1:0")
	command.Dir = tb.TempDir()
	messages, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		if err := command.Wait(); err != nil {
			tb.Errorf("the server did not stop cleanly: %v", err)
		}
	})
	line, _ := bufio.NewReader(messages).ReadString('\n')
	return regexp.MustCompile(`http://\S+`).FindString(line), command.Process
}

// snippet returns the first block of code under a heading of the manual.
func snippet(tb testing.TB, page, heading string) string {
	tb.Helper()
	manual, err := os.ReadFile(filepath.Join(checkout, "docs", page))
	if err != nil {
		tb.Fatal(err)
	}
	match := regexp.MustCompile("(?s)# " + regexp.QuoteMeta(heading) + "\n.*?```\\w*\n(.*?)```").FindSubmatch(manual)
	if match == nil {
		tb.Fatalf("%s has no code under %q", page, heading)
	}
	return string(match[1])
}

func TestEveryWayToInstall(t *testing.T) {
	t.Parallel()
	browser(t)
	oracle.Tool(t, "the installation tests: install git", "git")
	oracle.DependOn(t, "Makefile", ".gitignore", "LICENSE", "package-lock.json", "app", "cmd", "internal", "solver", "static", "web")
	home, here := t.TempDir(), runtime.GOOS+"-"+runtime.GOARCH
	// The working tree is committed to a repository of its own, so that edits are tested too.
	shell(t, checkout, `tar -c --exclude=.git --exclude=node_modules --exclude=./.ci/hugo --exclude=./.ci/java --exclude=./.ci/jupyter --exclude=./dist -f '`+home+`/tree.tar' .`)
	shell(t, home, `mkdir origin unpacked; cd origin; tar -xf ../tree.tar; git init -q; git add .
		git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm tree
		git clone -q "file://$PWD" ../nqueens; touch ../cloned`)
	// The other systems' binaries are never run, so they are not optimised, which saves about a quarter of the time to compile them.
	shell(t, home+"/nqueens", `make install PREFIX="$PWD/../my prefix"
		make dist PLATFORMS=`+here+`
		GOFLAGS="'-gcflags=all=-N -l -dwarf=false'" make dist PLATFORMS="darwin-arm64 windows-amd64"`)
	if changed := shell(t, home+"/nqueens", `git status --porcelain
		find * -name dist -prune -o -name node_modules -prune -o -newer ../cloned -print`); changed != "" {
		t.Errorf("the build touched the source:\n%s", changed)
	}
	shell(t, home+"/unpacked", `tar -xzf ../nqueens/dist/nqueens-`+here+`.tar.gz; tar -xzf ../nqueens/dist/nqueens-site.tar.gz
		./nqueens site ../written; diff -r site ../written
		tar -xzOf ../nqueens/dist/nqueens-npm.tgz package/site/embed.js | cmp - site/embed.js`)
	// make finds nothing to do while the source is unchanged, but notices a removed file.
	shell(t, home+"/nqueens", `make --question dist/nqueens
		rm cmd/nqueens/main_test.go && ! make --question dist/nqueens`)

	for platform, binary := range map[string]string{"darwin-arm64": "nqueens", "windows-amd64": "nqueens.exe"} {
		system, processor, _ := strings.Cut(platform, "-")
		settings := shell(t, t.TempDir(), "tar -xzf '"+home+"/nqueens/dist/nqueens-"+platform+".tar.gz' && test -s nqueens-NOTICES.txt && go version -m "+binary)
		for _, want := range []string{"GOOS=" + system, "GOARCH=" + processor, "-tags=site"} {
			if !strings.Contains(settings, want) {
				t.Errorf("the binary for %s was not built with %s", platform, want)
			}
		}
	}

	for file, words := range map[string][]string{
		"site/LICENSE.txt":    {"The N-Queens authors"},
		"nqueens-LICENSE.txt": {"The N-Queens authors"},
		"site/NOTICES.txt":    {"The Go Authors", "go-app/v9 v9.8.0", "Maxence Charriere"},
		"nqueens-NOTICES.txt": {"The Go Authors", "go-app/v9 v9.8.0", "spf13/cobra", "mousetrap"},
	} {
		text := shell(t, home, "cat unpacked/"+file)
		for _, word := range words {
			if !strings.Contains(text, word) {
				t.Errorf("%s does not name %s", file, word)
			}
		}
	}

	const program = `package main
		import ("fmt"; "github.com/nqueens/nqueens/solver")
		func main() { fmt.Println(solver.Boards(4)) }`
	// The cache is keyed by content, so this build reuses only what it would have compressed to the same bytes.
	printed := shell(t, home, `export NQUEENS_CACHE="$PWD/nqueens/dist/cache"; `+"mkdir course && cd course && go mod init course && echo '"+program+"' > main.go\n"+
		snippet(t, "hosting.md", "From another Go module")+"go run .")
	if !strings.Contains(printed, "[[.Q.. ...Q Q... ..Q.] [") {
		t.Errorf("the other module printed %s", printed)
	}
	shell(t, home, "diff -r unpacked/site course/docs/nqueens && rm -rf nqueens origin")

	fromArchive, _ := startServer(t, home+"/unpacked/nqueens")
	expectEachFormFromOneCopy(t, home+"/unpacked", fromArchive)
	installed, _ := startServer(t, home+"/my prefix/bin/nqueens")
	plain := listen(t, http.FileServerFS(os.DirFS(home))).URL
	for _, address := range []string{fromArchive, installed, plain + "/unpacked/site/", plain + "/course/docs/nqueens/"} {
		app := newTab(t).open(address + "#n=5&step=77")
		app.click("Step forward")
		app.stored().expect(counter, "Step 78 of 283")
	}
}

// expectEachFormFromOneCopy checks that the binary in a folder holds the page's WebAssembly only as
// brotli, and yet serves it in each encoding with the same bytes as the site beside it has.
func expectEachFormFromOneCopy(t *testing.T, dir, address string) {
	files, errSite := deploy.Read(os.DirFS(dir + "/site"))
	binary, errBinary := os.ReadFile(dir + "/nqueens")
	if err := errors.Join(errSite, errBinary); err != nil {
		t.Fatal(err)
	}
	wasm, _ := files.Find("assets/app.*.wasm")
	for encoding, name := range map[string]string{"br": wasm + ".br", "gzip": wasm + ".gz", "identity": wasm} {
		if held := bytes.Contains(binary, files[name]); held != (encoding == "br") {
			t.Errorf("that the binary holds %s is %t", name, held)
		}
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+wasm, nil)
		request.Header.Set("Accept-Encoding", encoding)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		if response.Body.Close(); err != nil || !bytes.Equal(body, files[name]) {
			t.Errorf("a client that accepts %s got %d bytes that are not those of %s, with %v", encoding, len(body), name, err)
		}
	}
}
