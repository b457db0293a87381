package walkthrough

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/oracle"
)

// These tests run the listings for real, and hold the panes to what they did.

// A viewer steps through one program.
type viewer struct {
	State
	fx task.Effects
}

func view(program listing.ID, n int, byLine bool) *viewer {
	v := &viewer{State: New()}
	v.Method, v.Language, v.Mistake = program.Method, program.Language, program.Mistake
	v.SetSearch(new(search.Index).Search(n), &v.fx)
	return v.do(timeline.SetByLine(byLine))
}

func (v *viewer) do(action task.Action) *viewer {
	if !timeline.Update(v, action, &v.fx) {
		v.Update(action, &v.fx)
	}
	v.Follow(layout.Chosen(layout.Toggled(layout.All(), layout.Cost)), &v.fx)
	return v
}

// each visits every position from the current one on.
func (v *viewer) each(visit func()) {
	for visit(); timeline.Can(v, timeline.Forward); visit() {
		v.do(timeline.Forward)
	}
}

func runIn(t *testing.T, files map[string]string, command ...string) string {
	t.Helper()
	oracle.Tool(t, "the traced listings: install "+command[0], command[0])
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	program := exec.CommandContext(t.Context(), command[0], command[1:]...)
	program.Dir = dir
	output, err := program.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}

// A visit is one run of a line, with the program's state just after it.
type visit struct {
	Line, Depth int
	Returned    bool // a call has returned into the line
	Queens      []int
	Sets        [3][]int
	Found       [][]int
	Calls       []call
	// Tests are the clauses that the line evaluated, such as "1 true" for a match on a diagonal.
	Tests []string
}

type call struct {
	Name   string
	Values map[string]int
}

func tracedSizes() []int {
	if testing.Short() {
		return []int{4}
	}
	return []int{1, 2, 3, 4, 5}
}

