package e2e

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
	sharing "github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/prerender"
)

const renderMDX = `import { readFileSync } from "node:fs";
import { evaluate } from "@mdx-js/mdx";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
const page = await evaluate(readFileSync("docs/lesson.md"), runtime);
console.log(renderToStaticMarkup(runtime.jsx(page.default, {})));`

func TestASharedStillSurvivesMarkdownAndMDX(t *testing.T) {
	t.Parallel()
	const caption = "*Two* `queens[r]` [a](b) \\* <b>é</b> & {{ c }} _d_"
	figure := link.Keys{{Name: "step", Value: "31"}, {Name: "lang", Value: "c"}, {Name: "panes", Value: "board,caption,code,table"}}
	own := link.Keys{{Name: "view", Value: "board"}, {Name: "queens", Value: "r0c0"}, {Name: "numbers", Value: "diagonal"}, {Name: "caption", Value: caption}}
	still, err := prerender.Still(t.Context(), figure.String())
	ownStill, ownErr := prerender.Still(t.Context(), own.String())
	if err != nil || ownErr != nil {
		t.Fatal(err, ownErr)
	}
	source := []byte("Some *words*.\n\n" + sharing.Site("/nqueens/").Script() + sharing.Element(figure, still) + "\n\nMore `words`.\n\n" + sharing.Element(own, ownStill) + "\n")
	files := deploy.Files{
		"docs/lesson.md": source, "render.mjs": []byte(renderMDX), "mkdocs.yml": []byte("site_name: A course"),
		"hugo.toml":                    []byte("contentDir = 'docs'\n[markup.goldmark.renderer]\nunsafe = true"),
		"layouts/_default/single.html": []byte("{{ .Content }}"),
	}
	for tool, script := range map[string]string{
		"mkdocs": "mkdocs build --quiet && cat site/lesson/index.html",
		"hugo":   `hugo --quiet --cacheDir "$PWD/cache" && cat public/lesson/index.html`,
		"node":   "node render.mjs",
	} {
		t.Run(tool, func(t *testing.T) {
			oracle.Tool(t, "a still in a generator's source: install "+tool, tool)
			dir := t.TempDir()
			if err := files.Write(dir); err != nil {
				t.Fatal(err)
			}
			if tool == "node" {
				linkRecipePackages(t, dir)
			}
			page := shell(t, dir, script)
			if !regexp.MustCompile(`<n-queens[^>]*>\s*<picture slot="still">(<source[^>]*>){2}<img[^>]*></picture>\s*</n-queens>`).MatchString(page) {
				t.Errorf("the element has lost its shape: %.2000s", page)
			}
			for _, kept := range []string{`caption="` + caption + `"`, `<span dir="auto">` + caption + "</span>"} {
				if !strings.Contains(html.UnescapeString(page), kept) {
					t.Errorf("it has lost %s: %s", kept, page[strings.Index(page, `view="board"`):])
				}
			}
			for _, value := range regexp.MustCompile(`="([^"]*)"`).FindAllStringSubmatch(still+ownStill, -1) {
				if !strings.Contains(html.UnescapeString(page), html.UnescapeString(value[1])) {
					t.Errorf("it has changed %.200s", value[1])
				}
			}
		})
	}
}
