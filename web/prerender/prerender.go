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
		still, err := Still(ctx, figure.link)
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
	link string
	tag  int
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
			if length := lengthOfOurStill(page[start:]); length > 0 {
				inside.stillStart, inside.stillEnd = start, start+length
				inside = nil
			} else {
				inside.hasAuthorsStill = true
			}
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

// lengthOfOurStill returns 0 unless the markup starts with a still that we drew and nobody has added to.
// It goes by the elements and not their bytes, which a formatter, a minifier or MDX may have changed.
func lengthOfOurStill(markup []byte) (length int) {
	tokens := html.NewTokenizer(bytes.NewReader(markup))
	var parts [4]html.Token
	for i := 0; i < len(parts) && tokens.Next() != html.ErrorToken; {
		length += len(tokens.Raw())
		if token := tokens.Token(); token.Type != html.TextToken || strings.TrimSpace(token.Data) != "" {
			parts[i] = token
			i++
		}
	}
	source, img, last := parts[1], parts[2], parts[3]
	if opens(parts[0], "picture") && opens(source, "source") && opens(img, "img") && last.Type == html.EndTagToken && last.Data == "picture" &&
		picture.IsStill(attribute(source, "srcset"), attribute(img, "src"), attribute(img, "alt")) {
		return length
	}
	return 0
}

// withoutSeparators keeps an attribute's value, such as a title, from being read as more keys.
// Escaping would not do, since a link's reader takes even an escaped & for the end of a key.
var withoutSeparators = strings.NewReplacer("&", " ", "#", " ")

// linkOf writes attributes as the keys of a link. Of two with one name, HTML takes the first, and a link the last.
func linkOf(element html.Token) string {
	var pairs []string
	for _, attribute := range slices.Backward(element.Attr) {
		pairs = append(pairs, url.PathEscape(attribute.Key)+"="+url.PathEscape(withoutSeparators.Replace(attribute.Val)))
	}
	return strings.Join(pairs, "&")
}
