package prerender

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
)

func TestWhatHasNoPictureIsRefused(t *testing.T) {
	for link, reason := range map[string]string{
		"panes=controls,size":              "none of these panes has a picture",
		"view=practice&panes=board,tree":   "no card “tree”",
		"view=strategies&panes=board,code": "no card “code”", // A race has four programs.
		"view=code&source=print(1)":        "has no board",
	} {
		_, err := SVG(t.Context(), link, false)
		expect.Says(t, err, reason)
	}
}

func TestOnlyAStretchOfAViewThatPlaysIsAnimated(t *testing.T) {
	for link, want := range map[string]bool{"step=3": false, "from=76": true, "to=2": true, "view=solutions&to=2": false} {
		svg, err := SVG(t.Context(), link, false)
		expect.Same(t, []any{link, strings.Contains(svg, "<animate"), err}, []any{link, want, nil})
	}
}
