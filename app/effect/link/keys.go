package link

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// Keys are a link that is being written.
type Keys []Key

type Key struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Add adds a key, unless its value is the default, which goes without saying.
func (k *Keys) Add(name string, value, byDefault any) {
	if text := fmt.Sprint(value); text != fmt.Sprint(byDefault) {
		*k = append(*k, Key{name, text})
	}
}

// AddAfter is [Keys.Add], with the new key right behind another.
func (k *Keys) AddAfter(other, name string, value, byDefault any) {
	var added Keys
	added.Add(name, value, byDefault)
	*k = slices.Insert(*k, 1+slices.IndexFunc(*k, func(key Key) bool { return key.Name == other }), added...)
}

func (k *Keys) Has(name string) bool {
	return slices.ContainsFunc(*k, func(key Key) bool { return key.Name == name })
}

func (k *Keys) Remove(names ...string) {
	*k = slices.DeleteFunc(*k, func(key Key) bool { return slices.Contains(names, key.Name) })
}

// readable undoes the escapes that a fragment does not need. A space cannot be +, which stands for itself in "r + c".
var readable = strings.NewReplacer("+", "%20", "%2C", ",", "%3A", ":")

// String returns the link's fragment, without its #.
func (k Keys) String() string {
	pairs := make([]string, len(k))
	for i, key := range k {
		pairs[i] = key.Name + "=" + readable.Replace(url.QueryEscape(key.Value))
	}
	return strings.Join(pairs, "&")
}

// List writes items as one value.
func List[T ~string](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = string(item)
	}
	return strings.Join(texts, ",")
}
