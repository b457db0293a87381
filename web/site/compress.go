package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"sync"

	"github.com/andybalholm/brotli"
)

// A Compression is one of brotli's levels.
type Compression int

// The best takes half a minute over the page's WebAssembly alone, and the quick one a moment.
const (
	BestCompression  Compression = brotli.BestCompression
	goodCompression  Compression = 9
	QuickCompression Compression = 1
)

// largeAndRare matches files that few visitors download, on which the best level would spend minutes to save a tenth.
var largeAndRare = regexp.MustCompile(`^assets/(pyodide|diagnoser)`)

var encoders = map[string]func(io.Writer, Compression) io.WriteCloser{
	".br": func(w io.Writer, level Compression) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: int(level), LGWin: 24})
	},
	".gz": func(w io.Writer, level Compression) io.WriteCloser {
		encoder, _ := gzip.NewWriterLevel(w, min(int(level), gzip.BestCompression))
		return encoder
	},
}

// Compress adds a .br and a .gz beside each file that is not compressed already.
func (s Site) Compress(level Compression) {
	var group sync.WaitGroup
	var lock sync.Mutex
	for name, data := range maps.Clone(s) {
		if extension := path.Ext(name); extension == ".png" || extension == ".zip" {
			continue
		}
		level := level
		if largeAndRare.MatchString(name) {
			level = min(level, goodCompression)
		}
		for extension, newEncoder := range encoders {
			group.Go(func() {
				var packed bytes.Buffer
				encoder := newEncoder(&packed, level)
				// Writing to memory cannot fail.
				_, _ = encoder.Write(data)
				_ = encoder.Close()
				lock.Lock()
				defer lock.Unlock()
				s[name+extension] = packed.Bytes()
			})
		}
	}
	group.Wait()
}

// budgets holds the most bytes that a download may take, by a pattern of its path.
var budgets = map[string]int{
	"assets/app.*.wasm.br": 1_900_000,
	"embed.js.gz":          4_200,
}

func (s Site) checkBudget() error {
	for pattern, budget := range budgets {
		name, found := s.Find(pattern)
		if !found {
			return fmt.Errorf("the site has no %s to hold to its budget", pattern)
		}
		if len(s[name]) > budget {
			return fmt.Errorf("%s is %d bytes, over its budget of %d", name, len(s[name]), budget)
		}
	}
	return nil
}

// Find returns the path of a file that matches a pattern.
func (s Site) Find(pattern string) (string, bool) {
	for name := range s {
		if ok, _ := path.Match(pattern, name); ok {
			return name, true
		}
	}
	return "", false
}
