package site

import "github.com/nqueens/nqueens/web/deploy"

// OnUse holds the files of "Run my code", by their names without hashes. A browser
// downloads a group only when it first needs it, and then stores the whole group.
type OnUse struct {
	Editor, Runner, Python deploy.Files
}

// An onUseFile tells the page's scripts where to fetch one of those files, and its size.
type onUseFile struct {
	Path  string `json:"path"`
	Bytes int    `json:"bytes"`
}

// addOnUse adds the files of "Run my code", and returns them by group and by plain name.
func (b *builder) addOnUse(files *OnUse) map[string]map[string]onUseFile {
	groups := map[string]map[string]onUseFile{}
	if files == nil {
		return groups
	}
	for group, contents := range map[string]deploy.Files{"editor": files.Editor, "runner": files.Runner, "python": files.Python} {
		groups[group] = map[string]onUseFile{}
		for name, data := range contents {
			groups[group][name] = onUseFile{b.addHashed(name, data), len(data)}
		}
	}
	return groups
}
