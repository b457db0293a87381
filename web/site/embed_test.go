package site

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/static"
)

func TestTheWidgetsStyleSheetHasTheHeightsOfEveryCard(t *testing.T) {
	b := builder{files: static.Files}
	sheet := strings.Join(strings.Fields(string(b.styles(widgetStyles...))), " ")
	for _, card := range layout.Arrange(layout.ForWidgets()).Cards {
		rule := fmt.Sprintf("[data-pane=%s] { --narrow: %dpx; --wide: %dpx; }", card, card.Heights().Narrow, card.Heights().Wide)
		if b.err != nil || !strings.Contains(sheet, rule) {
			t.Errorf("the sheet lacks %s (%v)", rule, b.err)
		}
	}
}

func TestAnUnknownSizeFailsTheBuild(t *testing.T) {
	var b builder
	if got, want := b.withSizes([]byte("top: env(--gap)")), fmt.Sprintf("top: %dpx", layout.Gap); got != want || b.err != nil {
		t.Errorf("got %q and %v, want %q", got, b.err, want)
	}
	if b.withSizes([]byte("top: env(--gaps)")); !strings.Contains(fmt.Sprint(b.err), "env(--gaps)") {
		t.Errorf("got %v", b.err)
	}
}
