// Package static holds the site's hand-written files.
package static

import "embed"

// Files holds the style sheets, the scripts and the page templates.
//
//go:embed css js pages
var Files embed.FS
