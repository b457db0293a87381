package deploy

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/nqueens/nqueens/web/safefile"
)

// A folder is the path of a site on disk. Its methods take a file's path inside the site.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// stat returns an error unless the name is a regular file, with no symbolic link on the way to it.
// We never write links, so a link and whatever it leads to belong to the author.
func (f folder) stat(name string) (fs.FileInfo, error) { return f.statAs(name, 0) }

func (f folder) statAs(name string, kind fs.FileMode) (fs.FileInfo, error) {
	if parent := path.Dir(name); parent != "." {
		if _, err := f.statAs(parent, fs.ModeDir); err != nil {
			return nil, err
		}
	}
	info, err := os.Lstat(f.path(name))
	switch {
	case err != nil:
		return nil, err
	case info.Mode().Type() == kind:
		return info, nil
	case info.Mode().Type() == fs.ModeSymlink:
		return nil, fmt.Errorf("%s is a link", f.path(name))
	case kind == fs.ModeDir:
		return nil, fmt.Errorf("%s is not a folder", f.path(name))
	}
	return nil, fmt.Errorf("%s is not a plain file", f.path(name))
}

func (f folder) read(name string) ([]byte, error) {
	if _, err := f.stat(name); err != nil {
		return nil, err
	}
	return os.ReadFile(f.path(name))
}

// readList returns an empty list if the folder has none.
func (f folder) readList() (list, error) {
	text, err := f.read(listName)
	if errors.Is(err, fs.ErrNotExist) {
		return list{}, nil
	}
	if err != nil {
		return nil, err
	}
	listed, isList := parseList(text)
	if !isList {
		return nil, fmt.Errorf("%s is damaged, or is not from this release of N-Queens or an earlier one; move it away", f.path(listName))
	}
	return listed, nil
}

// ourFiles returns the files that are still as we wrote them.
func (f folder) ourFiles(listed list) Files {
	ours := f.unlistedFiles()
	for name := range listed {
		if data, err := f.read(name); err == nil && listed.has(name, data) {
			ours[name] = data
		}
	}
	return ours
}

// write leaves alone a file that has the content already, so that its date stays.
func (f folder) write(name string, data []byte) error {
	if old, err := f.read(name); err == nil && bytes.Equal(old, data) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o755); err != nil {
		return err
	}
	return safefile.Replace(f.path(name), data)
}

// IsSitePage reports whether a page on disk belongs to a copy of the site, and is as it was written.
// Other commands must leave such a page alone: once edited it counts as the author's, and blocks the next update.
func IsSitePage(file string, content []byte) bool {
	name := filepath.Base(file)
	listed, _ := folder(filepath.Dir(file)).readList()
	return listed.has(name, content) || isReleased(name, content)
}
