//go:build site

package main

import (
	"embed"
	"io/fs"
)

// There is no folder "packed" on disk. go:embed cannot reach outside its package, so the
// Makefile passes `go build` an overlay, written by cmd/build, that maps dist/site to that name.
//
//go:embed packed
var embedded embed.FS

func init() { builtSite, _ = fs.Sub(embedded, "packed") }
