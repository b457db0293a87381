// Package deploy writes a built site, or the part of it that figures need, into
// a folder. It needs no compiler or bundler, so the nqueens command can use it.
//
// The folder is an author's, and a file's name does not say who wrote it. So a file is
// replaced or deleted only if its content is known: from the list that each write leaves
// (list.go), or as that of a release that left none (unlisted.go).
package deploy

import "io/fs"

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
