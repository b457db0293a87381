package scan

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Pattern is a regular expression that is compiled at its first use, since most programs only write boards.
// Unlike sync.OnceValue it holds no closure, so the linker can leave the regexp compiler out of those programs.
type Pattern struct {
	alternatives []string
	once         sync.Once
	compiled     *regexp.Regexp
}

// AnyOf returns a pattern that matches any of some regular expressions.
func AnyOf(alternatives ...string) *Pattern { return &Pattern{alternatives: alternatives} }

// Regexp returns the compiled pattern.
func (p *Pattern) Regexp() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(strings.Join(p.alternatives, "|")) })
	return p.compiled
}

// Hints returns a quick test of whether a text has any of some strings, to decide if a pattern is worth running.
func Hints(text string) func(hints ...string) bool {
	var occurs [256]bool
	for i := range len(text) {
		occurs[text[i]] = true
	}
	return func(hints ...string) bool {
		return slices.ContainsFunc(hints, func(hint string) bool {
			return !slices.ContainsFunc([]byte(hint), func(c byte) bool { return !occurs[c] }) && strings.Contains(text, hint)
		})
	}
}
