//go:build !linux && !darwin

package safefile

import (
	"errors"
	"io/fs"
	"os"
)

// On these systems we can neither count a file's links nor copy its owner, so [Edit] writes in place.

func hasHardLinks(fs.FileInfo) bool { return true }

func copyOwnership(*os.File, string, fs.FileInfo) error { return errors.ErrUnsupported }
