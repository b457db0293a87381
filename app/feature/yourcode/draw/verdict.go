package draw

import (
	"strconv"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// verdictCard shows the progress of the run under way, or else the last run's report, or else advice.
func verdictCard(s *yourcode.State) ui.Node {
	card, spoken := ui.El("section", "card report"), ui.Stack()
	var buttons ui.Node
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
	case s.Downloads.EditorFailure != nil:
		return nil // The editor's card already says why nothing can be run.
	default:
		spoken.Body(ui.Sentence(s.Draft.Advice()))
		if s.Draft.Empty() {
			buttons = ui.Row(ui.TextButton("Fill in a skeleton", yourcode.StartFromSkeleton), ui.TextButton("See it find a bug", yourcode.RunExample{}))
		}
	}
	return card.Body(spoken.Attr("role", "status"), ui.El("div", "", otherLanguage(&s.Draft), buttons)).Attr("aria-label", "Verdict").Attr("tabindex", 0)
}

// otherLanguage speaks up if the language that was set is not the one that the text seems to be in.
func otherLanguage(d *yourcode.Draft) ui.Node {
	if d.Chosen == "" || d.Recognised == "" || d.Chosen == d.Recognised {
		return nil
	}
	return ui.El("p", "hint", ui.Text("It is set to "+d.Chosen.Title()+", but looks like "+d.Recognised.Title()+". "),
		ui.Button("plain link", yourcode.SetLanguage(d.Recognised), ui.Text("Take it as "+d.Recognised.Title())))
}

type reportText struct {
	report *recording.Report // a pointer, which is quick to compare
	stale  bool
}

func (r reportText) Draw() ui.Node {
	parts := []ui.Node{ui.TextIn("h2", r.report.Headline)}
	if r.stale {
		parts = append(parts, ui.Para("hint", "You have changed the program since. Press Run to judge it again."))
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
		button := ui.TextButton(pointer.Label, yourcode.ShowPointer(i))
		if i == 0 {
			button.Class("primary")
		}
		if r.recorded {
			pointers = append(pointers, button)
		}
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

// choices says what was worked out from the program, and lets the learner say otherwise.
func choices(report *recording.Report) ui.Node {
	if report == nil || report.Starts == nil {
		return nil
	}
	return ui.Cached(choiceMenus{report})
}

type choiceMenus struct{ report *recording.Report }

var taskOptions = []ui.Option{
	{Value: string(judge.All), Label: "all the boards"}, {Value: string(judge.One), Label: "one board"},
	{Value: string(judge.Count), Label: "a count"},
}

func (c choiceMenus) Draw() ui.Node {
	r := c.report
	return ui.El("div", "choices hint",
		choiceMenu("It is started by", optionsOf(r.Starts), r.Start, func(c *recording.Choices, id string) { c.Start = id }),
		choiceMenu("It is judged as giving", taskOptions, string(r.Task), func(c *recording.Choices, id string) { c.Task = judge.Task(id) }),
		choiceMenu("The board is read from", optionsOf(r.Readings), r.Reading, func(c *recording.Choices, id string) { c.Reading = id }))
}

func optionsOf(options []recording.Option) (listed []ui.Option) {
	for _, option := range options {
		listed = append(listed, ui.Option{Value: option.ID, Label: option.Label.String()})
	}
	return listed
}

func choiceMenu(sentence string, options []ui.Option, chosen string, set func(*recording.Choices, string)) ui.Node {
	if options == nil {
		return nil
	}
	if chosen == "" {
		options = append([]ui.Option{{Label: "nothing"}}, options...)
	}
	menu := ui.Menu(sentence, options, chosen, func(id string) task.Action {
		return yourcode.Choose(func(c *recording.Choices) { set(c, id) })
	})
	return ui.El("div", "field", ui.TextIn("span", sentence), menu)
}
