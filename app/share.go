package app

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/app/words"
)

func shareDialog(s *lesson.State) ui.Node {
	dialog := ui.Dialog("Share or embed", share.Show(false)).Class("share")
	if !s.Share.Open {
		return dialog
	}
	d, subject := &s.Share, s.Subject()
	tab := func(title string, way share.Way) ui.Node { return ui.Toggle(title, d.Way == way, way) }
	var pictureTab ui.Node
	if subject.HasPicture() {
		pictureTab = tab("Picture", share.AsPicture)
	}
	body := [...]func(*share.Dialog, share.Subject) ui.Node{shareLink, sharePicture, shareFigure}[d.Way]
	return dialog.Attr("data-open", true).Attr("data-way", d.Way).Body(
		ui.El("div", "heading", ui.TextIn("h2", "Share"),
			ui.Tabs("How to share", tab("Link", share.AsLink), pictureTab, tab("Embed", share.AsFigure)),
			ui.IconButton("Close", "close", share.Show(false))),
		body(d, subject),
		ui.Note("hint", whatIsShared[s.View]),
		offerToDraw(s.LinkToDiagram()),
		toast(shareStatus(s)),
	)
}

func offerToDraw(fragment string) ui.Node {
	if fragment == "" {
		return nil
	}
	return ui.El("p", "own-board hint", ui.Link("#"+fragment, "Draw your own board").Class("button"),
		ui.TextIn("span", "Start from this position, and add marks, lines and a caption."))
}

var whatIsShared = map[lesson.View]string{
	lesson.Check: "Your text is not shared.",
	lesson.Grade: "Your class is not shared.",
	lesson.Code:  "This holds your program, but not its run. Whoever opens it must press Run.",
}

func shareLink(d *share.Dialog, subject share.Subject) ui.Node {
	return ui.Stack(snippetBox(d.Snippets(subject), share.TheLink, "primary"), siteField(d.Site(subject)))
}

func sharePicture(d *share.Dialog, subject share.Subject) ui.Node {
	var preview ui.Node = ui.Progress("Drawing the picture", -1)
	if svg, problem := d.Picture(); problem != "" {
		preview = ui.Para("", problem)
	} else if svg != "" {
		preview = ui.Cached(previewImage(svg))
	}
	use := "The PNG is for a slide, and the SVG for a page or a README."
	pixels := ui.Row(ui.PrimaryButton("Download PNG", share.Export{PNG: true}), ui.TextButton("Copy PNG", share.Export{PNG: true, Copy: true}))
	if d.Loop {
		use = "The GIF plays on a slide, and the SVG in a page or a README. The zip has a PNG for each step."
		pixels = ui.Row(ui.PrimaryButton("Download GIF", share.ExportSteps{GIF: true}), ui.TextButton("Download PNGs (zip)", share.ExportSteps{}))
	}
	if d.Packing.Name != "" {
		pixels = ui.Row(ui.Progress("Making "+d.Packing.Name, d.Packing.Done), ui.TextButton("Cancel", share.CancelSteps{}))
	}
	pictured := slices.DeleteFunc(slices.Clone(subject.Offered), func(pane layout.Pane) bool {
		return !pane.IsCard() && pane != layout.Board && pane != layout.Caption
	})
	return ui.El("div", "columns", ui.El("div", "preview", preview),
		ui.Stack(shareChoices(d, subject, pictured, "A range of steps"), ui.Checkbox("Fill a slide of 16:9", d.Slide, share.SetSlide(!d.Slide)),
			ui.Para("hint", use), pixels,
			ui.Row(ui.TextButton("Download SVG", share.Export{}), ui.TextButton("Copy SVG", share.Export{Copy: true})),
			colourChoices(palette.Names, d.Colours, subject.Theme)))
}

// A previewImage is an SVG file. It is cached, since an animation has megabytes, and the dialog is drawn at each step of an export.
type previewImage string

