package app

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/language"
)

type footer struct {
	next    lesson.Next
	offline lesson.Offline
}

func (f footer) Draw() ui.Node {
	return ui.El("footer", "foot hint", linkToView(f.next.View, "Next: "+f.next.Activity), offlineStatus(f.offline), whatIsKept(f.offline.Persistent))
}

func offlineStatus(o lesson.Offline) ui.Node {
	status, ready := ui.El("div", "offline"), "Ready to work offline"
	switch {
	case !o.Stored.App:
		return status
	case !o.Stored.Editor:
		ready += ", except Run my code"
	case len(o.Stored.Missing) > 0:
		ready += ", except " + language.Titles(slices.Concat(o.Stored.Missing...), "and") + " programs"
	}
	return status.Body(ui.El("p", "", ui.Icon("tick"), ui.Text(ready)), downloadsOnOffer(o))
}

// downloadsOnOffer has a button for each download, so that nobody gets a language that they do not use.
func downloadsOnOffer(o lesson.Offline) ui.Node {
	var offers []ui.Node
	for _, languages := range o.Stored.Missing {
		offers = append(offers, offerToKeep(languages...))
	}
	switch {
	case o.Storing():
		return storing(o)
	case offers == nil:
		return nil
	case !o.Stored.Editor:
		offers = append(offers, ui.Para("", "Each also needs the editor, which is "+yourcode.EditorDownload+"."))
	}
	return ui.Details("Download that too", offers...)
}

// languageOffline stands under the editor, and speaks only of the language that is in it.
func languageOffline(s *lesson.State) ui.Node {
	switch in := s.YourCode.Draft.Language(); {
	case s.Offline.Storing():
		return storing(s.Offline)
	case !s.Offline.Stored.App || !s.YourCode.Downloads.EditorReady || !s.YourCode.Downloads.Runs(in):
		return nil
	case s.Offline.Stored.Lacks(in):
		return offerToKeep(in)
	default:
		return ui.Busy(ui.Icon("tick"), ui.Text(in.Title()+" is kept for offline use"))
	}
}

// offerToKeep takes the languages of one download.
func offerToKeep(languages ...language.Language) ui.Node {
	offer := ui.Button("plain link", lesson.KeepOffline(languages[0]), ui.Text("Keep "+language.Titles(languages, "and")+" offline"))
	if size := languages[0].Facts().Download; size != "" {
		return ui.Busy(offer, ui.TextIn("span", "("+size+")"))
	}
	return ui.Busy(offer)
}

func storing(o lesson.Offline) ui.Node {
	return ui.Busy(ui.TextIn("span", "Downloading"), ui.Progress("Downloading for offline use", o.Fraction), ui.Button("plain link", lesson.CancelKeeping{}, ui.Text("Cancel")))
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
			"They are lost if you clear its data, or close a private window. To be safe, save a program as a file. A class that you grade is kept only until you close its tab."),
		risk)
}
