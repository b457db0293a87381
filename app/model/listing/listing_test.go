package listing

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A toolchain builds a listing with a main program, which solves each size in its arguments and prints a line for each
// board. One process for several sizes also shows that no state leaks from one call to the next. Compilers get no flag
// that a reader would need to make the listing work: the -XX flag only makes Java start more cheaply, and
// the flags of C and C++ make an index outside an array stop the program.
type toolchain struct {
	tool, debian, main, build, run string
	// header and say make a listing print a word, r and c.
	header, say string
	// badIndex is in the error that a negative index causes.
	badIndex string
}

const sayInC = `printf("%s %%d %%d\n", r, c); fflush(stdout);`

var toolchains = map[language.Language]toolchain{
	language.Python: {tool: "python3", debian: "python3", main: "main.py", run: "python3 main.py", say: `print("%s", r, c)`},
	language.JavaScript: {
		tool: "node", debian: "nodejs", main: "main.mjs", build: `echo '{"type":"module"}' >package.json`, run: "node main.mjs",
		say: `console.log("%s", r, c);`,
	},
	language.Java: {
		tool: "javac", debian: "default-jdk-headless", main: "Main.java",
		build: "javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror *.java", run: "java -XX:TieredStopAtLevel=1 Main",
		say: `System.out.println("%s " + r + " " + c);`, badIndex: "ArrayIndexOutOfBoundsException: Index %d out of bounds",
	},
	language.CPP: {
		tool: "g++", debian: "g++", main: "main.cpp", build: "g++ -Wall -Wextra -Werror -D_GLIBCXX_DEBUG main.cpp", run: "./a.out",
		header: "#include <cstdio>\n", say: sayInC, badIndex: "out-of-bounds index %d,",
	},
	language.C: {
		tool: "gcc", debian: "gcc", main: "main.c", build: "gcc -Wall -Wextra -Werror -fsanitize=bounds -fno-sanitize-recover main.c", run: "./a.out",
		header: "#include <stdio.h>\n", say: sayInC, badIndex: "index %d out of bounds",
	},
	language.Go: {
		tool: "go", debian: "golang", main: "main.go", build: "go vet main.go queens.go && go build -o a.out main.go queens.go", run: "./a.out",
		header: "import \"fmt\"\n", say: `fmt.Println("%s", r, c)`, badIndex: "panic: runtime error: index out of range [%d]",
	},
}

// build returns a function that runs a program for some sizes. It gives the output, and the error's text if the program fails.
func build(t *testing.T, in language.Language, source string) func(sizes string) (output, failure string) {
	t.Helper()
	if testing.Short() && in != language.Python && in != language.JavaScript {
		t.Skip("compiling a listing takes a second or more")
	}
	chain := toolchains[in]
	oracle.Tool(t, fmt.Sprintf("the %s listings: install %s (Debian: %s)", in.Title(), chain.tool, chain.debian), chain.tool)
	harness, err := os.ReadFile(filepath.Join("testdata", chain.main))
	if err != nil {
		t.Fatal(err)
	}
	if in == language.Go {
		source = "package main\n" + source
	}
	dir := t.TempDir()
	for name, text := range map[string]string{chain.main: string(harness), in.Facts().File: source} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	shell := func(line string) (output, failure string) {
		var complaints strings.Builder
		command := exec.Command("sh", "-c", line)
		command.Dir, command.Stderr = dir, &complaints
		printed, err := command.Output()
		if err != nil {
			failure = fmt.Sprintln(err, complaints.String())
		}
		return string(printed), failure
	}
	if _, failure := shell(chain.build); failure != "" {
		t.Fatal(failure)
	}
	return func(sizes string) (output, failure string) { return shell(chain.run + " " + sizes) }
}

