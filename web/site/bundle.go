package site

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// A bundler joins our scripts to the npm packages that they import, and notes those packages' licences.
type bundler struct {
	module  string
	notices Notices
}

// npmPackage matches the start of a file's path, as far as the folder of the npm package that holds it.
var npmPackage = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)

func (b bundler) bundle(entry, prelude string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: b.module, EntryPoints: []string{"static/" + entry}, Banner: map[string]string{"js": prelude},
		Bundle: true, Format: api.FormatIIFE, Target: api.ES2022, Metafile: true,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, PreserveSymlinks: true,
		External: []string{"fs/promises", "module"}, // web-tree-sitter imports these only when it runs under Node.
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

// sources returns the files under static/ that match a pattern, as JSON, by each file's name.
func (b bundler) sources(pattern string) ([]byte, error) {
	dir := os.DirFS(filepath.Join(b.module, "static"))
	names, err := fs.Glob(dir, pattern)
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	for _, name := range names {
		text, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		texts[path.Base(name)] = string(text)
	}
	return json.Marshal(texts)
}
