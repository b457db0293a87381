package lesson_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestPresent(t *testing.T) {
	expect.Same(t, learner.Open("").Shortcut("PageDown"), nil)
	for _, link := range []string{"n=5&present=true", "view=strategies&n=6&present=true"} {
		l := learner.Open(link)
		expect.Same(t, l.Link(), link)
		expect.Same(t, l.Do(l.Shortcut("PageDown"), l.Shortcut("PageDown")).Settle().Do(l.Shortcut("PageUp")).Settle().Step(), 1)
		expect.Same(t, l.Do(l.Shortcut("Escape")).Present, false)
	}
	l := learner.Open("present").Do(layout.Switch(layout.Tree))
	expect.Same(t, []bool{l.Layout().Shows(layout.Code), l.Layout().Shows(layout.Tree), l.Layout().Shows(layout.Board)}, []bool{false, true, true})
}

func TestPlayLeavesAViewWithoutControlsAlone(t *testing.T) {
	l := learner.Embed("view=solutions&step=78").Do(lesson.Call{1, timeline.Play(true)})
	expect.Same(t, []any{l.Step(), l.Timeline().Playback().Playing()}, []any{int64(78), false})
}

func TestKeysDoNotChangeASizeThatIsNotOnShow(t *testing.T) {
	for link, changes := range map[string]bool{"view=strategies": true, "view=strategies&n=4&zoom": false, "view=code": false} {
		expect.Same(t, learner.Open(link).Shortcut("+") != nil, changes)
	}
}
