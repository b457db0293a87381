package picture

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

// A Still is an image that shows until a widget has loaded, with each pane where the widget will have it.
type Still struct {
	Frame
	// WideBoard, if set, replaces the frame's board in a wide still.
	WideBoard   *shapes.Shape
	Description string
	// Theme is "light" or "dark", or else follows the page.
	Theme   string
	Colours palette.Palette
	layout.Arrangement
	// Size is the board's size, or 0 if its slider is not on show.
	Size int
	// Controls is nil unless the widget has a timeline's controls.
	Controls *Controls
	// Found says how many solutions have been found, if their list is on show.
	Found string
	// CaptionIsChild says that the caption is a child of the element, which prints by itself.
	CaptionIsChild bool
	// Omits says that the widget has buttons and cards of which there is no picture.
	Omits bool
}

// HTML returns a <picture> for the slot "still" of <n-queens>.
//
// The still is an image because a strict Content-Security-Policy would block the styles of inline SVG. There
// are three images, for paper, narrow and wide, because only a <source> can give a picture another height; they
// compress to little more than one. The markup is also valid Markdown and MDX, and is all ASCII, so that it
// reads the same whatever the page's encoding.
func (s Still) HTML() string {
	// A page has margins, so its figures are narrower than its screen.
	const widestNarrowScreen = layout.WideFrom + 2*layout.Border + 32 - 1
	heights := s.Heights()
	narrow, wide := heights.Narrow+2*layout.Border, heights.Wide+2*layout.Border
	// Chromium prints the image that is on screen, at the height of the source for paper. So that has the wide height, and embed.js shows it.
	return fmt.Sprintf(`<picture slot="still"><source media="print" width="100%%" height="%d" srcSet="%s"/>`+
		`<source media="(max-width:%dpx)" width="100%%" height="%d" srcSet="%s"/>`+
		`<img alt="%s" width="100%%" height="%d" align="top" src="%s"/></picture>`,
		wide, dataURL(s.paper()), widestNarrowScreen, narrow, dataURL(s.image(false, narrow)), inert(s.Description), wide, dataURL(s.image(true, wide)))
}

// inert writes a text as ASCII that means nothing more to HTML, Markdown, MDX or a template language.
func inert(text string) string {
	var ascii strings.Builder
	for _, r := range text {
		if r > unicode.MaxASCII || strings.ContainsRune(`"&<>{}[]*_\|$~^@%`+"`", r) {
			fmt.Fprintf(&ascii, "&#%d;", r)
		} else {
			ascii.WriteRune(r)
		}
	}
	return ascii.String()
}

// IsStill reports whether a <picture> with these attributes was drawn by [Still.HTML], in this release or an
// earlier one. An author who has put in another image or description has made it their own.
func IsStill(srcset, src, alt string) bool {
	// Authors' pages hold stills from earlier releases, which all have these two strings, so they must not change.
	const frame, title = "%3Cdiv%20xmlns='http://www.w3.org/1999/xhtml'%20class='all'%3E", "N-Queens, n = "
	// A minifier may encode the src anew, but leaves a srcset as it is.
	return strings.Contains(srcset, frame) && strings.HasPrefix(src, "data:image/svg+xml") && strings.HasPrefix(alt, title)
}

// image returns an SVG file with no fixed width. HTML inside it lays out the parts for the width that it gets.
func (s Still) image(wide bool, height int) string {
	page := s.parts(wide).With("xmlns", "http://www.w3.org/1999/xhtml", "class", "all")
	content := compact(shapes.New("foreignObject", "width", "100%", "height", "100%").WithChildren(page)).Markup()
	return fmt.Sprintf(`<svg xmlns="%s" height="%d" font-family="%s" font-size="%d" fill="%s"><style>%s%s</style>%s</svg>`,
		shapes.Namespace, height, fontFamily, paneSize, shapes.Colour("ink"), s.colours(stillStyle+content), minify(layout.FillSizes(stillStyle)), content)
}

//go:embed still.css
var stillStyle string

func (s Still) colours(markup string) string {
	if s.Theme == "light" || s.Theme == "dark" {
		return colourRule(markup, s.Colours.InPage(s.Theme == "dark"))
	}
	return ColourRules(markup, s.Colours.InPage)
}

func div(style string, children ...shapes.Shape) shapes.Shape {
	if style == "" {
		return shapes.New("div").WithChildren(children...)
	}
	return shapes.New("div", "style", style).WithChildren(children...)
}

func pixelsHigh(height int) string { return fmt.Sprint("height:", height, "px") }

