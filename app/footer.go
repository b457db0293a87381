package app

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/lesson"
)

func footer(s *lesson.State) ui.Node {
	next := s.View.Next()
	return ui.El("footer", "foot hint", ui.Link("#"+s.LinkTo(next.View), "Next: "+next.Activity), offlineStatus(s.Offline), ui.Cached(whatIsKept(s.Offline.Persistent)))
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
	return status.Body(ready, storeTheRest(o, "Store that too"))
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

// whatIsKept is true if the browser has agreed to keep the site's storage.
type whatIsKept bool

func (persistent whatIsKept) Draw() ui.Node {
	risk := ui.El("p", "", ui.Text("A browser may also delete them when space is short, and Safari does after seven days without a visit. "),
		ui.Button("plain link", lesson.AskToPersist{}, ui.Text("Ask it not to")))
	if persistent {
		risk = ui.Para("", "This browser has agreed not to delete them by itself.")
	}
	return ui.El("details", "", ui.TextIn("summary", "What can be lost?"),
		ui.Para("", "Your programs, puzzles, games and counts, and the offline copy, are in this browser alone. "+
			"They go if you clear its data, or close a private window. Save a program as a file to be sure of it."),
		risk)
}
