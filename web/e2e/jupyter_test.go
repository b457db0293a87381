package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/oracle"
)

func TestTheJupyterRecipe(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"jupyter-notebook", "jupyter-nbconvert", "jupyter-trust"} {
		oracle.Tool(t, "the Jupyter recipe: install jupyter-notebook and jupyter-nbconvert", tool)
	}
	site, dir := listen(t, ourServer(t, built(t))), t.TempDir()
	recipe := strings.Replace(snippet(t, "embedding.md", "Jupyter"), "http://127.0.0.1:8000", site.URL, 1)
	notebook, _ := json.Marshal(object{
		"nbformat": 4, "nbformat_minor": 4, "metadata": object{"kernelspec": object{"name": "python3", "display_name": "Python"}},
		"cells": []object{{"cell_type": "code", "source": recipe, "metadata": object{}, "outputs": []object{}, "execution_count": nil}},
	})
	if err := os.WriteFile(filepath.Join(dir, "own.ipynb"), notebook, 0o644); err != nil {
		t.Fatal(err)
	}
	shell(t, checkout, "go build -o '"+dir+"' ./cmd/nqueens")
	// Jupyter trusts only the very notebook that it has signed, so the copy with another title is like one from a stranger.
	ownHome := `export HOME="$PWD" PATH="$PWD:$PATH" JUPYTER_TOKEN=secret; `
	shell(t, dir, ownHome+`jupyter-nbconvert --execute --inplace own.ipynb; jupyter-trust own.ipynb
		sed 's/"display_name": "/&Their /' own.ipynb > received.ipynb
		jupyter-nbconvert --to html --template basic own.ipynb`)

	port := freePort(t)
	server := exec.CommandContext(t.Context(), "sh", "-c", ownHome+"exec jupyter-notebook --no-browser --allow-root --ip 127.0.0.1 --port "+port)
	server.Dir, server.WaitDelay = dir, time.Minute
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) } // It then ends its kernels.
	address := startTool(t, server, "http://127.0.0.1:"+port+"/")

	reader := newTab(t)
	reader.expectErrors() // Jupyter logs as it starts.
	reader.resize(1366, 1200)
	reader.visit(address + "notebooks/own.ipynb?token=secret")
	reader.stepOn()

	stop(site)
	for _, shared := range []string{address + "notebooks/received.ipynb?token=secret", serveFolder(t, dir) + "/own.html"} {
		reader = newTab(t)
		reader.expectErrors()
		reader.visit(shared)
		reader.expect(fmt.Sprintf(`((picture) => picture?.checkVisibility() && picture.naturalWidth)(all(%q)[0])`, `img[alt="N-Queens figure"]`), 504)
	}
}
