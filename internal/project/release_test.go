package project

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/oracle"
)

// These tests hold the Go API and the commands to the latest release.
// To record another, build it, name its commit as latestRelease in web/e2e, and run:
//
//	RELEASE=/path/to/its/dist/nqueens go test ./internal/project ./web/e2e -run 'Released|LatestReleaseStored'
//
// Then, in its checkout and for each package under solver:
//
//	GOFLAGS=-trimpath go tool apidiff -w internal/project/testdata/release/trace.api ./solver/trace
//
// Data that an earlier release stored must open too, so keep its stored-*.json and its test in web/e2e.

func TestTheReleasedGoAPIIsKept(t *testing.T) {
	if testing.Short() {
		t.Skip("apidiff takes half a minute to compile")
	}
	for _, pkg := range []string{"solver", "solver/check", "solver/count", "solver/notation", "solver/strategy", "solver/trace"} {
		released := "internal/project/testdata/release/" + filepath.Base(pkg) + ".api"
		if breaks := command(t, root, nil, "go", "tool", "apidiff", "-incompatible", released, module+"/"+pkg); breaks != "" {
			t.Errorf("%s:\n%s", pkg, breaks)
		}
	}
}

// releasedCommands run in the folder of the sample outputs. $SCRATCH is an empty folder.
var releasedCommands = []string{
	"nqueens solve 1", "nqueens solve 3", "nqueens solve 6", "nqueens solve 5 --format grid --limit 2",
	"nqueens solve 6 --format COLUMNS", "nqueens solve 22 --format columns --limit 1", "nqueens solve 8 --limit 0",
	"nqueens solve 0", "nqueens solve -1", "nqueens solve 4 --format xml", "nqueens solve",
	"nqueens solve 6 --strategy plain", "nqueens solve 6 --strategy forward", "nqueens solve 10 --strategy fewest --limit 2 --format columns",
	"nqueens solve 30 --strategy repair --format columns", "nqueens solve 6000 --strategy repair --seed 7 | cksum",
	"nqueens solve 3 --strategy repair", "nqueens solve 6000 --strategy repair --format grid", "nqueens solve 8 --strategy luck",

	"nqueens count 1", "nqueens count 13 --workers 1", "nqueens count 12 --up-to-symmetry", "nqueens count 15 --shard 2/7",
	"nqueens count 26", "nqueens count 8 --shard 7/7", "nqueens count 8 --shard 0/2 --up-to-symmetry",

	"nqueens solve 6 | nqueens check", "nqueens solve 6 --limit 3 | nqueens check -", "nqueens check not-boards.txt",
	"nqueens check absent.txt", "nqueens check none.txt", "nqueens check none.txt --n 3",
	"nqueens check json.txt --json", "nqueens check columns-from-one.txt --from 1 --shape columns --json",
	"nqueens check wrong-fourteen.txt --json", "nqueens check wrong-too-few.txt --json",
	"nqueens check node-truncated.txt --json", "nqueens check from-a-blog.txt --json",
	"echo 2413 2413 | tr ' ' '\\n' | nqueens check --json",
	"nqueens check tasks/first-board-five.txt --task one --json", "nqueens check tasks/first-board-five.txt --task some --json",
	"nqueens check tasks/first-board-five.txt --task one --given r0c1 --json", "nqueens check tasks/total-wrong.txt --task count --n 8 --json",
	"nqueens check tasks/totals.txt --json", "nqueens check tasks/two-runs.txt --json", "nqueens check none.txt --json",
	"nqueens check not-boards.txt --json", "nqueens check node-truncated.txt --strict", "nqueens check json.txt --task most",

	"nqueens test -- nqueens solve {n}", "nqueens test --sizes 4,6 --format json -- nqueens solve {n} --limit 3",
	"nqueens test --task count --sizes 4-6 --format csv -- xargs nqueens count",
	"nqueens test --task one --given r0c1 --shape columns --from 0 --sizes 4-5 --format json -- nqueens solve {n} --limit 1 --format columns",
	"nqueens test --each 'no*.txt' --sizes 3-4 --jobs 1 --format csv -- cat {}", "nqueens test --sizes 4 --format csv -- false",
	"nqueens test --sizes 1-4 --timeout 10ms --format csv -- sleep 60", "nqueens test --sizes 4 --format csv -- yes",
	"nqueens test --each none.txt --sizes 4 --format csv -- ./{}", "nqueens test --each 'no*.txt' --sizes 3-4 --format junit -- cat {}",
	"nqueens test -- ./absent", "nqueens test --sizes 15 -- true", "nqueens test",

	"nqueens figure 'n=4&step=7'", "nqueens figure 'n=4&from=0&to=31&speed=2&theme=dark'",
	"nqueens figure 'https://example.org/#view=solutions&n=8&solution=9&panes=board'",
	"nqueens figure 'view=practice&n=5&queens=r0c0,r3c3'", "nqueens figure n=99", "nqueens figure view=check",
	"nqueens figure 'view=strategies&n=8&strategy=fewest,repair&seed=9&step=12'", "nqueens figure 'n=4&step=9&line=2&panes=board,code,stack'",

	`cd $SCRATCH; echo '<n-queens n="5" step="7"></n-queens>' > a.html; nqueens prerender . >/dev/null && grep -o '<picture slot="still"' a.html`,
	`cd $SCRATCH; echo '<n-queens n="x"></n-queens>' > a.html; nqueens prerender a.html >/dev/null`, "nqueens prerender absent.html",
	"nqueens site --widget --code --help >/dev/null", "nqueens site",

	"nqueens serve --addr nonsense", "nqueens nonsense",
}

