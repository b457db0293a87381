// Package project tests the project as a whole: what may import what.
package project

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/nqueens/nqueens"
	root   = "../.."
)

// command runs a program in a folder, and returns what it prints.
func command(t *testing.T, dir string, env []string, args ...string) string {
	t.Helper()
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

// layers runs from the top down. A package is in the first that its path matches.
var layers = []*regexp.Regexp{
	regexp.MustCompile(`^(cmd|internal/project)(/|$)`),
	regexp.MustCompile(`^web(/|$)`),
	regexp.MustCompile(`^app$`),
	regexp.MustCompile(`^app/lesson$`),
	regexp.MustCompile(`^app/feature/`),
	regexp.MustCompile(`^app/`),
	regexp.MustCompile(`^static(/|$)`),
	regexp.MustCompile(`^solver(/|$)`),
	regexp.MustCompile(`^internal/oracle$`),
}

func layer(pkg string) int {
	at := slices.IndexFunc(layers, func(layer *regexp.Regexp) bool { return layer.MatchString(pkg) })
	return max(at, 0) // The rest of internal is what only commands need.
}

func feature(pkg string) string {
	folders := strings.Split(pkg, "/")
	if strings.HasPrefix(pkg, "app/feature/") {
		return folders[2]
	}
	return ""
}

// forbidden says why one package may not import another, if it may not.
func forbidden(pkg, imported string) string {
	switch {
	case layer(imported) < layer(pkg):
		return "which is above it"
	case feature(pkg) != "" && feature(imported) != "" && feature(pkg) != feature(imported):
		return "which is another feature"
	}
	return ""
}

func TestTheRuleOfImports(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"app/feature/gallery", "app/feature/quiz"}: true, {"app/feature/gallery/draw", "app/feature/counting/draw"}: true, {"app/model/timeline", "app/feature/walkthrough"}: true,
		{"app/feature/quiz", "app/lesson"}: true, {"solver/trace", "app/words"}: true,
		{"app/feature/gallery/draw", "app/feature/gallery"}: false, {"app/lesson", "app/feature/quiz"}: false, {"app/feature/quiz", "app/model/search"}: false,
	} {
		if got := forbidden(pair[0], pair[1]) != ""; got != want {
			t.Errorf("%s importing %s: forbidden is %t", pair[0], pair[1], got)
		}
	}
}

func TestImportsRunDownTheLayersAndNotBetweenFeatures(t *testing.T) {
	for _, env := range [][]string{nil, forWasm} {
		listed := command(t, root, env, "go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`, "./...")
		for line := range strings.Lines(listed) {
			paths := strings.Fields(line)
			pkg := strings.TrimPrefix(paths[0], module+"/")
			for _, path := range paths[1:] {
				imported, ours := strings.CutPrefix(path, module+"/")
				if why := forbidden(pkg, imported); ours && why != "" {
					t.Errorf("%s imports %s, %s", pkg, imported, why)
				}
			}
		}
	}
}

func TestHeavyPackagesStayOutOfTheDownloads(t *testing.T) {
	for pkg, banned := range map[string][]string{
		"web/client": {"chroma", "cobra", "brotli", "solver/count", "solver/check"},
		"web/worker": {"go-app", "net/http"},
		"app/lesson": {"go-app"},
	} {
		deps := command(t, root, forWasm, "go", "list", "-f", `{{join .Imports "\n"}}`, "-deps", "./"+pkg)
		for _, name := range banned {
			if strings.Contains(deps, name) {
				t.Errorf("%s depends on %s", pkg, name)
			}
		}
	}
}
