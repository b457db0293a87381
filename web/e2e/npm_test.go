package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/site"
)

// The project has the settings of Vite's own template, but checks the types of libraries too.
var viteProject = map[string]string{
	"package.json":   `{"name": "course", "private": true, "type": "module"}`,
	"index.html":     `<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/main.tsx"></script>`,
	"vite.config.ts": `import { defineConfig } from "vite"; import nqueens from "nqueens/vite"; export default defineConfig({ base: "/dist/", plugins: [nqueens()] });`,
	"tsconfig.json": `{"compilerOptions": {"strict": true, "noEmit": true, "jsx": "react-jsx", "module": "esnext", "moduleResolution": "bundler",
		"verbatimModuleSyntax": true, "target": "es2023", "types": []}, "include": ["*.tsx", "vite.config.ts"]}`,
	"main.tsx": `import type { NQueensElement } from "nqueens";
		import { useEffect, useRef, useState } from "react";
		import { createRoot } from "react-dom/client";
		import { Figure } from "./figure";

		function Driven() {
			const figure = useRef<NQueensElement>(null);
			const [kind, setKind] = useState("");
			useEffect(() => void figure.current?.seek(31), []);
			return <><output>{kind}</output><n-queens ref={figure} className="wide" autoplay={false} lang="go" onsolution={(e) => setKind(e.detail.kind)} /></>;
		}
		// @ts-expect-error There is no such view.
		export const wrong = <n-queens view="chess" />;
		createRoot(document.getElementById("root")!).render(<><Figure /><Driven /></>);`,
}

func TestThePackageInAViteAndReactProject(t *testing.T) {
	t.Parallel()
	var tarball bytes.Buffer
	if err := site.WritePackage(&tarball, built(t)); err != nil {
		t.Fatal(err)
	}
	// The project installs only our package, and finds Vite, React and TypeScript in the folder above it.
	above := t.TempDir()
	linkRecipePackages(t, above)
	dir, files := filepath.Join(above, "course"), deploy.Files{"nqueens-npm.tgz": tarball.Bytes(), "figure.tsx": []byte(snippet(t, "embedding.md", "Vite and React"))}
	for name, text := range viteProject {
		files[name] = []byte(text)
	}
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	shell(t, dir, `export PATH="$PWD/../node_modules/.bin:$PATH"
		npm install --offline --no-audit --no-fund --cache ../cache ./nqueens-npm.tgz
		tsc && vite build
		node -e 'import("nqueens")'`) // A server that renders React imports it too.

	port := freePort(t)
	develop := exec.CommandContext(t.Context(), "node", "../node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", port)
	develop.Dir = dir
	for _, address := range []string{serveFolder(t, dir) + "/dist/", startTool(t, develop, "http://127.0.0.1:"+port+"/dist/")} {
		reader := newTab(t)
		reader.expectErrors() // The recipe logs each step.
		reader.visit(address)
		link := eval[string](reader.stepOn(), `named("Open in N-Queens").href`)
		reader.expect(`text("output")`, "solution")
		reader.open(link).expect(counter, "Step 78 of 283")
	}
}

func TestTheTypesListEveryAttribute(t *testing.T) {
	t.Parallel()
	types, err := os.ReadFile(filepath.Join(checkout, "static/pages/embed.d.ts"))
	if err != nil {
		t.Fatal(err)
	}
	host, _ := openHost(t, `<n-queens></n-queens>`)
	for _, name := range eval[[]string](host, `customElements.get("n-queens").observedAttributes`) {
		if !strings.Contains(string(types), "\n  "+name+"?: ") {
			t.Errorf("the types lack %s", name)
		}
	}
}
