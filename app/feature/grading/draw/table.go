package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
)

// groups counts the class by outcome and by cause. Each count is a button that shows only its members.
func groups(s *grading.State) ui.Node {
	var others, faults []ui.Node
	for _, group := range s.Groups() {
		button := ui.Button("", grading.ShowGroup(group.Name), ui.TextIn("strong", words.Number(group.Count)+" "), ui.Text(group.Name)).
			Attr("aria-pressed", s.Table.Group == group.Name)
		if group.IsFault {
			bar := ui.SVG("rect", "height", "100%", "rx", "3", "width", ui.Percent(0, int64(group.Count), int64(len(s.Submissions))))
			faults = append(faults, ui.El("li", "", button.Class("plain"), ui.SVG("svg", "aria-hidden", "true").Body(bar)))
		} else {
			others = append(others, button.Class("switch"))
		}
	}
	list := ui.El("ul", "causes", faults...)
	if faults == nil {
		list = ui.Para("hint", "The faults that are found are counted here.")
	}
	return ui.Card("What to teach again", ui.Group("Other groups", others...), list)
}

func classTable(s *grading.State, opener func(*class.Submission) ui.Element) ui.Node {
	var headings, rows []ui.Node
	for _, order := range []grading.Order{grading.ByName, grading.ByLanguage, grading.ByOutcome, grading.ByCause} {
		heading := ui.El("th", "", ui.Button("plain", order, ui.Text(string(order)))).Attr("scope", "col")
		if order == s.Table.Order {
			heading.Attr("aria-sort", map[bool]string{false: "ascending", true: "descending"}[s.Table.Reversed])
		}
		headings = append(headings, heading)
	}
	shown, page := s.Rows()
	for _, one := range shown {
		rows = append(rows, row(one, s.Task, opener))
	}
	search := ui.Input("text").Attr("aria-label", "Find a name").Attr("placeholder", "Find a name").Attr("autocomplete", "off").Attr("spellcheck", "false").
		Attr("data-value", s.Table.Search).On("input", func(ctx app.Context, e app.Event) {
		ui.Send(ctx, grading.Search(ui.ValueOf(e)))
	})
	title := words.Plural(len(s.Submissions), "submission")
	if int(page.Total) < len(s.Submissions) {
		title = words.Number(page.Total) + " of " + title
	}
	var pages ui.Node
	if page.Count() > 1 {
		pages = ui.El("div", "heading", ui.Hint("Rows "+words.Number(page.First())+" to "+words.Number(page.Last())),
			ui.Pager("rows", page, func(number int64) task.Action { return grading.TurnTo(number) }))
	}
	return ui.Card(title, search, ui.El("table", "marks", ui.El("thead", "", ui.El("tr", "", headings...)), ui.El("tbody", "", rows...)), pages)
}

func row(one *class.Submission, chosen judge.Task, opener func(*class.Submission) ui.Element) ui.Node {
	name, mark := ui.TextIn("span", one.Name), one.MarkFor(chosen)
	if one.HasProgram() {
		name = opener(one).Attr("title", "Open it in Run my code")
	}
	return ui.El("tr", "", ui.El("th", "", ui.Untranslated(name), file(one)).Attr("scope", "row"), ui.Code("td", one.Language.Title()),
		ui.Cached(outcomeCell{mark}), ui.Cached(causeCell{mark}))
}

// file names the one that is graded. Where a student has several, the lecturer chooses it.
func file(one *class.Submission) ui.Node {
	if one.Choices == nil {
		if one.File == one.Name {
			return nil
		}
		return ui.Code("p", one.File).Class("hint")
	}
	options := []ui.Option{{Label: "Choose a file…"}}
	for _, program := range one.Choices {
		options = append(options, ui.Option{Value: program.File, Label: program.File})
	}
	return ui.Menu("The file to grade for "+one.Name, options, one.File, func(file string) task.Action { return grading.ChooseFile{Name: one.Name, File: file} })
}

type outcomeCell struct{ mark *class.Mark }

func (c outcomeCell) Draw() ui.Node {
	if c.mark == nil {
		return ui.El("td", "hint", ui.Text("Not graded"))
	}
	sign := ui.TextIn("span", c.mark.Outcome.Sign()+" ").Attr("aria-hidden", true)
	return ui.El("td", "", ui.El("span", "outcome", sign, ui.Text(c.mark.Title())).Attr("data-outcome", string(c.mark.Outcome)))
}

type causeCell struct{ mark *class.Mark }

func (c causeCell) Draw() ui.Node {
	m := c.mark
	if m == nil {
		return ui.El("td", "")
	}
	var cause, flag ui.Node
	if m.IsFault() {
		cause = ui.Para("", m.Cause)
	}
	switch {
	case m.Flag == "":
	case m.Outcome == judge.Unclear: // Its outcome is the reason.
		flag = ui.El("p", "flag", ui.TextIn("strong", grading.Flagged))
	default:
		flag = ui.El("p", "flag", ui.TextIn("strong", grading.Flagged+": "), ui.Text(m.Flag))
	}
	return ui.El("td", "", cause, flag, ui.Para("hint", m.Headline))
}
