package runlog_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/internal/score"
)

// A javaCase is a whole program from a file in testdata/jdk, where it follows a line "-- name --".
type javaCase struct {
	file, name string
	oracle.JavaRun
}

const unsupported = "unsupported"

var javaHeading = regexp.MustCompile(`(?m)^-- (.+) --\n`)

func javaCases(t *testing.T) (cases []javaCase) {
	if testing.Short() {
		t.Skip("-short leaves out most of what must be compiled")
	}
	paths, _ := filepath.Glob("testdata/jdk/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources := javaHeading.Split(string(text), -1)[1:]
		for i, heading := range javaHeading.FindAllStringSubmatch(string(text), -1) {
			run := oracle.JavaRun{Source: sources[i], Stdin: "4\n", Arguments: []string{"4"}, Limit: 2 * time.Second}
			cases = append(cases, javaCase{strings.TrimSuffix(filepath.Base(path), ".txt"), heading[1], run})
		}
	}
	if cases == nil {
		t.Fatal("testdata/jdk has no cases")
	}
	return cases
}

func TestJavaRunsAsOnTheJDK(t *testing.T) {
	for _, c := range javaCases(t) {
		t.Run(c.file+"/"+c.name, func(t *testing.T) {
			if c.file == unsupported {
				checkUnsupported(t, c.JavaRun)
				return
			}
			want, expected := oracle.RunJava(t, c.JavaRun), score.Same
			if want.MetLimit() {
				expected = score.Limit
			}
			if like, details := score.CompareJava(t, c.JavaRun, want); like != expected {
				t.Errorf("%s: %s", like, details)
			}
		})
	}
}

// The JDK only compiles these programs, since they may use files or threads that would outlast the run.
func checkUnsupported(t *testing.T, run oracle.JavaRun) {
	if result := oracle.CompileJava(t, run.Source); result.Refusal != "" {
		t.Errorf("javac refuses line %d: %s", result.Line, result.Refusal)
	}
	if end := score.RecordJava(t, run, 0).End; end.Kind != runlog.Missing || end.Name == "" {
		t.Errorf("it ends as %+v, and should name what is missing", end)
	}
}

func TestJavaCasesUseEveryOpcode(t *testing.T) {
	var sources []string
	for _, c := range javaCases(t) {
		if c.file != unsupported {
			sources = append(sources, c.Source)
		}
	}
	// Javac 21 writes these rarely or never, so the translator refuses them by name.
	excused := []string{"jsr", "jsr_w", "ret", "goto_w", "nop", "swap"}
	absent := slices.DeleteFunc(oracle.AbsentOpcodes(t, sources...), func(opcode string) bool { return slices.Contains(excused, opcode) })
	if len(absent) > 0 {
		t.Errorf("no case has the opcodes %v", absent)
	}
}

func TestJavasDeclarationsAreTheJDKs(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out most of what must be compiled")
	}
	nodetest.Need(t, language.Java)
	oracle.CompileJava(t, "class Main {}") // This skips the test unless the JDK is the right one.
	folder := filepath.Join(oracle.DependOn(t, "static/recorder/java"), "static/recorder/java")
	want, err := exec.Command("node", "--no-warnings", filepath.Join(folder, "testdata/declarations.mjs")).Output()
	got, readErr := os.ReadFile(filepath.Join(folder, "declarations.txt"))
	expect.Same(t, []any{strings.Split(string(got), "\n"), err, readErr}, []any{strings.Split(string(want), "\n"), nil, nil})
}

func TestACrashOfJavacIsOursAndSpoilsNothing(t *testing.T) {
	sandbox, release := nodetest.Sandbox(t)
	defer release()
	outline := func(source string) runlog.End {
		return runlog.NewRecorder(source, func(request string) ([]byte, error) { return sandbox(language.Java, request) }).Outline().End
	}
	// The JDK's javac takes this program. Ours lacks a class that it needs for such a label.
	crash := outline("class Main { sealed interface S {} enum E implements S { A } int f(S s) { return switch (s) { case E.A -> 1; }; } }")
	expect.Same(t, []any{crash.Kind, crash.IsOurs, crash.Name}, []any{runlog.Missing, true, "Java compiler"})
	expect.Same(t, outline("class Main { @Override public String toString() { return null; } }"), runlog.End{})
}
