package site

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/static"
)

// Notices holds the licence text of each third-party module or package in a build, by its name.
type Notices map[string]string

var licenceFile = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice)|(Apache|GPL)-\d`)

// addFolder adds the licence files of a Go module or an npm package. It is an error if there are none.
func (n Notices) addFolder(name, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var texts []string
	for _, entry := range entries {
		if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		texts = append(texts, string(text))
	}
	if texts == nil {
		return fmt.Errorf("%s has no licence file in %s", name, dir)
	}
	n[name] = strings.Join(texts, "\n")
	return nil
}

// addKept adds the notices of the work of others that an npm package holds. static/notices keeps them for the pinned version.
func (n Notices) addKept(name string, npm fs.FS) error {
	var manifest struct{ Version string }
	text, err := fs.ReadFile(npm, "package.json")
	if err := cmp.Or(err, json.Unmarshal(text, &manifest)); err != nil {
		return err
	}
	notices, err := static.Files.ReadFile("notices/" + path.Base(name) + "-" + manifest.Version + ".txt")
	if err != nil {
		return fmt.Errorf("the notices of %s %s are missing: %w", name, manifest.Version, err)
	}
	n[name+" "+manifest.Version+" (npm), and the work in it"] = string(notices)
	return nil
}

// goNotices collects the notices of Go and of every module that is linked into the packages.
func goNotices(ctx context.Context, tool goTool, packages ...string) (Notices, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{end}}{{end}}`
	listed, err := tool.run(ctx, append([]string{"list", "-deps", "-f", format}, packages...)...)
	if err != nil {
		return nil, err
	}
	// Some distributions of Go move its licence out of GOROOT, so we keep a copy.
	goLicence, err := static.Files.ReadFile("notices/go.txt")
	if err != nil {
		return nil, err
	}
	notices := Notices{"Go, and its standard library": string(goLicence)}
	for line := range strings.Lines(listed) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if err := notices.addFolder(name, dir); err != nil {
			return nil, err
		}
	}
	return notices, nil
}

// CommandNotices collects the notices of the nqueens command's own code on every system.
// The site that the command holds has its own, in NOTICES.txt.
func CommandNotices(ctx context.Context) (Notices, error) {
	tool, err := findModule(ctx)
	if err != nil {
		return nil, err
	}
	all := Notices{}
	for _, system := range []string{"darwin", "linux", "windows"} {
		tool.os, tool.arch = system, "amd64"
		notices, err := goNotices(ctx, tool, "./cmd/nqueens")
		if err != nil {
			return nil, err
		}
		maps.Copy(all, notices)
	}
	return all, nil
}

// Text lists the notices of a product, by name.
func (n Notices) Text(product string) []byte {
	text := fmt.Appendf(nil, "%s contains the following work of others.\n", product)
	rule := strings.Repeat("=", 80)
	for _, name := range slices.Sorted(maps.Keys(n)) {
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n\n%s\n", rule, name, rule, strings.TrimSpace(n[name]))
	}
	return text
}
