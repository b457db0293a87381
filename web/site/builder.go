package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"html/template"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/nqueens/nqueens/web/deploy"
)

// A builder adds files to a site. It remembers its first error, so that [Assemble] need not check each step.
type builder struct {
	site  deploy.Files
	files fs.FS
	err   error
}

// facts are the values, such as other files' hashed names, that the build writes into a script or a page.
type facts map[string]any

func (b *builder) check(err error) { b.err = cmp.Or(b.err, err) }

func (b *builder) read(names ...string) []byte {
	var joined []byte
	for _, name := range names {
		data, err := fs.ReadFile(b.files, name)
		b.check(err)
		joined = append(joined, data...)
	}
	return joined
}

// addHashed adds a file under assets/, and returns its path. The name holds
// a hash of the content, so that browsers can cache the file for ever.
func (b *builder) addHashed(name string, data []byte) string {
	extension := path.Ext(name)
	name = "assets/" + strings.TrimSuffix(name, extension) + "." + deploy.Digest(data) + extension
	b.site[name] = data
	return name
}

// script joins a prelude and some of our scripts, which see the facts as the
// constant "release". The block keeps their names out of the global scope.
func (b *builder) script(prelude []byte, release facts, names ...string) []byte {
	return fmt.Appendf(nil, "\"use strict\";\n%s\n{\nconst release = %s;\n%s}\n", prelude, b.encode(release), b.read(names...))
}

// encode writes a value as JavaScript.
func (b *builder) encode(value any) string {
	encoded, err := json.Marshal(value)
	b.check(err)
	return string(encoded)
}

// inline returns one of our scripts minified, to be written into a page.
func (b *builder) inline(name string) template.JS {
	short := api.Transform(string(b.read(name)), api.TransformOptions{
		Format: api.FormatIIFE, Target: api.ES2022, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	for _, problem := range short.Errors {
		b.check(fmt.Errorf("%s: %s", name, problem.Text))
	}
	return template.JS(bytes.TrimSpace(short.Code))
}

// pages adds every page. The two that figures use also get a copy named .htm, because hosts
// with clean URLs redirect a name that ends in .html, sometimes to an address outside the site.
func (b *builder) pages(data facts) {
	templates, err := template.ParseFS(b.files, "pages/*.htm*", "pages/*.part")
	if b.check(err); err != nil {
		return
	}
	for _, page := range templates.Templates() {
		if deploy.IsPage(page.Name()) {
			var html bytes.Buffer
			b.check(page.Execute(&html, data))
			b.site[page.Name()] = b.addStills(html.Bytes())
		}
	}
	b.site["embed.htm"], b.site["index.htm"] = b.site["embed.html"], b.site["index.html"]
}

func (b *builder) png(picture image.Image) []byte {
	var encoded bytes.Buffer
	b.check(png.Encode(&encoded, picture))
	return encoded.Bytes()
}

// version returns a hash of the site's files so far, and of the service worker's source, which is added later.
func (b *builder) version(serviceWorker []byte) string {
	all := deploy.Digest(serviceWorker)
	for _, name := range slices.Sorted(maps.Keys(b.site)) {
		all += name + deploy.Digest(b.site[name])
	}
	return deploy.Digest([]byte(all))
}

// integrities returns each file's hash in the form that fetch's "integrity" option takes.
// A page's is empty, which turns the check off, since some hosts add their own markup to pages.
func (b *builder) integrities() map[string]string {
	hashes := map[string]string{}
	for name, data := range b.site {
		if hashes[name] = ""; !deploy.IsPage(name) {
			hashes[name] = deploy.Integrity(data)
		}
	}
	return hashes
}
