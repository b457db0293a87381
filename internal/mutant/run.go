package mutant

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

// A Label says what a program really does.
type Label struct {
	Outcome       judge.Outcome // Right, Wrong, Crashed or Stopped
	IsSyntaxError bool
	GivesOne      bool // the task is all, and it gave exactly one valid board and no total
}

const (
	timeLimit   = 2 * time.Second
	outputLimit = 1 << 20
	divider     = "\x1e" // An entry's driver prints this before each call, and before the result.
)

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

// Run labels the mutant's source in one fresh process. An entry is called for each size in
// turn, and the last result is judged. A script takes exactly one size. The program must
// be one of [Programs]. Run is safe for concurrent use.
func (m Mutant) Run(tb testing.TB, sizes ...int) Label {
	tb.Helper()
	p := m.Program
	if p.start == "" || len(sizes) == 0 || len(sizes) > 1 && !p.IsEntry {
		tb.Fatalf("%s cannot be run for the sizes %v", p.Name, sizes)
	}
	n := sizes[len(sizes)-1]
	folder, err := os.MkdirTemp("", "mutant")
	if err != nil {
		tb.Fatal(err)
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "main"+filepath.Ext(p.Name))
	if err := os.WriteFile(file, []byte(m.runnable(sizes)), 0o644); err != nil {
		tb.Fatal(err)
	}
	command, input := append(p.interpreter(tb), file), ""
	switch p.start {
	case "argv":
		command = append(command, strconv.Itoa(n))
	case "stdin":
		input = fmt.Sprintln(n)
	}
	r := execute(tb, command, input, timeLimit)
	if r.starved {
		r = execute(tb, command, input, 4*timeLimit)
	}
	switch {
	case r.stopped || r.failed && outOfMemory.MatchString(r.stderr):
		return Label{Outcome: judge.Stopped}
	case r.failed:
		return Label{Outcome: judge.Crashed, IsSyntaxError: syntaxError.MatchString(r.stderr)}
	}
	return p.label(p.read(r.stdout, n), n)
}

// runnable returns the source with its own size set, or with a driver that calls its entry.
func (m Mutant) runnable(sizes []int) string {
	p, list := m.Program, strings.ReplaceAll(strings.Trim(fmt.Sprint(sizes), "[]"), " ", ",")
	switch at := sizeLine.FindStringSubmatchIndex(m.Source); {
	case p.OwnSize && at != nil:
		return m.Source[:at[2]] + list + m.Source[at[3]:]
	case p.IsEntry && p.isPython():
		return m.Source + fmt.Sprintf(pythonDriver, list, p.call)
	case p.IsEntry:
		return m.Source + fmt.Sprintf(nodeDriver, list, p.call)
	}
	return m.Source
}

func (p Program) interpreter(tb testing.TB) []string {
	tb.Helper()
	if !p.isPython() {
		return []string{oracle.Tool(tb, "the labels of mutants: install Node.js", "node"), "--max-old-space-size=256"}
	}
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

type result struct {
	stdout, stderr  string
	failed, stopped bool
	starved         bool // it ran out of time while other processes had the processor
}

func execute(tb testing.TB, command []string, input string, limit time.Duration) result {
	tb.Helper()
	ctx, stop := context.WithTimeout(context.Background(), limit)
	defer stop()
	stdout, stderr := &bounded{stop: stop}, &bounded{stop: stop}
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	cmd.Env = append(os.Environ(), "FORCE_COLOR=0")
	err := cmd.Run()
	if cmd.ProcessState == nil {
		tb.Fatal(err)
	}
	used := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return result{
		stdout: string(stdout.data), stderr: string(stderr.data),
		failed: err != nil, stopped: err != nil && ctx.Err() != nil,
		starved: err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) && used < limit/2,
	}
}

// A bounded writer stops the process once it has printed too much.
type bounded struct {
	data []byte
	stop func()
}

func (b *bounded) Write(data []byte) (int, error) {
	if len(b.data)+len(data) > outputLimit {
		b.stop()
		return 0, errors.New("too much output")
	}
	b.data = append(b.data, data...)
	return len(data), nil
}
