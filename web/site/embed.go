package site

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"regexp"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/web/prerender"
)

// embedScript returns embed.js. Every reader of an author's page downloads it, so it is minified.
func (b *builder) embedScript() []byte {
	style := api.Transform(b.withSizes(b.read("css/embed.css")), api.TransformOptions{Loader: api.LoaderCSS, MinifyWhitespace: true, MinifySyntax: true})
	script := api.Build(api.BuildOptions{
		EntryPoints: []string{"element.js"}, Plugins: []api.Plugin{b.modulesIn("js/embed")},
		Define: map[string]string{
			"release.colours": b.encode(palette.Names), "release.style": b.encode(string(style.Code)), "release.room": b.encode(roomFacts()), "release.borders": b.encode(borders),
		},
		Bundle: true, Format: api.FormatIIFE, Target: api.ES2022, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if problems := append(style.Errors, script.Errors...); len(problems) > 0 {
		b.check(fmt.Errorf("embed.js: %s", problems[0].Text))
		return nil
	}
	return script.OutputFiles[0].Contents
}

// modulesIn has esbuild read every module from one folder of our files, and not from the disk.
func (b *builder) modulesIn(folder string) api.Plugin {
	return api.Plugin{Name: folder, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join(folder, args.Path), Namespace: "static"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source, err := fs.ReadFile(b.files, args.Path)
			return api.OnLoadResult{Contents: new(string(source))}, err
		})
	}}
}

// withSizes fills the widget's sizes into a style sheet.
func (b *builder) withSizes(css []byte) string {
	filled := layout.FillSizes(string(css))
	if unknown := regexp.MustCompile(`env\(--.*?\)`).FindString(filled); unknown != "" {
		b.check(fmt.Errorf("a style sheet has %s, which is no size of package layout", unknown))
	}
	return filled
}

// cardHeights returns the rules that give widget-cards.css the heights of each card.
func cardHeights() (css []byte) {
	for _, card := range layout.Arrange(layout.ForWidgets()).Cards {
		css = fmt.Appendf(css, "[data-pane=%q] { --narrow: %dpx; --wide: %dpx; }\n", card, card.Heights().Narrow, card.Heights().Wide)
	}
	return css
}

const borders = 2 * layout.Border

// roomFacts tell embed.js how much room to keep for a figure that has no still.
func roomFacts() facts {
	beside, narrow, wide := map[layout.Pane]int{}, map[layout.Pane]int{}, map[layout.Pane]int{}
	for _, pane := range layout.ForWidgets() {
		if heights := pane.Heights(); pane.IsCard() {
			narrow[pane], wide[pane] = layout.Gap+heights.Narrow, layout.Gap+heights.Wide
		} else {
			beside[pane] = heights.Wide
		}
	}
	return facts{
		"margins": layout.Margins + borders, "board": layout.BoardRoom, "smallBoard": layout.SmallBoardRoom, "lineControls": layout.LineControls,
		"beside": beside, "cards": []any{narrow, wide}, "view": layout.GrowingView, "code": layout.Margins + layout.Editor + borders,
		"defaultPanes": link.List(layout.WidgetDefaults()),
	}
}

// addStills gives each figure of a page its still.
func (b *builder) addStills(page []byte) []byte {
	result, err := prerender.Page(context.Background(), page)
	b.check(err)
	return result.HTML
}
