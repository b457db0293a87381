//go:build linux || darwin

package safefile

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

func hasHardLinks(file fs.FileInfo) bool { return file.Sys().(*syscall.Stat_t).Nlink > 1 }

// copyOwnership gives a draft the named file's owner, group and extended attributes.
// On Linux, those hold its access control list.
func copyOwnership(draft *os.File, name string, file fs.FileInfo) error {
	owner := file.Sys().(*syscall.Stat_t)
	if err := draft.Chown(int(owner.Uid), int(owner.Gid)); err != nil {
		return err
	}
	buffer := make([]byte, 64<<10) // Linux allows no longer list or value.
	size, err := unix.Listxattr(name, buffer)
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	if err != nil {
		return err
	}
	for attribute := range strings.FieldsFuncSeq(string(buffer[:size]), func(r rune) bool { return r == 0 }) {
		size, err := unix.Getxattr(name, attribute, buffer)
		if err == nil {
			err = unix.Setxattr(draft.Name(), attribute, buffer[:size], 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
