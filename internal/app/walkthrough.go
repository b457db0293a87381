package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/internal/app/lesson"
	"github.com/nqueens/nqueens/solver"
)

var paneTitles = map[lesson.Pane]string{
	lesson.SizePane: "Size", lesson.BoardPane: "Board", lesson.CaptionPane: "Caption", lesson.ControlsPane: "Controls",
	lesson.SolutionsPane: "Solutions", lesson.SetsPane: "Sets", lesson.CodePane: "Code", lesson.TreePane: "Search tree",
	lesson.TablePane: "Dry run", lesson.CostPane: "Cost",
	lesson.IntroPane: "New to this puzzle? Start here", lesson.KeysPane: "Keyboard shortcuts",
}

func walkthrough(s *lesson.State, colours Colours) app.UI {
	shown := func(pane lesson.Pane, draw func(*lesson.State) app.UI) app.UI {
		if !s.Shows(pane) {
			return nil
		}
		return draw(s)
	}
	return el("div", "walk",
		el("div", "stage",
			shown(lesson.SizePane, sizeControl),
			shown(lesson.BoardPane, func(s *lesson.State) app.UI { return board(s.Scene(), "") }),
			shown(lesson.CaptionPane, func(s *lesson.State) app.UI { return caption(s.Caption(), s.Readable()) }),
			shown(lesson.ControlsPane, transport),
		).Attr("tabindex", -1),
		shown(lesson.SolutionsPane, foundList),
		el("div", "panes",
			fold(s, lesson.IntroPane, func(*lesson.State) app.UI { return &intro{} }),
			fold(s, lesson.SetsPane, setsPane),
			fold(s, lesson.CodePane, func(s *lesson.State) app.UI { return codePane(s, colours) }),
			fold(s, lesson.TreePane, treePane),
			fold(s, lesson.TablePane, dryRunPane),
			fold(s, lesson.CostPane, costPane),
			fold(s, lesson.KeysPane, func(s *lesson.State) app.UI { return &shortcutList{Off: s.Prefs.ShortcutsOff} }),
		),
	)
}

// fold is a card with a heading that opens and closes it. A closed pane is not
// drawn. In a widget the author has chosen, so nothing folds.
func fold(s *lesson.State, pane lesson.Pane, draw func(*lesson.State) app.UI) app.UI {
	var body app.UI
	if s.Shows(pane) {
		body = draw(s)
	}
	title := paneTitles[pane]
	heading := text(title)
	if !s.Widget.On {
		heading = button("fold", lesson.Fold(pane), icon("fold"), heading).Attr("aria-expanded", body != nil)
	} else if body == nil {
		return nil
	}
	return el("section", "card", el("h2", "", heading), body).Attr("data-pane", string(pane)).Attr("aria-label", title).Attr("tabindex", -1)
}

func sizeControl(s *lesson.State) app.UI {
	size := "n = " + lesson.Number(s.N)
	return el("div", "size",
		el("strong", "", text(size)),
		usable(iconButton("Smaller board", "minus", lesson.Grow(-1)), s.N > 1),
		slider("Board size", 1, int64(s.N), solver.MaxN, size, nil, func(n int64) lesson.Action { return lesson.SetSize(n) }),
		usable(iconButton("Larger board", "plus", lesson.Grow(1)), s.N < solver.MaxN),
	)
}

func caption(sentence lesson.Text, announce bool) app.UI {
	live := "off"
	if announce {
		live = "polite"
	}
	return el("p", "caption", spans(sentence)...).Attr("aria-live", live).Attr("aria-atomic", true)
}
