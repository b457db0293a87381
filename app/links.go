package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/lesson"
)

// This file has the links that take the reader's place along to another view. That place changes at
// each step, so such a link is drawn without it, and gets it just before it is followed or copied.

// yourTurn stands for the exercise that goes on from the walkthrough's step.
const yourTurn = "your-turn"

func linkToView(view lesson.View, label string) ui.Element {
	return ui.Link("#view="+string(view), label).Attr("data-leads-to", string(view))
}

func linkToYourTurn() ui.Element {
	return ui.Link("#view=practice&exercise=algorithm", "Your turn").Attr("data-leads-to", yourTurn).Attr("title", "Make the next moves yourself")
}

func (p *page) completeLinks() {
	for _, event := range []string{"click", "auxclick", "contextmenu", "dragstart"} {
		intercept(event, func(e app.Event) {
			link := closest(e, "[data-leads-to]")
			if !link.Truthy() {
				return
			}
			if goal := link.Call("getAttribute", "data-leads-to").String(); goal == yourTurn {
				link.Set("href", "#"+p.state.YourTurnLink())
			} else {
				link.Set("href", "#"+p.state.LinkTo(lesson.View(goal)))
			}
		})
	}
}
