package deploy

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"

	"github.com/nqueens/nqueens/app/model/language"
)

// Languages lists the assets that "Run my code" needs for each language that a site runs.
type Languages map[language.Language][]string

// LanguagesFile holds a site's [Languages] as JSON. No browser reads it.
const LanguagesFile = "assets/languages.json"

// Languages is empty for a site that was built without npm.
func (f Files) Languages() (languages Languages) {
	_ = json.Unmarshal(f[LanguagesFile], &languages) // The build wrote it.
	return languages
}

// String names the languages as the pages' attribute data-runs does, and the service worker.
func (l Languages) String() string {
	var names []string
	for in := range l {
		names = append(names, string(in))
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func (l Languages) files() []string { return slices.Concat(slices.Collect(maps.Values(l))...) }

var (
	releaseOfPage = regexp.MustCompile(`data-release="(\w+)"`)
	languagesRun  = regexp.MustCompile(`(data-runs=|"runs":)"[^"]*"`)
)

// Running returns an unpacked site without the files that only other languages need. Its pages and
// its service worker are told so. It is a release of its own, so that visitors are offered it as an update.
func (f Files) Running(languages ...language.Language) Files {
	all, kept := f.Languages(), f.Languages()
	maps.DeleteFunc(kept, func(in language.Language, _ []string) bool { return !slices.Contains(languages, in) })
	if len(kept) == len(all) {
		return f
	}
	part := maps.Clone(f)
	for _, name := range all.files() {
		if !slices.Contains(kept.files(), name) {
			part.remove(name)
		}
	}
	list, _ := json.Marshal(kept) // It holds only strings.
	part.replace(LanguagesFile, list)
	version := releaseOfPage.FindSubmatch(f["index.html"])[1]
	for name, data := range f {
		if IsPage(name) || name == "sw.js" {
			data = bytes.ReplaceAll(data, version, []byte(Digest(slices.Concat(version, list))))
			part.replace(name, languagesRun.ReplaceAll(data, []byte(`$1"`+kept.String()+`"`)))
		}
	}
	return part
}

// remove takes away a file with its compressed copies.
func (f Files) remove(name string) {
	for _, extension := range []string{"", ".br", ".gz"} {
		delete(f, name+extension)
	}
}

// replace changes a file, and its .br copy if it has one. [Files.AddGzip] can then make the other.
func (f Files) replace(name string, data []byte) {
	isCompressed := f[name+".br"] != nil
	f.remove(name)
	if f[name] = data; isCompressed {
		f[name+".br"] = Brotli(data, brotli.DefaultCompression)
	}
}
