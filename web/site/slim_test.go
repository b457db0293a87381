package site

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/oracle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// slimTool returns a tool that builds against the patched go-app, and its scratch folder.
func slimTool(t *testing.T) (tool goTool, scratch string) {
	oracle.DependOn(t, "go.mod", "web/site/testdata")
	tool, scratch = must(findModule(t.Context())), t.TempDir()
	tool.workspace = must(slimWorkspace(t.Context(), tool, scratch))
	return tool, scratch
}

// If this fails with a new go-app, read what has changed in these files, and decide whether
// the page can still do without it. Only then record the new hashes.
func TestThePatchTouchesOnlyTheFilesThatItWasWrittenFor(t *testing.T) {
	t.Parallel()
	tool, _ := slimTool(t)
	patched := must(tool.run(t.Context(), "list", "-f", "{{.Dir}}", goApp+"/pkg/app"))
	tool.workspace = "off"
	stock := must(tool.run(t.Context(), "list", "-f", "{{.Dir}}", goApp+"/pkg/app"))

	touched := map[string]string{}
	for _, file := range must(filepath.Glob(filepath.Join(stock, "*.go"))) {
		name, before := filepath.Base(file), must(os.ReadFile(file))
		if after, _ := os.ReadFile(filepath.Join(patched, name)); string(after) != string(before) {
			touched[name] = fmt.Sprintf("%.8x", sha256.Sum256(before))
		}
	}
	want := map[string]string{"http.go": "970d42ad2eb2897f", "resource.go": "e291206c020f804a", "route.go": "164adabe8fbf7030", "wasm.go": "15c3445a179e553b"}
	if diff := cmp.Diff(want, touched); diff != "" {
		t.Errorf("go-app's files that the patch deletes or replaces (-recorded +now):\n%s", diff)
	}
}

func TestThePatchedEngineRoutesDrawsAndAnswersAClick(t *testing.T) {
	if testing.Short() {
		t.Skip("the short journey in web/e2e runs the patched engine too")
	}
	t.Parallel()
	node := oracle.Tool(t, "the test of the patched go-app: install Node.js", "node")
	tool, scratch := slimTool(t)
	if err := tool.build(t.Context(), scratch, "./web/site/testdata/engine"); err != nil {
		t.Fatal(err)
	}
	runtime := filepath.Join(must(tool.run(t.Context(), "env", "GOROOT")), "lib", "wasm", "wasm_exec.js")
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // Node would wait for ever for a page that does not change.
	defer cancel()
	got, err := exec.CommandContext(ctx, node, "testdata/engine/page.mjs", runtime, filepath.Join(scratch, "engine")).CombinedOutput()
	// go-app as published would point the image at another host, so this also shows that the patch is in use.
	const want = "<body><button><img src=/web/queen.svg></>0</></>\n<body><button><img src=/web/queen.svg></>1</></>\n"
	if err != nil || string(got) != want {
		t.Errorf("%v: the page was\n%swant\n%s", err, got, want)
	}
}