func TestTheReleasedCommandsAreKept(t *testing.T) {
	folder := filepath.Dir(oracle.ReleaseBinary())
	if oracle.ReleaseBinary() == "" {
		folder = t.TempDir()
		command(t, root, nil, "go", "build", "-o", folder, "./cmd/nqueens")
	}
	records := oracle.Records(t, "testdata/release/commands.json")
	for _, line := range releasedCommands {
		shell := exec.CommandContext(t.Context(), "sh", "-c", `PATH="$0:$PATH"; `+line, folder)
		shell.Dir = root + "/cmd/nqueens/testdata/outputs"
		shell.Env = append(os.Environ(), "SCRATCH="+t.TempDir())
		output, _ := shell.Output()
		got := fmt.Sprintf("exit %d: %s", shell.ProcessState.ExitCode(), promisedPart(line, output))
		if oracle.ReleaseBinary() != "" {
			records[line] = got
		}
		if diff := cmp.Diff(records[line], got); diff != "" {
			t.Errorf("%s (-release +now):\n%s", line, diff)
		}
	}
}

// promisedPart leaves out of a command's output the sentences and the drawing, which may improve.
func promisedPart(line string, output []byte) string {
	switch {
	case strings.Contains(line, "--json"):
		return fieldsOf[releasedVerdict](json.Unmarshal, output)
	case strings.Contains(line, "--format json"):
		return fieldsOf[releasedMarks](json.Unmarshal, output)
	case strings.Contains(line, "--format junit"):
		return fieldsOf[releasedSuites](xml.Unmarshal, output)
	case strings.Contains(line, "--format csv"):
		return withoutMessages(output)
	case strings.Contains(line, "nqueens check"), strings.Contains(line, "nqueens test"):
		return ""
	case strings.Contains(line, "nqueens figure"):
		return strings.Join(regexp.MustCompile(`<title>.*?</title>|A \d+ by \d+ board[^.]*`).FindAllString(string(output), -1), " ")
	}
	return string(output)
}

// A sentence is compared only by whether it is there.
type sentence bool

func (s *sentence) UnmarshalText(text []byte) error {
	*s = len(text) > 0
	return nil
}

// These types have the fields that the release prints. A later release may add others.
type (
	releasedVerdict struct {
		Outcome, Task                                 *string
		N, Boards, Invalid, Duplicate, Missing, Total *int
		Truncated, MissingChecked, Complete           *bool
		Suspects, Matches                             []string
		Headline, Reading                             sentence
		Summary                                       []sentence
		InvalidBoards, DuplicateBoards, MissingBoards []releasedBoard
		PassedOver                                    []int
		Sizes                                         []releasedSize
	}
	releasedBoard struct {
		Line, Size *int
		Queens     [][2]int
		Note       sentence
	}
	releasedSize struct {
		N        *int
		Outcome  *string
		Headline sentence
	}
	releasedMarks struct {
		Passed, Failed *int
		Submissions    []struct {
			Name             *string
			Passed           *bool
			FailedAt         *int
			Headline         sentence
			Suspects, Stderr []string
			Sizes            []struct {
				releasedSize
				Seconds duration
			}
		}
	}
	releasedSuites struct {
		Suites []struct {
			Name  string `xml:"name,attr"`
			Cases []struct {
				Name    string    `xml:"name,attr"`
				Failure *struct{} `xml:"failure"`
			} `xml:"testcase"`
		} `xml:"testsuite"`
	}
)

// A duration is compared only by whether it is a number.
type duration bool

func (d *duration) UnmarshalJSON(text []byte) error {
	*d = true
	return json.Unmarshal(text, new(float64))
}

// fieldsOf keeps those fields of a command's output that the type T has.
func fieldsOf[T any](unmarshal func([]byte, any) error, output []byte) string {
	var value T
	if err := unmarshal(output, &value); err != nil {
		return err.Error()
	}
	fields, _ := json.Marshal(value)
	return strings.ReplaceAll(string(fields), `"`, "")
}

// withoutMessages returns the rows of a table of marks, without the column of sentences.
func withoutMessages(output []byte) string {
	rows, err := csv.NewReader(bytes.NewReader(output)).ReadAll()
	if err != nil {
		return err.Error()
	}
	const message = 5
	for _, row := range rows[min(1, len(rows)):] {
		row[message] = ""
	}
	return fmt.Sprintf("%q", rows)
}
