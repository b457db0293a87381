package app

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/lesson"
)

type footer struct {
	next    lesson.Next
	offline lesson.Offline
}

func (f footer) Draw() ui.Node {
	return ui.El("footer", "foot hint", linkToView(f.next.View, "Next: "+f.next.Activity), offlineStatus(f.offline), whatIsKept(f.offline.Persistent))
}

var readyWords = map[lesson.Stored]string{
	lesson.AllButRunMyCode: "Ready to work offline, except Run my code",
	lesson.AllButPython:    "Ready to work offline, except Python programs",
	lesson.AllStored:       "Ready to work offline",
}

func offlineStatus(o lesson.Offline) ui.Node {
	status := ui.El("div", "offline")
	if o.Stored == lesson.NothingStored {
		return status
	}
	ready := ui.El("p", "", ui.Icon("tick"), ui.Text(readyWords[o.Stored]))
	return status.Body(ready, storeTheRest(o, "Download that too"))
}

// pythonOffline stands under the editor. Once the editor has loaded, only Python may still be missing offline.
func pythonOffline(o lesson.Offline) ui.Node {
	if o.Stored == lesson.AllStored {
		return ui.Busy(ui.Icon("tick"), ui.Text("Python is kept for offline use"))
	}
	return storeTheRest(o, "Keep Python offline")
}

func storeTheRest(o lesson.Offline, label string) ui.Node {
	switch {
	case o.Storing():
		return ui.Busy(ui.TextIn("span", "Downloading"), ui.Progress("Downloading for offline use", o.Fraction))
	case o.Stored == lesson.NothingStored || o.Stored == lesson.AllStored:
		return nil
	}
	return ui.Button("plain link", lesson.StoreTheRest{}, ui.Text(label)).Attr("title", "Download it now, about 8 MB")
}

// whatIsKept is told whether the browser has agreed to keep the site's storage.
func whatIsKept(persistent bool) ui.Node {
	risk := ui.El("p", "", ui.Text("A browser may also delete them when it has little space. Safari deletes them after seven days with no visit. "),
		ui.Button("plain link", lesson.AskToPersist{}, ui.Text("Ask it to keep them")))
	if persistent {
		risk = ui.Para("", "This browser has agreed not to delete them by itself.")
	}
	return ui.El("details", "", ui.TextIn("summary", "Is my work saved?"),
		ui.Para("", "Your programs, puzzles, games and counts, and the offline copy, are only in this browser. "+
			"They are lost if you clear its data, or close a private window. To be safe, save a program as a file."),
		risk)
}
