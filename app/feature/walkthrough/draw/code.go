package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

var (
	methodOptions   = ui.Options(listing.Methods, listing.Method.Title)
	languageOptions = ui.Options(listing.Languages, language.Language.Title)
)

func codeCard(s *walkthrough.State) ui.Node {
	program := s.Listing()
	var counting ui.Node
	if s.Mistake == "" {
		counting = ui.Cached(countingNote(program))
	}
	return pane.Card(layout.Code, ui.Cached(programMenus{program, s.Language}), pane.Code(s.Code(), counting), mistakeNote(s))
}

type countingNote listing.ID

func (program countingNote) Draw() ui.Node {
	return ui.El("p", "hint counting-note", ui.Words(listing.ID(program).CountingNote()))
}

type programMenus struct {
	program listing.ID
	chosen  language.Language
}

// mistakeTitle warns of a mistake that is not shown in the reader's language.
func (m programMenus) mistakeTitle(mistake trace.Mistake) string {
	title := listing.Describe(mistake).Title
	if in := listing.Faulty(mistake, m.chosen).Language; in != m.chosen {
		title += " (" + in.Title() + ")"
	}
	return title
}

func (m programMenus) Draw() ui.Node {
	program := m.program
	mistakes := append([]ui.Option{{Label: "Add a mistake…"}}, ui.Options(trace.Mistakes(), m.mistakeTitle)...)
	if program.Mistake != "" {
		mistakes[0].Label = "No mistake"
	}
	return ui.El("div", "row corner",
		ui.Menu("Method", methodOptions, string(program.Method), func(v string) task.Action { return walkthrough.SetMethod(v) }),
		ui.Menu("Language", languageOptions, string(program.Language), func(v string) task.Action { return walkthrough.SetLanguage(v) }).Attr("translate", "no"),
		ui.Menu("Mistake", mistakes, string(program.Mistake), func(v string) task.Action { return walkthrough.SetMistake(v) }),
		ui.TextButton("Copy", walkthrough.CopyCode{}).Attr("aria-label", "Copy the program"),
	)
}

func mistakeNote(s *walkthrough.State) ui.Node {
	if s.Mistake == "" {
		return nil
	}
	fault := listing.Describe(s.Mistake)
	var next ui.Node = ui.Para("hint", "It does no harm on this board. Try a larger one.")
	if s.FirstWrong > 0 {
		next = ui.TextButton("Go to the first wrong step", timeline.ToStep(s.FirstWrong))
	}
	explanation := words.Text{{Text: fault.Effect + " "}, {Text: "Fix: ", Tone: "strong"}, {Text: fault.Fix}}
	if why := listing.WhyNotIn(s.Mistake, s.Language); why != "" {
		explanation = append(explanation, words.Say(" %s, so this is shown in %s.", why, s.Listing().Language.Title())...)
	}
	return ui.Scroller("The mistake", ui.Stack(ui.Sentence(explanation), next)).Class("fault").On("click", ui.Reveal(".program"), "code")
}
