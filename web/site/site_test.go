package site

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestADownloadOverItsBudgetFailsTheBuild(t *testing.T) {
	const wasm = "assets/app.0123456789ab.wasm.br"
	for size, want := range map[int]string{1_900_000: "<nil>", 1_900_001: wasm + " is 1900001 bytes, over its budget of 1900000"} {
		if got := fmt.Sprint(Site{wasm: make([]byte, size), "embed.js.gz": nil}.checkBudget()); got != want {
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
