package deploy

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/nqueens/nqueens/app/model/language"
)

var (
	// figureFile includes the app's page, because each figure links to it. That page needs no further assets.
	figureFile = regexp.MustCompile(`^(assets/(app|embed|loader|worker)\.\w+\.\w+|(index|embed)\.html?|embed\.(js|d\.ts)|icon\.svg|(LICENSE|NOTICES)\.txt)$`)
	// installLinks matches a page's links to the files that only an installed app needs.
	installLinks = regexp.MustCompile(` *<link rel="(manifest|apple-touch-icon)".*\n`)
)

// ForFigures returns just what figures need: no tutorial, offline use or compressed copies, and
// of "Run my code" only the files of some languages. Each page gets a data-lacks attribute
// that names the parts left out, so that it neither offers nor requests them.
func (f Files) ForFigures(languages ...language.Language) Files {
	whole, part := f.Running(languages...), Files{}
	codeFiles := whole.Languages().files()
	for name, data := range whole {
		if IsPage(name) {
			data = bytes.Replace(data, []byte("<html "), []byte(`<html data-lacks="offline tutorial" `), 1)
			data = installLinks.ReplaceAll(data, nil)
		}
		if figureFile.MatchString(name) || slices.Contains(codeFiles, name) || name == "sandbox.htm" && codeFiles != nil {
			part[name] = data
		}
	}
	return part
}
