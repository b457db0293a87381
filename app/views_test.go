package app_test

import (
	"fmt"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

// Each feature tests what its own drawing shows. These tests hold the shell to the tables of views and panes.

func TestEveryViewInTheTableIsDrawn(t *testing.T) {
	seen := map[string]lesson.View{}
	for _, view := range lesson.Views() {
		page := screen.Of(t, learner.Open("view="+string(view)))
		headings := fmt.Sprint(page.Texts("h2"))
		if other, alike := seen[headings]; alike || len(page.All("h2")) == 0 {
			t.Errorf("%s has no drawing, or has that of %q", view, other)
		}
		seen[headings] = view
	}
}

func TestEveryPaneInTheTableIsDrawn(t *testing.T) {
	amount := func(panes []layout.Pane) int {
		page := screen.Of(t, learner.Embed("panes="+link.List(panes)))
		return len(page.String()) + len(page.All("svg"))
	}
	all := layout.ForWidgets()
	for _, pane := range all {
		if amount(layout.Toggled(all, pane)) >= amount(all) {
			t.Errorf("%s adds neither words nor a picture to a widget", pane)
		}
	}
}
