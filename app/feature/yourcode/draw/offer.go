package draw

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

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
