package share

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// This file has the dialog's slow work: the picture that is shown or exported, and the element's still.

// Env is what the dialog needs of a browser.
type Env interface {
	task.Env
	// CopyPNG and SavePNG copy and save a picture of an SVG. Safari lets a page copy
	// only in answer to a press, so CopyPNG starts on that before it has the SVG drawn.
	CopyPNG(draw func() (drawn Drawing, ok bool)) error
	SavePNG(name string, drawn Drawing) error
	// SaveSteps offers the file to download. It reports the share of the work that is done, from 0 to 1.
	SaveSteps(ctx context.Context, steps Steps, report func(share float64)) error
}

// A Drawing is an SVG file, and how many pixels each of its units is to have.
type Drawing struct {
	SVG   string
	Scale float64
}

// Export copies or downloads the shared picture. Only an SVG can hold a loop.
type Export struct{ PNG, Copy bool }

func (d *Dialog) export(a Export, app Subject, fx *task.Effects) {
	if app.Jumping {
		d.waiting = a
		return
	}
	draw, name := d.pictureOf(app), d.fileName(app)
	fx.Request(func(ctx context.Context, env task.Env) string {
		var problem error
		outcome := a.deliver(env.(Env), name, func() (drawn Drawing, ok bool) {
			var file picture.File
			if file, problem = draw(ctx, env); problem != nil {
				return drawn, false
			}
			return Drawing{SVG: file.SVG(), Scale: file.Scale()}, true
		})
		if problem != nil {
			return sentence(problem)
		}
		return outcome
	})
}

func sentence(problem error) string { return words.Capital(problem.Error()) + "." }

// pictureOf returns the work of drawing the shared picture. That takes the app's theme, so that it looks like the page.
func (d *Dialog) pictureOf(app Subject) func(context.Context, task.Env) (picture.File, error) {
	subject, keys, animated, slide := d.subject(app), d.WidgetKeys(app).String(), d.Loop, d.Slide
	return func(ctx context.Context, env task.Env) (picture.File, error) {
		widget, err := subject.WidgetAt(keys).After(ctx, env, timeline.Play(false))
		if err != nil {
			return picture.File{}, err
		}
		widget.Theme = app.Theme
		file, err := widget.Picture(ctx, env, animated)
		file.Slide = slide
		return file, err
	}
}

// fileName says which position a picture shows, as in n-queens-5-step-78. It has no extension.
func (d *Dialog) fileName(app Subject) string {
	subject := d.subject(app)
	name, keys := d.baseName(app), link.ReadQuietly(subject.Keys().String())
	switch _, isSolution := subject.Feature.(*gallery.State); {
	case d.Loop:
		return fmt.Sprintf("%s-steps-%d-%d", name, d.From, d.To)
	case isSolution:
		return name + "-solution-" + cmp.Or(keys.Value("solution"), "1")
	case subject.Plays || keys.Value("step") != "":
		name += "-step-" + cmp.Or(keys.Value("step"), "0")
	}
	if line := keys.Value("line"); line != "" {
		name += "-line-" + line
	}
	return name
}

// baseName says which search a picture shows.
func (d *Dialog) baseName(app Subject) string {
	subject := d.subject(app)
	keys := link.ReadQuietly(subject.Keys().String())
	name, search := fmt.Sprint("n-queens-", subject.Board().Scene.N), keys.Value("mistake")
	if _, isStrategy := subject.Feature.(*strategies.State); isStrategy {
		search = cmp.Or(strings.ReplaceAll(keys.Value("strategy"), ",", "-"), "race")
	}
	return strings.TrimSuffix(name+"-"+search, "-")
}

func (a Export) deliver(env Env, name string, draw func() (Drawing, bool)) (outcome string) {
	if a.PNG && a.Copy {
		return task.Copied("The picture", env.CopyPNG(draw))
	}
	drawn, ok := draw()
	switch {
	case !ok:
		return ""
	case a.Copy:
		return task.Copied("The SVG", env.Copy(drawn.SVG))
	case a.PNG:
		return task.Saved(name+".png", env.SavePNG(name+".png", drawn))
	}
	return task.Saved(name+".svg", env.Save(name+".svg", drawn.SVG))
}

// A drawing is what the tab on show needs for some keys: the picture, or the element's still. It is being drawn for as long as it has a run.
type drawing struct {
	way   Way
	keys  string
	slide bool
	run   int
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

// Still returns the HTML that stands in the element, or "" if there is none or it is not drawn yet.
func (d *Dialog) Still() string {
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
	if d.Way == AsLink || d.Way == AsFigure && !d.WithStill && !app.IsDiagram() || !app.HasPicture() {
		d.drawing = drawing{}
	} else if keys := d.WidgetKeys(app).String(); keys != d.drawing.keys || d.Way != d.drawing.way || d.Slide != d.drawing.slide {
		d.drawing = drawing{way: d.Way, keys: keys, slide: d.Slide, run: fx.NewRun()}
	}
	if waiting := d.waiting; waiting != nil {
		d.waiting = nil
		d.Update(waiting, app, fx)
	}
}

// Tasks wait for the app's jump to end, so as not to make the same jump beside it.
func (d *Dialog) Tasks(app Subject) []task.Task {
	if app.Jumping {
		return nil
	}
	return []task.Task{d.drawingTask(app), d.Packing.task}
}

func (d *Dialog) drawingTask(app Subject) task.Task {
	subject, keys, way, draw := d.subject(app), d.drawing.keys, d.drawing.way, d.pictureOf(app)
	return task.Task{Run: d.drawing.run, Do: func(ctx context.Context, env task.Env, send func(task.Action)) {
		if way == AsPicture {
			if file, err := draw(ctx, env); err != nil {
				send(drawn{problem: sentence(err)})
			} else {
				send(drawn{markup: file.SVG()})
			}
		} else if widget, err := subject.WidgetAt(keys).After(ctx, env, timeline.Play(false)); err == nil {
			widget.Theme = link.ReadQuietly(keys).Value("theme") // With no such key, a still follows the page that it is pasted into.
			send(drawn{markup: widget.Still()})
		}
	}}
}
