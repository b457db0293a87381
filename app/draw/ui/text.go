package ui

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/words"
)

// This file has all the ways to put text on the page.
//
// A browser's translator puts nodes of its own in place of a text node, and go-app would go on updating
// the node that has gone. So prose is raw markup, which go-app never looks inside, and replaces whole
// when it changes. Code and notation are marked as not to be translated, and stay plain text nodes.

// Words is a sentence with some words picked out. It is nil if the sentence is.
func Words(sentence words.Text) Node {
	if len(sentence) == 0 {
		return nil
	}
	var markup strings.Builder
	markup.WriteString("<span>")
	for _, span := range sentence {
		switch span.Tone {
		case "":
			writeProse(&markup, span.Text)
		case "code":
			markup.WriteString(`<span data-tone="code" translate="no">` + html.EscapeString(span.Text) + "</span>")
		case "link": // An element around the sentence handles the click. The attribute keeps the words that a translator replaces.
			markup.WriteString(`<button type="button" data-link="` + html.EscapeString(span.Text) + `">` + html.EscapeString(span.Text) + "</button>")
		default:
			markup.WriteString(`<span data-tone="` + html.EscapeString(span.Tone) + `">`)
			writeProse(&markup, span.Text)
			markup.WriteString("</span>")
		}
	}
	markup.WriteString("</span>")
	return app.Raw(markup.String())
}

func writeProse(markup *strings.Builder, prose string) {
	for piece, isFormula := range words.SplitFormulas(prose) {
		if isFormula {
			markup.WriteString(`<span translate="no">` + html.EscapeString(piece) + "</span>")
		} else {
			markup.WriteString(html.EscapeString(piece))
		}
	}
}

// Text is prose, which is never read as markup. It is nil if it is empty.
func Text(prose string) Node {
	if prose == "" {
		return nil
	}
	return Words(words.Text{{Text: prose}})
}

// TextIn is an element of prose.
func TextIn(tag, prose string) Element { return El(tag, "", Text(prose)) }

// Code is an element of code or notation.
func Code(tag, code string) Element { return Untranslated(El(tag, "", Verbatim(code))) }

// Verbatim is text inside an element that is [Untranslated].
func Verbatim(code string) Node { return app.Text(code) }

func Untranslated(e Element) Element { return e.Attr("translate", "no") }

// OptionElement is one choice of a menu, which can hold no element to put its prose in.
func OptionElement(value, label string) Node {
	return app.Raw(`<option value="` + html.EscapeString(value) + `">` + html.EscapeString(label) + "</option>")
}

// Hint is a few words in a quiet colour.
func Hint(text string) Element { return El("span", "hint", Text(text)) }

func Para(class, text string) Element { return El("p", class, Text(text)) }

// Note is a paragraph that is left out if it has no text.
func Note(class, text string) Node {
	if text == "" {
		return nil
	}
	return Para(class, text)
}

func Sentence(text words.Text) Element { return El("p", "", Words(text)) }
