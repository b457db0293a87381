package grade

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// A student chooses a submission's name, and the command may hand that name to a shell, to "python -c" or to another
// interpreter, inside any quotes or none. No way of quoting is safe for all of those. So only a plain name is ever put
// in place of {}, and a submission with any other name is reached through a link.

const here = "." + string(filepath.Separator)

func isPlainRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || strings.ContainsRune("._-/", r) || r == filepath.Separator
}

func isPlain(path string) bool {
	return !strings.ContainsFunc(path[len(filepath.VolumeName(path)):], func(r rune) bool { return !isPlainRune(r) })
}

// plainPath returns a path to a submission that holds nothing which a shell or a language would obey.
// It is relative if the submission's is, so that ./{} works. Call remove when the path is no longer needed.
func plainPath(name string) (path string, remove func(), err error) {
	if isPlain(name) {
		return asArgument(name), func() {}, nil
	}
	parent := "."
	if filepath.IsAbs(name) {
		parent = os.TempDir()
	}
	folder, err := os.MkdirTemp(parent, ".nqueens-")
	if err != nil { // The working folder may be read-only.
		if folder, err = os.MkdirTemp("", ".nqueens-"); err != nil {
			return "", nil, err
		}
	}
	remove = func() { _ = os.RemoveAll(folder) } // It removes links, and does not follow them.
	if path, err = linkInto(folder, name); err == nil && !isPlain(path) {
		err = errors.New("its name may have only letters, digits and . _ -")
	}
	if err != nil {
		remove()
		return "", nil, err
	}
	if !filepath.IsAbs(path) {
		path = here + path // Some tools, such as go run, take a folder only in this form.
	}
	return path, remove, nil
}

func linkInto(folder, name string) (path string, err error) {
	// A relative link still works where the working folder is mounted in a container.
	target := filepath.Join("..", name)
	if filepath.IsAbs(folder) {
		if target, err = filepath.Abs(name); err != nil {
			return "", err
		}
	}
	// If only a folder's name is at fault, a link to the folder keeps the submission beside its other files.
	base := filepath.Base(name)
	if link := filepath.Join(folder, "folder"); isPlain(base) && os.Symlink(filepath.Dir(target), link) == nil {
		return filepath.Join(link, base), nil
	}
	path = filepath.Join(folder, strings.Map(func(r rune) rune {
		if isPlainRune(r) {
			return r
		}
		return '_'
	}, base))
	// Windows lets few users make a symbolic link. There a file gets a hard link, and a folder is copied.
	if os.Symlink(target, path) == nil || os.Link(name, path) == nil {
		return path, nil
	}
	return path, os.CopyFS(path, os.DirFS(name))
}

// asArgument keeps a name from being taken for a flag, or for a program on the PATH.
func asArgument(name string) string {
	if strings.HasPrefix(name, "-") || filepath.Base(name) == name {
		return here + name
	}
	return name
}
