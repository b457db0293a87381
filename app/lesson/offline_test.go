package lesson

import (
	"errors"
	"testing"
)

func (l *learner) deviceIsFull() bool { return l.client != nil && l.storage.deviceIsFull }

func (*learner) Install() {}

func (l *learner) StoreTheRest(func(float64)) (Stored, error) {
	if l.fault != nil || l.deviceIsFull() {
		return AllButPython, l.fault
	}
	return AllStored, nil
}

func (l *learner) Persist() bool {
	l.askedToPersist++
	return !l.deviceIsFull()
}

func TestOnePressStoresTheRestInAnyView(t *testing.T) {
	l := open("").do(AllButRunMyCode, StoreTheRest{}, Open("view=solutions")).settle()
	same(t, []any{l.Offline.Stored, l.Offline.Storing(), l.toast()}, []any{AllStored, false, ""})
}

func TestWhatCouldNotBeStoredIsNotClaimed(t *testing.T) {
	offline, full := open(""), newProfile().visit("")
	offline.fault, full.storage.deviceIsFull = errors.New("download"), true
	for l, why := range map[*learner]string{offline: "Check your connection", full: "blocked or full"} {
		l.do(AllButRunMyCode, StoreTheRest{})
		l.runUntil(l.Offline.task(), func() bool { return false })
		says(t, l.toast(), why)
		same(t, []any{l.Offline.Stored, l.Offline.Storing()}, []any{AllButPython, false})
	}
}

func TestTheBrowserIsAskedToPersistOnlyWhenTheUserChoosesToKeep(t *testing.T) {
	same(t, open("view=code").do(AllButRunMyCode, Installable(true)).settle().askedToPersist, 0)
	for _, press := range []action{StoreTheRest{}, Install{}, AskToPersist{}} {
		same(t, open("").do(press).settle().askedToPersist, 1)
	}
	l := newProfile().visit("")
	l.storage.deviceIsFull = true
	says(t, l.do(AskToPersist{}).toast(), "said no")
}

func TestAnUpdateWaitsForTheEndOfALecture(t *testing.T) {
	l := open("").do(SetPresent(true), OfferUpdate(true))
	same(t, l.OffersUpdate(), false)
	same(t, l.do(SetPresent(false)).OffersUpdate(), true)
}
