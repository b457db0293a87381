package site

import (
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
	packed := deploy.Gzip(data, level)
	for i, part := range slices.Collect(slices.Chunk(packed, len(packed)/parts+1)) {
		files[fmt.Sprintf("%s-%d%s", name, i+1, partExtension)] = part
	}
}
