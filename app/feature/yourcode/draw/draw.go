// Package draw draws "Run my code".
package draw

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

// Around is what the app puts around the view. Any part may be missing.
type Around struct {
	// Above stands over the editor, Offline below it, and WhatNext under the verdict on a right program.
	Above, Offline, WhatNext ui.Node
	// CheckOutput leads a program that cannot run here to "Check my output".
	CheckOutput ui.Node
	// Unkept says what a reload would lose.
	Unkept string
}

// View has the editor and the verdict. Beside them is the recorded run, or until there is one, what Run will do.
func View(s *yourcode.State, page pane.Page, around Around) ui.Node {
	// A run can be understood only with all its panes, so none can be closed or left out.
	page.Layout = layout.Chosen(layout.All())
	columns := []ui.Node{ui.El("div", "source", ui.El("div", "", around.Above, assignment(s)), editorCard(s, around), verdictCard(s, around))}
	if s.Playhead.Recorded() {
		columns = append(columns, stage(s, page), stateCards(s))
	} else {
		columns = append(columns, ui.Cached(intro{}))
	}
	view := ui.Flag(ui.El("div", "yourcode", ui.El("div", "columns", columns...)), "data-recorded", s.Playhead.Recorded())
	return ui.Flag(view, "data-needs-run", s.NeedsRun())
}

func stage(s *yourcode.State, page pane.Page) ui.Node {
	picture := ui.Para("no-board hint", "No board was found in this run.")
	if s.Playhead.HasBoard() {
		picture = pane.Board(page.Board.Scene)
	}
	return ui.El("div", "stage", picture, pane.Caption(page.Board), litLine(s), page.Controls(&s.Playhead, nil), choices(s)).Attr("tabindex", -1)
}

type intro struct{}

func (intro) Draw() ui.Node {
	var points []ui.Node
	for _, point := range yourcode.Introduction {
		points = append(points, ui.El("li", "", ui.Words(point)))
	}
	return ui.El("div", "intro about", ui.TextIn("h2", "Find the line where your program goes wrong"), ui.El("ul", "prose", points...))
}

// litLine repeats the editor's lit line by the board. It shows only where the editor is out of sight.
func litLine(s *yourcode.State) ui.Node {
	line := ui.El("p", "running-line")
	if number, text := s.LitLine(); number > 0 {
		line.Body(ui.Hint(words.Number(number)), ui.Code("code", text))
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
		return box.Body(ui.Sentence(slices.Concat(remark, words.Say("It does not run in the browser, so run it yourself, and paste what it prints here. "), runner.HowToTest(in))))
	}
	return box.Body(ui.Sentence(remark), ui.TextButton("Run it", o.run))
}
