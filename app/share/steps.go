package share

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
)

// This file exports the steps of a loop as one file, which a worker packs.

// Steps are the pictures for one file: a GIF that plays them, or else a zip of PNGs.
type Steps struct {
	Name     string
	GIF      bool
	Drawings iter.Seq[Drawing]
	// Names has a name for each PNG.
	Names []string
	// FrameTime is how long each picture of a GIF shows. The last stays for Rest more.
	FrameTime, Rest time.Duration
}

// The actions of the export.
type (
	ExportSteps struct{ GIF bool }
	CancelSteps struct{}

	packedSoFar float64
	packed      struct{ outcome string }
)

// Packing is an export that is under way, if it has a name. Closing the dialog cancels it.
type Packing struct {
	Name string
	// Done is the share of the work that is done, from 0 to 1.
	Done float64

	task task.Task
}

func (d *Dialog) exportSteps(a ExportSteps, app Subject, fx *task.Effects) {
	draw, base, name := d.pictureOf(app), d.baseName(app), d.fileName(app)+".zip"
	if a.GIF {
		name = d.fileName(app) + ".gif"
	}
	d.Packing = Packing{Name: name, task: task.Needing(fx.NewRun(), func(ctx context.Context, env Env, send func(task.Action)) {
		file, err := draw(ctx, env)
		if err != nil {
			send(packed{sentence(err)})
			return
		}
		steps := Steps{Name: name, GIF: a.GIF, FrameTime: file.FrameTime, Rest: file.Rest}
		// Leading zeros keep the files in order for a program that sorts them by name.
		digits := len(fmt.Sprint(file.First + int64(len(file.Frames)-1)))
		for i := range file.Frames {
			steps.Names = append(steps.Names, fmt.Sprintf("%s-step-%0*d.png", base, digits, file.First+int64(i)))
		}
		scale := file.Scale()
		if a.GIF {
			scale /= 1.5 // A slide program may refuse a large GIF, and it takes long to make.
		}
		steps.Drawings = func(yield func(Drawing) bool) {
			for svg := range file.EachSVG() {
				if !yield(Drawing{SVG: svg, Scale: scale}) {
					return
				}
			}
		}
		if err := env.SaveSteps(ctx, steps, func(share float64) { send(packedSoFar(share)) }); err != nil {
			send(packed{task.Failure(err)})
		} else {
			send(packed{task.Saved(name, nil)})
		}
	})}
}
