package handin

import (
	"archive/zip"
	"bytes"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/words"
)

// This file lists the files that were dropped, and those inside their zips.

// A file is not read until its content is needed, so that a class's PDFs and videos cost nothing.
type file struct {
	// path has a name for each folder, and then the file's. A zip counts as a folder. A folder's own path ends in "".
	path  []string
	bytes int64
	open  func() (io.ReadCloser, error)
}

func (f file) name() string { return strings.Join(f.path, "/") }

func (f file) isFolder() bool { return f.path[len(f.path)-1] == "" }

// read is safe for a zip that understates a size, since archive/zip fails as soon as an entry passes it.
func (f file) read() ([]byte, error) {
	content, err := f.open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

// The limits on what is dropped. Each error is a sentence to show.
var (
	errTooManyFiles = refusal("It has over " + words.Number(class.MostFiles) + " files, which is the limit.")
	errTooLarge     = refusal("It has over 1 GB when it is unpacked, which is the limit.")
)

// A refusal is why nothing of a drop was taken.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	// A student's zip may be inside the class's, and that inside another.
	deepestZip = 3
	// A zip inside a zip has to be held in memory.
	mostInnerZipBytes = 50_000_000
	// A zip's list of files takes about 150 bytes for each. Reading a far longer one, only to count it, would be slow.
	mostListBytes = 200 * class.MostFiles
)

// An inventory gathers files, and holds them to the limits.
type inventory struct {
	files []file
	count int
	bytes uint64
}

func (l *inventory) charge(path []string, bytes uint64) error {
	if l.count++; !slices.ContainsFunc(path, isClutter) { // Clutter is never read.
		l.bytes += min(bytes, class.MostBytes+1)
	}
	switch {
	case l.count > class.MostFiles:
		return errTooManyFiles
	case l.bytes > class.MostBytes:
		return errTooLarge
	}
	return nil
}

func (l *inventory) addDropped(dropped []class.File, content io.ReaderAt) error {
	var offset int64
	for _, d := range dropped {
		section := io.NewSectionReader(content, offset, d.Bytes)
		offset += d.Bytes
		f := file{splitPath(d.Path), d.Bytes, func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(section, 0, d.Bytes)), nil }}
		if err := l.charge(f.path, uint64(d.Bytes)); err != nil {
			return err
		}
		if err := l.add(f, section, 0); err != nil {
			return err
		}
	}
	return nil
}

// add lists a file, or what is in it if it is a zip. content lets a dropped zip be read in place. It is nil for a file
// inside a zip, which must be unpacked into memory first.
func (l *inventory) add(f file, content io.ReaderAt, depth int) error {
	if at := slices.IndexFunc(f.path, isClutter); at >= 0 {
		f.path = append(f.path[:at:at], "") // Its folder stays, so that a student with nothing else is still listed.
	}
	before := *l
	archive, err := openZip(f, content, depth)
	if archive != nil {
		if err = l.addZip(f, archive, depth); err == nil {
			return nil
		}
	}
	// Only a zip that was dropped by itself is refused. One inside the class is a student's, and must not keep the others from being graded.
	if _, isPastLimit := err.(refusal); isPastLimit && len(f.path) == 1 {
		return refusal(words.Printable(f.name()) + ": " + err.Error())
	}
	*l = before
	l.files = append(l.files, f)
	return nil
}

func (l *inventory) addZip(f file, archive *zip.Reader, depth int) error {
	// All its sizes are added up before anything is unpacked.
	for _, entry := range archive.File {
		if err := l.charge(splitPath(entry.Name), entry.UncompressedSize64); err != nil {
			return err
		}
	}
	l.files = append(l.files, file{path: slices.Concat(f.path, []string{""})})
	for i, entry := range archive.File {
		inside := file{slices.Concat(f.path, splitPath(entry.Name)), int64(entry.UncompressedSize64), entry.Open}
		if depth > 0 { // A student's zip is unpacked again when it is read, so that those of a whole class are not all kept in memory.
			inside.open = func() (io.ReadCloser, error) {
				again, err := openZip(f, nil, depth)
				if again == nil {
					return nil, err
				}
				return again.File[i].Open()
			}
		}
		_ = l.add(inside, nil, depth+1) // It is inside this zip, so it is never refused.
	}
	return nil
}

func isZip(name string) bool { return hasExtension(name, ".zip") }

// openZip returns no archive for a file that is no zip, or cannot be opened as one.
func openZip(f file, content io.ReaderAt, depth int) (*zip.Reader, error) {
	if !isZip(f.name()) || depth == deepestZip || content == nil && f.bytes > mostInnerZipBytes {
		return nil, nil
	}
	if content == nil {
		data, err := f.read()
		if err != nil {
			return nil, err
		}
		content = bytes.NewReader(data)
	}
	metered := &meter{content, mostListBytes}
	archive, err := zip.NewReader(metered, f.bytes)
	metered.left = math.MaxInt64
	return archive, err
}

// A meter fails once a number of bytes have been read through it.
type meter struct {
	io.ReaderAt
	left int64
}

func (m *meter) ReadAt(part []byte, offset int64) (int, error) {
	if m.left -= int64(len(part)); m.left < 0 {
		return 0, errTooManyFiles
	}
	return m.ReaderAt.ReadAt(part, offset)
}

// splitPath also takes the backslashes that some Windows programs write into a zip.
func splitPath(name string) []string {
	parts := strings.Split(strings.ReplaceAll(name, `\`, "/"), "/")
	last := len(parts) - 1
	return append(slices.DeleteFunc(parts[:last:last], func(part string) bool { return part == "" || part == "." }), parts[last])
}

// clutter is what systems, editors and build tools leave among a student's files.
var clutter = strings.Fields(`__macosx thumbs.db desktop.ini __pycache__ env venv site-packages node_modules cmakefiles
	module-info.java package-info.java pch.h pch.cpp stdafx.h stdafx.cpp`)

func isClutter(name string) bool {
	isHidden := strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".") && !moodleName.MatchString(name) // A student's name may start with a dot.
	return isHidden || slices.Contains(clutter, strings.ToLower(name))
}
