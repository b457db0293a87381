package store

import "encoding/json"

func Encode(data any) string {
	encoded, _ := json.Marshal(data) // Strings, numbers, lists and maps cannot fail.
	return string(encoded)
}

// Decode reads JSON. If the text is empty or damaged, it returns the zero T and false.
func Decode[T any](text string) (data T, ok bool) {
	if json.Unmarshal([]byte(text), &data) != nil {
		return *new(T), false
	}
	return data, true
}

// LaterThan reports whether a JSON object's field "version" is past a number. Some
// keys have no version in their name, and must not be overwritten once a later release has stored them.
func LaterThan(version int, text string) bool {
	header, _ := Decode[struct{ Version int }](text)
	return header.Version > version
}

// Edit is the change that edits stored JSON. What is missing or damaged counts as the zero T.
func Edit[T any](edit func(T) T) Change {
	return func(stored string) string {
		data, _ := Decode[T](stored)
		return Encode(edit(data))
	}
}

// longestRecent keeps a list of recent work to some kilobytes.
const longestRecent = 100

// PutFirst returns a list of recent work that starts with an item, and no longer has those
// that the item supersedes. Tabs that each put their own work first lose none of the others'.
func PutFirst[T comparable](list []T, item T, superseded func(T) bool) []T {
	recent := []T{item}
	for _, other := range list {
		if other != item && !superseded(other) && len(recent) < longestRecent {
			recent = append(recent, other)
		}
	}
	return recent
}

// LoadRecent updates a list of recent work from a stored value. The device's value replaces the list.
// The tab's own work is put first, if it is worth keeping, since another tab may have dropped it from the list.
func LoadRecent[T comparable](list []T, value Value, worthKeeping func(T) bool) []T {
	stored, _ := Decode[[]T](value.Text)
	switch {
	case value.Key.Scope == Device:
		return stored
	case len(stored) > 0 && worthKeeping(stored[0]):
		return PutFirst(list, stored[0], func(T) bool { return false })
	}
	return list
}
