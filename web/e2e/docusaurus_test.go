package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// The one build is served in several ways, by changing these variables.
const docusaurusConfig = `const baseUrl = process.env.BASE_URL;
export default {
	title: "Course", url: "https://example.org", baseUrl, onBrokenLinks: "ignore",
	trailingSlash: { true: true, false: false }[process.env.TRAILING_SLASH],
	plugins: ["@docusaurus/plugin-content-pages"], themes: ["@docusaurus/theme-classic"],
	%s
};`

func docusaurus(t *testing.T, dir, baseURL, trailingSlash string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), "node", append([]string{"node_modules/@docusaurus/core/bin/docusaurus.mjs"}, args...)...)
	command.Dir = dir
	command.Env = append(os.Environ(), "BASE_URL="+baseURL, "TRAILING_SLASH="+trailingSlash,
		"NO_UPDATE_NOTIFIER=1", "DOCUSAURUS_NO_PERSISTENT_CACHE=true")
	return command
}

// serveDocusaurus runs its own server, which redirects every address to a clean one.
func serveDocusaurus(t *testing.T, dir, baseURL, trailingSlash string) (address string) {
	port := freePort(t)
	command := docusaurus(t, dir, baseURL, trailingSlash, "serve", "--no-open", "--host", "127.0.0.1", "--port", port)
	return startTool(t, command, "http://127.0.0.1:"+port+baseURL)
}

func TestTheDocusaurusRecipe(t *testing.T) {
	t.Parallel()
	dir := authorsProject(t, "static/nqueens", map[string]string{
		"package.json":         "{}",
		"docusaurus.config.js": fmt.Sprintf(docusaurusConfig, snippet(t, "embedding.md", "Docusaurus")),
		"src/pages/index.mdx":  "[The lesson](/lesson)",
		"src/pages/lesson.mdx": "# A lesson\n\n" + `<n-queens n="5" step={77}>A **dead** end.</n-queens>`,
		"static/plain.htm":     `<script src="nqueens/embed.js" defer></script><n-queens n="5" step="77"></n-queens>`,
	})
	if err := built(t).Write(dir + "/static/whole"); err != nil {
		t.Fatal(err)
	}
	linkRecipePackages(t, dir)
	output, err := docusaurus(t, dir, "/course/", "", "build", "--no-minify").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, host := range [][2]string{{"/course/", ""}, {"/course/", "true"}, {"/course/", "false"}, {"/", ""}, {"/", "true"}} {
		baseURL, trailingSlash := host[0], host[1]
		t.Run(fmt.Sprintf("baseUrl=%q,trailingSlash=%s", baseURL, trailingSlash), func(t *testing.T) {
			address, reader := serveDocusaurus(t, dir, baseURL, trailingSlash), newTab(t)
			reader.expectErrors() // Browsers fetch ahead from an address before the page has mended it.
			reader.visit(address + "whole/tutorial")
			reader.expect(`(await document.getElementById("driven").forward()).step`, 1)
			reader.close()

			reader = newTab(t) // The tutorial's service worker would hide the host.
			reader.expectErrors()
			if baseURL == "/" {
				// Links and iframes that were written with the first release's names.
				reader.open(address+"whole/index.html#n=5&step=78").expect(counter, "Step 78 of 283")
				reader.open(address+"nqueens/embed.html#n=5&step=78").expect(counter, "Step 78 of 283")
				reader.visit(address + "plain.htm")
			} else {
				reader.visit(address + "lesson")
				reader.stepOn()
				reader.visit(address)
				reader.wait(`document.documentElement.dataset.hasHydrated === "true"`)
				reader.click("The lesson")
			}
			link := eval[string](reader.stepOn(), `named("Open in N-Queens").href`)
			reader.open(link).expect(counter, "Step 78 of 283")
			reader.open(address+"whole/#n=5&step=78").expect(counter, "Step 78 of 283")
			// With both settings, this server has no address for manifest.webmanifest.
			if baseURL == "/" || trailingSlash != "true" {
				reader.stored()
			}
		})
	}
}
