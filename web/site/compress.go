package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"github.com/andybalholm/brotli"

	"github.com/nqueens/nqueens/web/deploy"
)

// A Compression is one of brotli's levels.
type Compression int

// The best level takes half a minute for the page's WebAssembly alone. The quick one takes a moment.
const (
	BestCompression  Compression = brotli.BestCompression
	goodCompression  Compression = 9
	QuickCompression Compression = 1
)

// largeAndRare matches files that few visitors download, on which the best level would spend minutes to save a tenth.
var largeAndRare = regexp.MustCompile(`^assets/(pyodide|diagnoser)`)

// addBrotli adds a .br copy of each file whose format is not compressed already.
func addBrotli(files deploy.Files, level Compression, cache string) {
	files.AddCopies(".br", func(name string, data []byte) []byte {
		switch extension := path.Ext(name); {
		case extension == ".png", extension == ".zip", extension == partExtension:
			return nil
		case largeAndRare.MatchString(name):
			return compressOnce(data, min(level, goodCompression), cache)
		}
		return compressOnce(data, level, cache)
	})
}

// compressOnce keeps its result in the cache folder, if one is named, and reuses it for the same
// content and level. It checks an entry before using it, so a failed write only costs time.
func compressOnce(data []byte, level Compression, cache string) []byte {
	if cache == "" {
		return deploy.Brotli(data, int(level))
	}
	entry := filepath.Join(cache, fmt.Sprintf("%x.%d.br", sha256.Sum256(data), level))
	if packed, err := os.ReadFile(entry); err == nil && len(packed) > 0 {
		if plain, err := deploy.DecodeBrotli(packed); err == nil && bytes.Equal(plain, data) {
			return packed
		}
	}
	packed := deploy.Brotli(data, int(level))
	_ = os.WriteFile(entry, packed, 0o644)
	return packed
}
