// Package draw draws the count.
package draw

import (
	"fmt"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/counting"
	"github.com/nqueens/nqueens/app/words"
)

// Card counts the board of size n. A count of another size that is still running shows below.
func Card(s *counting.State, n int) ui.Node {
	var other ui.Node
	if running := s.N; running != 0 && running != n {
		other = ui.Stack(ui.TextIn("h3", fmt.Sprint("Still counting n = ", running)), unfinishedCount(s, running))
	}
	// The result is announced; the progress, which changes all the time, is not.
	result, rest := ui.El("div", "").Attr("role", "status"), ui.Node(nil)
	all, classes, published := counting.Published(n)
	switch {
	case published:
		result.Body(totals(all, classes))
		rest = ui.Para("hint", fmt.Sprintf("These are the published numbers (OEIS A000170 and A002562). This page counts up to n = %d.", counting.MaxN))
	case n > counting.MaxN:
		result.Body(ui.Para("", "The number is not known: nobody has counted a board larger than n = 27."))
	case s.Of[n].Finished:
		count := s.Of[n]
		result.Body(totals(count.Sum, count.Classes))
		rest = ui.Row(ui.TextButton("Count again", counting.Start(n)), ui.Para("hint", count.Pace()))
	case s.Of[n].Begun():
		if total := s.Totals[n]; total.Finished {
			result.Body(totals(total.Sum, total.Classes))
		}
		rest = unfinishedCount(s, n)
	case s.Cancelled[n].Begun() && s.Cancelled[n].Fraction() > 0:
		rest = ui.Row(ui.PrimaryButton("Count", counting.Start(n)), ui.TextButton("Undo", counting.UndoCancel(n)),
			ui.Para("hint", fmt.Sprintf("Cancelled at %d%%.", s.Cancelled[n].Percent())))
	default:
		rest = ui.Row(ui.PrimaryButton("Count", counting.Start(n)), ui.Para("hint", "Counting is much faster than listing them."))
	}
	return ui.Card(fmt.Sprintf("How many for n = %d?", n), nil, result, rest, other).Class("count")
}

func totals(all, classes uint64) ui.Node {
	return ui.El("dl", "statistics", ui.Statistic("Solutions", words.Number(all)), ui.Statistic("Without turned and mirrored copies", words.Number(classes)))
}

func unfinishedCount(s *counting.State, n int) ui.Node {
	count := s.Of[n]
	control, status := ui.TextButton("Pause", counting.Pause{}), count.Pace()
	if s.N != n {
		control, status = ui.TextButton("Resume", counting.Start(n)), count.Standing()
	}
	return ui.Row(
		control, ui.TextButton("Cancel", counting.Cancel(n)),
		ui.Progress(fmt.Sprint("Count of n = ", n), count.Fraction()),
		ui.Para("hint pace", status))
}