// traced returns the visits of a real run for each of tracedSizes.
func traced(t *testing.T, program listing.ID) (runs [][]visit) {
	command := map[language.Language][]string{
		language.Python: {"python3", "trace.py"}, language.JavaScript: {"node", "trace.mjs"},
		language.Java: {"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "Trace.java"}, // The flags make a short run cheaper.
	}[program.Language]
	name := command[len(command)-1]
	tracer, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{name: string(tracer), program.Language.Facts().File: withLoggedTests(program)}
	if program.Language == language.JavaScript {
		files["queens.mjs"] = program.Source()
	}
	for _, n := range tracedSizes() {
		command = append(command, strconv.Itoa(n))
	}
	for line := range strings.Lines(runIn(t, files, command...)) {
		var visits []visit
		if err := json.Unmarshal([]byte(line), &visits); err != nil {
			t.Fatalf("%v\n%.500s", err, line)
		}
		runs = append(runs, visits)
	}
	if len(runs) != len(tracedSizes()) {
		t.Fatalf("%d runs were traced", len(runs))
	}
	return runs
}

// withLoggedTests makes a program report the outcome of each clause of its test to the
// tracer, which sees only whole lines.
func withLoggedTests(program listing.ID) string {
	if program.Method == listing.Bits {
		return program.Source()
	}
	var source strings.Builder
	for _, line := range program.Lines() {
		text := line.Text
		for along, clause := range line.Clauses {
			if clause != "" {
				text = strings.Replace(text, clause, fmt.Sprintf("Log.test(%d, %s)", along, clause), 1)
			}
		}
		fmt.Fprintln(&source, strings.ReplaceAll(text, "(r - i) / (c - q)", "Log.slope((r - i) / (c - q))"))
	}
	return source.String()
}

// A moment is a visit within its run.
type moment struct {
	visit
	program listing.ID
	n       int
	run     []visit
	index   int
	// try holds the clauses that have been evaluated for the square being tried.
	try []string
	// idle says that the step on show has run no line, so that this visit is an earlier step's.
	idle bool
	// givenUp says that this visit or an earlier one has made every call end.
	givenUp bool
}

// role is the tag of a visit's line in the listing.
func (m moment) role(v visit) execution.Role { return execution.Role(m.program.Lines()[v.Line-1].Role) }

// search returns the variables of the innermost call of search, or nil.
func (m moment) search() map[string]int {
	for _, c := range slices.Backward(m.Calls) {
		if c.Name == "search" {
			return c.Values
		}
	}
	return nil
}

// column is the one that a call's loop is at, by its variable c or else by its bit.
func column(values map[string]int) int {
	if c, has := values["c"]; has {
		return c
	}
	return bits.TrailingZeros(uint(values["bit"]))
}

// match returns the clause at which the try's test has stopped, or -1.
func (m moment) match() int {
	for along := range 3 {
		if slices.Contains(m.try, fmt.Sprint(along, " true")) {
			return along
		}
	}
	return -1
}

// onPage reads a visit's line and board off the panes.
func (v *viewer) onPage() visit {
	l, _ := v.line()
	shown := visit{
		Line:     1 + slices.IndexFunc(v.Code().Marks, func(mark timeline.LineMark) bool { return mark.Lit }),
		Depth:    v.Depth(),
		Returned: l.Role == execution.Returned || l.Role == execution.Answered,
	}
	for _, queen := range v.Board().Scene.Queens {
		shown.Queens = append(shown.Queens, queen.Col)
	}
	for _, board := range v.Output().Boards {
		shown.Found = append(shown.Found, board.Columns)
	}
	return shown
}

// compare runs some hundred thousand times, so it works out a difference only if a cheap test finds one.
func compare(real, shown any) string {
	spell := func(value any) string { return strings.ReplaceAll(fmt.Sprintf("%#v", value), "(nil)", "{}") }
	if reflect.DeepEqual(real, shown) || spell(real) == spell(shown) {
		return ""
	}
	return gocmp.Diff(real, shown, cmpopts.EquateEmpty())
}

func checkLineAndBoard(v *viewer, m moment) string {
	shown := v.onPage()
	real := visit{Line: m.Line, Depth: m.Depth, Returned: m.Returned, Queens: m.Queens}
	real.Found = m.Found[min(int(v.SolutionsPage().First())-1, len(m.Found)):]
	if m.program.Language == language.Java {
		shown.Queens, shown.Found = nil, nil // Its array keeps queens that have been lifted.
	}
	return compare(real, shown)
}

// Each check says how a pane differs from the run, or returns "".
type checks map[string]func(*viewer, moment) string

func (all checks) apply(t *testing.T, v *viewer, m moment) {
	for pane, check := range all {
		if diff := check(v, m); diff != "" {
			t.Errorf("n=%d&%s: %s (-run +page):\n%s", m.n, v.place(), pane, diff)
		}
	}
}

var (
	checksOfALine = checks{"the line": checkLineAndBoard, "the caption": checkCaption, "the sets": checkSets, "the stack": checkStack}
	checksOfAStep = checks{"the caption": checkCaptionOfAStep, "the sets": checkSets, "the stack": checkStack}
)

func TestThePanesFollowRealRunsAtEveryLineAndStep(t *testing.T) {
	for _, program := range programs() {
		if program.Language != language.Python && program.Language != language.Java {
			continue
		}
		t.Run(program.String(), func(t *testing.T) {
			if testing.Short() && program.Language == language.Java {
				t.Skip("Java's debugger takes seconds for each program")
			}
			t.Parallel()
			lines, steps := 0, 0
			for i, run := range traced(t, program) {
				lines += len(run)
				steps += followRun(t, moment{program: program, n: tracedSizes()[i], run: run})
			}
			t.Logf("%d lines and %d whole steps", lines, steps)
		})
	}
}

// followRun steps by line and by whole steps side by side. A whole step shows the state
// after the latest line that has run.
func followRun(t *testing.T, m moment) (steps int) {
	byLine, whole := view(m.program, m.n, true), view(m.program, m.n, false)
	var tried []string // m.try, which a whole step shows even if the loop has ended since
	catchUp := func(step int64) {
		for ; int64(steps) < step; steps++ {
			last := m
			last.try = tried
			checksOfAStep.apply(t, whole, last)
			whole.do(timeline.Forward)
			m.try, m.idle, tried = nil, true, nil
		}
	}
	m.index = -1
	byLine.each(func() {
		catchUp(byLine.Position().Step)
		if m.index++; m.index == len(m.run) {
			t.Fatalf("n = %d: the run has ended at %s", m.n, byLine.place())
		}
		m.visit, m.idle = m.run[m.index], false
		m.givenUp = m.givenUp || m.givesUp(m.visit)
		tried = append(tried, m.Tests...)
		if m.try = append(m.try, m.Tests...); m.role(m.visit) == execution.Loop {
			m.try = nil
		}
		checksOfALine.apply(t, byLine, m)
		if t.Failed() {
			t.FailNow()
		}
	})
	catchUp(byLine.Position().Step + 1)
	if m.index != len(m.run)-1 {
		t.Errorf("n = %d: the run goes on to %+v", m.n, m.run[m.index+1])
	}
	return steps
}

// A debugger stops several times within a line, and not always on coming back to one.
// So both sides are compared as the lines that they enter.
func linesEntered(visits []visit) (entered [][2]int) {
	var at [40]int // the line at each depth
	depth := 0
	for _, v := range visits {
		if v.Depth > depth || at[v.Depth] != v.Line {
			entered = append(entered, [2]int{v.Line, v.Depth})
		}
		depth, at[v.Depth] = v.Depth, v.Line
	}
	return entered
}

func TestTheLinesFollowRealJavaScriptRuns(t *testing.T) {
	t.Parallel()
	for _, method := range listing.Methods {
		program := listing.ID{Method: method, Language: language.JavaScript}
		for i, real := range traced(t, program) {
			var shown []visit
			v := view(program, tracedSizes()[i], true)
			v.each(func() { shown = append(shown, v.onPage()) })
			real = real[slices.IndexFunc(real, func(r visit) bool { return r.Line == shown[0].Line }):]
			if diff := gocmp.Diff(linesEntered(real), linesEntered(shown)); diff != "" {
				t.Errorf("%v, n = %d (-run +page):\n%.1500s", program, tracedSizes()[i], diff)
			}
		}
	}
}
