package share

import (
	"context"
	"fmt"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// This file has the dialog's slow work: the picture that is shown or exported, and the element's still.

// Export copies or downloads the shared picture. A PNG of a loop is of its first step.
type Export struct{ PNG, Copy bool }

func (d *Dialog) export(a Export, app Subject, fx *task.Effects) {
	if app.Jumping {
		d.waiting = a
		return
	}
	subject, keys, animated := d.subject(app), d.WidgetKeys(app).String(), d.Loop && !a.PNG
	fx.Request(func(ctx context.Context, env task.Env) string {
		var problem error
		outcome := a.deliver(env, fmt.Sprint("n-queens-", subject.Board().Scene.N), func() (svg string, ok bool) {
			svg, problem = pictureAt(ctx, env, subject, keys, app.Theme, animated)
			return svg, problem == nil
		})
		if problem != nil {
			return words.Capital(problem.Error()) + "."
		}
		return outcome
	})
}

// pictureAt draws in the app's theme, so that the picture looks like the page.
func pictureAt(ctx context.Context, env task.Env, subject Subject, keys, theme string, animated bool) (string, error) {
	widget, err := subject.WidgetAt(keys).After(ctx, env, timeline.Play(false))
	if err != nil {
		return "", err
	}
	widget.Theme = theme
	return widget.SVG(ctx, env, animated)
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

// A drawing is what the tab on show needs for some keys: the picture, or the element's still. It is being drawn for as long as it has a run.
type drawing struct {
	way  Way
	keys string
	run  int
	drawn
}

// drawn holds an SVG file or a still's HTML, or else says why there is none.
type drawn struct{ markup, problem string }

// Picture returns the SVG file that would be exported, or why there is none. Both are empty until it is drawn.
func (d *Dialog) Picture() (svg, problem string) {
	if d.drawing.way != AsPicture {
		return "", ""
	}
	return d.drawing.markup, d.drawing.problem
}

func (d *Dialog) still() string {
	if d.drawing.way != AsFigure {
		return ""
	}
	return d.drawing.markup
}

// Waits reports whether a copy or an export has been asked for that cannot be made yet.
func (d *Dialog) Waits() bool { return d.waiting != nil }

// Follow is called after every action while the dialog is open. It starts
// a new drawing if the keys have changed, and tries again what had to wait.
func (d *Dialog) Follow(app Subject, fx *task.Effects) {
	if d.Way == AsLink || d.Way == AsFigure && !d.WithStill || !app.HasPicture() {
		d.drawing = drawing{}
	} else if keys := d.WidgetKeys(app).String(); keys != d.drawing.keys || d.Way != d.drawing.way {
		d.drawing = drawing{way: d.Way, keys: keys, run: fx.NewRun()}
	}
	if waiting := d.waiting; waiting != nil {
		d.waiting = nil
		d.Update(waiting, app, fx)
	}
}

// Task makes the drawing. It waits for the app's jump to end, so as not to make the same jump beside it.
func (d *Dialog) Task(app Subject) task.Task {
	if app.Jumping {
		return task.Task{}
	}
	subject, keys, way, animated := d.subject(app), d.drawing.keys, d.drawing.way, d.Loop
	return task.Task{Run: d.drawing.run, Do: func(ctx context.Context, env task.Env, send func(task.Action)) {
		if way == AsPicture {
			svg, err := pictureAt(ctx, env, subject, keys, app.Theme, animated)
			if err != nil {
				send(drawn{problem: words.Capital(err.Error()) + "."})
			} else {
				send(drawn{markup: svg})
			}
		} else if widget, err := subject.WidgetAt(keys).After(ctx, env, timeline.Play(false)); err == nil {
			widget.Theme = link.ReadQuietly(keys).Value("theme") // With no such key, a still follows the page that it is pasted into.
			send(drawn{markup: widget.Still()})
		}
	}}
}
