// Package static holds the site's hand-written files.
//
// It is not a promised API: only the packages under solver are.
package static

import "embed"

// Files holds the style sheets, the scripts, the page templates, the npm package's own files, and the licences
// that the build cannot find beside what they cover.
//
//go:embed css js notices npm pages
var Files embed.FS

// Theme is the style sheet that names every colour.
//
//go:embed css/theme.css
var Theme string
