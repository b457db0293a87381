package main

import (
	"io"
	"net"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
)

// invoke runs a command line that has no input.
func invoke(t *testing.T, args ...string) (status int, stdout, stderr string) {
	var out, complaints strings.Builder
	status = run(t.Context(), args, strings.NewReader(""), &out, &complaints)
	return status, out.String(), complaints.String()
}

func TestSolve(t *testing.T) {
	for line, want := range map[string]string{
		"4":                             `[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]` + "\n",
		"3":                             "[]\n",
		"8 --limit 0":                   "[]\n",
		"4 --format GRID":               ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n",
		"5 --format columns --limit 2":  "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]\n",
		"21 --format columns --limit 1": "[0, 2, 4, 1, 3, 8, 10, 14, 20, 17, 19, 16, 18, 6, 11, 9, 7, 5, 13, 15, 12]\n",
	} {
		if status, got, complaint := invoke(t, strings.Fields("solve "+line)...); status != 0 || got != want {
			t.Errorf("solve %s: exit %d with %q and %q, want %q", line, status, got, complaint, want)
		}
	}
}

func TestBadUsageIsOneLineAndExit2(t *testing.T) {
	for line, want := range map[string]string{
		"solve":                 "needs one board size",
		"solve 0":               "from 1 to 32",
		"solve 33":              "from 1 to 32",
		"solve -4":              "from 1 to 32, not -4",
		"solve four":            `not "four"`,
		"solve 4 --format xml":  "json, grid or columns",
		"solve 4 --limit -1":    "--limit",
		"figure":                "needs one link",
		"figure n=99":           "“n” accepts a whole number from 1 to 32, not “99”\n",
		"figure n=8&to=501":     "500 steps at most",
		"figure n=32&step=1e15": "step 2,000,000,000 or",
		"serve":                 "make build",
		"dance":                 "unknown command",
	} {
		status, printed, got := invoke(t, strings.Fields(line)...)
		if status != 2 || printed != "" || !strings.Contains(got, want) || strings.Count(got, "\n") != 1 {
			t.Errorf("%s: exit %d with %q and %q, want %q", line, status, printed, got, want)
		}
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, syscall.EPIPE }

// Size 20 has 39 billion solutions, so this ends only if the search stops.
func TestAClosedPipeStopsQuietly(t *testing.T) {
	var complaints strings.Builder
	if status := run(t.Context(), []string{"solve", "20"}, io.MultiReader(), closedPipe{}, &complaints); status != 0 || complaints.Len() > 0 {
		t.Errorf("exit %d with %q", status, &complaints)
	}
}

func TestAPortInUseNamesTheFlag(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	builtSite = fstest.MapFS{}
	defer func() { builtSite = nil }()
	status, _, got := invoke(t, "serve", "--addr", taken.Addr().String())
	if status != 2 || !strings.Contains(got, "in use") || !strings.Contains(got, "--addr") || strings.Count(got, "\n") != 1 {
		t.Errorf("exit %d with %q", status, got)
	}
}

func TestFigure(t *testing.T) {
	if status, svg, _ := invoke(t, "figure", "n=4&step=7"); status != 0 || !strings.Contains(svg, "<title>N-Queens, n = 4, step 7</title>") {
		t.Errorf("exit %d with %s", status, svg)
	}
}
