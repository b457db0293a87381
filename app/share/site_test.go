package share

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
)

func TestAnAddressIsTakenAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]Site{
		"https://example.org/q/":                 "https://example.org/q/",
		" example.org/q ":                        "https://example.org/q/",
		"HTTP://example.org":                     "http://example.org/",
		"example.org:8443/q/index.html?a=1#n=5":  "https://example.org:8443/q/",
		"https://me:secret@example.org/embed.js": "https://example.org/",
		"/nqueens":                               "/nqueens/",
		"../nqueens/":                            "../nqueens/",
		`nqueens/"><b>`:                          "nqueens/%22%3E%3Cb%3E/",
		"javascript:alert(1)":                    "",
		"file:///home/me/site":                   "",
		"https://":                               "",
	} {
		if got, err := readSite(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and %v, want %q", typed, got, err, want)
		}
	}
}

func TestLoopback(t *testing.T) {
	for site, want := range map[Site]bool{
		"http://127.0.0.1:8000/": true, "http://127.8.0.2/": true, "http://LocalHost/": true, "http://a.localhost/": true,
		"http://[::1]:8000/": true, "http://0.0.0.0:8000/": true,
		"http://192.168.1.7:8000/": false, "https://127.example.org/": false, "https://notlocalhost/": false, "/nqueens/": false,
	} {
		if site.IsLoopback() != want {
			t.Errorf("%s: want %t", site, want)
		}
	}
}

func TestValuesStayInsideTheirAttributes(t *testing.T) {
	site, keys := Site("https://example.org/a&b/"), link.Keys{{Name: "n", Value: `"><b>`}}
	for _, markup := range []string{site.Script() + Element(keys, ""), site.iframe(keys, 300)} {
		if strings.Contains(markup, "<b>") || !strings.Contains(markup, "a&amp;b") {
			t.Errorf("got %s", markup)
		}
	}
}
