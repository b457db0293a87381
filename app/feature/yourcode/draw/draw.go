// Package draw draws "Run my code".
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

// View has three columns: the editor and the verdict, the board, and the program's state.
// above stands over the editor, and offline below it; either may be nil. unkept, if set, says what a reload would lose.
func View(s *yourcode.State, page pane.Page, above, offline ui.Node, unkept string) ui.Node {
	page.Layout = layout.Folding(nil) // A run can be understood only with all its panes, so none can be folded or left out.
	source := ui.El("div", "source", ui.El("div", "", above), editorCard(s, offline, unkept), verdictCard(s))
	view := ui.El("div", "yourcode", ui.El("div", "columns", source, stage(s, page), stateCards(s)))
	return ui.Flag(view, "data-recorded", s.Playhead.Recorded())
}

func stage(s *yourcode.State, page pane.Page) ui.Node {
	content := page.Board
	var picture, controls ui.Node
	switch {
	case !s.Playhead.Recorded():
		content.Caption = words.Say("Your program’s own search will show here.")
		picture = pane.Board(board.Shaded(s.Playhead.Position().N, nil))
	case s.Playhead.HasBoard():
		picture, controls = pane.Board(content.Scene), page.Controls(&s.Playhead, nil)
	default:
		picture = ui.Para("no-board hint", "No board was found in this run. Its lines and variables can still be followed.")
		controls = page.Controls(&s.Playhead, nil)
	}
	return ui.El("div", "stage", picture, pane.Caption(content), litLine(s), ui.El("div", "", controls), choices(s.Report)).Attr("tabindex", -1)
}

// litLine repeats the editor's lit line by the board. It shows only where the editor is out of sight.
func litLine(s *yourcode.State) ui.Node {
	line := ui.El("p", "running-line")
	if number, text := s.LitLine(); number > 0 {
		line.Body(ui.Hint(words.Number(number)), ui.TextIn("code", text))
	}
	return line
}

// OfferToRun shows only if a text that should be a program's output looks like the program itself.
func OfferToRun(text string, run task.Action) ui.Node { return ui.Cached(offer{text, run}) }

type offer struct {
	text string
	run  task.Action
}

func (o offer) Draw() ui.Node {
	box := ui.El("div", "run-offer").Attr("role", "status")
	in := language.Recognise(o.text)
	if in == "" {
		return box
	}
	remark := words.Say("This looks like a program in %s, and not its output. ", in.Title())
	if !in.Runs() {
		return box.Body(ui.Sentence(append(remark, yourcode.HowToTest(in)...)))
	}
	return box.Body(ui.Sentence(remark), ui.PrimaryButton("Run it", o.run))
}
