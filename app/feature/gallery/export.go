package gallery

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// Formats lists the ways to write solutions, the default first.
var Formats = []notation.Format{notation.JSON, notation.Grid, notation.Columns}

// SetFormat chooses how solutions are copied and downloaded.
type SetFormat notation.Format

func (a SetFormat) apply(s *State, _ *task.Effects) { s.Format = notation.Format(a) }

func written(format notation.Format, solutions iter.Seq[solver.Solution]) string {
	var text strings.Builder
	_ = notation.Write(&text, format, solutions) // The format is valid, and writing to memory cannot fail.
	return text.String()
}

type CopySolution struct{}

func (CopySolution) apply(s *State, fx *task.Effects) {
	if chosen := s.Chosen(); chosen.Columns != nil {
		fx.Copy("Solution "+words.Number(chosen.Number), written(s.Format, slices.Values([]solver.Solution{chosen.Columns})))
	}
}

// DownloadNote says what [DownloadAll] gives, since the list on show may be filtered.
func (s *State) DownloadNote() string {
	total, _ := s.Search.Total()
	return "“Download all” gives " + words.Plural(total, "solution") + ", including turned and mirrored copies."
}

// DownloadAll downloads every solution of a small board, whatever the filter.
type DownloadAll struct{}

func (DownloadAll) apply(s *State, fx *task.Effects) {
	n, format := min(s.Search.N(), MaxListed), s.Format
	name := fmt.Sprintf("n-queens-%d-%s.txt", n, format)
	if format == notation.JSON {
		name = fmt.Sprintf("n-queens-%d.json", n)
	}
	fx.Request(func(ctx context.Context, env task.Env) string {
		text := written(format, search.EverySolution(ctx, n))
		if ctx.Err() != nil {
			return ""
		}
		return task.Saved(name, env.Save(name, text))
	})
}
