package deploy

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

// A published folder has most files in three forms: NAME, NAME.br and NAME.gz. The nqueens binary
// holds only NAME.br, which is the smallest and by far the slowest to make, and derives the others.

// Packed returns the files without those that [Files.Unpack] and [Files.AddGzip] can make again.
func (f Files) Packed() Files {
	packed := maps.Clone(f)
	for name := range f {
		if plain, ok := strings.CutSuffix(name, ".br"); ok {
			delete(packed, plain)
			delete(packed, plain+".gz")
		}
	}
	return packed
}

// Unpack adds the plain file beside each .br file.
func (f Files) Unpack() (err error) {
	for name, data := range maps.Clone(f) {
		if plain, ok := strings.CutSuffix(name, ".br"); ok {
			if f[plain], err = DecodeBrotli(data); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

// AddGzip adds a .gz copy of each plain file that has a .br copy.
func (f Files) AddGzip() {
	f.AddCopies(".gz", func(name string, data []byte) []byte {
		if f[name+".br"] == nil {
			return nil
		}
		return Gzip(data, gzip.BestCompression)
	})
}

// AddCopies calls encode on all the files in parallel. It adds each result
// that is not nil, under the file's name with the extension appended.
func (f Files) AddCopies(extension string, encode func(name string, data []byte) []byte) {
	var group sync.WaitGroup
	var lock sync.Mutex
	copies := Files{}
	for name, data := range f {
		group.Go(func() {
			if encoded := encode(name, data); encoded != nil {
				lock.Lock()
				defer lock.Unlock()
				copies[name+extension] = encoded
			}
		})
	}
	group.Wait()
	maps.Copy(f, copies)
}

// Brotli returns the content of a file's .br copy, at one of brotli's levels.
func Brotli(data []byte, level int) []byte {
	var packed bytes.Buffer
	encoder := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: level, LGWin: 24})
	// Writing to memory cannot fail.
	_, _ = encoder.Write(data)
	_ = encoder.Close()
	return packed.Bytes()
}

// DecodeBrotli returns the plain content of a .br file.
func DecodeBrotli(data []byte) ([]byte, error) {
	return io.ReadAll(brotli.NewReader(bytes.NewReader(data)))
}

// Gzip returns the content of a file's .gz copy, at one of gzip's levels.
func Gzip(data []byte, level int) []byte {
	var packed bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	encoder, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = encoder.Write(data)
	_ = encoder.Close()
	return packed.Bytes()
}
