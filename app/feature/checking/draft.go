package checking

import (
	"context"
	"encoding/base64"
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver"
)

// This file keeps the view's work across a reload. The work is lost when its tab is closed.

var (
	// typedKey holds the box's text as it is, not as JSON.
	typedKey = store.Key{Scope: store.Tab, Name: "draft:1"}
	// settingsKey holds [settings], and attachedKey the attachment's bytes in base64.
	// They are apart so that an attachment that does not fit is still known by name.
	settingsKey = store.Key{Scope: store.Tab, Name: "check:1"}
	attachedKey = store.Key{Scope: store.Tab, Name: "attached:1"}
)

// settings is a stored format.
type settings struct {
	Options  judge.Options `json:"options"`
	Answered bool          `json:"answered,omitempty"`
	Name     string        `json:"name,omitempty"`
	Bytes    int           `json:"bytes,omitempty"`
	Aside    bool          `json:"aside,omitempty"`
}

// longestKept limits a stored attachment. Even as base64 in UTF-16, it is well within the 5 MB that browsers give a tab.
const longestKept = 1 << 20

func (s *State) saveTyped(fx *task.Effects) {
	text, _ := s.Typed.Content.(string)
	fx.Store(typedKey, store.Replace(text))
}

func (s *State) saveSettings(fx *task.Effects) {
	stored := ""
	if now := (settings{s.Options, s.answered, s.Attached.Name, s.Attached.Bytes, s.Aside}); now != (settings{}) {
		stored = store.Encode(now)
	}
	fx.Store(settingsKey, store.Replace(stored))
}

// attach drops the stored attachment at once, and stores the new one when it has been read.
func (s *State) attach(output Output, fx *task.Effects) {
	s.Attached, s.Aside, s.readRun = output, false, 0
	fx.Store(attachedKey, store.Replace(""))
	if output.Content != nil && 0 < output.Bytes && output.Bytes <= longestKept {
		s.readRun = fx.NewRun()
	}
}

// KeepTask reads the attachment, so that it can be stored. It should run in every view.
func (s *State) KeepTask() task.Task {
	content := s.Attached.Content
	return task.Needing(s.readRun, func(_ context.Context, env Env, send func(task.Action)) {
		data, _ := env.ReadFile(content) // The verdict reports a file that cannot be read.
		send(attachmentRead(data))
	})
}

type attachmentRead []byte

func (a attachmentRead) apply(s *State, fx *task.Effects) {
	s.readRun = 0
	fx.Store(attachedKey, store.Replace(base64.StdEncoding.EncodeToString(a)))
}

// load reads one stored key. The keys come in any order.
func (s *State) load(value store.Value, fx *task.Effects) {
	switch value.Key {
	case typedKey:
		s.Typed = Output{Content: value.Text, Bytes: len(value.Text)}
		s.Fills++
	case settingsKey:
		stored, _ := store.Decode[settings](value.Text)
		s.Options, s.answered = choosable(stored.Options), stored.Answered
		s.Attached.Name, s.Attached.Bytes, s.Aside = stored.Name, stored.Bytes, stored.Aside
	case attachedKey:
		if data, err := base64.StdEncoding.DecodeString(value.Text); err == nil {
			s.Attached.Content = data
		}
	default:
		return
	}
	s.judgeAfresh(fx)
}

// choosable drops the stored options that the view's menus do not have, since nobody could unset them.
func choosable(stored judge.Options) judge.Options {
	options := judge.Options{
		Shape: oneOf(stored.Shape, judge.Shapes...), From: oneOf(stored.From, "0", "1"), Task: oneOf(stored.Task, judge.Tasks...), Given: stored.Given,
	}
	if 0 < stored.N && stored.N <= solver.MaxN {
		options.N = stored.N
	}
	return options
}

// AttachedIsLost reports whether only the attachment's name has outlasted a reload.
func (s *State) AttachedIsLost() bool { return s.Attached.Bytes > 0 && s.Attached.Content == nil }

// Lost reports whether what should be judged has not outlasted a reload.
func (s *State) Lost() bool { return s.UsesAttached() && s.AttachedIsLost() }

// BoxText is what the box shows. If the attachment is lost, the box is empty, so that its older text is not mistaken for that.
func (s *State) BoxText() string {
	if s.Lost() {
		return ""
	}
	text, _ := s.Typed.Content.(string)
	return text
}

// Unkept says what a reload would lose and why, if anything.
func (s *State) Unkept(fx *task.Effects) string {
	attached := s.Attached.Content != nil
	switch {
	case s.Lost() || s.Empty():
	case fx.Unsaved(settingsKey) || s.Typed.Bytes > 0 && fx.Unsaved(typedKey):
		return task.LostAtReload("this")
	case attached && s.Attached.Bytes > longestKept:
		return "A reload will not keep " + s.Attached.Name + ", which is over 1 MB."
	case attached && fx.Unsaved(attachedKey):
		return task.LostAtReload(s.Attached.Name)
	}
	return ""
}

// oneOf returns a value if it is among the choices, and otherwise "".
func oneOf[T ~string](value T, choices ...T) T {
	if slices.Contains(choices, value) {
		return value
	}
	return ""
}
