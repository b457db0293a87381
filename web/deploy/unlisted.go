package deploy

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"image"
	"image/draw"
	"image/png"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/andybalholm/brotli"
)

// Releases d1d5f68 and 179d906 left no list in a folder, and their bytes depend on the version of
// Go that built them. The code here recognises their files by the parts that are the same in every build.

// releasedList holds the hash of the [fixedPart] of each file of those releases, except their
// hashed assets and compressed copies. Later releases leave a list, so this never grows.
//
//go:embed released.txt
var releasedList []byte

var released, _ = parseList(releasedList)

var (
	// buildFacts matches what a page or sw.js says of the other files of its build: their hashes and sizes.
	// It also matches the extension after a hash, because the order of app.HASH.css and app.HASH.wasm in sw.js depends on their hashes.
	buildFacts = regexp.MustCompile(`\b[0-9a-f]{12}\b(\.\w+)?|sha256-[\w+/]{43}=|"bytes":\d+`)
	// hashedAsset matches the path of an asset, and captures the start of its content's SHA-256.
	hashedAsset = regexp.MustCompile(`assets/[\w.-]+\.([0-9a-f]{12})\.\w+`)
)

// fixedPart returns what does not differ between two builds of a file.
func fixedPart(name string, data []byte) []byte {
	if path.Ext(name) != ".png" {
		return buildFacts.ReplaceAll(data, []byte("#"))
	}
	// Each version of Go may compress the same pixels differently.
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return data
	}
	pixels := image.NewNRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
	return pixels.Pix
}

func isReleased(name string, data []byte) bool {
	return released[name] != nil && released.has(name, fixedPart(name, data))
}

// unlistedFiles returns the files that are still as one of those releases wrote them.
func (f folder) unlistedFiles() Files {
	ours := Files{}
	for name := range released {
		if data, err := f.read(name); err == nil && isReleased(name, data) {
			ours[name] = data
		}
		f.addCompressed(ours, name, func(data []byte) bool { return isReleased(name, data) })
	}
	for _, data := range slices.Collect(maps.Values(ours)) {
		f.addAssets(ours, data)
	}
	return ours
}

// addAssets adds each asset that a file of ours names, if it has the hash that is in its name.
func (f folder) addAssets(ours Files, text []byte) {
	for _, match := range hashedAsset.FindAllSubmatch(text, -1) {
		name := string(match[0])
		if ours[name] != nil {
			continue
		}
		isIntact := func(data []byte) bool {
			return Digest(data) == string(match[1]) || Digest(withUnixLines(data)) == string(match[1])
		}
		f.addCompressed(ours, name, isIntact)
		if data, err := f.read(name); err == nil && isIntact(data) {
			ours[name] = data
			f.addAssets(ours, data) // The loader names the workers.
		}
	}
}

var decompressors = map[string]func(io.Reader) (io.Reader, error){
	".br": func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	".gz": func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
}

// largestFile is far above any file of those releases. It keeps someone else's archive from filling the memory.
const largestFile = 64 << 20

// addCompressed adds each compressed copy of a file whose content is ours.
func (f folder) addCompressed(ours Files, name string, isOurs func([]byte) bool) {
	for extension, decompress := range decompressors {
		packed, err := f.read(name + extension)
		if err != nil {
			continue
		}
		reader, err := decompress(bytes.NewReader(packed))
		if err != nil {
			continue
		}
		if data, err := io.ReadAll(io.LimitReader(reader, largestFile)); err == nil && isOurs(data) {
			ours[name+extension] = packed
		}
	}
}
