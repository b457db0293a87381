package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver/trace"
)

var (
	methodOptions   = ui.Options(listing.Methods, listing.Method.Title)
	languageOptions = ui.Options(listing.Languages, language.Language.Title)
	mistakeOptions  = append([]ui.Option{{Label: "No mistake"}},
		ui.Options(trace.Mistakes(), func(m trace.Mistake) string { return listing.Describe(m).Title })...)
)

func codePane(s *walkthrough.State, colours listing.Colours) ui.Node {
	program := s.Listing()
	return ui.Stack(
		ui.Cached(programMenus(program)),
		mistakeNote(s),
		pane.Code(s.Code(), colours),
		ui.Para("hint counting-note", program.CountingNote()),
	)
}

type programMenus listing.ID

func (program programMenus) Draw() ui.Node {
	return ui.El("div", "row corner",
		ui.Menu("Method", methodOptions, string(program.Method), func(v string) task.Action { return walkthrough.SetMethod(v) }),
		ui.Menu("Language", languageOptions, string(program.Language), func(v string) task.Action { return walkthrough.SetLanguage(v) }),
		ui.Menu("Mistake", mistakeOptions, string(program.Mistake), func(v string) task.Action { return walkthrough.SetMistake(v) }),
		ui.TextButton("Copy", walkthrough.CopyCode{}).Attr("aria-label", "Copy the program"),
	)
}

func mistakeNote(s *walkthrough.State) ui.Node {
	if s.Mistake == "" {
		return ui.El("div", "")
	}
	fault := listing.Describe(s.Mistake)
	var next ui.Node = ui.Para("hint", "It does no harm on this board. Try a larger one.")
	if s.FirstWrong > 0 {
		next = ui.TextButton("Go to the first wrong step", timeline.ToStep(s.FirstWrong))
	}
	return ui.El("div", "fault", ui.El("p", "", ui.Text(fault.Effect+" "), ui.TextIn("strong", "Fix: "), ui.Text(fault.Fix)), next).On("click", ui.Reveal("[data-pane=code] .scroller"), "code")
}
