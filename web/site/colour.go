package site

import (
	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/nqueens/nqueens/app/model/listing"
)

// colourListings gives each byte of each listing a letter: k in a keyword, l in a
// literal, c in a comment and a space elsewhere. Newlines stay. Highlighting during
// the build keeps the highlighter, chroma, out of the page's download.
func colourListings() (map[string]string, error) {
	colours := map[string]string{}
	for _, id := range append(listing.All(), listing.Strategies()...) {
		tokens, err := chroma.Tokenise(lexers.Get(string(id.Language)), nil, id.Source())
		if err != nil {
			return nil, err
		}
		var letters []byte
		for _, token := range tokens {
			for _, b := range []byte(token.Value) {
				if b != '\n' {
					b = letter(token.Type)
				}
				letters = append(letters, b)
			}
		}
		colours[id.String()] = string(letters)
	}
	return colours, nil
}

func letter(kind chroma.TokenType) byte {
	switch {
	case kind.InCategory(chroma.Keyword), kind == chroma.OperatorWord, kind.InSubCategory(chroma.CommentPreproc):
		return 'k'
	case kind.InCategory(chroma.Literal):
		return 'l'
	case kind.InCategory(chroma.Comment):
		return 'c'
	}
	return ' '
}
