package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

func TestLintFindsWhatTheOldestBrowsersLack(t *testing.T) {
	const howToGet = "the check of the oldest browsers: install npm"
	oracle.Tool(t, howToGet, "node")
	if _, err := os.Stat(filepath.Join(root, "node_modules", "css-tree")); err != nil {
		oracle.Missing(t, howToGet)
	}
	oracle.DependOn(t, "internal/lint", "package-lock.json")
	cases := []struct{ file, source, want string }{
		{"colour.css", "a { --x: light-dark(red, blue) }", "1: light-dark() is not in Safari 16.4, Safari on iOS 16.4, Chrome 114"},
		{"nested.css", "a {\n b {\n i { field-sizing: content } } }", "3: field-sizing"},
		{"keyword.css", "a { grid-template-rows: subgrid }", "subgrid is not in Chrome 114"},
		{"rule.css", "@starting-style { a { top: 0 } }", "@starting-style"},
		{"selector.css", "a:popover-open { top: 0 }", ":popover-open"},
		{"media.css", "@media (scripting: none) { a { top: 0 } }", "scripting"},
		{"unit.css", "a { top: 1cap }", "cap"},
		{"relative.css", "a { color: rgb(from red r g b) }", "rgb(from)"},
		{"unprefixed.css", "a { user-select: none }", "user-select"},
		{"prefixed.css", "a { -webkit-user-select: none; user-select: none }", ""},
		{"guarded.css", "@supports (text-wrap: balance) { a { text-wrap: balance } }", ""},
		{"static.js", "Promise.withResolvers()", "withResolvers"},
		{"global.js", "requestIdleCallback(f)", "requestIdleCallback"},
		{"method.js", "a.checkVisibility()", "checkVisibility"},
		{"set.js", "a.union(b)", "union"},
		{"iterator.js", "a.values().map(f)", "map"},
		{"syntax.js", "/a/v", "this syntax"},
		{"sheet.js", "sheet.replaceSync(`a{color:light-dark(red,blue)}`)", "light-dark()"},
		{"old.js", "Object.values(a).map(f).toSorted(); a.style.minHeight = b.run()", ""},
		{"ours.js", "const a = { union() {} }; a.union()", ""},
		{"excused.js", "// Where supported: checkVisibility\na.checkVisibility?.()", ""},
		{"call.go", `a.Call("showPopover")`, "showPopover"},
	}
	dir := t.TempDir()
	lint := exec.Command("node", filepath.Join(root, "internal/lint/browsers/main.mjs"))
	for _, c := range cases {
		file := filepath.Join(dir, c.file)
		if err := os.WriteFile(file, []byte(c.source), 0o644); err != nil {
			t.Fatal(err)
		}
		lint.Args = append(lint.Args, file)
	}
	output, err := lint.CombinedOutput()
	if err == nil {
		t.Error("the lint did not fail")
	}
	for _, c := range cases {
		_, rest, found := strings.Cut(string(output), filepath.Join(dir, c.file))
		finding, _, _ := strings.Cut(rest, "\n")
		if found != (c.want != "") || !strings.Contains(finding, c.want) {
			t.Errorf("%s gave %q, want %q", c.source, finding, c.want)
		}
	}
}
