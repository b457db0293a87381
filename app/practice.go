package app

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/placing"
	drawplacing "github.com/nqueens/nqueens/app/feature/placing/draw"
	"github.com/nqueens/nqueens/app/feature/quiz"
	drawquiz "github.com/nqueens/nqueens/app/feature/quiz/draw"
	worksheet "github.com/nqueens/nqueens/app/feature/worksheet/draw"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
)

var exerciseTitles = map[lesson.Exercise]string{placing.Exercise: placing.Title, quiz.Exercise: quiz.Title}

func drawPractice(s *lesson.State, page pane.Page) ui.Node {
	var choices []ui.Node
	for _, exercise := range lesson.Exercises {
		choices = append(choices, ui.Toggle(exerciseTitles[exercise], exercise == s.Practice.Exercise, lesson.SetExercise(exercise)))
	}
	return ui.El("div", "practice",
		appOnly(s, ui.El("div", "modes", ui.Tabs("Exercise", choices...))),
		drawExercise(s, page),
		appOnly(s, worksheet.Pages(&s.Worksheet)),
	)
}

func drawExercise(s *lesson.State, page pane.Page) ui.Node {
	p := &s.Practice
	shading := ui.Checkbox("Shade attacked squares", !p.Unshaded, lesson.ToggleShading{})
	if p.InQuiz() {
		watch := page.Link(s.LinkToStep(p.Quiz.LinkedStep()), "Watch the search from this step")
		return drawquiz.View(&p.Quiz, page, ui.Row(shading, appOnly(s, watch)), homework(s, page, quiz.Unkept(&s.Effects)))
	}
	gallery := pane.IndexProgress(page.Index)
	if number, known := p.Placing.SolvedNumber(); known {
		gallery = page.Link(s.LinkToSolution(number), "See it among all the solutions")
	}
	return drawplacing.View(&p.Placing, page, ui.Row(shading, gallery), homework(s, page, placing.Unkept(&s.Effects)))
}

// homework draws the summary to hand in, and the button that prints a worksheet. A widget's host gets events instead.
// A warning that work will be lost shows even while the card is closed.
func homework(s *lesson.State, page pane.Page, unkept string) ui.Node {
	card := page.IfOpen(layout.Homework, func() ui.Node {
		return pane.Card(layout.Homework, nil,
			ui.Para("summary", s.Practice.Summary()),
			ui.Row(ui.TextButton("Copy your result", lesson.CopySummary{}), worksheet.PrintButton(&s.Worksheet)),
			ui.Para("hint", s.Worksheet.Sheet.Contents()))
	})
	return appOnly(s, ui.Stack(ui.Note("hint unkept", unkept), card))
}
