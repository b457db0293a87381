package app

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/board"
)

// This file makes a double click count once, in every view. Otherwise its second click
// would undo the first, be scored as a move, or hit whatever has taken the control's place.

// repeatable controls take every click, since people press them again and again on purpose.
const repeatable = "button.icon, [data-repeats]"

// A browser counts a mouse's clicks but not a finger's taps, so a double tap is recognised by its time and place.
const (
	doubleTapWithin = 300 // milliseconds
	samePlace       = 16  // pixels
)

// A spot is where and when a pointer went down or up.
type spot struct{ x, y, time float64 }

func spotOf(e app.Event) spot {
	return spot{e.Get("clientX").Float(), e.Get("clientY").Float(), e.Get("timeStamp").Float()}
}

func (s spot) near(other spot) bool { return math.Hypot(s.x-other.x, s.y-other.y) < samePlace }

type doubleClicks struct {
	pressed, lastTap spot
	second           bool   // the press under way is the second of a pair
	lastControl      string // the name of the repeatable control that was last clicked
}

func mergeDoubleClicks(ctx app.Context) {
	d := &doubleClicks{}
	intercept("pointerdown", d.notePress)
	intercept("mousedown", func(e app.Event) { d.second = d.second || isSecondClick(e) })
	intercept("pointerup", func(e app.Event) { d.dropSecondTapOnBoard(ctx, e) })
	intercept("click", d.dropSecondClick)
}

func isSecondClick(e app.Event) bool {
	count := e.Get("detail").Int()
	return count > 0 && count%2 == 0
}

func (d *doubleClicks) notePress(e app.Event) {
	d.pressed = spotOf(e)
	d.second = e.Get("pointerType").String() == "touch" && d.pressed.near(d.lastTap) && d.pressed.time-d.lastTap.time < doubleTapWithin
}

// dropSecondTapOnBoard cancels a second tap but not a drag, since a drag may well start right after a click.
func (d *doubleClicks) dropSecondTapOnBoard(ctx app.Context, e app.Event) {
	released := spotOf(e)
	tapped := released.near(d.pressed)
	d.lastTap = spot{}
	switch {
	case tapped && !d.second:
		d.lastTap = released
	case tapped && closest(e, ".playable").Truthy():
		e.Call("stopPropagation")
		ui.Send(ctx, board.CancelPress{})
	}
}

func (d *doubleClicks) dropSecondClick(e app.Event) {
	name := ""
	if control := closest(e, repeatable); control.Truthy() {
		name = control.Call("getAttribute", "aria-label").String() + control.Get("textContent").String()
	}
	repeated, byKey := name != "" && name == d.lastControl, e.Get("detail").Int() == 0
	d.lastControl = name
	if (d.second || isSecondClick(e)) && !repeated && !byKey {
		e.PreventDefault()
		e.Call("stopPropagation")
	}
}
