// Package site builds the static site: it compiles, prerenders, hashes and
// compresses. The same source and Go release give the same bytes.
package site

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"

	"github.com/nqueens/nqueens/internal/app"
	"github.com/nqueens/nqueens/internal/app/figure"
	"github.com/nqueens/nqueens/internal/app/listing"
	"github.com/nqueens/nqueens/internal/static"
)

// A Site is the content of each file, by its path.
type Site map[string][]byte

// Assemble makes the site from compiled programs and the files in [static.Files].
func Assemble(programs Programs, files fs.FS) (Site, error) {
	b := builder{site: Site{}, files: files}
	colours, err := colourListings()
	if err != nil {
		return nil, err
	}
	style := b.addHashed("app.css", b.read("css/theme.css", "css/base.css", "css/shell.css", "css/stage.css", "css/panes.css"))
	wasm := b.addHashed("app.wasm", programs.Page)
	b.site["icon.svg"] = []byte(figure.Icon())

	loader := b.addHashed("loader.js", b.script(programs.Runtime, map[string]any{
		"wasm": wasm, "wasmBytes": len(programs.Page), "env": colours,
	}, "js/loader.js"))
	b.page("index.html", map[string]any{
		"Style": style, "Loader": loader,
		"Prerendered": template.HTML(app.Prerender(func(id listing.ID) string { return colours[id.String()] })),
	})
	return b.site, b.err
}

// Build compiles, assembles and compresses the site.
func Build(ctx context.Context) (Site, error) {
	programs, err := Compile(ctx)
	if err != nil {
		return nil, err
	}
	site, err := Assemble(programs, static.Files)
	if err != nil {
		return nil, err
	}
	site.Compress(BestCompression)
	return site, site.checkBudget()
}

// A builder keeps its first error, so that the recipe reads straight through.
type builder struct {
	site  Site
	files fs.FS
	err   error
}

func (b *builder) check(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *builder) read(names ...string) []byte {
	var joined []byte
	for _, name := range names {
		data, err := fs.ReadFile(b.files, name)
		b.check(err)
		joined = append(joined, data...)
	}
	return joined
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// addHashed adds a file under assets/, named by its content so that it can be
// cached for good, and returns its path.
func (b *builder) addHashed(name string, data []byte) string {
	extension := path.Ext(name)
	name = "assets/" + strings.TrimSuffix(name, extension) + "." + digest(data) + extension
	b.site[name] = data
	return name
}

// script joins a prelude and some of our scripts, which see facts as the
// constant "release". The block keeps their names out of the global scope.
func (b *builder) script(prelude []byte, facts any, names ...string) []byte {
	encoded, err := json.Marshal(facts)
	b.check(err)
	return fmt.Appendf(nil, "\"use strict\";\n%s\n{\nconst release = %s;\n%s}\n", prelude, encoded, b.read(names...))
}

func (b *builder) page(name string, data any) {
	page, err := template.New(name).Parse(string(b.read("pages/" + name)))
	if b.check(err); err != nil {
		return
	}
	var html strings.Builder
	b.check(page.Execute(&html, data))
	b.site[name] = []byte(html.String())
}
