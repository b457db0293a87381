package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/nqueens/nqueens/web/deploy"
)

func TestADownloadOverItsBudgetFailsTheBuild(t *testing.T) {
	const wasm = "assets/app.0123456789ab.wasm.br"
	for size, want := range map[int]string{1_900_000: "<nil>", 1_900_001: wasm + " is 1900001 bytes, over its budget of 1900000"} {
		if got := fmt.Sprint(CheckBudgets(deploy.Files{wasm: make([]byte, size), "embed.js.gz": nil})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWorkWithNoLicenceFailsTheBuild(t *testing.T) {
	dir, notices := t.TempDir(), Notices{}
	if err := notices.addFolder("bare", dir); err == nil {
		t.Error("a folder with no licence was accepted")
	}
	for _, name := range []string{"Licence.md", "NOTICE", "README.md"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("text of "+name), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := notices.addFolder("whole", dir); err != nil || notices["whole"] != "text of Licence.md\ntext of NOTICE" {
		t.Errorf("got %q, %v", notices, err)
	}
}

func TestTheCacheIsUsedOnlyForTheSameContentAndLevel(t *testing.T) {
	cache, text := t.TempDir(), bytes.Repeat([]byte("eight queens "), 100)
	best, quick := deploy.Brotli(text, int(BestCompression)), deploy.Brotli(text, int(QuickCompression))
	compressOnce(text, BestCompression, cache)
	entries, _ := filepath.Glob(filepath.Join(cache, "*"))
	if len(entries) != 1 || bytes.Equal(best, quick) {
		t.Fatalf("the cache holds %s, and the levels give %x and %x", entries, best, quick)
	}
	for name, c := range map[string]struct{ entry, want []byte }{
		"whole":           {quick, quick}, // Only the cache could have given these bytes.
		"cut short":       {quick[:len(quick)/2], best},
		"of another text": {deploy.Brotli([]byte("nine"), int(BestCompression)), best},
	} {
		if err := os.WriteFile(entries[0], c.entry, 0o644); err != nil {
			t.Fatal(err)
		}
		if got := compressOnce(text, BestCompression, cache); !bytes.Equal(got, c.want) {
			t.Errorf("an entry that is %s gives %x, want %x", name, got, c.want)
		}
	}
	if got := compressOnce(text, QuickCompression, cache); !bytes.Equal(got, quick) {
		t.Errorf("another level gives %x, want %x", got, quick)
	}
}
