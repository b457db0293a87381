// Package draw draws "Grade a class".
package draw

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// Around is what the app gives the view.
type Around struct {
	// Site is the address to which students are sent, and SiteField lets the lecturer change it.
	Site      string
	SiteField ui.Node
	// Opener draws a student's name, which leads to their program in Run my code.
	Opener func(*class.Submission) ui.Element
	// Unkept says what a reload would lose.
	Unkept string
}

// View has what the lecturer does on one side, and the class on the other.
func View(s *grading.State, around Around) ui.Node {
	results := ui.Cached(intro{})
	if s.Submissions != nil {
		results = ui.El("div", "stack results", groups(s), classTable(s, around.Opener))
	}
	return ui.El("div", "columns", submissionsCard(s, around), results, assignmentCard(s, around))
}

type intro struct{}

func (intro) Draw() ui.Node {
	return ui.El("div", "intro results", ui.TextIn("h2", "Grade a class, and see what to teach again"),
		ui.Para("", "Each program gets the verdict that its student sees in Run my code. The class is grouped by what went wrong."),
		ui.Para("", "You get the marks as a spreadsheet, and a page of feedback for each student."),
		ui.Para("", "The programs run in this browser, with no network. Each must be one file, in "+language.Titles(language.Running, "or")+"."),
		ui.Para("hint", "It takes up to "+words.Number(class.MostSubmissions)+" submissions, and 1 GB when unpacked. Nothing leaves this device, and closing the tab removes the class."))
}

func submissionsCard(s *grading.State, around Around) ui.Node {
	hasClass := s.Submissions != nil
	invitation := "Drop files, a folder or a zip here, as Moodle, Canvas or GitHub Classroom exports them."
	var clearing ui.Node
	switch {
	case hasClass:
		invitation, clearing = "Drop more here to add them.", ui.TextButton("Clear", grading.Clear{})
	case s.CanUndoClear():
		clearing = ui.TextButton("Undo", grading.UndoClear{}).Attr("title", "Bring back the class that was cleared")
	}
	if s.Reading() {
		invitation = "Reading the files…"
	}
	drop := ui.El("div", "drop", ui.Para("", invitation).Attr("role", "status"), ui.Row(
		ui.El("label", "button", ui.Text("Open files"), chooser("Submissions").Attr("multiple", true)),
		ui.El("label", "button", ui.Text("Open a folder"), chooser("Open a folder").Attr("webkitdirectory", true)),
		clearing))
	tasks := ui.Menu("Task", ui.Options(judge.ProgramTasks, judge.Task.Title), string(s.Task), func(value string) task.Action { return grading.SetTask(value) })
	return ui.Card("Your class", ui.Hint("It stays in this tab."),
		drop, ui.Para("problem", s.Problem).Attr("role", "alert"),
		ui.El("div", "field", ui.TextIn("span", "The task is to give"), tasks),
		progress(s), downloads(s, around.Site), ui.Para("hint", around.Unkept).Attr("role", "status")).Class("class")
}

func progress(s *grading.State) ui.Node {
	graded, programs := s.Graded()
	button := ui.Usable(ui.TextButton("Grade", grading.Grade{}), s.CanGrade())
	var status, doing string
	var bar ui.Node
	switch {
	case s.Grading():
		button, doing = ui.TextButton("Stop", grading.Stop{}), s.Stage.Preparing(s.Stage.Language)
		bar = ui.Progress("Grading", float64(graded)/float64(programs))
		if s.Stage.Stage == runner.Downloading {
			doing += " " + strconv.Itoa(int(100*s.Stage.Fraction)) + "%"
		}
	case s.CanGrade() || s.Submissions == nil:
		if button.Class("primary"); graded == programs && graded > 0 {
			doing = "Some runs failed. Grade tries those again."
		}
	case programs < len(s.Submissions):
		doing = words.Number(len(s.Submissions)-programs) + " more could not be run."
	}
	if s.Submissions != nil {
		status = words.Number(graded) + " of " + words.Number(programs) + " graded"
	}
	// A screen reader hears the count when grading ends, and not at each program.
	count := ui.TextIn("strong", status).Attr("role", "status").Attr("aria-busy", s.Grading())
	return ui.El("div", "progress", ui.Row(button, count, bar), ui.Para("hint", doing))
}

func downloads(s *grading.State, site string) ui.Node {
	marks := ui.Usable(ui.TextButton("Download marks", grading.DownloadMarks{}), s.Submissions != nil)
	if s.Submissions != nil && !s.CanGrade() && !s.Grading() {
		marks.Class("primary")
	}
	return ui.Row(marks, ui.Usable(ui.TextButton("Download feedback", grading.DownloadFeedback(site)), s.Submissions != nil))
}

func chooser(name string) app.HTMLElemSelfClosing {
	return ui.Input("file").Class("unseen").Attr("aria-label", name).On("change", func(ctx app.Context, e app.Event) {
		input := e.Get("target")
		add(ctx, app.Window().Get("Array").Call("from", input.Get("files")))
		input.Set("value", "") // This lets the same files be chosen again after they have changed.
	})
}

// TakeTransfer takes the files and folders that are dropped anywhere. A browser gives them only during the event.
func TakeTransfer(ctx app.Context, e app.Event) {
	if e.Get("type").String() != "drop" {
		return
	}
	e.PreventDefault()
	dropped, items := e.Get("dataTransfer").Get("items"), app.Window().Get("Array").New()
	for i := range dropped.Length() {
		// Only an entry can be a folder. A file that comes from no disk, such as a mail's attachment, may have none.
		if entry := dropped.Index(i).Call("webkitGetAsEntry"); entry.Truthy() {
			items.Call("push", entry)
		} else if file := dropped.Index(i).Call("getAsFile"); file.Truthy() {
			items.Call("push", file)
		}
	}
	add(ctx, items)
}

func add(ctx app.Context, items app.Value) {
	if items.Length() > 0 {
		ui.Send(ctx, grading.Add{Items: items})
	}
}
