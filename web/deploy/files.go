// Package deploy holds a built site in memory, and writes it, or the part of it that figures
// need, into a folder. It needs no compiler or bundler, so the nqueens command can use it.
//
// The folder may also hold an author's own files, even under the names that the site uses. So a
// file is replaced or deleted only if its content shows that we wrote it: it matches the list that
// each write leaves (list.go), or a file of an old release that left no list (unlisted.go).
package deploy

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Files is the content of each file of a site, by its path.
type Files map[string][]byte

// Read reads a whole site. The list that [Files.Write] leaves is no part of it.
func Read(site fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != listName {
			files[name], err = fs.ReadFile(site, name)
		}
		return err
	})
	return files, err
}

// Find returns the path of a file that matches a pattern.
func (f Files) Find(pattern string) (string, bool) {
	for name := range f {
		if ok, _ := path.Match(pattern, name); ok {
			return name, true
		}
	}
	return "", false
}

// IsPage reports whether a file of the site is a page.
func IsPage(name string) bool { return strings.HasPrefix(path.Ext(name), ".htm") }

// Digest returns the hash of some content, as it stands in an asset's name.
func Digest(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }

// Integrity returns the hash of some content, as fetch and a Content-Security-Policy take it.
func Integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
