package oracle

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Tool returns the path of the first of the programs that is installed. If none
// is, it calls [Missing].
func Tool(tb testing.TB, howToGet string, programs ...string) string {
	tb.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	Missing(tb, howToGet)
	return ""
}

// Missing skips a test for want of a tool, or fails it when CI=true. The reason
// goes to the file named by SKIP_LOG too, which `make test` prints at its end.
//
// Go reuses a test's result only if the variables that it read are unchanged. The Makefile
// gives SKIP_LOG a new value each time, so a skipped test is tried again on the next run.
func Missing(tb testing.TB, howToGet string) {
	tb.Helper()
	if os.Getenv("CI") == "true" {
		tb.Fatalf("CI may not skip %s", howToGet)
	}
	if name := os.Getenv("SKIP_LOG"); name != "" {
		log, err := os.OpenFile(name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
		if err != nil {
			tb.Fatal(err)
		}
		defer log.Close()
		fmt.Fprintln(log, howToGet)
	}
	tb.Skip(howToGet)
}

// DependOn makes Go run a test again when any of the files or folders change. Go notices the
// files that a test reads itself, but not those read by a program that it starts, such as Node
// or the compiler. The paths start at the module's root, which DependOn returns.
func DependOn(tb testing.TB, paths ...string) (root string) {
	tb.Helper()
	root, err := os.Getwd()
	for ; err == nil && root != filepath.Dir(root); root = filepath.Dir(root) {
		if _, missing := os.Stat(filepath.Join(root, "go.mod")); missing == nil {
			break
		}
	}
	for _, path := range paths {
		// Go records the size and date of each file in a folder that the test lists.
		err = errors.Join(err, filepath.WalkDir(filepath.Join(root, path), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	if err != nil {
		tb.Fatal(err)
	}
	return root
}
