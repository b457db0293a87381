package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

func checkInput(t *testing.T, in io.Reader, flags string) (status int, stdout, stderr string) {
	var out, complaints strings.Builder
	status = run(t.Context(), strings.Fields("check "+flags), in, &out, &complaints)
	return status, out.String(), complaints.String()
}

func TestCheckSamples(t *testing.T) {
	for _, folder := range []string{"testdata/outputs/", "testdata/outputs/tasks/"} {
		table, err := os.ReadFile(folder + "expected.tsv")
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range oracle.Rows(string(table)) {
			t.Run(row["file"], func(t *testing.T) { checkSample(t, folder, row) })
		}
	}
}

func checkSample(t *testing.T, folder string, row oracle.Row) {
	args := []string{"check", folder + row["file"], "--json"}
	if row["flags"] != "-" {
		args = append(args, strings.Fields(row["flags"])...)
	}
	status, stdout, stderr := invoke(t, args...)
	var got map[string]any
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || !slices.Contains(row.Ints("exit"), status) || (stderr != "") != (status == exitBadInput) {
		t.Fatalf("exit %d with %q and %q: %v", status, stdout, stderr, err)
	}
	want := map[string]any{"suspects": []any{}, "truncated": row["file"] == "node-truncated.txt" || row["file"] == "cut-short.txt"}
	for _, count := range []string{"n", "boards", "invalid", "duplicate", "missing"} {
		if row[count] != "-" && status != exitBadInput { // A question has no counts.
			want[count] = float64(row.Int(count))
		}
	}
	if row["suspect"] != "-" {
		want["suspects"] = []any{row["suspect"]}
	}
	for key, value := range want {
		if !cmp.Equal(got[key], value) {
			t.Errorf("%s is %v, want %v", key, got[key], value)
		}
	}
}

func TestCheckPassesWhatSolvePrints(t *testing.T) {
	for n := 1; n <= 9; n++ {
		for _, format := range []string{"json", "grid", "columns"} {
			_, solved, _ := invoke(t, "solve", fmt.Sprint(n), "--format", format)
			flags := "-"
			if n == 2 || n == 3 {
				flags = fmt.Sprint("--n ", n)
			}
			if status, got, complaint := checkInput(t, strings.NewReader(solved), flags); status != exitSuccess || !strings.HasPrefix(got, "Right: ") {
				t.Errorf("n = %d as %s: exit %d with %q and %q", n, format, status, got, complaint)
			}
		}
	}
}

func TestCheckPrintsAVerdict(t *testing.T) {
	const want = `Wrong for n = 4: 1 invalid board and 1 missing solution.
Your output has 2 boards. n = 4 has 2 solutions.

Every clash is on a diagonal (↘), where row − column is equal. Look at how you test that direction.

“Run my code” can point to the line, in Python, JavaScript, C, C++ or Java: run “nqueens serve”, then open
  http://127.0.0.1:8000/#view=code

1 invalid board:

  Line 3: The queens on row 1, column 2 and row 2, column 3 share a diagonal.
   Q  .  .  .
   .  . [Q] .
   .  .  . [Q]
   .  Q  .  .

1 missing solution:

  [2, 0, 3, 1]
   .  .  Q  .
   Q  .  .  .
   .  .  .  Q
   .  Q  .  .

Read as 2 lists of columns for n = 4, counted from 0.
Ignored 1 line:
  line 1: Solutions:
`
	status, got, _ := checkInput(t, strings.NewReader("Solutions:\n1 3 0 2\n0 2 3 1\n"), "")
	if diff := cmp.Diff(want, got); status != exitWrongAnswer || diff != "" {
		t.Errorf("exit %d\n%s", status, diff)
	}
}

