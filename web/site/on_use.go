package site

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/nqueens/nqueens/web/deploy"
)

// OnUse holds the files of "Run my code", by group and by their names without hashes. A browser downloads a
// group only when it first needs it. Every language needs the editor, the diagnoser and the group of its recorder.
type OnUse map[string]deploy.Files

// onUse makes those files, given the diagnoser's WebAssembly and Go's wasm_exec.js.
// It leaves out a recorder whose npm package is not installed.
func (b bundler) onUse(diagnoser, runtime []byte) (OnUse, error) {
	editor, editorErr := b.bundle("code/main.js", "")
	worker, workerErr := b.bundle("sandbox/diagnoser.js", string(runtime))
	groups := OnUse{"editor": {"code.js": editor}, "diagnoser": {"diagnoser.js": worker, "diagnoser.wasm": diagnoser}}
	errs := []error{editorErr, workerErr}
	for name, r := range recorders {
		npm := os.DirFS(filepath.Join(b.module, "node_modules", r.npm))
		if _, err := fs.Stat(npm, "."); err == nil {
			groups[name], err = b.recorderFiles(name, r, npm)
			errs = append(errs, err)
		}
	}
	return groups, errors.Join(errs...)
}

func (b bundler) recorderFiles(name string, r recorder, npm fs.FS) (files deploy.Files, err error) {
	files = deploy.Files{}
	if r.runtime != nil {
		files, err = r.runtime(os.DirFS(b.module))
		for _, folder := range r.licences {
			err = cmp.Or(err, b.notices.addFolder(folder+" (npm)", filepath.Join(b.module, "node_modules", folder)))
		}
		if err := cmp.Or(err, b.notices.addKept(r.npm, npm)); err != nil {
			return nil, err
		}
	}
	sources, err := b.sources(r.sources)
	if err != nil {
		return nil, err
	}
	files[name+".js"], err = b.bundle("sandbox/"+name+".js", fmt.Sprintf("const recorderSources = %s;", sources))
	return files, err
}

// recorders returns those whose files there are.
func (o OnUse) recorders() map[string]recorder {
	built := maps.Clone(recorders)
	maps.DeleteFunc(built, func(name string, _ recorder) bool { return o[name] == nil })
	return built
}

// An onUseFile tells the page's scripts where to fetch one of those files, and its size.
type onUseFile struct {
	Path  string `json:"path"`
	Bytes int    `json:"bytes"`
}

// addOnUse adds the files of "Run my code", and returns them by group and by plain name.
func (b *builder) addOnUse(files OnUse) map[string]map[string]onUseFile {
	groups := map[string]map[string]onUseFile{}
	for group, contents := range files {
		groups[group] = map[string]onUseFile{}
		for name, data := range contents {
			groups[group][name] = onUseFile{b.addHashed(name, data), len(data)}
		}
	}
	return groups
}

func filesByLanguage(groups map[string]map[string]onUseFile, built map[string]recorder) deploy.Languages {
	needs := deploy.Languages{}
	for name, r := range built {
		var paths []string
		for _, group := range []string{"editor", "diagnoser", name} {
			for _, file := range groups[group] {
				paths = append(paths, file.Path)
			}
		}
		slices.Sort(paths)
		for _, in := range r.Languages {
			needs[in] = paths
		}
	}
	return needs
}
