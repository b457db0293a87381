package draw

import (
	"strconv"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// verdictCard shows the progress of the run under way, or else the last run's report, or else advice.
func verdictCard(s *yourcode.State, whatNext ui.Node) ui.Node {
	card, spoken := ui.El("section", "card report"), ui.Stack()
	var buttons, next ui.Node
	switch {
	case s.Running():
		fraction := s.Progress.Fraction
		if s.Progress.Stage != "download" {
			fraction = -1
		}
		spoken.Body(ui.Para("", s.Doing()))
		buttons = ui.Busy(ui.Progress("The run", fraction))
	case s.Report != nil:
		card.Attr("data-outcome", string(s.Report.Outcome))
		ui.Flag(card, "data-stale", s.Stale())
		spoken.Body(ui.Cached(reportText{report: s.Report, stale: s.Stale()}))
		buttons = ui.Cached(reportButtons{report: s.Report, recorded: s.Playhead.Recorded(), n: s.Playhead.Position().N})
		if s.Report.Outcome == judge.Right && !s.Stale() {
			next = whatNext
		}
	case s.Downloads.EditorFailure != nil:
		return nil // The editor's card already says why nothing can be run.
	default:
		spoken.Body(ui.Sentence(s.Draft.Advice()))
		if s.Draft.Empty() {
			buttons = ui.Row(ui.TextButton("Complete a program", yourcode.StartFromSkeleton), ui.TextButton("See it find a bug", yourcode.RunExample{}))
		}
	}
	return card.Body(ui.Scroller("The words of the verdict", spoken.Attr("role", "status")), ui.Stack(otherLanguage(&s.Draft), buttons, next)).
		Attr("aria-label", "Verdict").Attr("tabindex", -1)
}

// otherLanguage speaks up if the language that was set is not the one that the text seems to be in.
func otherLanguage(d *yourcode.Draft) ui.Node {
	if d.Chosen == "" || d.Recognised == "" || d.Chosen == d.Recognised {
		return nil
	}
	return ui.El("p", "hint", ui.Text("It is set to "+d.Chosen.Title()+", but looks like "+d.Recognised.Title()+". "),
		ui.Button("plain link", yourcode.SetLanguage(d.Recognised), ui.Text("Switch to "+d.Recognised.Title())))
}

type reportText struct {
	report *recording.Report // a pointer, which is quick to compare
	stale  bool
}

func (r reportText) Draw() ui.Node {
	var tick ui.Node
	if r.report.Outcome == judge.Right && !r.stale {
		tick = ui.Icon("tick")
	}
	parts := []ui.Node{ui.El("h2", "", tick, ui.Text(r.report.Headline))}
	if r.stale {
		parts = append(parts, ui.Para("hint", "You have changed the program after this run. Press Run to judge it again."))
	}
	if r.report.Explanation != nil {
		parts = append(parts, ui.Sentence(r.report.Explanation))
	}
	for _, note := range r.report.Notes {
		parts = append(parts, ui.Sentence(note))
	}
	return ui.El("div", "prose", parts...)
}

type reportButtons struct {
	report   *recording.Report
	recorded bool
	n        int // the size on show
}

var sizeMarks = map[judge.Outcome]struct{ sign, spoken string }{
	judge.Right: {"✓", "right"}, judge.Wrong: {"✗", "wrong"}, judge.Crashed: {"✗", "crashed"},
	judge.Stopped: {"✗", "stopped"}, judge.Unclear: {"–", "not judged"},
}

func (r reportButtons) Draw() ui.Node {
	var pointers, sizes []ui.Node
	for i, pointer := range r.report.Pointers {
		if r.recorded {
			pointers = append(pointers, ui.TextButton(pointer.Label, yourcode.ShowPointer(i)))
		}
	}
	if r.recorded && r.report.Outcome == judge.Right {
		pointers = append(pointers, ui.TextButton("Watch it from the start", yourcode.WatchSearch{}))
	}
	for _, size := range r.report.Sizes {
		n, mark := strconv.Itoa(size.N), sizeMarks[size.Outcome]
		name := "Watch n = " + n + ": " + mark.spoken
		button := ui.Button("plain size-result", yourcode.WatchSize(size.N), ui.Text(n+"\u00a0"+mark.sign)).
			Attr("aria-label", name).Attr("title", name).Attr("data-outcome", string(size.Outcome))
		sizes = append(sizes, ui.Flag(button, "aria-current", r.recorded && size.N == r.n))
	}
	if sizes != nil {
		sizes = append([]ui.Node{ui.Hint("n =")}, sizes...)
	}
	return ui.Row(ui.Row(pointers...).On("click", ui.Reveal(".yourcode .stage"), "stage"), ui.Group("Sizes", sizes...).Class("sizes"))
}
