package app

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/app/words"
)

// shareDialog stays in the tree while closed, so that closing returns the focus.
func shareDialog(s *lesson.State) ui.Node {
	dialog := ui.On(ui.El("dialog", "share").Attr("aria-label", "Share or embed"), "close", share.Show(false))
	if !s.Share.Open {
		return dialog
	}
	subject := s.Subject()
	// The preview of a view with a text box is inert, since the snippets would not follow what is typed there.
	preview := ui.Flag(ui.El("n-queens", ""), "inert", !subject.HasPicture())
	for _, key := range s.Share.Preview {
		// The names are in capitals, since go-app would set "autoplay" and "loop" as properties and not as attributes.
		preview.Attr(strings.ToUpper(key.Name), key.Value)
	}
	snippets := s.Share.Snippets(subject)
	return dialog.Attr("data-open", true).Body(
		ui.El("div", "heading", ui.TextIn("h2", "Share or embed"), ui.IconButton("Close", "close", share.Show(false))),
		snippetBox(snippets, 0, nil), // The link, which most people have come for.
		siteField(s.Share.Site(subject)),
		ui.El("div", "columns",
			ui.Stack(ui.TextIn("h3", "A live figure"), shareChoices(s, subject), preview),
			ui.Stack(snippetBox(snippets, 1, elementChoices(&s.Share, subject)), snippetBox(snippets, 2, nil), sharePicture(s)),
		),
		toast(shareStatus(s)),
	)
}

func snippetBox(snippets []share.Snippet, i int, choices ui.Node) ui.Node {
	snippet, name := snippets[i], "the "+strings.ToLower(snippets[i].Name)
	return ui.El("div", "snippet",
		ui.El("div", "heading", ui.TextIn("h3", snippet.Name), ui.Hint(snippet.Use),
			ui.TextButton("Copy", share.CopySnippet(i)).Attr("aria-label", "Copy "+name)),
		ui.TextIn("code", snippet.Text).Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", "The text of "+name),
		choices)
}

func siteField(site share.Site) ui.Node {
	var warning string
	if site.IsLoopback() {
		warning = "This address works only on this computer. To share with others, give the address at which you publish the site."
	}
	field := ui.Input("text").Attr("inputmode", "url").Attr("autocapitalize", "off").Attr("data-value", string(site)).
		On("change", func(ctx app.Context, e app.Event) {
			ui.Send(ctx, share.SetSite(strings.TrimSpace(e.Get("target").Get("value").String())))
		})
	return ui.El("div", "site", ui.El("label", "field", ui.Text("Site’s address"), field), ui.Para("hint", warning).Attr("role", "status"))
}

func shareChoices(s *lesson.State, subject share.Subject) ui.Node {
	if !subject.HasPicture() {
		return nil
	}
	var panes, stretch []ui.Node
	for _, pane := range subject.Offered {
		panes = append(panes, ui.Toggle(pane.Title(), slices.Contains(s.Share.Panes, pane), share.TogglePane(pane)))
	}
	if s.View.Plays() {
		stretch = append(stretch,
			ui.Toggle("This position", !s.Share.Loop, share.SetLoop(false)),
			ui.Toggle("A loop of steps", s.Share.Loop, share.SetLoop(true)))
	}
	if s.Share.Loop {
		stretch = append(stretch,
			ui.NumberField("from", s.Share.From, func(k int64) task.Action { return share.SetFrom(k) }),
			ui.NumberField("to", s.Share.To, func(k int64) task.Action { return share.SetTo(k) }))
	}
	if s.Share.HasCards() {
		stretch = append(stretch, ui.Checkbox("Show the cards’ menus", s.Share.Menus, share.SetMenus(!s.Share.Menus)))
	}
	return ui.Stack(ui.Group("Panes", panes...), ui.Group("What it shows", stretch...))
}

func elementChoices(d *share.Dialog, subject share.Subject) ui.Node {
	var still ui.Node
	if subject.HasPicture() {
		still = ui.Checkbox("Start as a still picture", d.WithStill, share.SetStill(!d.WithStill))
	}
	return ui.Group("How it loads", still, ui.Checkbox("Load on the first press", d.LoadOnPress, share.SetLoadOnPress(!d.LoadOnPress)))
}

func sharePicture(s *lesson.State) ui.Node {
	switch s.View {
	case lesson.Check:
		return ui.Para("hint", "Your text is not shared.")
	case lesson.Code:
		return ui.Para("hint", "All three hold your program, and not its run. Whoever opens one presses Run.")
	}
	use := "The board, caption and cards, for a README or a slide."
	if s.Share.Loop {
		use = "The SVG plays the loop, even in a README. The PNG is its first step."
	}
	return ui.El("div", "snippet",
		ui.El("div", "heading", ui.TextIn("h3", "Picture"), ui.Hint(use)),
		ui.Row(
			ui.TextButton("Download SVG", share.Export{}), ui.TextButton("Copy SVG", share.Export{Copy: true}),
			ui.TextButton("Download PNG", share.Export{PNG: true}), ui.TextButton("Copy PNG", share.Export{PNG: true, Copy: true})))
}

func shareStatus(s *lesson.State) string {
	if s.Share.Waits() && s.AwaitsJump() {
		return "The picture comes when the jump ends, if you leave this open. It is at step " + words.Number(s.Timeline().Position().Jump.Reached) + "."
	}
	return s.Effects.Toast
}

// onPreviewMessage listens to the preview's frame, to learn where the author has moved it
// to, and whether they pressed Escape in it, which the dialog would not otherwise hear.
func (p *page) onPreviewMessage(ctx app.Context, e app.Event) {
	preview := ui.Find(".share n-queens")
	if !preview.Truthy() || !preview.Get("shadowRoot").Truthy() {
		return
	}
	frame, message := preview.Get("shadowRoot").Call("querySelector", "iframe"), e.Get("data")
	if !frame.Truthy() || !e.Get("source").Equal(frame.Get("contentWindow")) {
		return
	}
	switch message.Get("nqueens").String() {
	case "escape":
		ui.Send(ctx, share.Show(false))
	case "drawn":
		ui.Send(ctx, share.PreviewAt(message.Get("link").String()))
	}
}
