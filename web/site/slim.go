package site

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// noResources replaces resource.go. It defines the two functions of the deleted http.go that the engine
// calls, so that the engine never rewrites an address. go-app's own rewrite those under /web/, which we do not use.
const noResources = `package app

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

// oneRoute replaces route.go. It ignores the pattern, and shows the last registered component at every path.
const oneRoute = `package app

type router struct{ page func() Composer }

var routes router

func RouteWithRegexpFunc(_ string, page func() Composer) { routes.page = page }
func (r router) createComponent(string) (Composer, bool) { return r.page(), true }
`

// slimWorkspace patches a copy of go-app in the scratch folder, and returns the path of a go.work
// that builds against the copy. The site's WebAssembly is built this way. Native code, which is
// the prerendering and most tests, uses go-app as published.
//
// The patch deletes go-app's server (http.go, and wasm.go with its stubs), and replaces resource.go and
// route.go by the stand-ins above. No other source file changes. The page has no use for those four,
// but they link in net/http, TLS, templates and regular expressions: a quarter of the download.
//
// It takes a workspace because -overlay may not change the module cache, and a replace
// directive would put the scratch folder's random name into the binary.
func slimWorkspace(ctx context.Context, tool goTool, scratch string) (string, error) {
	stock, err := tool.run(ctx, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	slim := filepath.Join(scratch, "go-app")
	engine := filepath.Join(slim, "pkg", "app")
	err = errors.Join(
		os.CopyFS(filepath.Join(slim, "pkg"), os.DirFS(filepath.Join(stock, "pkg"))),
		os.Remove(filepath.Join(engine, "http.go")),
		os.Remove(filepath.Join(engine, "wasm.go")),
		os.WriteFile(filepath.Join(engine, "resource.go"), []byte(noResources), 0o644),
		os.WriteFile(filepath.Join(engine, "route.go"), []byte(oneRoute), 0o644),
		// go-app's own go.mod requires modules that only its tests and docs need. This one keeps its Go version.
		os.WriteFile(filepath.Join(slim, "go.mod"), []byte("module "+goApp+"\n\ngo 1.18\n"), 0o644),
	)
	if err != nil {
		return "", err
	}
	tool.workspace = filepath.Join(scratch, "go.work")
	_, err = tool.run(ctx, "work", "init", tool.dir, slim)
	return tool.workspace, err
}
