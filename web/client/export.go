//go:build js

package main

import (
	"encoding/base64"
	"errors"
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
)

// This file hands text and pictures to the user, through the clipboard or as files.

func (*browser) Copy(text string) error {
	_, err := await(func() js.Value { return navigator.Get("clipboard").Call("writeText", text) })
	if err != nil {
		return copyByCommand(text)
	}
	return nil
}

// copyByCommand works where the clipboard is missing or forbidden: over plain HTTP, and in some frames.
func copyByCommand(text string) error {
	focused, box := document.Get("activeElement"), document.Call("createElement", "textarea")
	box.Set("className", "unseen")
	box.Set("readOnly", true) // No keyboard comes up on a phone.
	box.Set("value", text)
	parent := document.Call("querySelector", "dialog[open]") // An open dialog makes the rest of the page inert.
	if !parent.Truthy() {
		parent = document.Get("body")
	}
	inPlace := map[string]any{"preventScroll": true}
	parent.Call("append", box)
	box.Call("focus", inPlace)
	box.Call("select")
	copied := document.Call("execCommand", "copy").Bool()
	box.Call("remove")
	focused.Call("focus", inPlace)
	if !copied {
		return errors.New("the command to copy was refused")
	}
	return nil
}

func (*browser) CopyPNG(draw func() (svg string, ok bool)) error {
	var resolve, reject, written js.Value
	executor := callback(func(args []js.Value) { resolve, reject = args[0], args[1] })
	defer executor.Release()
	item := map[string]any{"image/png": window.Get("Promise").New(executor)}
	err := try(func() {
		written = navigator.Get("clipboard").Call("write", []any{window.Get("ClipboardItem").New(item)})
	})
	if err != nil {
		return err
	}
	go func() {
		svg, ok := draw()
		png, err := rasterise(svg)
		if ok && err == nil {
			resolve.Invoke(png)
		} else {
			reject.Invoke()
		}
	}()
	_, err = await(func() js.Value { return written })
	return err
}

func (*browser) Save(name, text string) error {
	return download(name, window.Get("Blob").New([]any{blobPart([]byte(text))}, map[string]any{"type": "application/octet-stream"}))
}

func (*browser) SavePNG(name, svg string) error {
	png, err := rasterise(svg)
	if err != nil {
		return err
	}
	return download(name, png)
}

func download(name string, blob js.Value) error {
	err := try(func() {
		anchor, address := document.Call("createElement", "a"), window.Get("URL").Call("createObjectURL", blob)
		anchor.Set("href", address)
		anchor.Set("download", name)
		anchor.Call("click")
		time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) })
	})
	if err == nil && inFrame() {
		return task.ErrUnconfirmed
	}
	return err
}

// rasterise returns a PNG that is sharp on a slide.
func rasterise(svg string) (js.Value, error) {
	const scale = 3
	image := window.Get("Image").New()
	image.Set("src", "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(svg)))
	if _, err := await(func() js.Value { return image.Call("decode") }); err != nil {
		return js.Undefined(), err
	}
	return await(func() js.Value {
		width, height := scale*image.Get("width").Int(), scale*image.Get("height").Int()
		canvas := window.Get("OffscreenCanvas").New(width, height)
		canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
		return canvas.Call("convertToBlob")
	})
}
