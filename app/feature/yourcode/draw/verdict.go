package draw

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/words"
)

// verdictCard shows the progress of the run under way, or else the last run's report, or else advice.
func verdictCard(s *yourcode.State, around Around) ui.Node {
	card, spoken := ui.El("section", "card report"), ui.Stack()
	var buttons, next ui.Node
	var fix words.Text
	switch {
	case s.Running() && s.Progress.Verdict != nil:
		card.Attr("data-verdict", string(s.Progress.Verdict.Outcome))
		spoken.Body(ui.Cached(reportText{report: s.Progress.Verdict}))
		buttons = ui.Busy(ui.Hint(yourcode.LookingForTheLine), ui.Progress("The run", -1), ui.TextButton("Stop looking", yourcode.Stop{}))
	case s.Running() && s.Progress.Stage == runner.Downloading:
		spoken.Body(ui.Para("", s.Doing()))
		buttons = ui.Busy(ui.Progress("The run", s.Progress.Fraction), ui.TextButton("Cancel", yourcode.Stop{}))
	case s.Running():
		spoken.Body(ui.Para("", s.Doing()))
		buttons = ui.Busy(ui.Progress("The run", -1))
	case s.Report != nil:
		card.Attr("data-outcome", string(s.Report.Outcome))
		ui.Flag(card, "data-stale", s.Stale())
		spoken.Body(ui.Cached(reportText{report: s.Report, stale: s.Stale()}))
		hasFix := s.Report.Fix != nil && !s.Stale()
		buttons = ui.Cached(reportButtons{report: s.Report, recorded: s.Playhead.Recorded(), n: s.Playhead.Position().N, hasFix: hasFix, showsFix: s.ShowsFix})
		if hasFix && s.ShowsFix {
			fix = withLineLinks(s.Report.Fix.Text)
		}
		if s.Report.Outcome == judge.Right && !s.Stale() {
			next = around.WhatNext
		}
	case s.Downloads.EditorFailure != nil:
		return nil // The editor's card already says why nothing can be run.
	default:
		spoken.Body(ui.Sentence(s.Advice()))
		if s.Draft.Empty() {
			buttons = ui.Row(ui.TextButton("Complete a program", yourcode.StartFromSkeleton), ui.TextButton("See it find a bug", yourcode.RunExample{}))
		}
	}
	if s.CannotRun() {
		next = around.CheckOutput
	}
	return card.Body(ui.Scroller("The words of the verdict", spoken.Attr("role", "status")), ui.El("p", "shown-fix", ui.Words(fix)).Attr("role", "status"), ui.Stack(otherLanguage(&s.Draft), ui.Note("hint", s.DownloadWarning()), buttons, next)).
		Attr("aria-label", "Verdict").Attr("tabindex", -1).On("click", onLineClick)
}

// withLineLinks makes each "line 14" in a text's prose a link to that line.
func withLineLinks(text words.Text) (linked words.Text) {
	for _, span := range text {
		for at := 0; span.Tone != "code" && at < len(span.Text); at++ {
			rest := span.Text[at:]
			if !strings.HasPrefix(rest, "line ") && !strings.HasPrefix(rest, "Line ") {
				continue
			}
			if end := len(span.Text) - len(strings.TrimLeft(rest[len("line "):], "0123456789")); end > at+len("line ") {
				linked = append(linked, words.Span{Text: span.Text[:at], Tone: span.Tone}, words.Span{Text: span.Text[at:end], Tone: "link"})
				span.Text, at = span.Text[end:], -1
			}
		}
		linked = append(linked, span)
	}
	return linked
}

func onLineClick(ctx app.Context, e app.Event) {
	link := e.Get("target").Call("closest", "[data-link]")
	if !link.Truthy() {
		return
	}
	if line, err := strconv.Atoi(link.Get("dataset").Get("link").String()[len("line "):]); err == nil {
		ui.Send(ctx, yourcode.ShowLine(line))
		ui.Reveal(".yourcode .editor")(ctx, e)
	}
}

// otherLanguage speaks up if the language that was set is not the one that the text seems to be in.
func otherLanguage(d *yourcode.Draft) ui.Node {
	if d.Chosen == "" || d.Recognised == "" || d.Chosen == d.Recognised {
		return nil
	}
	return ui.El("p", "hint", ui.Text("It is set to "+d.Chosen.Title()+", but looks like "+d.Recognised.Title()+". "),
		ui.Button("plain link", yourcode.SetLanguage(d.Recognised), ui.Text("Switch to "+d.Recognised.Title())))
}

type reportText struct {
	report *recording.Report // a pointer, which is quick to compare
	stale  bool
}

func (r reportText) Draw() ui.Node {
	var tick ui.Node
	if r.report.Outcome == judge.Right && !r.stale {
		tick = ui.Icon("tick")
	}
	linked := withLineLinks
	if r.stale { // The lines may have moved.
		linked = func(text words.Text) words.Text { return text }
	}
	parts := []ui.Node{ui.El("h2", "", tick, ui.Words(linked(words.Text{{Text: r.report.Headline}})))}
	if r.stale {
		parts = append(parts, ui.Para("hint", "You have changed the program after this run. Press Run to judge it again."))
	}
	if r.report.Explanation != nil {
		parts = append(parts, ui.Sentence(linked(r.report.Explanation)))
	}
	for _, note := range r.report.Notes {
		parts = append(parts, ui.Sentence(linked(note)))
	}
	return ui.El("div", "prose", parts...)
}

type reportButtons struct {
	report           *recording.Report
	recorded         bool
	n                int // the size on show
	hasFix, showsFix bool
}

func (r reportButtons) Draw() ui.Node {
	var pointers, sizes []ui.Node
	for i, pointer := range r.report.Pointers {
		if r.recorded {
			pointers = append(pointers, ui.TextButton(pointer.Label, yourcode.ShowPointer(i)))
		}
	}
	if r.recorded && r.report.Outcome == judge.Right {
		pointers = append(pointers, ui.TextButton("Watch it from the start", yourcode.WatchSearch{}))
	}
	for _, size := range r.report.Sizes {
		n := strconv.Itoa(size.N)
		name := "Watch n = " + n + ": " + string(size.Outcome)
		button := ui.Button("plain size-result", yourcode.WatchSize(size.N), ui.Text(n+"\u00a0"+size.Outcome.Sign())).
			Attr("aria-label", name).Attr("title", name).Attr("data-outcome", string(size.Outcome))
		sizes = append(sizes, ui.Flag(button, "aria-current", r.recorded && size.N == r.n))
	}
	if sizes != nil {
		sizes = append([]ui.Node{ui.Hint("n =")}, sizes...)
	}
	var fix ui.Node
	if r.hasFix && r.showsFix {
		fix = ui.TextButton("Apply the fix", yourcode.ApplyFix{})
	} else if r.hasFix {
		fix = ui.TextButton("Show the fix", yourcode.ShowFix{})
	}
	return ui.Row(ui.Row(pointers...).On("click", ui.Reveal(".yourcode .stage"), "stage"), fix, ui.Group("Sizes", sizes...).Class("sizes"))
}