func TestCheckExitsWith2WhenItCannotTell(t *testing.T) {
	for _, c := range [][3]string{
		{"hello", "", "These shapes can be read."},
		{"92", "", "Check again with --n N."},
		{"[]", "--task most", "--task must be"},
		{"[]", "--given 0,2", "as in r0c2"},
		{"[]", "--n 4 --given r4c0", "off the board"},
		{"[]", "", "Check again with --n N."},
		{"[1,3,0,2]\n[3,1,4,2]", "", "--from 1 "},
		{"[1,3,0,2]", "--shape grid", "Only the shape “grid” was tried."},
		{"[]", "--n 0", "--n must be a whole number from 1 to"},
		{"[]", "--n 33", "--n must be a whole number from 1 to 32"},
		{"[]", "--shape round", "--shape must be"},
		{"[]", "--from 2", "--from must be"},
		{"", "absent.txt", "absent.txt"},
		{"", "one.txt two.txt", "at most 1"},
	} {
		status, printed, got := checkInput(t, strings.NewReader(c[0]), c[1])
		if status != exitBadInput || printed != "" || !strings.Contains(got, c[2]) {
			t.Errorf("%q: exit %d with %q and %q", c, status, printed, got)
		}
	}
}

// endless is the output of a program that never stops.
type endless struct{}

func (endless) Read(into []byte) (int, error) {
	return copy(into, slices.Repeat([]byte("Q"), len(into))), nil
}

func TestCheckRefusesTooLongAText(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "long.txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(judge.MaxBytes + 1); err != nil {
		t.Fatal(err)
	}
	for _, in := range []io.Reader{file, endless{}} {
		if status, _, got := checkInput(t, in, ""); status != exitBadInput || !strings.Contains(got, "32 MB") {
			t.Errorf("%T: exit %d with %q", in, status, got)
		}
	}
	if read, _ := file.Seek(0, io.SeekCurrent); read != 0 {
		t.Errorf("read %d bytes of the file", read)
	}
}

func TestAClosedPipeLeavesAWrongAnswerWrong(t *testing.T) {
	if status := run(t.Context(), []string{"check"}, strings.NewReader("[0,1,2,3]"), closedPipe{}, io.Discard); status != exitWrongAnswer {
		t.Errorf("exit %d", status)
	}
}

func TestCheckJSONInFull(t *testing.T) {
	_, stdout, _ := checkInput(t, strings.NewReader("Found:\n[1, 3, 0, 2]\n[1, 3, 0, 3]\n"), "--json")
	const want = `{"outcome":"wrong","headline":"Wrong for n = 4: 1 invalid board and 1 missing solution.",` +
		`"n":4,"boards":2,"invalid":1,"duplicate":0,"missing":1,"truncated":false,"missingChecked":true,"suspects":[],` +
		`"invalidBoards":[{"line":3,"size":4,"queens":[[0,1],[1,3],[2,0],[3,3]],"note":"The queens on row 1, column 3 and row 3, column 3 share a column."}],` +
		`"duplicateBoards":[],"missingBoards":[{"size":4,"queens":[[0,2],[1,0],[2,3],[3,1]],"note":"[2, 0, 3, 1]"}],` +
		`"reading":"Read as 2 lists of columns for n = 4, counted from 0.","passedOver":[1],` +
		`"task":"all","total":null,"complete":true,"matches":[],"summary":["Your output has 2 boards. n = 4 has 2 solutions."],"sizes":[]}` + "\n"
	if diff := cmp.Diff(want, stdout); diff != "" {
		t.Error(diff)
	}
}

func TestCheckListsThatStopARowEarly(t *testing.T) {
	const printed = "0 2 4 1\n0 3 1 4\n1 3 0 2\n1 4 0 3\n1 4 2 0\n2 0 3 1\n2 4 1 3\n3 0 2 4\n3 0 4 1\n3 1 4 2\n4 1 3 0\n4 2 0 3\n"
	if status, _, question := checkInput(t, strings.NewReader(printed), ""); status != exitBadInput || !strings.Contains(question, "--n 5") {
		t.Errorf("it does not ask for the size: %s", question)
	}
	_, stdout, _ := checkInput(t, strings.NewReader(printed), "--n 5")
	if !strings.Contains(stdout, "Every invalid board has too few queens") || strings.Contains(stdout, "mixed") {
		t.Error(stdout)
	}
}
