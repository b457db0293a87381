package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/web/deploy"
)

func TestPrerenderChangesOnlyPagesWithFigures(t *testing.T) {
	const figure = `<n-queens n="4"></n-queens>`
	folder := t.TempDir()
	files := map[string]string{"a/index.HTML": figure + figure, "plain.html": "<p>Text", "source.md": figure, "bad.htm": "\n" + `<n-queens n="99">`}
	for name, text := range files {
		path := filepath.Join(folder, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
			t.Fatal(err)
		}
	}
	prerender := func(path string) string {
		var said strings.Builder
		code := run(t.Context(), []string{"prerender", filepath.Join(folder, path)}, nil, &said, &said)
		return said.String() + "exit " + string(rune('0'+code))
	}
	for _, step := range [][]string{
		{".", "bad.htm: line 2: “n” accepts", "2 stills in 3 pages; 1 page changed.", "exit 2"},
		{"a", "2 stills in 1 page; 0 pages changed.", "exit 0"},
		{"source.md", "not their sources", "exit 2"},
		{"missing", "no such file", "exit 2"},
	} {
		got := strings.ReplaceAll(prerender(step[0]), "\u00a0", " ")
		for _, words := range step[1:] {
			if !strings.Contains(got, words) {
				t.Errorf("prerender %s: %q lacks %q", step[0], got, words)
			}
		}
	}
	for name, text := range files {
		got, _ := os.ReadFile(filepath.Join(folder, name))
		info, _ := os.Stat(filepath.Join(folder, name))
		if changed := string(got) != text; changed != (name == "a/index.HTML") || info.Mode() != 0o640 {
			t.Errorf("%s: changed is %t, and its mode %v", name, changed, info.Mode())
		}
	}
}

func TestPrerenderNamesThePagesThatItMayNotChange(t *testing.T) {
	const figure = `<n-queens n="4"></n-queens>`
	folder := t.TempDir()
	pages := map[string]string{
		"locked.html": figure + "<n-queens n=99>", "plain.html": "<p>Text", "wide.html": "\xff\xfe" + strings.Join(strings.Split(figure, ""), "\x00") + "\x00",
	}
	for name, text := range pages {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o444); err != nil {
			t.Fatal(err)
		}
	}
	status, _, said := invoke(t, "prerender", folder)
	for _, want := range []string{"locked.html: it is read-only", "locked.html: line 1", "wide.html: it is in UTF-16"} {
		if status != exitBadInput || !strings.Contains(said, want) || strings.Contains(said, "plain.html") {
			t.Errorf("exit %d with %q, want %q in it", status, said, want)
		}
	}
	for name, text := range pages {
		if got, _ := os.ReadFile(filepath.Join(folder, name)); string(got) != text {
			t.Errorf("%s became %.100q", name, got)
		}
	}
}

func TestPrerenderDoesNotStopTheSitesNextUpdate(t *testing.T) {
	folder := t.TempDir()
	if err := (deploy.Files{"tutorial.html": []byte("<n-queens></n-queens>")}).Write(folder); err != nil {
		t.Fatal(err)
	}
	if status, _, said := invoke(t, "prerender", folder); status != exitSuccess {
		t.Fatal(said)
	}
	holdSite(t, "000000000000", false)
	runSite(t, exitSuccess, folder)
}
