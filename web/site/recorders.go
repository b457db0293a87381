package site

import (
	"io/fs"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/web/deploy"
)

// A recorder is all that the build and the page's scripts know of the way that some languages run.
// The exported fields go to those scripts: see Recorder in static/js/globals.d.ts.
type recorder struct {
	Languages []language.Language `json:"languages"`
	// StartSeconds and RequestSeconds are how long its sandbox may take to start, and to answer.
	StartSeconds   int `json:"startSeconds"`
	RequestSeconds int `json:"requestSeconds"`
	// IsReused says that one sandbox serves any number of programs, since it is slow to start.
	IsReused bool `json:"isReused"`
	// IsHeavy says that it needs more memory than some devices have, so that it starts only when Run is pressed.
	IsHeavy bool `json:"isHeavy"`
	// LimitsPrograms says that a program cannot stall its sandbox or fill its memory, and so is never to blame for that.
	LimitsPrograms bool `json:"limitsPrograms"`
	// NeedsGC says that it needs WebAssembly's garbage collection, which some browsers that run the app lack.
	NeedsGC bool `json:"needsGC"`

	// sources matches the files under static/ that its worker gets as the constant recorderSources.
	sources string
	// runtime makes the files that its worker is sent, from the checkout. The recorder is left out if the package npm is not installed.
	npm     string
	runtime func(module fs.FS) (deploy.Files, error)
	// licences are further folders in node_modules with the licences of what those files hold.
	licences []string
}

// recorders has each by its name, which is also that of its worker in static/sandbox and of its group in [OnUse].
var recorders = map[string]recorder{
	"javascript": {Languages: []language.Language{language.JavaScript}, StartSeconds: 60, RequestSeconds: 15},
	"python": {
		Languages: []language.Language{language.Python}, StartSeconds: 60, RequestSeconds: 15, IsReused: true,
		sources: "recorder/*.py", npm: "pyodide", runtime: pyodideFiles,
	},
	"java": {
		Languages: []language.Language{language.Java}, StartSeconds: 60, RequestSeconds: 30, IsReused: true, NeedsGC: true,
		sources: "recorder/java/*.txt", npm: "@wasm-oj/toolchain-java", runtime: javaFiles,
		licences: []string{"@wasm-oj/toolchain-java", "@wasm-oj/toolchain-java/licenses", "tree-sitter-java"},
	},
	"clang": {
		Languages: []language.Language{language.C, language.CPP}, StartSeconds: 180, RequestSeconds: 120,
		IsReused: true, IsHeavy: true, LimitsPrograms: true,
		sources: "recorder/c/*.h", npm: "@yowasp/clang", runtime: clangFiles,
	},
}

// pyodideFiles returns Pyodide's files as they are, so that they change only when it does.
func pyodideFiles(module fs.FS) (files deploy.Files, err error) {
	files = deploy.Files{}
	for _, name := range []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"} {
		if files[name], err = fs.ReadFile(module, "node_modules/pyodide/"+name); err != nil {
			return nil, err
		}
	}
	return files, nil
}
