package shapes

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/static"
)

// lightnessOf returns the light and the dark theme's value of a colour, as the lightness that it has when printed in grey.
func lightnessOf(t *testing.T, name string) (inThemes [2]float64) {
	t.Helper()
	_, pair, _ := strings.Cut(static.Theme, "--"+name+": light-dark(")
	var rgb [2][3]int
	if _, err := fmt.Sscanf(pair, "#%2x%2x%2x, #%2x%2x%2x", &rgb[0][0], &rgb[0][1], &rgb[0][2], &rgb[1][0], &rgb[1][1], &rgb[1][2]); err != nil {
		t.Fatal(name, err)
	}
	for theme, c := range rgb {
		inThemes[theme] = (.299*float64(c[0]) + .587*float64(c[1]) + .114*float64(c[2])) / 255
	}
	return inThemes
}

func TestInGreyTheTintDiffersFromBothSquaresMoreThanTheyDoFromEachOther(t *testing.T) {
	light, dark, tint, piece := lightnessOf(t, "light-square"), lightnessOf(t, "dark-square"), lightnessOf(t, "shade"), lightnessOf(t, "piece")
	for theme := range 2 {
		dot := .55*tint[theme] + .45*piece[theme]
		if chequer := light[theme] - dark[theme]; dark[theme]-tint[theme] < 1.5*chequer || tint[theme]-dot < .2 {
			t.Errorf("theme %d: squares %.2f and %.2f, tint %.2f, dot %.2f", theme, light[theme], dark[theme], tint[theme], dot)
		}
	}
}
