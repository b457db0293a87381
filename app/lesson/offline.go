package lesson

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/language"
)

// Offline is what the browser has said about keeping the app.
type Offline struct {
	Stored      Stored
	Persistent  bool
	Installable bool
	// Fraction is how much has been downloaded, while [Offline.Storing].
	Fraction float64

	storing       language.Language
	storeRun      int
	updateOffered bool // a newer release is stored, and waits to be accepted
}

type offlineEnv interface {
	task.Env
	// KeepOffline downloads what "Run my code" needs for a language, and reports what is stored afterwards.
	KeepOffline(ctx context.Context, in language.Language, progress func(fraction float64)) (Stored, error)
	// Persist asks the browser never to delete the site's storage by itself, and reports whether it agrees.
	Persist() bool
	// Install shows the browser's prompt to install the app.
	Install()
	// ReloadWithUpdate reloads the page at a link, in the newest release.
	ReloadWithUpdate(link string)
}

// Stored says how much of the site would work offline. It is also the action that reports this.
type Stored struct {
	// App says that all but "Run my code" would, and Editor that so would the part of that which every language needs.
	App, Editor bool
	// Missing are the languages that would not run. They are large, so each is stored only once
	// it is used or asked for. Those in one list come in one download.
	Missing [][]language.Language
}

func (a Stored) apply(s *State) { s.Offline.Stored = a }

// Lacks reports whether a language is among the missing.
func (a Stored) Lacks(in language.Language) bool {
	return slices.Contains(slices.Concat(a.Missing...), in)
}

// KeepOffline downloads what one language needs to work offline.
type KeepOffline language.Language

func (a KeepOffline) apply(s *State) {
	if !s.Offline.Storing() {
		s.Offline.storing, s.Offline.storeRun, s.Offline.Fraction = language.Language(a), s.Effects.NewRun(), 0
		s.askToPersist("", "")
	}
}

// CancelKeeping ends that download.
type CancelKeeping struct{}

func (CancelKeeping) apply(s *State) { s.Offline.storeRun = 0 }

func (o Offline) Storing() bool { return o.storeRun != 0 }

func (o Offline) task() task.Task {
	return task.Needing(o.storeRun, func(ctx context.Context, env offlineEnv, send func(task.Action)) {
		stored, err := env.KeepOffline(ctx, o.storing, func(fraction float64) { send(storingProgress(fraction)) })
		send(languageStored{stored, err})
	})
}

type storingProgress float64

func (a storingProgress) apply(s *State) { s.Offline.Fraction = float64(a) }

type languageStored struct {
	stored Stored
	err    error
}

func (a languageStored) apply(s *State) {
	s.Offline.storeRun, s.Offline.Stored = 0, a.stored
	switch {
	case a.err != nil:
		s.Effects.ShowToast("The download failed. Check your connection, and try again.")
	case !a.stored.App || a.stored.Lacks(s.Offline.storing):
		s.Effects.ShowToast("The browser did not store the download. Its storage is blocked or full.")
	}
}

// Persistent says whether the browser has agreed not to delete the site's storage by itself.
type Persistent bool

func (a Persistent) apply(s *State) { s.Offline.Persistent = bool(a) }

type AskToPersist struct{}

func (AskToPersist) apply(s *State) {
	s.askToPersist("The browser has agreed.", "The browser has said no. It may agree once the app is installed.")
}

// askToPersist is called only after the user has chosen to keep something, because Firefox shows them a prompt.
func (s *State) askToPersist(yes, no string) {
	s.Effects.Request(func(_ context.Context, env task.Env) string {
		if env.(offlineEnv).Persist() {
			return yes
		}
		return no
	})
}

// Installable says whether the browser offers to install the app.
type Installable bool

func (a Installable) apply(s *State) { s.Offline.Installable = bool(a) }

// Install takes up the browser's offer, which is good for one use.
type Install struct{}

func (Install) apply(s *State) {
	s.Offline.Installable = false
	s.Effects.Request(func(_ context.Context, env task.Env) string {
		env.(offlineEnv).Install()
		env.(offlineEnv).Persist() // A browser is likelier to agree once the app is installed.
		return ""
	})
}

// OfferUpdate shows or puts off the offer of a newer release.
type OfferUpdate bool

func (a OfferUpdate) apply(s *State) { s.Offline.updateOffered = bool(a) }

// OffersUpdate reports whether the offer is on show. The offer pushes the page down, so it is hidden in Present.
func (s *State) OffersUpdate() bool { return s.Offline.updateOffered && !s.Present }

// AcceptUpdate opens the same place in the newer release.
type AcceptUpdate struct{}

func (AcceptUpdate) apply(s *State) {
	s.Timeline().Playback().Pause()
	link := s.Link()
	s.Effects.Request(func(_ context.Context, env task.Env) string {
		env.(offlineEnv).ReloadWithUpdate(link)
		return "Updating…"
	})
}
