package app

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver/trace"
)

func render(s lesson.State) string {
	return app.HTMLString(&page{state: s, colours: listing.ID.Source})
}

func TestEveryViewInTheTableIsDrawn(t *testing.T) {
	for _, view := range lesson.Views() {
		s := lesson.Update(lesson.New(lesson.DefaultPrefs(true)), lesson.Open("view="+view))
		if drawings[view].draw == nil || !strings.Contains(render(s), "<section") {
			t.Errorf("%s has no drawing", view)
		}
	}
}

func TestEveryPaneInTheTableIsDrawn(t *testing.T) {
	all := layout.ForWidgets()
	whole := render(lesson.NewWidget("panes="+link.List(all), true))
	for _, pane := range all {
		without := render(lesson.NewWidget("panes="+link.List(layout.Toggled(all, pane)), true))
		if len(without) >= len(whole) {
			t.Errorf("%s adds nothing to a widget", pane)
		}
	}
}

func TestEveryMistakeIsDrawnToItsEndOnEveryBoard(t *testing.T) {
	for _, mistake := range trace.Mistakes() {
		for n := 1; n <= 5; n++ {
			s := lesson.NewWidget(fmt.Sprintf("n=%d&mistake=%s&line=1&panes=%s", n, mistake, link.List(layout.ForWidgets())), true)
			for _, move := range []task.Action{timeline.Forward, timeline.End, timeline.Back, timeline.StepOut} {
				if s = lesson.Update(s, move); !strings.Contains(render(s), "Search tree") {
					t.Errorf("%s at n = %d has no tree after %v", mistake, n, move)
				}
			}
		}
	}
}

func TestASolutionCannotBeCopiedUntilItIsFound(t *testing.T) {
	dimmed := regexp.MustCompile(`aria-disabled[^<]*Copy this solution`)
	for n, want := range map[int]bool{4: false, 32: true} {
		s := lesson.Update(lesson.New(lesson.DefaultPrefs(true)), lesson.Open(fmt.Sprint("view=solutions&n=", n)))
		if got := dimmed.MatchString(render(s)); got != want {
			t.Errorf("at n = %d the button is dimmed: %v, want %v", n, got, want)
		}
	}
}
