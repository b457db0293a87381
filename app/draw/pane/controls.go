package pane

import (
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// Controls is a timeline's slider and the buttons that move along it, and for a program those that step by
// line. extra is a view's own button or link, and may be nil.
func (p Page) Controls(t timeline.Timeline, extra ui.Node) ui.Node {
	var lines ui.Node
	_, isProgram := t.(timeline.Program)
	if isProgram && (p.Shows(layout.Code) || p.Shows(layout.Stack) || t.Playback().ByLine) {
		line, count := timeline.LineOf(t)
		lines = ui.Cached(lineControls{t.Playback().ByLine, timeline.Can(t, timeline.StepOver), line, count})
	}
	return controls(t, timelineSlider(t.Playback(), t.Position(), p.Index), extra, lines)
}

// ControlsOrWait is the controls of a timeline that has no index. While it waits for
// work of its own, wait stands in place of the slider.
func ControlsOrWait(t timeline.Timeline, wait ui.Node) ui.Node {
	if wait == nil {
		wait = timelineSlider(t.Playback(), t.Position(), &search.Index{})
	}
	return controls(t, wait, nil, nil)
}

func controls(t timeline.Timeline, slider, extra, lines ui.Node) ui.Node {
	player := t.Playback()
	return ui.El("div", "controls",
		ui.El("div", "timeline", slider),
		ui.Cached(moves{timeline.Possible(t), PlayOrPause(player)}),
		ui.El("div", "status", ui.Cached(speedMenu{player.Speed, player.Accelerating}), ui.El("span", "", extra), ui.El("span", "counter", ui.Text(t.Position().Counter()))),
		lines,
	).Attr("role", "group").Attr("aria-label", "Search controls").Attr("tabindex", -1)
}

type lineControls struct {
	byLine, canGoOn bool
	line, lines     int
}

func (c lineControls) Draw() ui.Node {
	box := ui.Checkbox("Line by line", c.byLine, timeline.SetByLine(!c.byLine))
	if !c.byLine {
		return ui.El("div", "lines", box)
	}
	place := ""
	if c.lines > 0 {
		place = words.Number(c.line) + " of " + words.Number(c.lines)
	}
	return ui.El("div", "lines", box,
		ui.Hint(place).Attr("title", "Which of this step’s lines"),
		ui.Usable(ui.Repeatable(ui.TextButton("Step over", timeline.StepOver)), c.canGoOn).Attr("title", "Go to the next line, and run any call to its end"),
		ui.Usable(ui.Repeatable(ui.TextButton("Step out", timeline.StepOut)), c.canGoOn).Attr("title", "Run this call to its end"))
}

type moves struct {
	can  [timeline.CancelJump + 1]bool
	play string
}

func (m moves) Draw() ui.Node {
	move := func(name, glyph string, move timeline.Move) ui.Element {
		return ui.Usable(ui.IconButton(name, glyph, move), m.can[move])
	}
	return ui.El("div", "moves",
		move("Restart", "start", timeline.Restart).Class("jump"),
		move("Previous solution", "previous", timeline.PreviousSolution).Class("jump"),
		move("Step back", "back", timeline.Back),
		ui.Button("primary", timeline.TogglePlay{}, ui.Text(m.play)),
		move("Step forward", "forward", timeline.Forward),
		move("Next solution", "next", timeline.NextSolution).Class("jump"),
		move("Go to the end", "end", timeline.End).Class("jump"),
	)
}

func PlayOrPause(player *timeline.Player) string {
	if player.Playing() {
		return "Pause"
	}
	return "Play"
}

func timelineSlider(player *timeline.Player, at timeline.Position, index *search.Index) ui.Node {
	if jump := at.Jump; jump.UnderWay {
		if index.Busy() {
			jump.Fraction = max(jump.Fraction, index.Fraction) // The jump also ends as soon as the index is built.
		}
		status := "Step " + words.Number(jump.Reached)
		if jump.MayNotEnd {
			status = "This may never end. " + status
		}
		return ui.Busy(ui.Progress("Long jump", jump.Fraction), ui.TextIn("span", status), ui.TextButton("Cancel", timeline.CancelJump))
	}
	if indexing := IndexProgress(index); indexing != nil {
		return indexing
	}
	last := min(at.Last, player.To)
	if last == timeline.NoEnd {
		return ui.Para("hint", "Too many steps for a slider. Use the buttons.")
	}
	marks := ui.Cached(solutionMarks{at.Marks, at.FalseMarks, player.From, last})
	return ui.Slider("Timeline", player.From, at.Step, last, at.Counter(), marks, func(k int64) task.Action { return timeline.ToStep(k) })
}

// IndexProgress shows the index that a board of 13 to 16 waits for. It is nil if there is no wait.
func IndexProgress(index *search.Index) ui.Node {
	switch {
	case index.Busy():
		return ui.Busy(ui.Hint("Counting all the steps"), ui.Progress("Counting all the steps", index.Fraction))
	case index.Failure != "":
		return ui.Busy(ui.Hint("The steps could not be counted.").Attr("title", index.Failure),
			ui.TextButton("Try again", search.RetryIndex{}))
	}
	return nil
}

type solutionMarks struct {
	Steps, False []int64
	From, To     int64
}

func (m solutionMarks) Draw() ui.Node {
	var marks []ui.Node
	add := func(steps []int64, part, outline string) {
		for _, step := range steps {
			if m.From <= step && step <= m.To {
				marks = append(marks, ui.SVG("svg", "x", ui.Percent(m.From, step, m.To)).Body(ui.SVG("path", "data-part", part, "d", outline)))
			}
		}
	}
	add(m.False, "false-board", "M-4-4 4 4M4-4-4 4")
	add(m.Steps, "solution", "M-6 0 0-6 6 0 0 6z")
	return ui.SVG("g").Body(marks...)
}

type speedMenu struct {
	speed        int
	accelerating bool
}

func (m speedMenu) Draw() ui.Node {
	const accelerating = "accelerating"
	speeds := append(slices.Clone(timeline.Speeds), m.speed)
	slices.Sort(speeds)
	var choices []ui.Option
	for _, speed := range slices.Compact(speeds) {
		label := words.Number(speed) + " per second"
		if speed == timeline.MaxSpeed {
			label = "Fastest"
		}
		choices = append(choices, ui.Option{Value: strconv.Itoa(speed), Label: label})
	}
	chosen := strconv.Itoa(m.speed)
	if m.accelerating {
		chosen, choices = accelerating, append(choices, ui.Option{Value: accelerating, Label: "Getting faster"})
	}
	return ui.Menu("Speed", choices, chosen, func(value string) task.Action {
		if speed, err := strconv.Atoi(value); err == nil {
			return timeline.SetSpeed(speed)
		}
		return timeline.Accelerate{}
	})
}
