package lesson_test

import (
	"errors"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

var (
	onlyTheApp = lesson.Stored{App: true, Missing: [][]language.Language{{language.JavaScript}, {language.Python}, {language.C, language.CPP}}}
	keepPython = lesson.KeepOffline(language.Python)
)

func TestOnePressStoresALanguageInAnyView(t *testing.T) {
	l := learner.Open("").Do(onlyTheApp, keepPython, lesson.Open("view=solutions")).Settle()
	expect.Same(t, []any{l.Offline.Stored.Lacks(language.Python), l.Offline.Storing(), l.Toast()}, []any{false, false, ""})
}

func TestWhatCouldNotBeStoredIsNotClaimed(t *testing.T) {
	offline, full := learner.Open(""), learner.NewProfile().Visit("")
	offline.Browser.Fault, full.Tab.DeviceIsFull = errors.New("download"), true
	for l, why := range map[*learner.Learner]string{offline: "Check your connection", full: "blocked or full"} {
		l.Do(onlyTheApp, keepPython)
		l.Finish(l.Tasks()[len(l.Tasks())-1]) // The download is listed after the request to persist.
		expect.Says(t, l.Toast(), why)
		expect.Same(t, []any{l.Offline.Stored.Lacks(language.Python), l.Offline.Storing()}, []any{true, false})
	}
}

func TestTheBrowserIsAskedToPersistOnlyWhenTheUserChoosesToKeep(t *testing.T) {
	expect.Same(t, learner.Open("view=code").Do(onlyTheApp, lesson.Installable(true)).Settle().Browser.AskedToPersist, 0)
	for _, press := range []task.Action{keepPython, lesson.Install{}, lesson.AskToPersist{}} {
		expect.Same(t, learner.Open("").Do(press).Settle().Browser.AskedToPersist, 1)
	}
	l := learner.NewProfile().Visit("")
	l.Tab.DeviceIsFull = true
	expect.Says(t, l.Do(lesson.AskToPersist{}).Toast(), "said no")
}

func TestAnUpdateWaitsForTheEndOfALecture(t *testing.T) {
	l := learner.Open("").Do(lesson.SetPresent(true), lesson.OfferUpdate(true))
	expect.Same(t, l.OffersUpdate(), false)
	expect.Same(t, l.Do(lesson.SetPresent(false)).OffersUpdate(), true)
}