func TestListingsReturnTheSolversBoards(t *testing.T) {
	t.Parallel()
	var want strings.Builder
	for n := 1; n <= 8; n++ {
		fmt.Fprintln(&want, "n =", n)
		boards, _ := solver.Boards(n)
		for _, board := range boards {
			fmt.Fprintln(&want, strings.Join(board, " "))
		}
	}
	for _, id := range All()[:len(Methods)*len(Languages)] {
		t.Run(id.String(), func(t *testing.T) {
			t.Parallel()
			output, failure := build(t, id.Language, id.Source())("1 2 3 4 5 6 7 8")
			if diff := cmp.Diff(want.String(), output+failure); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// narrated makes a program print each place and remove at the line tagged so.
func narrated(id ID) string {
	chain := toolchains[id.Language]
	var source strings.Builder
	source.WriteString(chain.header)
	seen := map[string]bool{}
	for _, line := range id.Lines() {
		if (line.Role == "place" || line.Role == "remove") && !seen[line.Role] {
			seen[line.Role] = true
			indent := line.Text[:len(line.Text)-len(strings.TrimLeft(line.Text, " "))]
			fmt.Fprintf(&source, indent+chain.say+"\n", line.Role)
		}
		fmt.Fprintln(&source, line.Text)
	}
	return source.String()
}

func TestFaultyListingsTakeTheStepsOfTheirTraces(t *testing.T) {
	t.Parallel()
	for _, id := range All()[len(Methods)*len(Languages):] {
		t.Run(id.String(), func(t *testing.T) {
			t.Parallel()
			run := build(t, id.Language, narrated(id))
			// Each size has its own process, since a bad index ends one, and a mistake may leave marks in C's static arrays.
			for n := 1; n <= trace.MaxFaultyIndexed; n++ {
				want, last := narration(n, id.Mistake)
				output, failure := run(fmt.Sprint(n))
				// A board is empty whether it has no rows or only dots.
				if output = onlyDots.ReplaceAllString(output, ""); output != want {
					t.Errorf("(-want +got):\n%.2000s", cmp.Diff(want, output))
				}
				badIndex := fmt.Sprintf(toolchains[id.Language].badIndex, last.Square.Key(solver.Diagonal))
				if strings.Contains(failure, badIndex) != (last.Kind == trace.Throw) || last.Kind != trace.Throw && failure != "" {
					t.Errorf("n = %d ends at a step of the kind %v, and the run ends with %q", n, last.Kind, failure)
				}
			}
		})
	}
}

var onlyDots = regexp.MustCompile(`(?m)^[. ]+$`)

func narration(n int, mistake trace.Mistake) (text string, last trace.Step) {
	var steps, boards strings.Builder
	fmt.Fprintln(&steps, "n =", n)
	for c, _ := trace.NewFaulty(n, mistake); c.Forward(); {
		switch last = c.Step(); {
		case last.Kind == trace.Place || last.Kind == trace.Remove:
			fmt.Fprintln(&steps, last.Kind, last.Square.Row, last.Square.Col)
		case last.Kind == trace.Solution && mistake == trace.NoCopy:
			fmt.Fprintln(&boards)
		case last.Kind == trace.Solution:
			fmt.Fprintln(&boards, strings.Join(solver.Solution(last.Columns()).Board(), " "))
		}
	}
	return steps.String() + boards.String(), last
}

func TestAMistakeIsInTheReadersLanguageIfThatHasIt(t *testing.T) {
	var elsewhere []string
	for _, mistake := range trace.Mistakes() {
		for _, in := range Languages {
			if id := Faulty(mistake, in); id.Language != in {
				elsewhere = append(elsewhere, fmt.Sprint(id, ": ", WhyNotIn(mistake, in)))
			}
		}
	}
	want := []string{
		"sets/java/negative-index: In Python a negative index is allowed", "sets/java/negative-index: In JavaScript a negative index is allowed",
		"scan/java/integer-slope: In Python the operator / keeps the fraction", "scan/java/integer-slope: In JavaScript the operator / keeps the fraction",
	}
	if diff := cmp.Diff(want, elsewhere); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEveryStepHasALineAndEveryTestAClause(t *testing.T) {
	for _, id := range All() {
		lines := id.Lines()
		for _, role := range []string{"start", "place", "blocked", "solution", "remove", "end"} {
			at := slices.IndexFunc(lines, func(l Line) bool { return l.Role == role })
			if at < 0 {
				t.Fatalf("%v: no line for %s", id, role)
			}
			for along, clause := range lines[at].Clauses {
				_, tested := id.Mistake.Key(solver.Square{}, solver.Constraint(along))
				if role == "blocked" && (tested != (clause != "") || tested && litText(lines[at], along) != clause) {
					t.Errorf("%v: the clause %q does not fit %q", id, clause, lines[at].Text)
				}
			}
		}
		if changed := slices.ContainsFunc(lines, func(l Line) bool { return l.Changed }); changed != (id.Mistake != "") {
			t.Errorf("%v: changed lines: %v", id, changed)
		}
	}
}

func litText(line Line, along int) string {
	var text string
	for _, token := range line.Tokens() {
		if token.Clause == along {
			text += token.Text
		}
	}
	return text
}

func TestALineThatOnlyLosesItsCommentIsNotMarked(t *testing.T) {
	for _, line := range Faulty(trace.NegativeIndex, language.Java).Lines() {
		if line.Changed != strings.Contains(line.Text, "diag[r - c]") {
			t.Errorf("%q: changed is %t", line.Text, line.Changed)
		}
	}
}

func TestSyntaxIsColoured(t *testing.T) {
	for text, want := range map[string]string{
		`for c in range(10):  # for "each"`:   `keyword:for keyword:in literal:10 comment:# for "each"`,
		`#include <string.h>`:                 `keyword:#include`,
		`if (print1) return "if" + '#'; // 1`: `keyword:if keyword:return literal:"if" literal:'#' comment:// 1`,
		`/** @type {number[]} */`:             `comment:/** @type {number[]} */`,
		`unsigned full = ~0u || true;`:        `keyword:unsigned literal:0u literal:true`,
	} {
		var got []string
		for _, token := range (Line{Text: text}).Tokens() {
			if token.Syntax != "" {
				got = append(got, token.Syntax+":"+token.Text)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
	for _, id := range append(All(), Strategy("plain"), Strategy("forward"), Strategy("fewest"), Strategy("repair")) {
		if id.Language == language.Python && strings.Contains(id.Source(), "//") {
			t.Errorf("%s has a division that would be coloured as a comment", id)
		}
	}
}
