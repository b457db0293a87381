package lesson

import (
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/diagram"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// Shortcut returns the action of a key, or nil. A key stands for a button, and works only where that is on show.
func (s *State) Shortcut(key string) task.Action {
	if action := s.presenterKey(key); action != nil {
		return action
	}
	shown := s.Layout()
	if s.Prefs.ShortcutsOff || !s.View.Plays() || !shown.Shows(layout.Controls) {
		return nil
	}
	canResize := shown.Shows(layout.Size) && !s.View.behaviour().hasOwnSize(s)
	for _, shortcut := range timeline.Shortcuts {
		_, resizes := shortcut.Action.(board.Grow)
		if strings.EqualFold(key, shortcut.Key) && (canResize || !resizes) {
			return shortcut.Action
		}
	}
	return nil
}

// presenterKey returns the action of a key in Present. A lecturer's clicker sends PageUp and PageDown, which elsewhere scroll.
func (s *State) presenterKey(key string) task.Action {
	switch {
	case !s.Present:
	case key == "PageDown":
		return timeline.Forward
	case key == "PageUp":
		return timeline.Back
	case key == "Escape" && !s.AwaitsJump():
		return SetPresent(false)
	}
	return nil
}

// Chord returns the action of a letter that is pressed with Ctrl or Cmd, or nil.
func (s *State) Chord(letter string, shift bool) task.Action {
	switch {
	case s.View == Board && letter == "z" && !shift:
		return diagram.Undo{}
	case s.View != Practice || s.Practice.InQuiz() || !s.Layout().Shows(layout.Controls):
	case letter == "z" && !shift:
		return placing.Undo{}
	case letter == "z" || letter == "y" && !shift:
		return placing.Redo{}
	}
	return nil
}
