package task

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/nqueens/nqueens/app/effect/store"
)

// Effects is the part of the state that every feature's update may write to.
type Effects struct {
	// Toast is a few words that show for a few seconds.
	Toast string
	// Notices say what was wrong with a link, until they are dismissed.
	Notices []string
	// Events is what the latest action has to tell a widget's host.
	Events []Event
	// Writes is what the latest action has to store.
	Writes []store.Write

	lastRun, toastRun int
	requests          []Task
	followUps         []Action
	unsaved           []store.Key
	random            rand.PCG
}

// An Event is what the element <n-queens> dispatches.
type Event struct {
	Name   string `json:"name"`
	Detail any    `json:"detail"`
	// Call, unless it is 0, is the number of the method call whose promise resolves with the detail.
	Call int `json:"call,omitempty"`
}

// NewRun returns a number for a task, which no other has had.
func (fx *Effects) NewRun() int {
	fx.lastRun++
	return fx.lastRun
}

// Random returns the state's own source of chance, so that updates stay repeatable.
func (fx *Effects) Random() *rand.Rand { return rand.New(&fx.random) }

// ShowToast replaces the toast, and starts its timer again.
func (fx *Effects) ShowToast(words string) { fx.Toast, fx.toastRun = words, fx.NewRun() }

// AddNotice adds to the notices, unless it is among them.
func (fx *Effects) AddNotice(notice string) {
	if !slices.Contains(fx.Notices, notice) {
		fx.Notices = append(slices.Clip(fx.Notices), notice)
	}
}

// Emit tells a widget's host something.
func (fx *Effects) Emit(name string, detail any) { fx.Answer(0, name, detail) }

// Answer is [Effects.Emit] for an event that one of the host's calls waits for.
func (fx *Effects) Answer(call int, name string, detail any) {
	fx.Events = append(slices.Clip(fx.Events), Event{name, detail, call})
}

// Then has more actions applied within this update. It is how a feature changes
// what it does not own, such as the board's size.
func (fx *Effects) Then(actions ...Action) { fx.followUps = slices.Concat(fx.followUps, actions) }

// TakeFollowUps returns the actions given to [Effects.Then], and forgets them.
func (fx *Effects) TakeFollowUps() []Action {
	actions := fx.followUps
	fx.followUps = nil
	return actions
}

const toastShownFor = 4 * time.Second

// Tasks returns the requests to the browser, and the timer of the toast.
func (fx *Effects) Tasks() []Task {
	return append(slices.Clone(fx.requests), After(fx.toastRun, toastShownFor, hideToast{}))
}

// The actions on [Effects].
type (
	ShowToast      string
	DismissNotices struct{}
	// Seed starts the state's random choices.
	Seed uint64

	hideToast struct{}
)

func (fx *Effects) Update(action Action) (taken bool) {
	switch a := action.(type) {
	case ShowToast:
		fx.ShowToast(string(a))
	case hideToast:
		fx.Toast, fx.toastRun = "", 0
	case DismissNotices:
		fx.Notices = nil
	case Seed:
		fx.random.Seed(uint64(a), 0)
	case store.WriteStatus:
		fx.noteStatus(a)
	case requestDone:
		fx.finishRequest(a)
	default:
		return false
	}
	return true
}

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
