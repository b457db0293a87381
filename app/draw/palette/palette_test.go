package palette

import (
	"math"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/internal/expect"
)

func read(value string) (p Palette, notices []string) {
	p = Read(link.Read("n=4&colours="+value+"&step=7", func(notice string) { notices = append(notices, notice) }))
	return p, notices
}

func TestColoursAreReadAsPeopleWriteThem(t *testing.T) {
	want := Palette{"background": {0x10, 0x18, 0x20}, "dark-square": {0xee, 0xaa, 0x11}}
	for _, value := range []string{
		"background:101820,dark-square:ea1", "Dark-Square: #EA1; background: #101820;", "--nqueens-background:%20%23101820;%0A--nqueens-dark-square:%23ea1",
	} {
		got, notices := read(value)
		expect.Same(t, []any{value, got, notices}, []any{value, want, []string(nil)})
	}
	var keys link.Keys
	want.AddKey(&keys)
	expect.Same(t, keys.String(), "colours=background:101820,dark-square:eeaa11")

	for _, bad := range []string{"queen:red", "crown:fff", "queen", "queen:12345", `queen:"/><script>`} {
		got, notices := read(bad + ",text:000")
		expect.Same(t, got, Palette{"text": {}})
		expect.Says(t, notices, "“colours” accepts hexadecimal colours")
	}
}

func TestEveryNameReachesTheTheme(t *testing.T) {
	for _, name := range Names {
		plain := Palette{name: {1, 2, 3}}.Plain(false)
		for _, replaced := range Replaced(name) {
			expect.Same(t, plain[replaced], "#010203")
			expect.Says(t, Palette(nil).InPage(true)[replaced], "var(--nqueens-"+name+",")
		}
		if Replaced(name) == nil {
			t.Errorf("%s replaces nothing", name)
		}
	}
}

func TestWithNoColoursEachMixIsTheThemesOwn(t *testing.T) {
	expect.Same(t, Palette(nil).Changes(), nil)
	for dark, theme := range themes() {
		for name, r := range recipes {
			if base, queen := ingredients(name, dark); r.mixed && base.mix(queen, queenShare) != theme[name] {
				t.Errorf("%s, dark %t: got %s, want %s", name, dark, base.mix(queen, queenShare), theme[name])
			}
		}
	}
}

func TestTheTintDiffersFromAnyTwoSquares(t *testing.T) {
	grey := func(i int) Colour { return Colour{uint8(5 * i), uint8(5 * i), uint8(5 * i)} }
	for _, p := range []Palette{nil, {"queen": {}}, {"queen": {255, 255, 255}}} {
		for i := range 52 * 52 {
			one, other := grey(i/52), grey(i%52)
			tint := p.With("light-square", one).With("dark-square", other).Changes()["shade"].lightness()
			if min(math.Abs(tint-one.lightness()), math.Abs(tint-other.lightness())) < .115 {
				t.Fatalf("with %v, squares of %s and %s get a tint of lightness %.2f", p, one, other, tint)
			}
		}
	}
}

func TestALightQueenLightensTheLines(t *testing.T) {
	ours, theirs := themes()[false]["board-column"], Palette{"queen": {255, 255, 255}}.Changes()["board-column"]
	expect.Same(t, theirs.lightness() > ours.lightness()+.15, true)
}

func TestTheSchemeSuitsTheBackgroundOrElseTheText(t *testing.T) {
	for value, want := range map[string]string{"accent:000": "", "background:111": "dark", "background:eee,text:eee": "light", "text:eee": "dark", "text:111": "light"} {
		p, _ := read(value)
		expect.Same(t, []string{value, p.Scheme()}, []string{value, want})
	}
}

func TestPaperKeepsOnlyTheBoardsColours(t *testing.T) {
	p, _ := read("background:000,text:fff,column:abc,queen:123")
	paper := p.OnPaper()
	expect.Same(t, []string{paper["card"], paper["ink"], paper["column"], paper["board-column"], paper["piece"]}, []string{"#ffffff", "#22202e", "#0b64ad", "#aabbcc", "#112233"})
}