// inHTML makes a drawing a child of an HTML element.
func inHTML(svg shapes.Shape, style string) shapes.Shape {
	svg.Attrs = append([]string{"xmlns", shapes.Namespace, "style", style}, svg.Attrs...)
	return svg
}

func (s Still) parts(wide bool) shapes.Shape {
	if !wide || !s.BoardAtSide() {
		return div("", slices.Concat(s.size(), s.board(wide), s.beside(wide), s.cards(wide))...)
	}
	beside, below := slices.Concat(s.size(), s.beside(wide)), s.cards(true)
	if s.CardsBesideBoard() {
		beside, below = s.cards(false), nil
	}
	board := s.board(wide)
	if beside == nil {
		return div("", board...)
	}
	columns := fmt.Sprintf("display:grid;grid-template-columns:min(46%%,%dpx) 1fr;gap:16px", layout.BoardRoom)
	return div("", append([]shapes.Shape{div(columns, div("", board...), div(pixelsHigh(s.Beside), beside...))}, below...)...)
}

func (s Still) board(wide bool) []shapes.Shape {
	drawing, room := s.Frame.Board, s.BoardHeights().Narrow
	if wide {
		drawing, room = cmp.Or(s.WideBoard, drawing), s.BoardHeights().Wide
	}
	if drawing == nil {
		return nil
	}
	return []shapes.Shape{inHTML(*drawing, "width:100%;"+pixelsHigh(room)).With("preserveAspectRatio", "xMidYMin")}
}

func (s Still) size() []shapes.Shape {
	if s.Size == 0 {
		return nil
	}
	return []shapes.Shape{div(pixelsHigh(layout.Size.Heights().Wide), shapes.New("h2").WithText("n = "+words.Number(s.Size)))}
}

// beside returns the parts between the board and the cards, which a wide still puts beside the board.
func (s Still) beside(wide bool) (parts []shapes.Shape) {
	if s.Arrangement.Caption > 0 {
		parts = append(parts, s.caption(wide))
	}
	if s.Controls != nil {
		parts = append(parts, inHTML(s.Controls.draw(), "width:100%;"+pixelsHigh(s.Controls.Height)))
	}
	if s.Found != "" {
		parts = append(parts, div(pixelsHigh(layout.Solutions.Heights().Wide), shapes.New("h2").WithText(s.Found)))
	}
	if s.Omits {
		parts = append(parts, shapes.New("p", "style", "color:"+shapes.Colour("muted")).WithText("The live figure has more here."))
	}
	return parts
}

func (s Still) caption(wide bool) shapes.Shape {
	font := "font-size:clamp(13px,4vw,15px);line-height:18px"
	if wide {
		font = "font-size:clamp(13px,2.3vw,16px);line-height:1.3"
	}
	sentence := shapes.New("p", "style", font, "dir", "auto")
	for _, span := range s.Frame.Caption {
		switch span.Tone {
		case "", "strong", "code":
			sentence.Append(shapes.New(cmp.Or(span.Tone, "span")).WithText(span.Text))
		default:
			sentence.Append(shapes.New("b", "style", "color:"+shapes.Colour(span.Tone)).WithText(span.Text))
		}
	}
	return shapes.New("div", "class", "say", "style", pixelsHigh(s.Arrangement.Caption)).WithChildren(sentence)
}

// cards draws each pane for a typical width, and shrinks it where it does not fit.
func (s Still) cards(wide bool) (cards []shapes.Shape) {
	const heading, padding, narrowWidth = 40, 10, 290
	for _, pane := range s.Panes {
		room := Room{narrowWidth, pane.Name.Heights().Narrow - heading - padding}
		if wide {
			room = Room{onScreen.right, pane.Name.Heights().Wide - heading - padding}
		}
		block := pane.Draw(room)
		drawing := shapes.Canvas(0, 0, block.Width, block.Height).With("preserveAspectRatio", "xMinYMin").WithChildren(block.Shapes...)
		cards = append(cards, shapes.New("div", "class", "card", "style", pixelsHigh(room.Height+heading+padding)).WithChildren(
			shapes.New("h2").WithText(pane.Name.Title()),
			inHTML(drawing, fmt.Sprintf("width:min(100%%,%dpx);%s", block.Width, pixelsHigh(room.Height)))))
	}
	return cards
}

func minify(style string) string {
	_, rules, _ := strings.Cut(style, "*/")
	return strings.NewReplacer(" {\n  ", "{", ";\n  ", ";", ";\n}", "}", ": ", ":", "\n", "").Replace(rules)
}
