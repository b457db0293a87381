package draw

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
)

func assignmentCard(s *grading.State, around Around) ui.Node {
	return ui.Card("Set the assignment", nil, ui.Cached(assignment{s.Assignment, s.Task, around.Site}), around.SiteField).Class("assignment")
}

// An assignment is cached, since its link is compressed as it is drawn.
type assignment struct {
	grading.Assignment
	task judge.Task
	site string
}

func (a assignment) Draw() ui.Node {
	address := a.site + "#" + a.Link(a.task)
	starters := ui.Options(grading.Starters(a.task), grading.Starter.Title)
	var languages ui.Node
	if a.Starter != grading.NoStarter {
		languages = ui.Menu("Starter’s language", ui.Options(language.Running, language.Language.Title), string(a.Language),
			func(value string) task.Action { return grading.SetLanguage(value) }).Attr("translate", "no")
	}
	return ui.Stack(
		ui.Para("hint", "This link asks students for "+a.task.Title()+", and judges their programs as they will be marked here."),
		ui.Row(ui.Menu("Starter", starters, string(a.Starter), func(value string) task.Action { return grading.Starter(value) }), languages),
		ui.Row(ui.TextButton("Copy the link", grading.CopyLink(address)), ui.Link(address, "Try it as a student").Attr("target", "_blank")))
}
