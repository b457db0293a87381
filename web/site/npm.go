package site

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
)

// A module has no script element to tell its address, so it takes the folder nqueens/ under the bundler's
// base. It does nothing on a server, which imports it to render a page.
const moduleStart = `if (globalThis.customElements) {
const nqueensSite = new URL("nqueens/", new URL(import.meta.env?.BASE_URL ?? "/", document.baseURI));`

// WritePackage writes the tarball of the npm package: the element as a module, a plugin for Vite, and the part of a site that figures need.
func WritePackage(out io.Writer, site deploy.Files) error {
	b := builder{files: static.Files}
	module := api.Transform(string(site["embed.js"]), api.TransformOptions{
		Define: map[string]string{"document.currentScript.src": "nqueensSite"}, MinifyWhitespace: true, Banner: moduleStart, Footer: "}\nexport {};",
	})
	files := deploy.Files{"index.js": module.Code, "vite.js": b.read("npm/vite.js"), "vite.d.ts": b.read("npm/vite.d.ts")}
	// Each release has a version of its own, or a bundler would go on using what it has cached of the last.
	files["package.json"] = bytes.Replace(b.read("npm/manifest.json"), []byte("0.0.0"), []byte("0.0.0-r"+deploy.Digest(site["embed.htm"])), 1)
	for name, data := range site.ForFigures() {
		files["site/"+name] = data
	}

	zipped := gzip.NewWriter(out)
	archive := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		b.check(archive.WriteHeader(&tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(files[name])), ModTime: time.Unix(0, 0)}))
		_, err := archive.Write(files[name])
		b.check(err)
	}
	return cmp.Or(b.err, archive.Close(), zipped.Close())
}
