package draw

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

func verdictCards(c *checking.State, link pane.Linker, whatNext ui.Node) ui.Node {
	v := c.Verdict
	// This stays in the tree, so that each new headline is announced.
	headline := ui.El("div", "headline").Attr("role", "status")
	var cards []ui.Node
	switch {
	case c.Failure != "":
		headline.Attr("data-outcome", judge.Refused).Body(ui.TextIn("h2", "The text could not be checked."), ui.Para("", c.Failure))
	case v != nil:
		headline.Attr("data-outcome", v.Outcome).Body(ui.El("h2", "", mark(v.Outcome), ui.Text(v.Headline)), paragraphs(v.Summary), offers(v))
		if v.Outcome != judge.Right {
			whatNext = nil
		}
		cards = slices.Concat([]ui.Node{whatNext, sizesCard(v)}, findings(v, link), faultCards(c), []ui.Node{readingCard(v)})
	case c.Busy():
		headline.Body(ui.TextIn("h2", "Checking…"))
	default:
		cards = append(cards, checkIntro())
	}
	var busy ui.Node
	if c.Busy() {
		busy = ui.Progress("Checking", -1)
	}
	return ui.Flag(ui.El("div", "stack verdict", headline, ui.Stack(cards...), busy).Attr("tabindex", -1), "data-busy", c.Busy())
}

func paragraphs(sentences []string) ui.Element {
	var all []ui.Node
	for _, sentence := range sentences {
		all = append(all, ui.Para("", sentence))
	}
	return ui.El("div", "prose", all...)
}

func mark(outcome judge.Outcome) ui.Node {
	return map[judge.Outcome]ui.Node{judge.Right: ui.Icon("tick"), judge.Wrong: ui.Icon("close")}[outcome]
}

// offers has a button for each task that the output seems to answer.
func offers(v *judge.Verdict) ui.Node {
	if v.Offers == nil {
		return nil
	}
	var buttons []ui.Node
	for _, offer := range v.Offers {
		buttons = append(buttons, ui.TextButton("My task is "+offer.Label, checking.TakeOffer(offer.Options)))
	}
	return ui.El("div", "row offers", buttons...)
}

func sizesCard(v *judge.Verdict) ui.Node {
	if v.Sizes == nil {
		return nil
	}
	var items []ui.Node
	for _, size := range v.Sizes {
		headline := size.Headline
		if !size.Outcome.IsDecided() {
			headline = "Not judged for n = " + words.Number(size.N) + ". " + headline
		}
		items = append(items, ui.El("li", "", mark(size.Outcome), ui.TextIn("span", headline)).Attr("data-size-outcome", size.Outcome))
	}
	return ui.Card("Each size by itself", nil, ui.El("ul", "cards sizes", items...))
}

// findings returns the cards that tell the learner what to do next.
func findings(v *judge.Verdict, link pane.Linker) (cards []ui.Node) {
	if q := v.Question; q != nil {
		var choices []ui.Node
		for _, choice := range q.Choices {
			choices = append(choices, ui.TextButton(choice.Label, checking.Reply(choice.Options)))
		}
		if q.NeedsN {
			choices = append(choices, ui.Para("hint", "For another size, open “Misread my output?” under the box."))
		}
		cards = append(cards, ui.Card(q.Text, nil, ui.Group(q.Text, choices...)))
	}
	for _, d := range v.Diagnoses {
		cards = append(cards, ui.Card(d.Title, nil, ui.Para("", d.Effect),
			ui.El("p", "", ui.TextIn("strong", "Fix: "), ui.Text(d.Fix)), ui.El("p", "", link(d.Link, d.LinkText))))
	}
	var runMyCode ui.Node
	if v.NeedsTheProgram() {
		runMyCode = ui.El("p", "", link(judge.RunMyCode, "Run my code"), ui.Text(" can point to the line, if your program is in "+language.Titles(language.Running, "or")+"."))
	}
	if v.Unclear != nil {
		cards = append(cards, ui.Card("The output does not show the cause", nil, paragraphs(slices.Concat(v.Unclear, v.Shared)), runMyCode))
	} else if v.Shared != nil {
		cards = append(cards, ui.Card("What the faults have in common", nil, paragraphs(v.Shared), runMyCode))
	}
	if v.Advice != nil {
		cards = append(cards, ui.Card("What to try next", nil, paragraphs(v.Advice)))
	}
	if v.Accepted != nil {
		var examples []ui.Node
		for _, example := range v.Accepted {
			examples = append(examples, ui.El("div", "", ui.El("dt", "hint", ui.Text(example.Label)), ui.El("dd", "", ui.Code("pre", example.Text))))
		}
		cards = append(cards, ui.Card("What can be read", nil, ui.El("dl", "accepted", examples...)))
	}
	return cards
}

// largestSmall is the largest board that can be read on a narrow card.
const largestSmall = 12

func faultCards(c *checking.State) (cards []ui.Node) {
	for kind, fault := range c.Faults() {
		if fault.List.Count == 0 {
			continue
		}
		var items []ui.Node
		large := false
		for _, shown := range fault.Boards {
			var line, picture ui.Node
			if shown.Scene.N > 0 {
				picture = ui.Picture(shapes.Small(shown.Scene), board.Describe(shown.Scene))
			}
			if shown.Line > 0 {
				line = lineName(c, shown.Line)
			}
			items = append(items, ui.El("li", "", picture, ui.El("p", "", line, ui.Text(" "+shown.Note))))
			large = large || shown.Scene.N > largestSmall || picture == nil
		}
		var turner ui.Node
		if page := fault.Page; page.Count() > 1 {
			turner = ui.Row(ui.Hint(words.Number(page.First())+"–"+words.Number(page.Last())),
				ui.Pager([]string{"invalid boards", "duplicates", "missing solutions"}[kind], page,
					func(number int64) task.Action { return checking.TurnFaults{Kind: kind, Page: number} }))
		}
		cards = append(cards, ui.Card(fault.List.Title, turner, ui.Flag(ui.El("ul", "cards exhibits", items...), "data-large", large), ui.Note("hint", fault.List.Capped)))
	}
	return cards
}

// lineName names a line of the text, and leads to it if the text is in the box.
func lineName(c *checking.State, line int) ui.Node {
	name := ui.Text("Line " + words.Number(line) + ".")
	if c.UsesAttached() {
		return ui.El("strong", "", name)
	}
	return ui.El("button", "plain link", name).Attr("type", "button").Attr("title", "Find it in the box").
		On("click", func(app.Context, app.Event) { selectLine(line) }, line)
}

func readingCard(v *judge.Verdict) ui.Node {
	if v.Reading == "" && v.PassedOver.Count == 0 {
		return nil
	}
	var passed ui.Node
	if over := v.PassedOver; over.Count > 0 {
		var lines []ui.Node
		for _, line := range over.Lines {
			lines = append(lines, ui.El("li", "", ui.Hint("Line "+words.Number(line.Number)), ui.Code("code", line.Text)))
		}
		if more := over.Count - len(over.Lines); more > 0 {
			lines = append(lines, ui.El("li", "hint", ui.Text("and "+words.Number(more)+" more")))
		}
		passed = ui.Stack(ui.TextIn("h3", over.Title),
			ui.Scroller(over.Title, ui.El("ul", "cards", lines...)).Class("passed"))
	}
	return ui.Card("How the text was read", nil, ui.Para("", v.Reading), passed)
}
