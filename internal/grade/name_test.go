//go:build unix

package grade_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/grade"
	"github.com/nqueens/nqueens/internal/oracle"
)

func testEach(t *testing.T, names []string, command ...string) []*grade.Result {
	t.Helper()
	results, err := grade.Plan{Command: command, Sizes: []int{4}, Timeout: patient}.TestEach(t.Context(), names, 2, func(*grade.Result) {})
	if err != nil || len(results) != len(names) {
		t.Fatalf("%q: got %v, %v", command, results, err)
	}
	return results
}

func filesHere(t *testing.T) []string {
	files, err := filepath.Glob("*")
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// Each name would make a file called x if it were obeyed.
func TestASubmissionsNameNeverRuns(t *testing.T) {
	python := oracle.Tool(t, "the test of submissions' names: install Python 3", "python3")
	inClassroom(t)
	names := []string{
		"class/a;touch x;.sh", "class/$(touch x).sh", "class/`touch x`.sh", "class/a';touch x;'.sh", `class/a";touch x;".sh`, "class/a\ntouch x\n.sh", "class/a>x",
		"class/'+str(open('x','w'))+'.sh", "class/Ada Lovelace;touch x;/queens.sh", "b;touch x", "-c d", "class/Zoë.sh",
	}
	for _, name := range names {
		write(t, name, "#!/bin/sh\ncat 4")
	}
	absolute, err := filepath.Abs(names[0])
	if err != nil {
		t.Fatal(err)
	}
	before := filesHere(t)
	for _, command := range [][]string{
		{"sh", "{}"}, {"./{}"}, {"sh", "-c", "{}"}, {"sh", "-c", "sh {} | cat"}, {"sh", "-c", `sh "{}"`}, {"env", "sh", "-c", "sh '{}'"},
		{"sh", "-c", `eval "sh $1"`, "-", "{}"}, {"sh", "-c", `sh "$PWD/{}"`}, {python, "-c", "import os; os.system('sh {}')"},
	} {
		submissions := names
		if !strings.Contains(strings.Join(command, " "), "/{}") {
			submissions = append(slices.Clone(names), absolute)
		}
		for i, r := range testEach(t, submissions, command...) {
			if outcomes(r) != "right" || r.Name != submissions[i] {
				t.Errorf("%q with %q: %s", command, r.Name, r.Headline())
			}
		}
		if after := filesHere(t); !slices.Equal(after, before) {
			t.Fatalf("%q left %q", command, after)
		}
	}
	for _, name := range names {
		if _, err := os.Stat(name); err != nil {
			t.Errorf("removing a link took the submission too: %v", err)
		}
	}
}

func TestALinkedSubmissionKeepsItsFolderAndItsName(t *testing.T) {
	inClassroom(t)
	write(t, "Ada Lovelace/queens.sh", `sh "$(dirname "$0")/helper.sh"`)
	write(t, "Ada Lovelace/helper.sh", "cat 4")
	write(t, "Bob Brown.sh", `echo "Error in $0" >&2; exit 1`)
	files := testEach(t, []string{"Ada Lovelace/queens.sh", "Bob Brown.sh"}, "sh", "{}")
	folders := testEach(t, []string{"Ada Lovelace"}, "sh", "{}/queens.sh")
	if outcomes(files[0]) != "right" || outcomes(folders[0]) != "right" || !strings.HasSuffix(files[1].Headline(), "Bob Brown.sh") {
		t.Errorf("got %q, %q and %q", files[0].Headline(), folders[0].Headline(), files[1].Headline())
	}
}
