package mutant

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge"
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

// A runner labels the mutants of one language.
type runner interface {
	run(tb testing.TB, m Mutant, sizes []int) Label
}

// Run labels the mutant's source in one fresh process. An entry is called for each size in
// turn, and the last result is judged. A script takes exactly one size. The program must
// be one of [Programs]. Run is safe for concurrent use.
func (m Mutant) Run(tb testing.TB, sizes ...int) Label {
	tb.Helper()
	p := m.Program
	if p.start == "" || len(sizes) == 0 || len(sizes) > 1 && !p.IsEntry {
		tb.Fatalf("%s cannot be run for the sizes %v", p.Name, sizes)
	}
	return p.language().run(tb, m, sizes)
}

// withSize returns the source with n in place of its own size, if it has one.
func (m Mutant) withSize(n int) string {
	if at := m.Program.language().sizeLine.FindStringSubmatchIndex(m.Source); m.Program.OwnSize && at != nil {
		return m.Source[:at[2]] + strconv.Itoa(n) + m.Source[at[3]:]
	}
	return m.Source
}

func numerals(sizes []int) []string { return strings.Fields(strings.Trim(fmt.Sprint(sizes), "[]")) }

// execute runs a command, and gives it n if the program takes that as its argument or its input.
func (p Program) execute(tb testing.TB, command []string, n int, limit time.Duration) result {
	tb.Helper()
	input := ""
	switch p.start {
	case "argv":
		command = append(command, strconv.Itoa(n))
	case "stdin":
		input = fmt.Sprintln(n)
	}
	r := execute(tb, command, input, limit)
	if r.starved {
		r = execute(tb, command, input, 4*limit)
	}
	return r
}

type result struct {
	stdout, stderr  string
	failed, stopped bool
	killed          bool // a signal ended it
	starved         bool // it ran out of time while other processes had the processor
}

func execute(tb testing.TB, command []string, input string, limit time.Duration) result {
	tb.Helper()
	ctx, stop := context.WithTimeout(context.Background(), limit)
	defer stop()
	stdout, stderr := &bounded{stop: stop}, &bounded{stop: stop}
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	cmd.Env = append(os.Environ(), "FORCE_COLOR=0", "ASAN_OPTIONS="+sanitizerOptions, "UBSAN_OPTIONS="+sanitizerOptions)
	err := cmd.Run()
	if cmd.ProcessState == nil {
		tb.Fatal(err)
	}
	used := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return result{
		stdout: string(stdout.data), stderr: string(stderr.data),
		failed: err != nil, stopped: err != nil && ctx.Err() != nil, killed: !cmd.ProcessState.Exited(),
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
