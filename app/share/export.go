package share

import (
	"context"
	"fmt"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// This file has the dialog's slow work: the picture that is exported, and the element's still.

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
			var widget Subject
			widget, problem = subject.WidgetAt(keys).After(ctx, env, timeline.Play(false))
			if problem == nil {
				widget.Theme = app.Theme // The picture looks like the preview, which follows the app's theme.
				svg, problem = widget.SVG(ctx, env, animated)
			}
			return svg, problem == nil
		})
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

// A still is the element's still for some keys. It is being drawn for as long as it has a run.
type still struct {
	keys, html string
	run        int
}

type stillDrawn string

// Waits reports whether a copy or an export has been asked for that cannot be made yet.
func (d *Dialog) Waits() bool { return d.waiting != nil }

// Follow is called after every action while the dialog is open. It starts
// a new still if the keys have changed, and tries again what had to wait.
func (d *Dialog) Follow(app Subject, fx *task.Effects) {
	if !d.WithStill || !app.HasPicture() {
		d.still = still{}
	} else if keys := d.WidgetKeys(app).String(); keys != d.still.keys {
		d.still = still{keys: keys, run: fx.NewRun()}
	}
	if waiting := d.waiting; waiting != nil {
		d.waiting = nil
		d.Update(waiting, app, fx)
	}
}

// Task draws the still. It waits for the app's jump to end, so as not to make the same jump beside it.
func (d *Dialog) Task(app Subject) task.Task {
	if app.Jumping {
		return task.Task{}
	}
	subject, keys := d.subject(app), d.still.keys
	return task.Task{Run: d.still.run, Do: func(ctx context.Context, env task.Env, send func(task.Action)) {
		widget, err := subject.WidgetAt(keys).After(ctx, env, timeline.Play(false))
		if err == nil {
			widget.Theme = link.ReadQuietly(keys).Value("theme") // With no such key, a still follows the page that it is pasted into.
			send(stillDrawn(widget.Still()))
		}
	}}
}
