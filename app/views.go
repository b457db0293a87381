package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	checking "github.com/nqueens/nqueens/app/feature/checking/draw"
	counting "github.com/nqueens/nqueens/app/feature/counting/draw"
	diagram "github.com/nqueens/nqueens/app/feature/diagram/draw"
	gallery "github.com/nqueens/nqueens/app/feature/gallery/draw"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	grading "github.com/nqueens/nqueens/app/feature/grading/draw"
	strategies "github.com/nqueens/nqueens/app/feature/strategies/draw"
	walkthrough "github.com/nqueens/nqueens/app/feature/walkthrough/draw"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	drawcode "github.com/nqueens/nqueens/app/feature/yourcode/draw"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/app/words"
)

// A viewDrawing is the part of a view that needs a browser.
type viewDrawing struct {
	draw func(*lesson.State, pane.Page) ui.Node
	// drawn, if set, is called after each frame, for changes to the DOM that go-app's tree cannot express.
	drawn func(root app.Value, s *lesson.State)
	// transfer, if set, takes a paste or a drop anywhere on the page.
	transfer app.EventHandler
}

var drawings = map[lesson.View]viewDrawing{
	lesson.Walkthrough: {draw: drawWalkthrough},
	lesson.Strategies:  {draw: drawStrategies},
	lesson.Solutions:   {draw: drawSolutions},
	lesson.Practice:    {draw: drawPractice},
	lesson.Code:        {draw: drawCode, transfer: drawcode.TakeTransfer},
	lesson.Check:       {draw: drawCheck, transfer: checking.TakeTransfer, drawn: func(root app.Value, s *lesson.State) { checking.RefillBox(root, &s.Checking) }},
	lesson.Grade:       {draw: drawGrade, transfer: grading.TakeTransfer},
	lesson.Board:       {draw: drawDiagram},
}

func drawWalkthrough(s *lesson.State, page pane.Page) ui.Node {
	view := walkthrough.View(&s.Walkthrough, walkthrough.Props{
		Page:          page,
		UnderControls: appOnly(s, walkthrough.FixOr(&s.Walkthrough, linkToYourTurn())),
		Offer:         appOnly(s, ui.Cached(debuggingOffer{})),
	})
	return ui.Flag(view, "data-first-screen", s.IsFirstScreen())
}

// A debuggingOffer tells a newcomer that the app can find their bug.
type debuggingOffer struct{}

func (debuggingOffer) Draw() ui.Node {
	return ui.El("aside", "card offer",
		ui.El("p", "", ui.TextIn("strong", "Is your own program wrong? "), ui.Text("Paste it, and see the line where it goes wrong.")),
		linkToView(lesson.Code, "Debug my code").Class("button"))
}

func drawStrategies(s *lesson.State, page pane.Page) ui.Node {
	return strategies.View(&s.Strategies, page)
}

func drawSolutions(s *lesson.State, page pane.Page) ui.Node {
	walk := page.Link(s.LinkToStep(s.Gallery.ChosenStep()), "See the search find it")
	return page.Split("Every solution for "+words.Plural(s.Search.N(), "queen"), "", page.Stage(pane.Board(page.Board.Scene), gallery.Controls(&s.Gallery)),
		gallery.Cards(&s.Gallery, page, walk),
		counting.Card(&s.Counting, s.Search.N()),
		gallery.AllSolutions(&s.Gallery, page.Index)).Class("solutions")
}

func drawDiagram(s *lesson.State, page pane.Page) ui.Node {
	if s.Widget.On {
		return diagram.Figure(page)
	}
	return diagram.Editor(&s.Diagram, page, ui.PrimaryButton("Use this board", share.ShowAs(share.AsFigure)))
}

