package task

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
)

// Store has a key changed as soon as this update is over.
func (fx *Effects) Store(key store.Key, change store.Change) {
	fx.Writes = append(slices.Clip(fx.Writes), store.Write{Key: key, Change: change})
}

// Unsaved reports whether the browser refused the latest write to any of some keys.
func (fx *Effects) Unsaved(keys ...store.Key) bool {
	return slices.ContainsFunc(keys, func(key store.Key) bool { return slices.Contains(fx.unsaved, key) })
}

// Unkept warns that some work will be lost, or returns "" if the browser has stored it.
// The work is one that is stored both under a device's key and under its [store.Key.InTab].
func (fx *Effects) Unkept(work string, key store.Key) string {
	switch {
	case !fx.Unsaved(key):
		return ""
	case fx.Unsaved(key.InTab()):
		return LostAtReload(work)
	}
	return refusedSo + "closing this tab will lose " + work + "."
}

// LostAtReload says that some work is stored nowhere.
func LostAtReload(work string) string { return refusedSo + "a reload will not keep " + work + "." }

const refusedSo = "The browser’s storage is blocked or full, so "

func (fx *Effects) noteStatus(status store.WriteStatus) {
	fx.unsaved = slices.DeleteFunc(slices.Clone(fx.unsaved), func(key store.Key) bool { return key == status.Key })
	if status.Refused {
		fx.unsaved = append(fx.unsaved, status.Key)
	}
}
