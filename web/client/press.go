//go:build js

package main

import (
	"syscall/js"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// press replays a press that was made on the still while the widget loaded. It heeds only the parts that the
// still draws in the same place: the buttons, the slider and a playable board.
func (f *frame) press(x, y float64) {
	under := func(selector string) (element js.Value, across, down float64, found bool) {
		candidates := document.Call("querySelectorAll", selector)
		for i := range candidates.Length() {
			box := candidates.Index(i).Call("getBoundingClientRect")
			across = (x - box.Get("left").Float()) / box.Get("width").Float()
			down = (y - box.Get("top").Float()) / box.Get("height").Float()
			if 0 <= across && across <= 1 && 0 <= down && down <= 1 {
				return candidates.Index(i), across, down, true
			}
		}
		return js.Null(), 0, 0, false
	}
	if _, _, _, found := under(".moves .primary"); found {
		f.send(timeline.Play(true)) // Someone who is tired of waiting presses twice, and does not mean to pause.
	} else if button, _, _, found := under(".moves button"); found {
		button.Call("click")
	} else if slider, across, _, found := under(".timeline input"); found {
		number := func(name string) float64 { return window.Call("Number", slider.Get(name)).Float() }
		f.send(timeline.ToStep(number("min") + across*(number("max")-number("min")) + .5))
	} else if _, across, down, found := under(".playable > svg"); found {
		square := shapes.SquareAt(f.boardSize, across, down)
		f.send(board.Press(square))
		f.send(board.Release(square))
	}
}
