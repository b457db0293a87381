package deploy

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/web/safefile"
)

// Write writes the files into a folder, and removes what is left of an earlier build. If a file that
// we cannot prove to be ours is in the way, the error names it, and nothing has been changed.
func (f Files) Write(dir string) error {
	steps, err := f.plan(folder(dir))
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return err
}

// plan returns the steps of an update. After any of them the folder can be served, and updated by any build.
func (f Files) plan(dir folder) (steps []func() error, err error) {
	listed, err := dir.readList()
	if err != nil {
		return nil, err
	}
	ours := dir.ourFiles(listed)
	stale := slices.DeleteFunc(slices.Sorted(maps.Keys(ours)), func(name string) bool {
		_, wanted := f[name]
		return wanted
	})
	if obstacles := f.obstacles(dir, ours, stale); obstacles != nil {
		return nil, fmt.Errorf("nothing was written, because:\n  %s\nMove what is in the way, or name a folder of its own, such as %s",
			strings.Join(obstacles, "\n  "), dir.path("nqueens"))
	}

	steps = append(steps, func() error {
		// A killed update may have left drafts. Remove them now, since the new list may no longer name their files.
		for name := range listed {
			if _, err := dir.stat(name); err == nil || errors.Is(err, fs.ErrNotExist) {
				safefile.RemoveDraft(dir.path(name))
			}
		}
		safefile.RemoveDraft(dir.path(listName))
		return dir.write(listName, list{}.add(ours).add(f).text())
	})
	for _, name := range slices.SortedFunc(maps.Keys(f), uploadOrder) {
		steps = append(steps, func() error { return dir.write(name, f[name]) })
	}
	// Old pages are removed before the assets that they name, so that no page is left broken.
	slices.SortFunc(stale, uploadOrder)
	for _, name := range slices.Backward(stale) {
		steps = append(steps, func() error { return os.Remove(dir.path(name)) })
	}
	return append(steps, func() error { return dir.write(listName, list{}.add(f).text()) }), nil
}

// obstacles names each file that the update would have to change, and may not.
func (f Files) obstacles(dir folder, ours Files, stale []string) (found []string) {
	for _, name := range append(slices.Sorted(maps.Keys(f)), stale...) {
		data, wanted := f[name]
		old, err := dir.read(name)
		_, isOurs := ours[name]
		switch {
		case errors.Is(err, fs.ErrNotExist), err == nil && wanted && bytes.Equal(old, data):
			continue
		case err != nil:
		case isOurs || hash(old) == hash(data):
			var info fs.FileInfo
			if info, err = dir.stat(name); err == nil && safefile.IsReadOnly(info) {
				err = fmt.Errorf("%s is read-only", dir.path(name))
			}
		default:
			err = fmt.Errorf("%s is not from N-Queens, or has been edited", dir.path(name))
		}
		// A link in the place of a folder is in the way of every file under it, but is named once.
		if err != nil && !slices.Contains(found, err.Error()) {
			found = append(found, err.Error())
		}
	}
	return found
}

// uploadOrder puts assets before the pages that name them, and the service worker, which starts an update, last.
func uploadOrder(a, b string) int {
	stage := func(name string) int {
		switch {
		case strings.HasPrefix(name, "assets/"):
			return 0
		case strings.HasPrefix(name, "sw.js"):
			return 2
		}
		return 1
	}
	return cmp.Or(stage(a)-stage(b), strings.Compare(a, b))
}
