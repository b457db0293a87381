package lesson

import (
	"context"
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
)

// This file makes what the Share dialog gives out: snippets, stills and pictures.

// A Snippet is text to paste somewhere else.
type Snippet struct{ Name, Use, Text string }

// elementSnippet is the index of the one that holds a still.
const elementSnippet = 1

// Snippets returns the link, the element and the iframe.
func (s *State) Snippets() []Snippet {
	site, place, opens := s.Site(), s.shared().sharedKeys(), "Opens the app at this place."
	if s.View == Code {
		opens = "Opens the app with your program."
	}
	if s.Share.Loop {
		place.Remove("step", "line")
		place.AddAfter("n", "step", s.Share.From, 0)
		opens = "Opens the app at the loop’s first step."
	}
	attributes := s.WidgetKeys()
	if s.Share.LoadOnPress {
		attributes.Add("load", "press", nil)
	}
	framed := *s.shared()
	framed.Widget = Widget{On: true, Panes: s.Share.Panes}
	return []Snippet{
		{"Link", opens, site.Link(place)},
		{"Element", "For your own page. It sizes itself.", site.Element(attributes, s.Share.still.html)},
		{"Iframe", "For a course platform that strips scripts.", site.Iframe(s.WidgetKeys(), framed.WidgetHeights().Narrow)},
	}
}

// CopySnippet copies the snippet with the given index.
type CopySnippet int

func (a CopySnippet) apply(s *State) {
	if a == elementSnippet && s.Share.still.run != 0 {
		s.Share.waiting = a
		return
	}
	snippet := s.Snippets()[a]
	s.Effects.Copy("The "+strings.ToLower(snippet.Name), snippet.Text)
}

// widgetAt returns a widget opened at a link. Its search sets out from where this state's is,
// which may have taken minutes to reach.
func (s *State) widgetAt(link string) State {
	widget := NewWidget("", true)
	widget.Index = s.Index
	widget.setSize(s.Search.N())
	if s.Walkthrough.Mistake == "" {
		widget.Walkthrough.Cursor = s.Walkthrough.Cursor
	}
	widget.Practice.Quiz.Cursor = s.Practice.Quiz.Cursor
	return Update(widget, Open(link))
}

// sharedWidget returns the widget that the snippets describe, with its slow work done.
func (s *State) sharedWidget(ctx context.Context, env task.Env) (State, error) {
	widget := s.shared().widgetAt(s.WidgetKeys().String())
	err := widget.finishWork(ctx, env)
	return widget, err
}

// Export copies or downloads the shared picture. A PNG of a loop is of its first step.
type Export struct{ PNG, Copy bool }

func (a Export) apply(s *State) {
	if s.AwaitsJump() {
		s.Share.waiting = a
		return
	}
	app, name := *s, fmt.Sprint("n-queens-", s.shared().Board().Scene.N)
	s.Effects.Request(func(ctx context.Context, env task.Env) string {
		var problem error
		draw := func() (svg string, ok bool) {
			var widget State
			widget, problem = app.sharedWidget(ctx, env)
			if problem == nil {
				widget.Theme = app.Theme // The preview follows the app's.
				svg, problem = widget.pictureFile(ctx, env, app.Share.Loop && !a.PNG)
			}
			return svg, problem == nil
		}
		outcome := a.deliver(env, name, draw)
		if problem != nil {
			return words.Capital(problem.Error()) + "."
		}
		return outcome
	})
}

func (a Export) deliver(env task.Env, name string, draw func() (svg string, ok bool)) (outcome string) {
	if a.PNG && a.Copy {
		return task.Copied("The picture", env.CopyPNG(draw))
	}
	svg, ok := draw()
	switch {
	case !ok:
		return ""
	case a.Copy:
		return task.Copied("The SVG", env.Copy(svg))
	case a.PNG:
		return task.Saved(name+".png", env.SavePNG(name+".png", svg))
	}
	return task.Saved(name+".svg", env.Save(name+".svg", svg))
}

// A sharedStill is the still for some keys. It is being drawn for as long as it has a run.
type sharedStill struct {
	keys, html string
	run        int
}

// Waits reports whether something has been asked for that cannot be made yet.
func (share *Share) Waits() bool { return share.waiting != nil }

// followShare keeps the still in step with the keys, and asks again for what had to wait.
func (s *State) followShare() {
	var keys string
	if s.Share.Open && s.Share.WithStill && s.HasPicture() {
		keys = s.WidgetKeys().String()
	}
	if keys != s.Share.still.keys {
		s.Share.still = sharedStill{keys: keys}
		if keys != "" {
			s.Share.still.run = s.Effects.NewRun()
		}
	}
	waiting := s.Share.waiting
	s.Share.waiting = nil
	if waiting != nil && s.Share.Open {
		s.apply(waiting)
	}
}

func (s *State) stillTask() task.Task {
	if s.Share.still.run == 0 || s.AwaitsJump() {
		return task.Task{}
	}
	app := *s
	return task.Task{Run: s.Share.still.run, Do: func(ctx context.Context, env task.Env, send func(task.Action)) {
		widget, err := app.sharedWidget(ctx, env)
		if err == nil {
			send(stillDrawn(widget.still()))
		}
	}}
}

type stillDrawn string

func (a stillDrawn) apply(s *State) { s.Share.still.html, s.Share.still.run = string(a), 0 }
