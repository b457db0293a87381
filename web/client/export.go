//go:build js

package main

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"slices"
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/web/jobs"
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

func (*browser) CopyPNG(draw func() (share.Drawing, bool)) error {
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
		drawn, ok := draw()
		png, err := rasterise(drawn)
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
	return download(name, newBlob(blobPart([]byte(text))))
}

func newBlob(parts ...any) js.Value {
	return window.Get("Blob").New(parts, map[string]any{"type": "application/octet-stream"})
}

func (*browser) SavePNG(name string, drawn share.Drawing) error {
	png, err := rasterise(drawn)
	if err != nil {
		return err
	}
	return download(name, png)
}

// SaveSteps makes the PNGs here, since no browser draws an SVG in a worker. The page gets its turn at each.
func (b *browser) SaveSteps(ctx context.Context, steps share.Steps, report func(share float64)) error {
	count := len(steps.Names)
	request := jobs.Pictures{Names: steps.Names}
	if steps.GIF {
		request.Times = slices.Repeat([]time.Duration{steps.FrameTime}, count)
		request.Times[count-1] += steps.Rest
	}
	var pictures, pieces []any
	for drawn := range steps.Drawings {
		png, err := rasterise(drawn)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		pictures, request.Bytes = append(pictures, png), append(request.Bytes, png.Get("size").Int())
		report(float64(len(pictures)) / float64(2*count))
	}
	err := b.Pack(ctx, request, newBlob(pictures...), func(piece jobs.Piece) {
		pieces = append(pieces[:piece.Before], newBlob(blobPart(piece.Bytes)))
		go report(float64(count+piece.Before) / float64(2*count)) // A worker's message must not be kept waiting.
	})
	if err != nil {
		return err
	}
	return download(steps.Name, newBlob(pieces...))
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

// rasterise returns the Blob of a PNG.
func rasterise(drawn share.Drawing) (js.Value, error) {
	image := window.Get("Image").New()
	image.Set("src", "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(drawn.SVG)))
	if _, err := await(func() js.Value { return image.Call("decode") }); err != nil {
		return js.Undefined(), err
	}
	return await(func() js.Value {
		width, height := int(drawn.Scale*image.Get("width").Float()), int(drawn.Scale*image.Get("height").Float())
		canvas := window.Get("OffscreenCanvas").New(width, height)
		canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
		return canvas.Call("convertToBlob")
	})
}
