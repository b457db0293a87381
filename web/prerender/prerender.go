// Package prerender draws figures with no browser: as SVG files, and as the stills in a page.
package prerender

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/lesson"
)

// A Result is a page with its stills.
type Result struct {
	HTML []byte
	// Stills counts the figures that have one of ours. A view with no board, such as Check, has none.
	Stills int
}

// ErrUTF16 says that a page has figures, but in an encoding that a still's ASCII cannot be added to.
var ErrUTF16 = errors.New("it is in UTF-16, so its figures got no stills; save it as UTF-8")

// Page adds or refreshes the still of each <n-queens>, and changes no other byte. It leaves an author's own
// still alone. A figure with a bad value stays as it was: the error names the line of each, and the result is usable.
func Page(ctx context.Context, page []byte) (Result, error) {
	figures := findFigures(page)
	if figures == nil && hasFiguresInUTF16(page) {
		return Result{HTML: page}, ErrUTF16
	}
	var result Result
	var problems []error
	copied := 0
	for _, figure := range figures {
		still, err := Still(ctx, figure.link, figure.captions...)
		switch {
		case errors.Is(err, errNoPicture):
		case err != nil:
			problems = append(problems, fmt.Errorf("line %d: %w", 1+bytes.Count(page[:figure.tag], []byte("\n")), err))
			continue
		case figure.hasAuthorsStill && figure.stillStart == figure.stillEnd:
			continue
		default:
			result.Stills++
		}
		result.HTML = append(append(result.HTML, page[copied:figure.stillStart]...), still...)
		copied = figure.stillEnd
	}
	result.HTML = append(result.HTML, page[copied:]...)
	return result, errors.Join(problems...)
}

// A figure is an <n-queens> in a page. Its places are counted in bytes.
type figure struct {
	link     string
	captions []lesson.StepCaption
	tag      int
	// Our still is between these. If it has none, both are where one should go.
	stillStart, stillEnd int
	hasAuthorsStill      bool
}

func hasFiguresInUTF16(page []byte) bool {
	// The decoder changes only a page that starts with a byte order mark, so no other is parsed again.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), page)
	return !bytes.Equal(decoded, page) && findFigures(decoded) != nil
}

// findFigures reads the page as a browser would, so it finds none in a comment or a script.
func findFigures(page []byte) (figures []figure) {
	tokens := html.NewTokenizer(bytes.NewReader(page))
	var inside *figure
	for end := 0; tokens.Next() != html.ErrorToken; {
		start := end
		end += len(tokens.Raw())
		token := tokens.Token()
		switch {
		case opens(token, "n-queens"):
			figures = append(figures, figure{link: linkOf(token), tag: start, stillStart: end, stillEnd: end})
			inside = &figures[len(figures)-1]
		case inside == nil:
		case token.Type == html.EndTagToken && token.Data == "n-queens":
			inside = nil
		case attribute(token, "slot") == "still":
			if length := lengthOfOurStill(page[start:]); length == 0 {
				inside.hasAuthorsStill = true
			} else if inside.stillStart == inside.stillEnd {
				inside.stillStart, inside.stillEnd = start, start+length
			}
		case slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return a.Key == "data-step" }):
			text, _ := readElement(page[start:])
			inside.captions = append(inside.captions, lesson.StepCaption{Steps: attribute(token, "data-step"), Text: text})
		}
	}
	return figures
}

func opens(token html.Token, name string) bool {
	return token.Data == name && (token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken)
}

func attribute(token html.Token, name string) string {
	for _, attribute := range token.Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}

// readElement returns the text and the length of the element that some markup starts with.
// HTML lets a <p> or an <li> end with no tag of its own, so the next caption or the figure's end also ends it.
func readElement(markup []byte) (text string, length int) {
	tokens := html.NewTokenizer(bytes.NewReader(markup))
	var name string
	for depth := 0; tokens.Next() != html.ErrorToken; {
		length += len(tokens.Raw())
		token := tokens.Token()
		switch {
		case name == "":
			name, depth = token.Data, 1
		case token.Type == html.TextToken:
			text += token.Data
		case token.Data == "br":
			text += " "
		case token.Data == "n-queens", attribute(token, "data-step") != "", opens(token, name) && (name == "p" || name == "li"):
			return text, length
		case token.Type == html.StartTagToken && token.Data == name:
			depth++
		case token.Type == html.EndTagToken && token.Data == name:
			if depth--; depth == 0 {
				return text, length
			}
		}
	}
	return text, length
}

// lengthOfOurStill returns 0 unless the markup starts with a still that we drew and nobody has added to.
// It goes by the elements and not their bytes, which a formatter, a minifier or MDX may have changed.
func lengthOfOurStill(markup []byte) (length int) {
	tokens := html.NewTokenizer(bytes.NewReader(markup))
	next := func() html.Token {
		for tokens.Next() != html.ErrorToken {
			length += len(tokens.Raw())
			if token := tokens.Token(); token.Type != html.TextToken || strings.TrimSpace(token.Data) != "" {
				return token
			}
		}
		return html.Token{}
	}
	first, source := next(), next()
	if opens(first, "span") && attribute(first, "data-nqueens") != "" {
		if _, length := readElement(markup); bytes.HasSuffix(bytes.ToLower(markup[:length]), []byte("</span>")) {
			return length
		}
	}
	// Stills that are already in authors' pages may have no image for paper.
	if attribute(source, "media") == "print" && strings.HasPrefix(attribute(source, "srcset"), "data:image/svg+xml") {
		source = next()
	}
	img, last := next(), next()
	if opens(first, "picture") && opens(source, "source") && opens(img, "img") && last.Type == html.EndTagToken && last.Data == "picture" &&
		picture.IsStill(attribute(source, "srcset"), attribute(img, "src"), attribute(img, "alt")) {
		return length
	}
	return 0
}

// linkOf writes attributes as the keys of a link. Of two with one name, HTML takes the first.
func linkOf(element html.Token) string {
	var keys link.Keys
	for _, attribute := range element.Attr {
		if !keys.Has(attribute.Key) {
			keys = append(keys, link.Key{Name: url.PathEscape(attribute.Key), Value: link.OneValue(attribute.Key, attribute.Val)})
		}
	}
	return keys.String()
}
