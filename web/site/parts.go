package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/web/deploy"
)

// partExtension is not .gz, since some hosts would then tell the browser to unpack the file, and others not.
const partExtension = ".bin"

// addParts adds a large file, compressed with gzip and cut into equal parts. A download that
// is interrupted then loses only one part, and no part is too large for a host.
func addParts(files deploy.Files, name string, data []byte, parts int) {
	// Every build pays for this, and the higher levels are much slower for little gain.
	const level = 5
	var packed bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	encoder, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = encoder.Write(data)
	_ = encoder.Close()
	for i, part := range slices.Collect(slices.Chunk(packed.Bytes(), packed.Len()/parts+1)) {
		files[fmt.Sprintf("%s-%d%s", name, i+1, partExtension)] = part
	}
}
