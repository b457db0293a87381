// Package safefile writes into a user's folder, so that a failure leaves no half-written file.
package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// IsReadOnly goes by the permissions alone, because the system lets root write any file.
func IsReadOnly(file fs.FileInfo) bool { return file.Mode()&0o200 == 0 }

// Replace makes a file, or puts a new one in its place in a single step. It keeps the old
// file's permissions and, if the system allows, its owner. Other hard links keep the old content.
func Replace(name string, content []byte) error {
	return throughDraft(name, content, func(draft *os.File) error {
		old, err := os.Stat(name)
		if err != nil {
			return nil // There is no old file whose permissions could be copied.
		}
		// These fail for another user's file, and on a disk that has no permissions. The update is still wanted.
		_ = copyOwnership(draft, name, old)
		_ = draft.Chmod(old.Mode())
		return nil
	})
}

// Edit changes a file's content and nothing else: it keeps its owner, permissions and
// attributes, and all links to it. It refuses a read-only file.
func Edit(name string, content []byte) error {
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	old, err := os.Stat(name)
	if err != nil {
		return err
	}
	if IsReadOnly(old) {
		return errors.New("it is read-only")
	}
	// Renaming a draft over the file would work without permission to write it. Opening it checks that permission.
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	// A draft is safer, since a kill leaves the old file whole. But it would break the file's hard links,
	// and the system may not let us create it, or give it to the file's owner. Then we write in place.
	if !hasHardLinks(old) {
		err := throughDraft(name, content, func(draft *os.File) error {
			return errors.Join(copyOwnership(draft, name, old), draft.Chmod(old.Mode()))
		})
		if err == nil || errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
			return err
		}
	}
	return overwrite(file, old.Size(), content)
}

// overwrite writes the part beyond the old size first, so that a full disk stops it while the old content is still whole.
func overwrite(file *os.File, oldSize int64, content []byte) error {
	size := int64(len(content))
	shared := min(oldSize, size)
	_, err := file.WriteAt(content[shared:], shared)
	if err == nil {
		err = file.Sync() // A network disk may report only now that it is full.
	}
	if err != nil {
		return errors.Join(err, file.Truncate(oldSize))
	}
	if _, err := file.WriteAt(content[:shared], 0); err != nil {
		return err
	}
	return errors.Join(file.Truncate(size), file.Sync())
}

// draftOf gives a file's draft the same name on every run, so that the next run finds one that was left behind.
func draftOf(name string) string {
	return filepath.Join(filepath.Dir(name), "."+filepath.Base(name)+".nqueens-draft")
}

// RemoveDraft removes what a killed program left while it was writing the named file, if anything.
func RemoveDraft(name string) { _ = os.Remove(draftOf(name)) }

// throughDraft writes the content beside a file, and renames it over the file once it is whole.
func throughDraft(name string, content []byte, prepare func(draft *os.File) error) error {
	RemoveDraft(name)
	draft, err := os.OpenFile(draftOf(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	// The permissions come first, so that a private file's content is never open to others.
	if err = prepare(draft); err == nil {
		_, err = draft.Write(content)
	}
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if err != nil {
		RemoveDraft(name)
	}
	return err
}
