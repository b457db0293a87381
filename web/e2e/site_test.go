package e2e

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/server"
	"github.com/nqueens/nqueens/web/site"
)

var (
	compiled  = sync.OnceValues(func() (site.Programs, error) { return site.Compile(context.Background()) })
	assembled = sync.OnceValues(func() (deploy.Files, error) {
		programs, err := compiled()
		if err != nil {
			return nil, err
		}
		return site.Assemble(programs, static.Files)
	})
	dependOnSource sync.Once
)

// built returns a copy of the site, not compressed. Without a browser it skips first.
func built(tb testing.TB) deploy.Files {
	tb.Helper()
	browser(tb)
	dependOnSource.Do(func() { oracle.DependOn(tb, "app", "solver", "static", "web", "package-lock.json") })
	files, err := assembled()
	if err != nil {
		tb.Fatal(err)
	}
	return maps.Clone(files)
}

func inMemory(files deploy.Files) fstest.MapFS {
	memory := fstest.MapFS{}
	for name, data := range files {
		memory[name] = &fstest.MapFile{Data: data}
	}
	return memory
}

// ourServer is the handler of `nqueens serve`, with its strict policy.
func ourServer(tb testing.TB, files deploy.Files) http.Handler {
	tb.Helper()
	return server.HandlerOf(files)
}

func listen(tb testing.TB, handler http.Handler) *httptest.Server {
	running := httptest.NewServer(handler)
	tb.Cleanup(func() { stop(running) })
	return running
}

func stop(running *httptest.Server) {
	running.CloseClientConnections()
	running.Close()
}

// serve serves the site on an origin of its own, and returns its address with a final slash.
func serve(tb testing.TB) string {
	tb.Helper()
	return listen(tb, ourServer(tb, built(tb))).URL + "/"
}

// openApp opens the app at a link in a new tab.
func openApp(tb testing.TB, link string) *tab {
	tb.Helper()
	address := serve(tb)
	return newTab(tb).open(address + "#" + link)
}

// runsCode reports whether a site, of any release, has the files of "Run my code".
func runsCode(files deploy.Files) bool {
	_, found := files.Find("assets/code.*")
	return found
}
