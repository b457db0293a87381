package e2e

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/nqueens/nqueens/static"
)

func TestStyleSheetsAreBuiltForTheOldestBrowsers(t *testing.T) {
	t.Parallel()
	nested := regexp.MustCompile(`(?m)^ *[^@\s][^{}]*\{[^{}]*\{`)
	for name, data := range built(t) {
		if !strings.HasSuffix(name, ".css") {
			continue
		}
		if bytes.Contains(data, []byte("light-dark(")) {
			t.Errorf("%s has a light-dark()", name)
		}
		for rule := range bytes.SplitSeq(data, []byte("}")) {
			if found := nested.Find(rule); found != nil {
				t.Errorf("%s has a nested rule: %s", name, found)
			}
		}
	}
}

func TestEveryColourIsWhatLightDarkWouldGive(t *testing.T) {
	t.Parallel()
	app := openApp(t, "")
	differing := fmt.Sprintf(`[...%q.matchAll(/(--[\w-]+): (light-dark.*);/g)].filter(([, name, pair]) => {
		const shown = (colour) => { document.body.style.color = colour; return getComputedStyle(document.body).color };
		return shown("var(" + name + ")") !== shown(pair);
	}).map(([, name]) => name).join()`, static.Theme)
	for _, medium := range []string{"screen", "print"} {
		for _, system := range []string{"light", "dark"} {
			call(app, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Media: medium, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: system}},
			})
			for _, chosen := range []string{"auto", "light", "dark"} {
				app.run(fmt.Sprintf("document.documentElement.dataset.theme = %q", chosen))
				if names := eval[string](app, differing); names != "" {
					t.Errorf("on %s, with a %s system and the theme %s, these are wrong: %s", medium, system, chosen, names)
				}
			}
		}
	}
}
