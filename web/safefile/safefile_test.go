//go:build linux

package safefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const oldContent = "old content"

// theirFile makes a file that, as far as this user and this disk allow, is unlike a new one.
func theirFile(t *testing.T) string {
	name := filepath.Join(t.TempDir(), "page.html")
	must(t, os.WriteFile(name, []byte(oldContent), 0o600))
	must(t, os.Chmod(name, 0o660))
	_ = os.Chown(name, 1234, 5678)
	_ = syscall.Setxattr(name, "user.note", []byte("mine"), 0)
	return name
}

func allButContent(t *testing.T, name string) string {
	var file syscall.Stat_t
	must(t, syscall.Stat(name, &file))
	note := make([]byte, 4)
	_, _ = syscall.Getxattr(name, "user.note", note)
	return fmt.Sprintf("owner %d:%d, mode %o, %d links, note %q", file.Uid, file.Gid, file.Mode, file.Nlink, note)
}

func expectContent(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q with %v, want %q", name, got, err, want)
	}
	if drafts, _ := filepath.Glob(filepath.Join(filepath.Dir(name), ".*")); drafts != nil {
		t.Errorf("it left %s", drafts)
	}
}

// ways are the ways to change a file. Each is given a file, and returns the function that changes it.
var ways = map[string]func(t *testing.T, name string) func([]byte) error{
	"Replace": func(_ *testing.T, name string) func([]byte) error {
		return func(content []byte) error { return Replace(name, content) }
	},
	"Edit": func(_ *testing.T, name string) func([]byte) error {
		return func(content []byte) error { return Edit(name, content) }
	},
	"Edit through a symbolic link": editThrough(os.Symlink),
	"Edit through a hard link":     editThrough(os.Link),
}

func editThrough(link func(name, link string) error) func(*testing.T, string) func([]byte) error {
	return func(t *testing.T, name string) func([]byte) error {
		must(t, link(name, name+".link"))
		return func(content []byte) error { return Edit(name+".link", content) }
	}
}

func TestOnlyTheContentChanges(t *testing.T) {
	for way, prepare := range ways {
		name := theirFile(t)
		change := prepare(t, name)
		before := allButContent(t, name)
		for _, content := range []string{"new and longer content", "short"} {
			must(t, change([]byte(content)))
			expectContent(t, name, content)
			if after := allButContent(t, name); after != before {
				t.Errorf("%s changed %s to %s", way, before, after)
			}
		}
	}
}

// A limit on the size of files makes a write fail part of the way, as a full disk does.
func TestAFailedWriteLeavesTheOldContent(t *testing.T) {
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	for way, prepare := range ways {
		name := theirFile(t)
		change := prepare(t, name)
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
		err := change([]byte(strings.Repeat("new ", 1<<20)))
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
		if !errors.Is(err, syscall.EFBIG) {
			t.Errorf("%s returned %v", way, err)
		}
		expectContent(t, name, oldContent)
	}
}

func TestADraftThatWasLeftBehindIsRemovedAndNotFollowed(t *testing.T) {
	name, other := theirFile(t), theirFile(t)
	must(t, os.Symlink(other, draftOf(name)))
	must(t, Edit(name, []byte("new")))
	expectContent(t, name, "new")
	expectContent(t, other, oldContent)
}
