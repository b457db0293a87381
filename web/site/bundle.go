package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
)

// A bundler joins our scripts to the npm packages that they import, and notes those packages' licences.
type bundler struct {
	module  string
	notices Notices
}

// onUse makes the files of "Run my code", given the diagnoser's WebAssembly and Go's wasm_exec.js.
func (b bundler) onUse(diagnoser, runtime []byte) (OnUse, error) {
	files := OnUse{"editor": {}, "runner": {"diagnoser.wasm": diagnoser}}
	var errs [6]error
	files["editor"]["code.js"], errs[0] = b.bundle("code/main.js", "")
	files["runner"]["javascript.js"], errs[1] = b.bundle("sandbox/javascript.js", "")
	files["runner"]["diagnoser.js"], errs[2] = b.bundle("sandbox/diagnoser.js", string(runtime))
	var modules string
	modules, errs[3] = b.recorderModules()
	files["runner"]["python.js"], errs[4] = b.bundle("sandbox/python.js", "const recorderModules = "+modules+";")
	files["python"], errs[5] = b.pyodide()
	return files, errors.Join(errs[:]...)
}

// npmPackage matches the start of a file's path, as far as the folder of the npm package that holds it.
var npmPackage = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)

func (b bundler) bundle(entry, prelude string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: b.module, EntryPoints: []string{"static/" + entry}, Banner: map[string]string{"js": prelude},
		Bundle: true, Format: api.FormatIIFE, Target: api.ES2022, Metafile: true,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, PreserveSymlinks: true,
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	var read struct{ Inputs map[string]any }
	if err := json.Unmarshal([]byte(result.Metafile), &read); err != nil {
		return nil, err
	}
	for input := range read.Inputs {
		if dir := npmPackage.FindString(input); dir != "" {
			name := dir[strings.LastIndex(dir, "node_modules/")+len("node_modules/"):]
			if err := b.notices.addFolder(name+" (npm)", filepath.Join(b.module, dir)); err != nil {
				return nil, err
			}
		}
	}
	return result.OutputFiles[0].Contents, nil
}

// recorderModules returns the recorder's Python as JSON, by each file's name.
func (b bundler) recorderModules() (string, error) {
	dir := filepath.Join(b.module, "static", "recorder")
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	modules := map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".py") && !strings.HasPrefix(name, "test_") {
			source, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return "", err
			}
			modules[name] = string(source)
		}
	}
	encoded, err := json.Marshal(modules)
	return string(encoded), err
}

// pyodide returns Pyodide's files as they are, so that they change only when it does.
// Its npm package has no licence file, so static/notices keeps one for the pinned version.
func (b bundler) pyodide() (deploy.Files, error) {
	dir := filepath.Join(b.module, "node_modules", "pyodide")
	files := deploy.Files{}
	for _, name := range []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip", "package.json"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		files[name] = data
	}
	var manifest struct{ Version string }
	if err := json.Unmarshal(files["package.json"], &manifest); err != nil {
		return nil, err
	}
	delete(files, "package.json")
	notices, err := static.Files.ReadFile("notices/pyodide-" + manifest.Version + ".txt")
	if err != nil {
		return nil, fmt.Errorf("the notices of Pyodide %s are missing: %w", manifest.Version, err)
	}
	b.notices["Pyodide "+manifest.Version+", with CPython and the libraries in it"] = string(notices)
	return files, nil
}

// OnUse holds the files of "Run my code", by group and by their names without hashes. A browser
// downloads a group only when it first needs it, and then stores the whole group.
type OnUse map[string]deploy.Files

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
