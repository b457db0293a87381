package draw

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver"
)

var taskChoices = []ui.Option{
	{Label: "All solutions"}, {Value: "one", Label: "One board"}, {Value: "some", Label: "A few boards"}, {Value: "count", Label: "Only their number"},
}

// taskOptions say what the program was asked for.
func taskOptions(chosen judge.Options) ui.Node {
	if chosen.Task == judge.All {
		chosen.Task = ""
	}
	given := ui.Input("text").Attr("placeholder", "such as r0c2").Attr("data-value", chosen.Given).Attr("maxlength", 400).
		Attr("title", "Squares on which every board must have a queen, such as r0c2,r3c1. Rows and columns count from 0.").
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", "false").
		On("change", func(ctx app.Context, e app.Event) {
			squares := strings.TrimSpace(ui.ValueOf(e))
			ui.Send(ctx, checking.SetOption(func(o *judge.Options) { o.Given = squares }))
		})
	return ui.Group("What the program was asked for",
		ui.Hint("Task"),
		ui.Menu("Task", taskChoices, string(chosen.Task),
			func(v string) task.Action {
				return checking.SetOption(func(o *judge.Options) { o.Task = judge.Task(v) })
			}),
		ui.El("label", "field given", ui.Hint("Given queens"), given),
	)
}

var sizeOptions = func() []ui.Option {
	sizes := []ui.Option{{Label: "Any n"}}
	for n := 1; n <= solver.MaxN; n++ {
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(n), Label: "n = " + strconv.Itoa(n)})
	}
	return sizes
}()

var (
	shapeOptions = []ui.Option{
		{Label: "Any shape"}, {Value: "grid", Label: "Grids"}, {Value: "columns", Label: "Lists of columns"}, {Value: "coordinates", Label: "Coordinates"},
	}
	originOptions = []ui.Option{{Label: "From 0 or 1"}, {Value: "0", Label: "From 0"}, {Value: "1", Label: "From 1"}}
)

func readingOptions(chosen judge.Options) ui.Node {
	size := ""
	if chosen.N != 0 {
		size = strconv.Itoa(chosen.N)
	}
	return ui.Group("How to read it",
		ui.Hint("Read as"),
		ui.Menu("Size", sizeOptions, size, func(v string) task.Action {
			return checking.SetOption(func(o *judge.Options) { o.N, _ = strconv.Atoi(v) })
		}),
		ui.Menu("Shape", shapeOptions, chosen.Shape,
			func(v string) task.Action { return checking.SetOption(func(o *judge.Options) { o.Shape = v }) }),
		ui.Menu("First column", originOptions, chosen.From,
			func(v string) task.Action { return checking.SetOption(func(o *judge.Options) { o.From = v }) }),
	)
}
