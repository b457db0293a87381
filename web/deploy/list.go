package deploy

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// listName has no leading dot, because site generators and `cp *` leave such files behind.
const listName = "nqueens-files.txt"

// listHeading is the list's first line, and holds the version of its format.
const listHeading = "# N-Queens file list, version 1\n"

const listPurpose = "# Keep it with the site. An update replaces or deletes only the files that still have these hashes.\n"

// A list holds the hashes of what we have written under each name. During an update a name has
// both its old and its new hash, so that if the update is interrupted, the next run recognises either file.
type list map[string][]string

func withUnixLines(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) }

// hash ignores the kind of line end, which git may change.
func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(withUnixLines(data))) }

func (l list) has(name string, data []byte) bool { return slices.Contains(l[name], hash(data)) }

func (l list) add(files Files) list {
	for name, data := range files {
		if sum := hash(data); !slices.Contains(l[name], sum) {
			l[name] = append(l[name], sum)
		}
	}
	return l
}

func (l list) text() []byte {
	text := []byte(listHeading + listPurpose)
	for _, name := range slices.Sorted(maps.Keys(l)) {
		for _, sum := range l[name] {
			text = fmt.Appendf(text, "%s  %s\n", sum, name)
		}
	}
	return text
}

// parseList reports false for a text that is not a list of this version. It skips a damaged
// line and a path that leaves the folder, which only means that fewer files count as ours.
func parseList(text []byte) (list, bool) {
	lines, isList := strings.CutPrefix(string(withUnixLines(text)), listHeading)
	if !isList {
		return list{}, false
	}
	parsed := list{}
	for line := range strings.SplitSeq(lines, "\n") {
		sum, name, _ := strings.Cut(line, "  ")
		if fs.ValidPath(name) && filepath.IsLocal(name) {
			parsed[name] = append(parsed[name], sum)
		}
	}
	return parsed, true
}
