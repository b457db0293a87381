// Package project tests the project as a whole: what may import what.
package project

import (
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

const (
	module = "github.com/nqueens/nqueens"
	root   = "../.."
)

// command runs a program in a folder, and returns what it prints.
func command(t *testing.T, dir string, env []string, args ...string) string {
	t.Helper()
	oracle.DependOn(t, "go.mod", "app", "cmd", "internal", "solver", "static", "web")
	var complaints strings.Builder
	program := exec.CommandContext(t.Context(), args[0], args[1:]...)
	program.Dir, program.Env, program.Stderr = dir, append(os.Environ(), env...), &complaints
	output, err := program.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", args, err, output, &complaints)
	}
	return string(output)
}

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

// layers lists the folders from the top down. A package may import from its own layer and from those below.
var layers = []string{
	"cmd",
	"internal", // what only commands need, and the helpers of tests
	"web",
	"app", // the shell alone: each folder inside it needs a layer of its own
	"app/lesson",
	"app/share",
	"app/feature",
	"app/judge",
	"app/draw",
	"app/model",
	"app/effect",
	"app/words",
	"static",
	"solver",
	"internal/oracle", // the tests' right answers, which must owe nothing to the code that they judge
}

// layer returns the place in layers of the innermost folder that holds a package, or -1 if there is none.
func layer(pkg string) int {
	for folder := pkg; folder != "."; folder = path.Dir(folder) {
		if at := slices.Index(layers, folder); at >= 0 && (folder != "app" || pkg == "app") {
			return at
		}
	}
	return -1
}

// feature names the feature that a package belongs to, if any.
func feature(pkg string) string {
	if strings.HasPrefix(pkg, "app/feature/") {
		return strings.Split(pkg, "/")[2]
	}
	return ""
}

// forbidden says why a package's source, or one of its tests, may not import another package.
// It returns "" if the import is allowed.
func forbidden(pkg, imported string, inTest bool) string {
	switch {
	case inTest && strings.HasPrefix(imported, "internal/") && layer(pkg) < layer("static"):
		return "" // A harness drives the whole lesson, and so stands above the feature that it tests.
	case layer(imported) < layer(pkg):
		return "which is above it"
	case feature(pkg) != "" && feature(imported) != "" && feature(pkg) != feature(imported):
		return "which is another feature"
	}
	return ""
}

func TestTheRuleOfImports(t *testing.T) {
	for _, c := range []struct {
		pkg, imported    string
		inSource, inTest bool // whether the import is allowed there
	}{
		{"app/feature/gallery", "app/feature/quiz", false, false},
		{"app/feature/gallery/draw", "app/feature/counting/draw", false, false},
		{"app/model/timeline", "app/feature/walkthrough", false, false},
		{"app/model/board", "app/draw/shapes", false, false},
		{"app/feature/quiz", "app/lesson", false, false},
		{"app/share/snippet", "app/lesson", false, false},
		{"solver/trace", "app/words", false, false},
		{"solver/trace", "internal/learner", false, false},
		{"internal/oracle", "solver", false, false},
		{"app/feature/quiz", "internal/learner", false, true},
		{"internal/learner", "app/lesson", true, true},
		{"app/feature/gallery/draw", "app/feature/gallery", true, true},
		{"app/lesson", "app/feature/quiz", true, true},
		{"app/feature/quiz", "app/model/search", true, true},
	} {
		inSource, inTest := forbidden(c.pkg, c.imported, false) == "", forbidden(c.pkg, c.imported, true) == ""
		if inSource != c.inSource || inTest != c.inTest {
			t.Errorf("%s importing %s: allowed in source is %t, and in a test %t", c.pkg, c.imported, inSource, inTest)
		}
	}
}

func TestANewFolderIsInNoLayer(t *testing.T) {
	for _, pkg := range []string{"app/util", "app/util/text", "app/wordsmith", "tools"} {
		if at := layer(pkg); at >= 0 {
			t.Errorf("%s is in the layer %s", pkg, layers[at])
		}
	}
}

func TestImportsRunDownTheLayersAndNotBetweenFeatures(t *testing.T) {
	const format = `{{.ImportPath}};{{join .Imports " "}};{{join .TestImports " "}} {{join .XTestImports " "}}`
	for _, env := range [][]string{nil, forWasm} {
		for line := range strings.Lines(command(t, root, env, "go", "list", "-e", "-f", format, "./...")) {
			fields := strings.Split(line, ";")
			pkg := strings.TrimPrefix(fields[0], module+"/")
			if layer(pkg) < 0 {
				t.Errorf("%s is in no layer", pkg)
			}
			for inTest, imports := range map[bool]string{false: fields[1], true: fields[2]} {
				for imported := range strings.FieldsSeq(imports) {
					imported, ours := strings.CutPrefix(imported, module+"/")
					if why := forbidden(pkg, imported, inTest); ours && why != "" {
						t.Errorf("%s imports %s, %s", pkg, imported, why)
					}
				}
			}
		}
	}
}

func TestHeavyPackagesStayOutOfTheDownloads(t *testing.T) {
	for pkg, banned := range map[string][]string{
		"web/client": {"cobra", "brotli", "solver/count", "solver/check"},
		"web/worker": {"go-app", "net/http"},
		"app/lesson": {"go-app", "image/"},
	} {
		deps := command(t, root, forWasm, "go", "list", "-f", `{{join .Imports "\n"}}`, "-deps", "./"+pkg)
		for _, name := range banned {
			if strings.Contains(deps, name) {
				t.Errorf("%s depends on %s", pkg, name)
			}
		}
	}
}
