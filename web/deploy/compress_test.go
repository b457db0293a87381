package deploy

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAPackedSiteHoldsEachFileOnceAndGivesTheWholeAgain(t *testing.T) {
	page := []byte("<html>")
	whole := Files{"index.html": page, "index.html.br": compressed("", page)[".br"], "icon.png": []byte("pixels")}
	whole.AddGzip()
	unzipped, err := gzip.NewReader(bytes.NewReader(whole["index.html.gz"]))
	must(t, err)
	if got, err := io.ReadAll(unzipped); err != nil || !bytes.Equal(got, page) || len(whole) != 4 {
		t.Errorf("the .gz copy holds %q, with %v, among %d files", got, err, len(whole))
	}

	files := whole.Packed()
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, []string{"icon.png", "index.html.br"}) {
		t.Errorf("the packed site holds %s", got)
	}
	must(t, files.Unpack())
	files.AddGzip()
	if diff := cmp.Diff(whole, files); diff != "" {
		t.Errorf("(-whole +unpacked):\n%s", diff)
	}
}

func TestADamagedFileIsNotUnpacked(t *testing.T) {
	if err := (Files{"index.html.br": compressed("", []byte("<html>"))[".br"][:4]}).Unpack(); err == nil {
		t.Error("a file that was cut short gave no error")
	}
}
