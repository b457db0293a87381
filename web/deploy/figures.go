package deploy

import (
	"bytes"
	"regexp"
)

var (
	// figureFile includes the app's page, because each figure links to it. That page needs no further assets.
	figureFile = regexp.MustCompile(`^(assets/(app|embed|loader|worker)\.\w+\.\w+|(index|embed)\.html?|embed\.(js|d\.ts)|icon\.svg|(LICENSE|NOTICES)\.txt)$`)
	codeFile   = regexp.MustCompile(`^(assets/(code|diagnoser|javascript|python|python_stdlib|pyodide|pyodide\.asm|pyodide-lock)\.[0-9a-f]{12}\.\w+|sandbox\.htm)$`)
	// installLinks matches a page's links to the files that only an installed app needs.
	installLinks = regexp.MustCompile(` *<link rel="(manifest|apple-touch-icon)".*\n`)
)

// RunsCode reports whether the files include those of "Run my code".
func (f Files) RunsCode() bool {
	_, found := f.Find("assets/code.*")
	return found
}

// ForFigures returns just what figures need: no tutorial, offline use or compressed
// copies and, unless withCode, no "Run my code". Each page gets a data-lacks attribute
// that names the parts left out, so that it neither offers nor requests them.
func (f Files) ForFigures(withCode bool) Files {
	lacks := "offline tutorial"
	if !withCode {
		lacks += " code"
	}
	part := Files{}
	for name, data := range f {
		if IsPage(name) {
			data = bytes.Replace(data, []byte("<html "), []byte(`<html data-lacks="`+lacks+`" `), 1)
			data = installLinks.ReplaceAll(data, nil)
		}
		if figureFile.MatchString(name) || withCode && codeFile.MatchString(name) {
			part[name] = data
		}
	}
	return part
}