func drawCode(s *lesson.State, page pane.Page) ui.Node {
	around := drawcode.Around{Unkept: s.YourCode.Draft.Unkept(&s.Effects)}
	if !s.Widget.On {
		around.Above, around.Offline = yourCodeTabs(s), languageOffline(s)
		around.CheckOutput = ui.Row(linkToView(lesson.Check, "Go to Check my output"))
		around.WhatNext = whatNext(ui.Button("plain link", yourcode.StartFromBug{}, ui.Text("Find a bug in our program")))
	} else if s.YourCode.Draft.Own {
		around.Unkept = yourcode.NotKeptInAFigure
	}
	return drawcode.View(&s.YourCode, page, around)
}

// whatNext offers a learner whose answer is right two things to do: a race, and another.
func whatNext(other ui.Node) ui.Node {
	return ui.Row(ui.TextIn("strong", "Well done. What next?"), other, ui.Link("#view=strategies&n=20", "See smarter searches")).Class("what-next")
}

// yourCodeTabs leads to the views that share the tab "Your code".
func yourCodeTabs(s *lesson.State) ui.Node {
	tabs := ui.El("nav", "tabs", tab(lesson.Code, "Run my code", s.View), tab(lesson.Check, "Check my output", s.View),
		tab(lesson.Grade, "Grade a class", s.View)).Attr("aria-label", "Your code")
	return appOnly(s, ui.El("div", "modes code-tabs", tabs))
}

func drawCheck(s *lesson.State, page pane.Page) ui.Node {
	offer := appOnly(s, drawcode.OfferToRun(s.Checking.BoxText(), lesson.RunCheckedSource{}))
	next := appOnly(s, whatNext(linkToView(lesson.Code, "Watch your own program search")))
	return ui.El("div", "checking", yourCodeTabs(s), offer, checking.View(&s.Checking, &s.Effects, page.Link, next))
}

func drawGrade(s *lesson.State, page pane.Page) ui.Node {
	site := s.Share.Site(s.Subject())
	around := grading.Around{Site: string(s.Share.Whole(site)), SiteField: siteField(site), Opener: submissionOpener, Unkept: s.Grading.Unkept(&s.Effects)}
	if s.Widget.On && s.Grading.Submissions != nil {
		around.Unkept = "A reload will not keep this class."
		around.Opener = func(one *class.Submission) ui.Element { return page.Link(one.Link(s.Grading.Task), one.Name) }
	}
	return ui.El("div", "grading", yourCodeTabs(s), grading.View(&s.Grading, around))
}

// submissionOpener draws a button, because a link would put a student's program into the browser's history.
// The button adds an entry without the program, so that Back leads to the class.
func submissionOpener(one *class.Submission) ui.Element {
	return ui.El("button", "plain link", ui.Text(one.Name)).Attr("type", "button").On("click", func(ctx app.Context, _ app.Event) {
		ui.Send(ctx, lesson.OpenSubmission(one.Name))
		app.Window().Get("location").Set("hash", judge.RunMyCode)
	}, one.Name)
}

func (p *page) view() ui.Node {
	s := &p.state
	return drawings[s.View].draw(s, pane.Page{
		Layout: s.Layout(), Board: s.Board(), Index: &s.Index, Link: linker(s),
		Narrow: !p.wide && !s.Widget.On,
	})
}

// content is the page's main element. data-rushing turns the motion off.
func content(s *lesson.State, children ...ui.Node) ui.Node {
	return ui.Flag(ui.El("main", "", children...), "data-rushing", s.Timeline().Playback().Rushing()).Attr("id", "main").Attr("tabindex", -1)
}

// takeTransfers hands pastes and drops to the view. They are taken anywhere on the page,
// since a browser would leave the page to show a file that was dropped beside its box.
func (p *page) takeTransfers() {
	for _, event := range []string{"paste", "drop", "dragover"} {
		app.Window().AddEventListener(event, func(ctx app.Context, e app.Event) {
			switch take := drawings[p.state.View].transfer; {
			case take == nil || p.state.Share.Open:
			case event == "dragover":
				e.PreventDefault()
			default:
				take(ctx, e)
			}
		})
	}
}
