package walkthrough_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver/trace"
)

func TestSetsOfEachMethod(t *testing.T) {
	for link, want := range map[string]string{
		"":            "1 3 0 | −1:blocks −2 2 | 1 4 2",
		"lang=java":   "1 3 0 | −1[4]:blocks −2[3] 2[7] | 1 4 2",
		"method=scan": "1:differs 3:skipped 0:skipped | −1:blocks −2:skipped 2:skipped | 1:skipped 4:skipped 2:skipped",
		"method=bits": "1 1 0 1 0 | 0 1 0 0 1:blocks | 0 1 0 0 0 | 0 0 0 0 0",
	} {
		var rows []string
		for _, row := range learner.Open("n=5&step=78&" + link).Walkthrough.Sets().Rows {
			var entries []string
			for _, entry := range row.Cells {
				entries = append(entries, strings.TrimSuffix(strings.TrimSuffix(entry.Text+entry.Index+":"+string(entry.Status), "clear"), ":"))
			}
			rows = append(rows, strings.Join(entries, " "))
		}
		expect.Same(t, strings.Join(rows, " | "), want)
	}
}

func TestTheDryRunOfFour(t *testing.T) {
	table := learner.Open("").Do(walkthrough.CopyDryRun{}).Settle().Browser.Copied
	expect.Says(t, table, `| Row | Tried | Result |
|---|---|---|
| 0 | 0 | place |
| 1 | 0, 1 blocked; 2 | place |
| 2 | 0–3 all blocked | backtrack to row 1 |
| 1 | 3 | place |
`)
	expect.Says(t, table, "solution 1: [1, 3, 0, 2]")
	expect.Says(t, table, "solution 2: [2, 0, 3, 1]")
	expect.Says(t, table, "| 0 | none left | finished: 2 solutions |\n")
}

func TestTheTreeShowsThePathAndSeeksToItsNodes(t *testing.T) {
	for _, link := range []string{"n=5&step=78", "n=9&step=5000", "n=20&step=800", "n=6&step=90&mistake=no-column"} {
		l := learner.Open(link)
		tree := l.Walkthrough.Tree()
		var path []int
		for i, node := range tree.Nodes {
			if node.Progress == timeline.OnPath {
				path = append(path, node.Col)
			}
			if l.Search.N() < 20 {
				there := *l
				there.Do(timeline.ToNode(tree, i))
				step := there.Walkthrough.Cursor.Step()
				expect.Same(t, fmt.Sprint(step.Kind, step.Square), fmt.Sprintf("place {%d %d}", node.Row, node.Col))
			}
		}
		expect.Same(t, path, l.Walkthrough.Cursor.Step().Columns())
	}
	expect.Same(t, len(learner.Open("n=5").Walkthrough.Tree().Nodes), 53)
}

func TestCostIsWorkedOutWhenItsPaneOpens(t *testing.T) {
	l := learner.Open("n=8")
	expect.Same(t, len(l.Tasks()), 0)
	growth := l.Do(layout.Switch(layout.Cost)).Settle().Walkthrough.Cost.Growth
	expect.Same(t, []int{int(growth[0].Values[7]), int(growth[1].Values[7]), int(growth[2].Values[7])}, []int{16777216, 40320, 2056})
	cost := &l.Do(board.SetSize(11)).Walkthrough.Cost
	expect.Same(t, strings.Contains(cost.Summary(11), "too long"), false) // It is only still being worked out.
	expect.Same(t, l.Do(board.SetSize(30)).Settle().Walkthrough.Cost.N, trace.MaxCosted)
}
