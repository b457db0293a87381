package deploy

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"maps"
	"path"
	"testing"

	"github.com/andybalholm/brotli"
)

// These tests use a small model of a release. Those in web/e2e build the real ones.

func hashedName(stem, extension string, data []byte) string {
	return fmt.Sprintf("assets/%s.%.6x.%s", stem, sha256.Sum256(data), extension)
}

func icon(shade uint8, level png.CompressionLevel) []byte {
	var encoded bytes.Buffer
	picture := &image.Gray{Pix: bytes.Repeat([]byte{shade}, 64), Stride: 8, Rect: image.Rect(0, 0, 8, 8)}
	_ = (&png.Encoder{CompressionLevel: level}).Encode(&encoded, picture)
	return encoded.Bytes()
}

func compressed(name string, data []byte) Files {
	var br, gz bytes.Buffer
	for _, encoder := range []io.WriteCloser{brotli.NewWriter(&br), gzip.NewWriter(&gz)} {
		_, _ = encoder.Write(data)
		_ = encoder.Close()
	}
	return Files{name + ".br": br.Bytes(), name + ".gz": gz.Bytes()}
}

// oldRelease returns a site in which hashes, sizes, sw.js's order and the icon's compression depend on the compiler.
func oldRelease(compiler string) Files {
	files := Files{"LICENSE.txt": []byte("MIT\n"), "icon-192.png": icon(1, png.CompressionLevel(-len(compiler)%2))}
	add := func(stem, extension, content string) string {
		name := hashedName(stem, extension, []byte(content))
		files[name] = []byte(content)
		return name
	}
	loader := add("loader", "js", "load\n"+add("app", "wasm", "app by "+compiler))
	page := fmt.Sprintf("<html data-release=\"%.6x\">\n%s %s\n", sha256.Sum256([]byte(compiler)), loader, add("app", "css", "p {}\n"))
	files["index.html"], files["tutorial.html"] = []byte(page), []byte(page+"Tutorial\n")
	integrities := map[string]string{}
	for name, data := range files {
		sum := sha256.Sum256(data)
		integrities[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	files["sw.js"], _ = json.Marshal(map[string]any{"files": integrities, "bytes": len(compiler)})
	for name, data := range maps.Clone(files) {
		if path.Ext(name) != ".png" {
			maps.Copy(files, compressed(name, data))
		}
	}
	return files
}

// pretendRelease puts one build of the model in place of released.txt.
func pretendRelease(t *testing.T) {
	real := released
	t.Cleanup(func() { released = real })
	released = list{}
	files := oldRelease("the Go of the record")
	for _, name := range []string{"LICENSE.txt", "icon-192.png", "index.html", "tutorial.html", "sw.js"} {
		released.add(Files{name: fixedPart(name, files[name])})
	}
}

func TestAReleasesFolderUpdatesWhicheverGoBuiltIt(t *testing.T) {
	pretendRelease(t)
	for version := range 12 {
		dir, old := t.TempDir(), oldRelease(fmt.Sprint("go1.", version))
		for name, data := range old {
			if isText := bytes.Contains([]byte(".html .js .css .txt"), []byte(path.Ext(name))); isText && version%3 == 0 {
				old[name] = withWindowsLines(data)
			}
		}
		put(t, dir, old)
		must(t, build("a").Write(dir))
		expectOnly(t, dir, build("a"), nil)
	}
}

func TestAnAuthorsWorkInAReleasesFolderStays(t *testing.T) {
	pretendRelease(t)
	dir, old, mine := t.TempDir(), oldRelease("one Go"), []byte("mine")
	theirs := compressed("sw.js", mine)
	theirs["sw.js"] = bytes.Replace(old["sw.js"], []byte(`"files":{`), []byte(`"files":{"mine.css":"",`), 1)
	theirs["tutorial.html"] = append(old["tutorial.html"], mine...)
	theirs["icon-192.png"] = icon(2, png.DefaultCompression)
	theirs[hashedName("app", "css", []byte("p {}\n"))] = []byte("p { color: red }\n")
	theirs[hashedName("app", "css", mine)] = mine // The author's generator names files as we do.
	put(t, dir, old)
	put(t, dir, theirs)

	expectRefusal(t, dir, build("a"), "sw.js is not from", "tutorial.html is not from", "icon-192.png is not from")
	must(t, build("a").ForFigures().Write(dir))
	expectOnly(t, dir, build("a").ForFigures(), theirs)
}
