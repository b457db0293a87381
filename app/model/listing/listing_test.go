package listing

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Each main program solves n = 1 up to its argument, and prints a line for each board. It does so in
// one process, which also shows that no state leaks from one call to the next. Compilers get no flag
// that a reader would need to make the listing work; the -XX flag only makes Java start more cheaply.
var toolchains = map[language.Language]struct{ tool, debian, main, command string }{
	language.Python:     {"python3", "python3", "main.py", "python3 main.py"},
	language.JavaScript: {"node", "nodejs", "main.mjs", `echo '{"type":"module"}' >package.json && node main.mjs`},
	language.Java:       {"javac", "default-jdk-headless", "Main.java", "javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror *.java && java -XX:TieredStopAtLevel=1 Main"},
	language.CPP:        {"c++", "g++", "main.cpp", "c++ -Wall -Wextra -Werror main.cpp && ./a.out"},
	language.C:          {"cc", "gcc", "main.c", "cc -Wall -Wextra -Werror main.c && ./a.out"},
	language.Go:         {"go", "golang", "main.go", "go vet main.go queens.go && go run main.go queens.go"},
}

func run(t *testing.T, in language.Language, source string, upTo int) string {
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
	command := exec.Command("sh", "-c", fmt.Sprint(chain.command, " ", upTo))
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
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
			if diff := cmp.Diff(want.String(), run(t, id.Language, id.Source(), 8)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// narrated makes a program print each place and remove at the line tagged so.
func narrated(id ID) string {
	say := map[language.Language]string{language.Python: `print("%s", r, c)`, language.Java: `System.out.println("%s " + r + " " + c);`}[id.Language]
	var source strings.Builder
	seen := map[string]bool{}
	for _, line := range id.Lines() {
		if (line.Role == "place" || line.Role == "remove") && !seen[line.Role] {
			seen[line.Role] = true
			indent := line.Text[:len(line.Text)-len(strings.TrimLeft(line.Text, " "))]
			fmt.Fprintf(&source, indent+say+"\n", line.Role)
		}
		fmt.Fprintln(&source, line.Text)
	}
	return source.String()
}

func TestFaultyListingsTakeTheStepsOfTheirTraces(t *testing.T) {
	t.Parallel()
	for _, row := range oracle.Table(t, "mistakes") {
		id := Faulty(trace.Mistake(row["name"]))
		t.Run(id.String(), func(t *testing.T) {
			t.Parallel()
			if got := fmt.Sprint(id.Language, " ", id.Method); got != row["listing"] {
				t.Errorf("shown in %s, want %s", got, row["listing"])
			}
			var want strings.Builder
			for n := 1; n <= trace.MaxFaultyIndexed; n++ {
				fmt.Fprintln(&want, "n =", n)
				want.WriteString(narration(n, id.Mistake))
			}
			if got := run(t, id.Language, narrated(id), trace.MaxFaultyIndexed); got != want.String() {
				t.Errorf("(-want +got):\n%.2000s", cmp.Diff(want.String(), got))
			}
		})
	}
}

func narration(n int, mistake trace.Mistake) string {
	var steps, boards strings.Builder
	for c, _ := trace.NewFaulty(n, mistake); c.Forward(); {
		switch step := c.Step(); {
		case step.Kind == trace.Place || step.Kind == trace.Remove:
			fmt.Fprintln(&steps, step.Kind, step.Square.Row, step.Square.Col)
		case step.Kind == trace.Throw:
			fmt.Fprintf(&steps, "Index %d out of bounds for length %d\n", step.Square.Key(solver.Diagonal), 2*n)
		case step.Kind == trace.Solution && mistake == trace.NoCopy:
			fmt.Fprintln(&boards)
		case step.Kind == trace.Solution:
			fmt.Fprintln(&boards, strings.Join(solver.Solution(step.Columns()).Board(), " "))
		}
	}
	return steps.String() + boards.String()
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
	for _, token := range line.Tokens("") {
		if token.Clause == along {
			text += token.Text
		}
	}
	return text
}

func TestALineThatOnlyLosesItsCommentIsNotMarked(t *testing.T) {
	for _, line := range Faulty("negative-index").Lines() {
		if line.Changed != strings.Contains(line.Text, "diag[r - c]") {
			t.Errorf("%q: changed is %t", line.Text, line.Changed)
		}
	}
}
