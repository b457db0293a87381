//go:build js

package main

import "strconv"

const prefsKey = "nqueens:prefs"

func countKey(n int) string { return "nqueens:count:" + strconv.Itoa(n) }

// Storage may be blocked or full. The app then works on, and remembers less.

func load(key string) (value string) {
	_ = try(func() {
		if item := glue.Get("storage").Call("getItem", key); item.Truthy() {
			value = item.String()
		}
	})
	return value
}

// store removes the key if the value is empty.
func store(key, value string) {
	method := "setItem"
	if value == "" {
		method = "removeItem"
	}
	_ = try(func() { glue.Get("storage").Call(method, key, value) })
}
