//go:build js

package main

import (
	"strings"
	"syscall/js"

	"github.com/nqueens/nqueens/app/effect/store"
)

// webStorage is a [store.Storage]. Where storage is blocked, merely naming it throws.
type webStorage struct{}

func storageArea(scope store.Scope) js.Value {
	if scope == store.Tab {
		return window.Get("Reflect").Call("get", window, "sessionStorage") // Go cannot catch what a Get throws.
	}
	return loader.Get("storage")
}

func (webStorage) Keys(scope store.Scope) (keys []store.Key) {
	_ = try(func() {
		names := window.Get("Object").Call("keys", storageArea(scope))
		for i := range names.Length() {
			if name, ours := strings.CutPrefix(names.Index(i).String(), store.Prefix); ours {
				keys = append(keys, store.Key{Scope: scope, Name: name})
			}
		}
	})
	return keys
}

func (webStorage) Get(key store.Key) (text string) {
	_ = try(func() {
		if item := storageArea(key.Scope).Call("getItem", store.Prefix+key.Name); item.Truthy() {
			text = item.String()
		}
	})
	return text
}

func (webStorage) Set(key store.Key, text string) error {
	method := "setItem"
	if text == "" {
		method = "removeItem"
	}
	return try(func() { storageArea(key.Scope).Call(method, store.Prefix+key.Name, text) })
}
