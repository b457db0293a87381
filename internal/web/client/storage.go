//go:build js

package main

const prefsKey = "nqueens:prefs"

// Storage may be blocked or full. The app then works on, and remembers less.

func load(key string) (value string) {
	_ = try(func() {
		if item := glue.Get("storage").Call("getItem", key); item.Truthy() {
			value = item.String()
		}
	})
	return value
}

func store(key, value string) {
	_ = try(func() { glue.Get("storage").Call("setItem", key, value) })
}
