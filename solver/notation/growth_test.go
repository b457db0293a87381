//go:build !js

package notation_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/solver/notation"
)

const smallText, growth = 1 << 13, 8

func TestMemoryIsLinear(t *testing.T) {
	for name, piece := range awkward {
		small, large := costOf(repeated(piece, smallText)), costOf(repeated(piece, growth*smallText))
		if large.bytes > 2*growth*small.bytes {
			t.Errorf("%s: allocated %d bytes, and %d for %d times the text", name, small.bytes, large.bytes, growth)
		}
	}
}

var textToRead = flag.String("read", "", "a `file` for TestWorkIsLinear to read, in place of its own work")

// Work is the number of statements run, as counted by the compiler's coverage counters in a second copy of this test.
// That needs no clock, and no counter in the reader itself.
func TestWorkIsLinear(t *testing.T) {
	if *textToRead != "" {
		text, err := os.ReadFile(*textToRead)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = notation.Read(t.Context(), text, notation.Options{}) // A refusal is work too.
		return
	}
	if testing.Short() {
		t.Skip("it compiles a second test binary")
	}
	counting := filepath.Join(t.TempDir(), "counting.exe")
	run(t, "go", "test", "-c", "-o", counting, "-covermode=count", "-coverpkg=../...")
	for name, piece := range awkward {
		small := statementsRun(t, counting, repeated(piece, smallText))
		large := statementsRun(t, counting, repeated(piece, growth*smallText))
		if small == 0 || 2*large > 3*growth*small {
			t.Errorf("%s: ran %d statements, and %d for %d times the text", name, small, large, growth)
		}
	}
}

func statementsRun(t *testing.T, counting string, text []byte) (total int) {
	folder := t.TempDir()
	file, profile := filepath.Join(folder, "text"), filepath.Join(folder, "profile")
	if err := os.WriteFile(file, text, 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, counting, "-test.run=^TestWorkIsLinear$", "-test.coverprofile="+profile, "-read="+file)
	counts, err := os.ReadFile(profile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(counts)) {
		// A line has a block's place, its number of statements, and how often it ran.
		if fields := strings.Fields(line); len(fields) == 3 {
			statements, _ := strconv.Atoi(fields[1])
			times, _ := strconv.Atoi(fields[2])
			total += statements * times
		}
	}
	return total
}

func run(t *testing.T, program string, args ...string) {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, output)
	}
}