func (svg previewImage) Draw() ui.Node {
	return app.ElemSelfClosing("img").Attr("alt", "The picture").Attr("src", "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(svg)))
}

// colourChoices shows some colours that an author may give, as they are now.
func colourChoices(names []string, own palette.Palette, theme string) ui.Node {
	shown := own.Plain(cmp.Or(own.Scheme(), theme) == "dark")
	var pickers []ui.Node
	for _, name := range names {
		picker := ui.Input("color").Attr("data-value", shown[palette.Replaced(name)[0]]).On("change", func(ctx app.Context, e app.Event) {
			if colour, ok := palette.ParseColour(ui.ValueOf(e)); ok {
				ui.Send(ctx, share.SetColour{Name: name, Colour: colour})
			}
		}, name)
		pickers = append(pickers, ui.El("label", "field", picker, ui.Text(words.Capital(strings.Replace(name, "-square", " square", 1)))))
	}
	return ui.Details("Your colours", ui.El("div", "colours", pickers...), ui.Row(ui.Usable(ui.TextButton("Use ours", share.ResetColours{}), len(own) > 0)))
}

func shareFigure(d *share.Dialog, subject share.Subject) ui.Node {
	snippets, choices := d.Snippets(subject), shareChoices(d, subject, subject.Offered, "Play some steps in a loop")
	if subject.IsDiagram() {
		var preview ui.Node
		if still := d.Still(); still != "" {
			preview = app.Raw(still)
		}
		return ui.El("div", "columns", ui.El("div", "preview inline", preview),
			ui.Stack(choices, snippetBox(snippets, share.TheElement, "primary"), colourChoices(palette.OfBoard, d.Colours, "light"),
				ui.Details("More options", snippetBox(snippets, share.TheIframe, ""), siteField(d.Site(subject)))))
	}
	// The preview of a view with a text box is inert, since the snippets would not follow what is typed there.
	preview := ui.Flag(ui.El("n-queens", ""), "inert", !subject.HasPicture())
	for _, key := range d.Preview {
		// The names are in capitals, since go-app would set "autoplay" and "loop" as properties and not as attributes.
		preview.Attr(strings.ToUpper(key.Name), key.Value)
	}
	var still, menus ui.Node
	if subject.HasPicture() {
		still = ui.Checkbox("Show a picture until it has loaded", d.WithStill, share.SetStill(!d.WithStill))
	}
	if d.HasCards() {
		menus = ui.Checkbox("Show the cards’ menus", d.Menus, share.SetMenus(!d.Menus))
	}
	return ui.El("div", "columns", preview,
		ui.Stack(choices, snippetBox(snippets, share.TheElement, "primary"), siteField(d.Site(subject)), colourChoices(palette.Names, d.Colours, subject.Theme),
			ui.Details("More options", still, menus,
				ui.Checkbox("Load only when it is pressed", d.LoadOnPress, share.SetLoadOnPress(!d.LoadOnPress)),
				snippetBox(snippets, share.TheIframe, ""))))
}

func snippetBox(snippets []share.Snippet, i int, buttonClass string) ui.Node {
	snippet, name := snippets[i], "the "+strings.ToLower(snippets[i].Name)
	return ui.El("div", "snippet",
		ui.El("div", "heading", ui.Hint(snippet.Use), ui.Button(buttonClass, share.CopySnippet(i), ui.Text("Copy "+name))),
		ui.Scroller("The text of "+name, ui.Code("code", snippet.Text)))
}

func siteField(site share.Site) ui.Node {
	var warning string
	if site.IsLoopback() {
		warning = "This address works only on this computer. To share with others, give the address where you publish the site."
	}
	field := ui.Input("text").Attr("inputmode", "url").Attr("autocapitalize", "off").Attr("data-value", string(site)).
		On("change", func(ctx app.Context, e app.Event) {
			ui.Send(ctx, share.SetSite(strings.TrimSpace(ui.ValueOf(e))))
		})
	return ui.El("div", "site", ui.Para("hint", warning).Attr("role", "status"),
		ui.Details("Use another address", ui.El("label", "field", ui.Text("Site’s address"), field)))
}

func shareChoices(d *share.Dialog, subject share.Subject, offered []layout.Pane, loopTitle string) ui.Node {
	if offered == nil {
		return nil
	}
	var panes, loop []ui.Node
	for _, pane := range offered {
		panes = append(panes, ui.Switch(pane.Title(), slices.Contains(d.Panes, pane), share.TogglePane(pane)))
	}
	if subject.Plays {
		loop = append(loop, ui.Checkbox(loopTitle, d.Loop, share.SetLoop(!d.Loop)))
	}
	if d.Loop {
		loop = append(loop, ui.Row(
			ui.NumberField("from", d.From, func(k int64) task.Action { return share.SetFrom(k) }),
			ui.NumberField("to", d.To, func(k int64) task.Action { return share.SetTo(k) })))
	}
	return ui.Stack(ui.Group("What it shows", panes...), ui.Row(loop...))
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
