package mutant

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

// An interpreter labels a mutant by running it under the real Python or Node.
type interpreter struct {
	command func(testing.TB, Program) []string
	driver  string // calls an entry, given the list of sizes and the call
}

// pythonLauncher bounds the memory where the system allows it, and runs the file as a script.
const pythonLauncher = `import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
del sys.argv[0]
scope = {"__name__": "__main__"}
exec(%q, scope)
exec(compile(open(sys.argv[0], encoding="utf-8").read(), sys.argv[0], "exec"), scope)
`

const leetCodeImports = "from typing import *; from collections import *; import collections, copy, itertools, math"

// The drivers use names that no program has, so that a fault cannot borrow one of theirs.
const (
	pythonDriver = `
for _size in [%s]:
    print("\x1e")
    _result = (lambda n: %s)(_size)
print("\x1e" + __import__("json").dumps(_result, default=repr))
`
	nodeDriver = `
;{
  let _result;
  for (const _size of [%s]) {
    console.log("\x1e");
    _result = ((n) => %s)(_size);
  }
  console.log("\x1e" + JSON.stringify(_result ?? null));
}
`
)

var (
	syntaxError = regexp.MustCompile(`(?m)^(?:Syntax|Indentation|Tab)Error\b`)
	outOfMemory = regexp.MustCompile(`MemoryError|out of memory|Fatal JavaScript invalid size`)

	// A python3 on the path may be a version manager's script, which is far slower to start than Python.
	realPython = sync.OnceValues(func() ([]byte, error) {
		return exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	})
)

func (in interpreter) run(tb testing.TB, m Mutant, sizes []int) Label {
	tb.Helper()
	p, n := m.Program, sizes[len(sizes)-1]
	source := m.withSize(n)
	if p.IsEntry {
		source += fmt.Sprintf(in.driver, strings.Join(numerals(sizes), ","), p.call)
	}
	file := filepath.Join(tb.TempDir(), "main."+p.ending())
	if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
		tb.Fatal(err)
	}
	r := p.execute(tb, append(in.command(tb, p), file), n, timeLimit)
	switch {
	case r.stopped || r.failed && outOfMemory.MatchString(r.stderr):
		return Label{Outcome: judge.Stopped}
	case r.failed:
		return Label{Outcome: judge.Crashed, IsSyntaxError: syntaxError.MatchString(r.stderr)}
	}
	return p.label(p.read(r.stdout, n), n)
}

func nodeCommand(tb testing.TB, _ Program) []string {
	tb.Helper()
	return []string{oracle.Tool(tb, "the labels of mutants: install Node.js", "node"), "--max-old-space-size=256"}
}

func pythonCommand(tb testing.TB, p Program) []string {
	tb.Helper()
	python := oracle.Tool(tb, "the labels of mutants: install Python 3", "python3")
	if path, err := realPython(); err == nil && len(path) > 0 {
		python = string(path)
	}
	imports := ""
	if p.start == "leetcode" {
		imports = leetCodeImports
	}
	return []string{python, "-I", "-S", "-c", fmt.Sprintf(pythonLauncher, imports)}
}
