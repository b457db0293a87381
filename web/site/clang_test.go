package site

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/web/deploy"
)

// packClang packs a small stand-in for the npm package, whose archive was made at some time.
func packClang(t *testing.T, made time.Time) deploy.Files {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for name := range strings.FieldsSeq("include/__stddef_null.h include/avxintrin.h include/c++/v1/__cxx03/vector include/c++/v1/vector lib/libc.a share/a") {
		if err := writer.WriteHeader(&tar.Header{Name: name, ModTime: made}); err != nil {
			t.Fatal(err)
		}
	}
	_ = writer.Close()
	const gen = "node_modules/@yowasp/clang/gen/"
	files, err := clangFiles(fstest.MapFS{gen + "llvm.core.wasm": {Data: []byte("a compiler")}, gen + "llvm-resources.tar": {Data: archive.Bytes()}})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestClangIsPackedOnceWithOnlyWhatItNeeds(t *testing.T) {
	files := packClang(t, time.Unix(1e9, 0))
	expect.Same(t, files, packClang(t, time.Unix(2e9, 0)))

	unpacked, err := gzip.NewReader(bytes.NewReader(files["clang-resources-1.bin"]))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	archive := tar.NewReader(unpacked)
	for file, err := archive.Next(); err != io.EOF; file, err = archive.Next() {
		names = append(names, file.Name)
	}
	expect.Same(t, names, []string{"include/__stddef_null.h", "include/c++/v1/vector", "lib/libc.a"})

	parts := slices.Sorted(maps.Keys(files))
	addBrotli(files, QuickCompression, "")
	files.AddGzip()
	expect.Same(t, slices.Sorted(maps.Keys(files)), parts)
}
