// Package site builds the static site: it compiles, prerenders, hashes and
// compresses. The same source and Go release give the same bytes.
package site

import (
	"context"
	"html/template"
	"io/fs"

	"github.com/nqueens/nqueens/app"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
)

// A Site is the content of each file, by its path.
type Site map[string][]byte

// Build compiles, assembles and compresses the site.
func Build(ctx context.Context, level Compression) (Site, error) {
	programs, err := Compile(ctx)
	if err != nil {
		return nil, err
	}
	site, err := Assemble(programs, static.Files)
	if err != nil {
		return nil, err
	}
	site.Compress(level)
	if level != BestCompression {
		return site, nil // The budgets are for what is published.
	}
	return site, site.checkBudget()
}

// RunsCode reports whether the site has "Run my code", which takes the npm packages.
func (s Site) RunsCode() bool { return deploy.Files(s).RunsCode() }

// Write writes the site into a folder, in place of an earlier build.
func (s Site) Write(dir string) error { return deploy.Files(s).Write(dir) }

// Assemble makes the site from compiled programs and the files in [static.Files].
func Assemble(programs Programs, files fs.FS) (Site, error) {
	env, err := colourListings()
	if err != nil {
		return nil, err
	}
	b := builder{site: Site{}, files: files}
	b.site["manifest.webmanifest"] = b.read("pages/manifest.webmanifest")
	b.site["embed.js"] = b.embedScript()
	b.site["embed.d.ts"] = b.read("pages/embed.d.ts")
	b.site["icon.svg"] = []byte(shapes.Icon())
	b.image("icon-48.png", shapes.IconImage(48, false))
	b.image("icon-192.png", shapes.IconImage(192, false))
	b.image("icon-512.png", shapes.IconImage(512, false))
	b.image("icon-maskable.png", shapes.IconImage(512, true))

	onUse := b.addOnUse(programs.OnUse)
	release := facts{
		"onUse": onUse,
		"wasm":  b.addHashed("app.wasm", programs.Page), "wasmBytes": len(programs.Page), "env": env,
		"workerWasm":   b.addHashed("worker.wasm", programs.Worker),
		"workerScript": b.addHashed("worker.js", b.script(programs.Runtime, nil, "js/worker.js")),
	}
	pages := facts{
		"Wasm":           release["wasm"],
		"Style":          b.addHashed("app.css", b.styles(appStyles...)),
		"WidgetStyle":    b.addHashed("embed.css", b.styles(widgetStyles...)),
		"TutorialStyle":  b.addHashed("tutorial.css", b.styles("tutorial")),
		"TutorialScript": b.addHashed("tutorial.js", b.read("js/tutorial.js")),
		"Loader":         b.addHashed("loader.js", b.script(programs.Runtime, release, "js/loader.js", "js/after-draw.js", "js/workers.js", "js/load-editor.js")),
		"PageStart":      b.inline("js/page-start.js"),
		"SandboxFrame":   "<script>" + string(b.read("js/sandbox-frame.js")) + "</script>",
		"Skeleton":       yourcode.Skeleton(),
		"Prerendered":    template.HTML(app.Prerender(func(id listing.ID) string { return env[id.String()] })),
	}
	serviceWorker := []string{"js/leave-worker.js", "js/service-worker.js"}
	// Pages name their release, and the name depends on every file, pages too.
	b.pages(pages)
	pages["Version"] = b.site.version(b.read(serviceWorker...))
	b.pages(pages)

	kept := facts{"version": pages["Version"], "files": b.site.integrities(), "onUse": onUse}
	b.site["sw.js"] = b.script(nil, kept, serviceWorker...)

	// These come last, so that no visitor's browser downloads them unasked.
	b.site["assets/about-nqueens.txt"] = b.read("pages/about-nqueens.txt")
	b.site["LICENSE.txt"] = programs.Licence
	b.site["NOTICES.txt"] = programs.Notices.Text("The N-Queens site")
	return b.site, b.err
}
