package expect

import "regexp"

// Part returns the outline of the first path, or the words of the first text, that has a data-part
// in some SVG markup. It returns "" if there is none.
func Part(markup, name string) string {
	found := regexp.MustCompile(`data-part="` + name + `"(?: d="([^"]*)"|[^>]*>([^<]*))`).FindStringSubmatch(markup)
	if found == nil {
		return ""
	}
	return found[1] + found[2]
}
