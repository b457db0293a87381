package task

import (
	"context"
	"errors"
	"slices"
)

// Request has the browser do something once, such as copying text. The function returns what
// to tell the user, if anything. Requests run side by side, and none ends another.
func (fx *Effects) Request(do func(context.Context, Env) string) {
	run := fx.NewRun()
	fx.requests = append(slices.Clip(fx.requests), Task{run, func(ctx context.Context, env Env, send func(Action)) {
		send(requestDone{run, do(ctx, env)})
	}})
}

type requestDone struct {
	run   int
	toast string
}

func (fx *Effects) finishRequest(done requestDone) {
	fx.requests = slices.DeleteFunc(slices.Clone(fx.requests), func(t Task) bool { return t.Run == done.run })
	if done.toast != "" {
		fx.ShowToast(done.toast)
	}
}

// Copy puts a text on the clipboard. what names it for the user.
func (fx *Effects) Copy(what, text string) {
	fx.Request(func(_ context.Context, env Env) string { return Copied(what, env.Copy(text)) })
}

// Copied tells the user how copying went.
func Copied(what string, err error) string {
	if err != nil {
		return "The browser refused to copy. Select the text, or download it, instead."
	}
	return what + ": copied."
}

// ErrUnconfirmed is what saving gives in a frame, whose sandbox may drop a download and say nothing.
var ErrUnconfirmed = errors.New("the download may have been dropped")

// Saved tells the user how a download went.
func Saved(name string, err error) string {
	if errors.Is(err, ErrUnconfirmed) {
		return "Trying to download " + name + ". If nothing arrives, this page blocks downloads: open the figure in N-Queens."
	}
	if err != nil {
		return "The browser refused to save " + name + "."
	}
	return "Downloading " + name + "."
}
