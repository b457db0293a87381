package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"github.com/nqueens/nqueens/web/deploy"
)

// holdSite gives the command a site with one file of each kind, packed as the Makefile embeds it.
func holdSite(t *testing.T, hash string, withCode bool) {
	page := []byte(`<html lang="en" data-runs="c python" data-release="` + hash + `">`)
	var packed bytes.Buffer
	encoder := brotli.NewWriter(&packed)
	_, _ = encoder.Write(page)
	_ = encoder.Close()
	files := fstest.MapFS{}
	names := strings.Fields("index.html embed.html embed.js.br sw.js tutorial.html assets/app.#.wasm.br")
	if withCode {
		names = append(names, "assets/pyodide.asm.#.wasm", "assets/code.#.js.br", "assets/clang.#.js.br")
	}
	for _, name := range names {
		file := &fstest.MapFile{Data: page}
		if strings.HasSuffix(name, ".br") {
			file.Data = packed.Bytes()
		}
		files[strings.ReplaceAll(name, "#", hash)] = file
	}
	if withCode {
		list := `{"python": ["assets/code.#.js", "assets/pyodide.asm.#.wasm"], "c": ["assets/code.#.js", "assets/clang.#.js"]}`
		files[deploy.LanguagesFile] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(list, "#", hash))}
	}
	builtSite = files
	t.Cleanup(func() { builtSite = nil })
}

func runSite(t *testing.T, wantCode int, args ...string) (messages string) {
	t.Helper()
	var stderr strings.Builder
	if code := run(t.Context(), append([]string{"site"}, args...), nil, nil, &stderr); code != wantCode {
		t.Fatalf("%q exited with %d: %s", args, code, &stderr)
	}
	return stderr.String()
}

func expectFiles(t *testing.T, dir, want string) {
	t.Helper()
	top, _ := fs.Glob(os.DirFS(dir), "*.*")
	assets, _ := fs.Glob(os.DirFS(dir), "assets/*")
	if got := strings.Join(append(top, assets...), " "); got != want {
		t.Errorf("the folder holds %s, want %s", got, want)
	}
}

func TestSiteReplacesAnEarlierCopyAndNothingElse(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "my folder")
	holdSite(t, "000000000000", false)
	runSite(t, exitSuccess, dir)
	expectFiles(t, dir, "embed.html embed.js embed.js.br embed.js.gz index.html nqueens-files.txt sw.js tutorial.html "+
		"assets/app.000000000000.wasm assets/app.000000000000.wasm.br assets/app.000000000000.wasm.gz")
	for _, name := range []string{"notes.txt", "assets/app.mine.css"} {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}

	holdSite(t, "111111111111", true)
	runSite(t, exitSuccess, dir, "--widget", "--code")
	expectFiles(t, dir, "embed.html embed.js index.html notes.txt nqueens-files.txt assets/app.111111111111.wasm assets/app.mine.css "+
		"assets/clang.111111111111.js assets/code.111111111111.js assets/pyodide.asm.111111111111.wasm")
	said := runSite(t, exitSuccess, dir, "--widget")
	expectFiles(t, dir, "embed.html embed.js index.html notes.txt nqueens-files.txt assets/app.111111111111.wasm assets/app.mine.css")
	if !strings.Contains(said, "Wrote 4 files") || !strings.Contains(said, "add --code") {
		t.Errorf("it said %q", said)
	}
}

func TestSiteWritesOnlyTheChosenLanguages(t *testing.T) {
	dir := t.TempDir()
	holdSite(t, "111111111111", true)
	runSite(t, exitSuccess, dir, "--widget", "--code=c")
	expectFiles(t, dir, "embed.html embed.js index.html nqueens-files.txt assets/app.111111111111.wasm assets/clang.111111111111.js assets/code.111111111111.js")

	runSite(t, exitSuccess, dir, "--code=python")
	clang, _ := fs.Glob(os.DirFS(dir), "assets/clang*")
	page, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	if clang != nil || !bytes.Contains(page, []byte(`data-runs="python"`)) || bytes.Contains(page, []byte("111111111111")) {
		t.Errorf("the folder holds %s, and the page is %s", clang, page)
	}
	if said := runSite(t, exitBadInput, dir, "--code=java"); !strings.Contains(said, `takes c and python, or all, not "java"`) {
		t.Errorf("it said %q", said)
	}
}

func TestSiteRefusesWhatItCannotDoSafely(t *testing.T) {
	dir := t.TempDir()
	theirs := filepath.Join(dir, "index.html")
	if err := os.WriteFile(theirs, []byte("my blog"), 0o644); err != nil {
		t.Fatal(err)
	}
	if said := runSite(t, exitBadInput, dir); !strings.Contains(said, "holds no site") {
		t.Errorf("without a site it said %q", said)
	}
	holdSite(t, "000000000000", false)
	for want, args := range map[string][]string{
		"index.html is not from N-Queens": {dir},
		"name one folder":                 {""},
		"built without npm":               {dir, "--widget", "--code"},
		"not a directory":                 {theirs},
	} {
		if said := runSite(t, exitBadInput, args...); !strings.Contains(said, want) {
			t.Errorf("%q: it said %q, want %q in it", args, said, want)
		}
	}
	expectFiles(t, dir, "index.html")
}
