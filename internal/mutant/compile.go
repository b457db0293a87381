package mutant

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

// A compiler labels a mutant by building it with the real gcc or g++, and running it with their sanitizers.
// A sanitizer's report is a crash, even if the answer would have come out right. The status
// that main returns is ignored, since void main has none.
type compiler struct {
	command, standard string
	includes          string // what LeetCode puts before an entry
	driver            string // calls an entry for each of its arguments, given the call
}

// _GLIBCXX_DEBUG checks the indexes of a vector<bool> too, which _GLIBCXX_ASSERTIONS does not.
// Values that were never set get a pattern that is no valid bool, index or pointer.
// Without -no-pie, AddressSanitizer fails at random on kernels that spread addresses widely.
var sanitizers = []string{"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG", "-ftrivial-auto-var-init=pattern", "-no-pie"}

// A report ends the process with a signal, which tells it from any status that the program may choose.
const sanitizerOptions = "abort_on_error=1:detect_leaks=0:symbolize=0:max_malloc_fill_size=1048576:hard_rss_limit_mb=1024"

const (
	includesOfC = `#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
`
	// These compile in half the time of bits/stdc++.h, and no mutant needs more than its original.
	includesOfCPP = `#include <cstdlib>
#include <functional>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;
`
)

// The drivers print a result as JSON. C's lengths start unset, since LeetCode does not promise to clear them.
const (
	driverOfC = `
static void _printCount(int count, int *_, int **__) { printf("%%d", count); }
static void _printBoards(char ***boards, int *count, int **heights) {
	printf("[");
	for (int i = 0; i < *count; i++) {
		printf(i ? ",[" : "[");
		for (int j = 0; j < (*heights)[i]; j++) printf(j ? ",\"%%s\"" : "\"%%s\"", boards[i][j]);
		printf("]");
	}
	printf("]");
}
int main(int argc, char **argv) {
	for (int _i = 1; _i < argc; _i++) {
		int n = atoi(argv[_i]), _count, *_heights;
		puts("\x1e");
		__auto_type _result = %s;
		printf("\x1e");
		_Generic(_result, int: _printCount, default: _printBoards)(_result, &_count, &_heights);
	}
}
`
	driverOfCPP = `
static void _print(int count) { cout << count; }
static void _print(const string& row) { cout << '"' << row << '"'; }
template <class T> void _print(const vector<T>& items) {
	cout << '[';
	for (size_t i = 0; i < items.size(); i++) cout << (i ? "," : ""), _print(items[i]);
	cout << ']';
}
int main(int argc, char **argv) {
	for (int _i = 1; _i < argc; _i++) {
		int n = atoi(argv[_i]);
		cout << "\x1e\n";
		auto _result = %s;
		cout << "\x1e";
		_print(_result);
	}
}
`
)

func (c compiler) run(tb testing.TB, m Mutant, sizes []int) Label {
	tb.Helper()
	p, n := m.Program, sizes[len(sizes)-1]
	command := c.commandFor(tb, m, sizes, sanitizers...)
	if command == nil {
		return Label{Outcome: judge.Crashed, IsSyntaxError: true}
	}
	// The checks make a search many times slower, which shows on the larger boards.
	limit := timeLimit
	if slices.Max(sizes) > 6 {
		limit *= 5
	}
	switch r := p.execute(tb, command, n, limit); {
	case r.stopped || strings.Contains(r.stderr, "rss limit exhausted"):
		return Label{Outcome: judge.Stopped}
	case r.killed:
		return Label{Outcome: judge.Crashed}
	default:
		return p.label(p.read(r.stdout, n), n)
	}
}

// UsesUnsetValue reports whether Valgrind sees a run depend on a value that was never set, which the sanitizers
// cannot see. It takes a second, so it is a second opinion and no part of [Mutant.Run]. It is false for scripting languages.
func (m Mutant) UsesUnsetValue(tb testing.TB, sizes ...int) bool {
	tb.Helper()
	c, isCompiled := m.Program.language().runner.(compiler)
	if !isCompiled {
		return false
	}
	valgrind := []string{oracle.Tool(tb, "the labels of mutants: install Valgrind", "valgrind"), "--quiet", "--error-exitcode=1", "--exit-on-first-error=yes"}
	command := c.commandFor(tb, m, sizes)
	return command != nil && strings.Contains(m.Program.execute(tb, append(valgrind, command...), sizes[len(sizes)-1], 10*timeLimit).stderr, "uninitialised")
}

// binaries holds the path of each program that a test has built, so that one build serves all
// the sizes. Only a size that is written in the text needs a build of its own.
var binaries sync.Map

// commandFor returns the command that starts a mutant, or nil if the compiler refuses it.
func (c compiler) commandFor(tb testing.TB, m Mutant, sizes []int, flags ...string) []string {
	tb.Helper()
	source, arguments := m.withSize(sizes[len(sizes)-1]), []string{}
	if m.Program.IsEntry {
		source, arguments = c.includes+source+fmt.Sprintf(c.driver, m.Program.call), numerals(sizes)
	}
	key := [...]any{tb, source, fmt.Sprint(flags)}
	binary, isBuilt := binaries.Load(key)
	if !isBuilt {
		binary = c.build(tb, filepath.Join(tb.TempDir(), "main."+m.Program.ending()), source, flags)
		binaries.Store(key, binary)
		tb.Cleanup(func() { binaries.Delete(key) })
	}
	if binary == "" {
		return nil
	}
	return append([]string{binary.(string)}, arguments...)
}

var (
	refusal       = regexp.MustCompile(`(?m)^\S+:\d+:\d+: error: |undefined reference`)
	missingReturn = regexp.MustCompile(`(?m)^\S+\.c:(\d+):\d+: warning: control reaches end`)
)

// build returns the path of the binary, or nothing if the source is at fault.
func (c compiler) build(tb testing.TB, file, source string, flags []string) string {
	tb.Helper()
	if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
		tb.Fatal(err)
	}
	binary := file + ".out"
	cmd := exec.Command(oracle.Tool(tb, "the labels of mutants: install "+c.command, c.command), append([]string{c.standard, "-O0", "-Wreturn-type", file, "-o", binary}, flags...)...)
	cmd.Env = append(os.Environ(), "LC_ALL=C")
	output, err := cmd.CombinedOutput()
	if err != nil && refusal.Match(output) {
		return ""
	} else if err != nil {
		tb.Fatalf("%s: %v\n%s", c.command, err, output)
	}
	// The sanitizers notice a missing return only in C++. In C it is a fault only if the value is used, but our
	// programs use every value that they return. So a trap goes before the closing brace that gcc points to.
	if found := missingReturn.FindSubmatch(output); found != nil {
		number, _ := strconv.Atoi(string(found[1]))
		lines := strings.Split(source, "\n")
		if lines[number-1] == "}" {
			lines[number-1] = "__builtin_trap(); }"
			return c.build(tb, file, strings.Join(lines, "\n"), flags)
		}
	}
	return binary
}
