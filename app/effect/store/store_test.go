package store

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
)

// memory is a storage that refuses the text "too long".
type memory map[Key]string

func (m memory) Keys(scope Scope) []Key {
	return slices.DeleteFunc(slices.Collect(maps.Keys(m)), func(key Key) bool { return key.Scope != scope })
}

func (m memory) Get(key Key) string { return m[key] }

func (m memory) Set(key Key, text string) error {
	switch text {
	case "too long":
		return errors.New("full")
	case "":
		delete(m, key)
	default:
		m[key] = text
	}
	return nil
}

var draft = Key{Name: "draft:1"}

func TestAPageOpensWithTheDevicesKeysAndThenItsOwn(t *testing.T) {
	_, values := Open(memory{draft.InTab(): "mine", draft: "latest"})
	expect.Same(t, values, []Value{{draft, "latest", true}, {draft.InTab(), "mine", true}})
}

func TestOnlyAnotherTabsChangesAreNews(t *testing.T) {
	storage := memory{}
	client, _ := Open(storage)
	client.Write([]Write{{draft, Replace("mine")}})
	expect.Same(t, client.News(), nil)

	storage[draft] = "theirs"
	expect.Same(t, client.News(), []Value{{Key: draft, Text: "theirs"}})
	expect.Same(t, client.News(), nil)

	delete(storage, draft)
	expect.Same(t, client.News(), []Value{{Key: draft}})
}

func TestAWriteOverAnotherTabsChangeKeepsItAsNews(t *testing.T) {
	storage := memory{}
	client, _ := Open(storage)
	storage[draft] = "[1]"
	client.Write([]Write{{draft, Edit(func(list []int) []int { return append(list, 2) })}})
	expect.Same(t, client.News(), []Value{{Key: draft, Text: "[1,2]"}})
}

func TestARefusalIsReportedWhenItBeginsAndWhenItEnds(t *testing.T) {
	client, _ := Open(memory{})
	write := func(text string) []WriteStatus { return client.Write([]Write{{draft, Replace(text)}}) }
	expect.Same(t, write("fits"), nil)
	expect.Same(t, write("too long"), []WriteStatus{{draft, true}})
	expect.Same(t, write("too long"), nil)
	expect.Same(t, write("fits again"), []WriteStatus{{draft, false}})
}

func TestARefusedWriteDropsTheTabsOlderTextButNotTheDevices(t *testing.T) {
	storage := memory{draft: "older", draft.InTab(): "older"}
	client, _ := Open(storage)
	client.Write([]Write{{draft, Replace("too long")}, {draft.InTab(), Replace("too long")}})
	expect.Same(t, storage, memory{draft: "older"})
}

func TestDamagedJSONLeavesNothingHalfRead(t *testing.T) {
	list, ok := Decode[[]int](`[1,"two"]`)
	expect.Same(t, list, nil)
	expect.Same(t, ok, false)
	for text, later := range map[string]bool{`{"version":2}`: true, `{"version":1}`: false, `{"version":2`: false, "": false} {
		expect.Same(t, LaterThan(1, text), later)
	}
}

func TestAListOfRecentWork(t *testing.T) {
	odd := func(i int) bool { return i%2 == 1 }
	expect.Same(t, PutFirst([]int{1, 2, 3, 4, 6}, 4, odd), []int{4, 2, 6})
	expect.Same(t, len(PutFirst(make([]int, 500), 1, odd)), longestRecent)

	expect.Same(t, LoadRecent([]int{2}, Value{Key: draft, Text: "[4,6]"}, odd), []int{4, 6})
	expect.Same(t, LoadRecent([]int{2}, Value{Key: draft.InTab(), Text: "[3]"}, odd), []int{3, 2})
	expect.Same(t, LoadRecent([]int{2}, Value{Key: draft.InTab(), Text: "[4]"}, odd), []int{2})
}
