package yourcode

import (
	"context"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
)

// This file keeps the program in the editor. No tab's editor changes under its user,
// and no tab overwrites another's work without keeping it.

// programKey holds the latest [Program] of any tab, which a new tab gets. A reload gets the tab's own.
var programKey = store.Key{Name: "code:1"}

func (d *Draft) save(fx *task.Effects) {
	if other := d.otherTabs; other.mayExistNowhereElse() && other.Source != d.Source {
		d.changeEarlier(withEarlier(EarlierProgram{other, true}), fx)
	}
	d.otherTabs = Program{}
	change := store.Replace(store.Encode(d.Program))
	fx.Store(programKey, change)
	fx.Store(programKey.InTab(), change)
}

func (d *Draft) load(value store.Value) {
	if value.Key == earlierKey {
		earlier, _ := store.Decode[[]EarlierProgram](value.Text)
		d.setEarlier(earlier)
	}
	if value.Key.Name != programKey.Name {
		return
	}
	program, ok := store.Decode[Program](value.Text)
	switch {
	case !ok:
	case !value.AtStart:
		d.otherTabs = program
	default:
		if d.Source != program.Source {
			d.otherTabs = d.Program // This is the device's program, which was loaded before the tab's own.
		}
		d.set(program)
		d.Revision++
	}
}

// Unkept says what will be lost because the browser refuses to store it, if anything.
func (d *Draft) Unkept(fx *task.Effects) string {
	switch {
	case fx.Unsaved(earlierKey):
		work := "your earlier programs"
		if d.mayExistNowhereElse() && fx.Unsaved(programKey) && fx.Unsaved(programKey.InTab()) {
			work = "this program or your earlier ones"
		}
		return task.LostAtReload(work)
	case d.Empty() || d.Linked: // The address holds a program that came in a link.
		return ""
	}
	return fx.Unkept("this program", programKey)
}

// SaveFile offers the program as a file, which outlasts anything that the browser does to its storage.
type SaveFile struct{}

func (SaveFile) apply(s *State, fx *task.Effects) {
	if s.Draft.Empty() {
		return
	}
	name, source := s.Draft.Language().Facts().File, s.Draft.Source
	fx.Request(func(_ context.Context, env task.Env) string { return task.Saved(name, env.Save(name, source)) })
}
