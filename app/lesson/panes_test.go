package lesson

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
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
		for _, row := range open("n=5&step=78&" + link).Walkthrough.Sets().Rows {
			var entries []string
			for _, entry := range row.Entries {
				entries = append(entries, strings.TrimSuffix(strings.TrimSuffix(entry.Text+entry.Index+":"+entry.Status, "clear"), ":"))
			}
			rows = append(rows, strings.Join(entries, " "))
		}
		same(t, strings.Join(rows, " | "), want)
	}
}

func TestTheDryRunOfFour(t *testing.T) {
	table := open("").do(walkthrough.CopyDryRun{}).settle().copied
	says(t, table, `| Row | Tried | Result |
|---|---|---|
| 0 | 0 | place |
| 1 | 0, 1 blocked; 2 | place |
| 2 | 0–3 all blocked | backtrack to row 1 |
| 1 | 3 | place |
`)
	says(t, table, "solution 1: [1, 3, 0, 2]")
	says(t, table, "solution 2: [2, 0, 3, 1]")
	says(t, table, "| 0 | none left | finished: 2 solutions |\n")
}

func TestTheTreeShowsThePathAndSeeksToItsNodes(t *testing.T) {
	for _, link := range []string{"n=5&step=78", "n=9&step=5000", "n=20&step=800", "n=6&step=90&mistake=no-column"} {
		l := open(link)
		tree := l.Walkthrough.Tree()
		var path []int
		for i, node := range tree.Nodes {
			if node.Progress == timeline.OnPath {
				path = append(path, node.Col)
			}
			if l.Search.N() < 20 {
				there := *l
				there.do(timeline.ToNode(tree, i))
				step := there.Walkthrough.Cursor.Step()
				same(t, fmt.Sprint(step.Kind, step.Square), fmt.Sprintf("place {%d %d}", node.Row, node.Col))
			}
		}
		same(t, path, l.Walkthrough.Cursor.Step().Columns())
	}
	same(t, len(open("n=5").Walkthrough.Tree().Nodes), 53)
}

func TestCostIsWorkedOutWhenItsPaneOpens(t *testing.T) {
	l := open("n=8")
	same(t, len(l.Tasks()), 0)
	growth := l.do(layout.Fold(layout.Cost)).settle().Walkthrough.Cost.Growth
	same(t, []int{int(growth[0].Values[7]), int(growth[1].Values[7]), int(growth[2].Values[7])}, []int{16777216, 40320, 2056})
	cost := &l.do(board.SetSize(11)).Walkthrough.Cost
	same(t, strings.Contains(cost.Summary(11), "too long"), false) // It is only still being worked out.
	same(t, l.do(board.SetSize(30)).settle().Walkthrough.Cost.N, trace.MaxCosted)
}
