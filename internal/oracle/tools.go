package oracle

import (
	"fmt"
	"os"
	"os/exec"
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
