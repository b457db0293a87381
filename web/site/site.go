// Package site builds the static site: it compiles, prerenders, hashes and
// compresses. The same source and Go release give the same bytes.
package site

import (
	"context"
	"encoding/base64"
	"html/template"
	"io/fs"

	"github.com/nqueens/nqueens/app"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/starter"
	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
)

// Build compiles and assembles the site, and adds the .br copies. If cache
// names a folder, they are kept there, so that the next build can reuse them.
func Build(ctx context.Context, level Compression, cache string) (deploy.Files, error) {
	programs, err := Compile(ctx)
	if err != nil {
		return nil, err
	}
	files, err := Assemble(programs, static.Files)
	if err != nil {
		return nil, err
	}
	addBrotli(files, level, cache)
	return files, nil
}

// Assemble makes the site from compiled programs and the files in [static.Files].
func Assemble(programs Programs, files fs.FS) (deploy.Files, error) {
	b := builder{site: deploy.Files{}, files: files}
	b.site["manifest.webmanifest"] = b.read("pages/manifest.webmanifest")
	b.site["embed.js"] = b.embedScript()
	b.site["embed.d.ts"] = b.read("pages/embed.d.ts")
	b.site["icon.svg"] = []byte(iconSVG())
	b.site["icon-192.png"] = b.png(iconImage(192, false))
	b.site["icon-512.png"] = b.png(iconImage(512, false))
	b.site["icon-maskable.png"] = b.png(iconImage(512, true))

	onUse, running := b.addOnUse(programs.OnUse), programs.OnUse.recorders()
	needs := filesByLanguage(onUse, running)
	release := facts{
		"onUse": onUse, "recorders": running,
		"wasm": b.addHashed("app.wasm", programs.Page), "wasmBytes": len(programs.Page),
		"workerWasm":   b.addHashed("worker.wasm", programs.Worker),
		"workerScript": b.addHashed("worker.js", b.script(programs.Runtime, nil, "js/worker.js")),
	}
	loader := []string{"js/loader.js", "js/double-clicks.js", "js/scrollers.js", "js/after-draw.js", "js/workers.js", "js/load-editor.js"}
	pages := facts{
		"Icon":           template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(b.png(iconImage(32, false)))),
		"Runs":           needs.String(),
		"Wasm":           release["wasm"],
		"Style":          b.addHashed("app.css", b.styles(appStyles...)),
		"WidgetStyle":    b.addHashed("embed.css", b.styles(widgetStyles...)),
		"TutorialStyle":  b.addHashed("tutorial.css", b.styles("tutorial")),
		"TutorialScript": b.addHashed("tutorial.js", b.read("js/tutorial.js")),
		"Loader":         b.addHashed("loader.js", b.script(programs.Runtime, release, loader...)),
		"PageStart":      b.inline("js/page-start.js"),
		"SandboxFrame":   "<script>" + string(b.read("js/sandbox-frame.js")) + "</script>",
		"Skeleton":       starter.Skeleton(language.Default),
		"Prerendered":    template.HTML(app.Prerender(lesson.New())),
	}
	serviceWorker := []string{"js/leave-worker.js", "js/service-worker.js"}
	// Each page holds the release's version, which is a hash of every file, pages included.
	// So the pages are made twice: without the version, to compute it, and then with it.
	b.pages(pages)
	pages["Version"] = b.version(b.read(serviceWorker...))
	b.pages(pages)

	kept := facts{"version": pages["Version"], "files": b.integrities(), "onUse": onUse, "recorders": running, "runs": needs.String()}
	b.site["sw.js"] = b.script(nil, kept, serviceWorker...)

	// These are added after the service worker's list of files, so that it does not download them.
	b.site["assets/about-nqueens.txt"] = b.read("pages/about-nqueens.txt")
	b.site[deploy.LanguagesFile] = []byte(b.encode(needs))
	b.site["LICENSE.txt"] = programs.Licence
	b.site["NOTICES.txt"] = programs.Notices.Text("The N-Queens site")
	return b.site, b.err
}
