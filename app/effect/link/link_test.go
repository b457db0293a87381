package link_test

import (
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestLinksAsPeopleWriteThem(t *testing.T) {
	for link, want := range map[string]string{
		"":                                      "n=4",
		"#n=5&step=78":                          "n=5&step=78",
		"https://example.org/q/?x=1#step=7&N=6": "n=6&step=7",
		" n = 8 &amp; step=17,868 &&":           "n=8&step=17868",
		"lang=C%2B%2B&method=BITS&theme=Dark":   "n=4&method=bits&lang=cpp&theme=dark",
		"mistake=none&colour=red&step=":         "n=4",
		"#n%3D5%26step%3D78":                    "n=5&step=78",
		"#n%253d5%2526step%253d78":              "n=5&step=78",
		"#n=5%26amp%3Bstep=78%E2%80%9D":         "n=5&step=78",
		"https://example.org/?n=5&step=78":      "n=5&step=78",
		"#?n=5&step=78":                         "n=5&step=78",
		"#n=5&step=78).":                        "n=5&step=78",
		"#n=5&lang=c++?":                        "n=5&lang=cpp",
		"view=solutions&n=8&unique>":            "view=solutions&n=8&unique=true",
		"n=5&mistake=no-copy&step=1e2":          "n=5&step=100&mistake=no-copy",
	} {
		l := learner.Open(link)
		expect.Same(t, l.Link(), want)
		expect.Same(t, l.Effects.Notices, []string{})
	}
}
