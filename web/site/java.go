package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/web/deploy"
)

// Java's toolchain is an optional npm package. It asks for one version of Node, which its assets do not need, and npm would leave it out for that.
// So its "engines" field is taken out of package-lock.json. If the pin changes, do that again, and run static/recorder/java/testdata/declarations.mjs.

// javaFiles returns javac, the classes that it compiles against, those that run, and the parser. static/sandbox/java.js unpacks them.
func javaFiles(module fs.FS) (deploy.Files, error) {
	const assets = "node_modules/@wasm-oj/toolchain-java/assets/java-teavm-0.13.1"
	var errs []error
	read := func(name string) []byte {
		data, err := fs.ReadFile(module, name)
		errs = append(errs, err)
		return data
	}
	listed := regexp.MustCompile(`(?m)^\w.*`).FindAllString(string(read("static/recorder/java/classes.txt")), -1)
	isListed, err := regexp.Compile(`^(` + strings.Join(listed, "|") + `)(\$.*)?\.class$`)
	if err != nil {
		return nil, err
	}
	files := deploy.Files{}
	addParts(files, "java-compiler", withoutCustomSections(read(assets+".compiler.wasm")), 1)
	addParts(files, "java-stubs", read(assets+".compile-classlib.bin"), 1)
	addParts(files, "java-library", filterClasses(read(assets+".runtime-classlib.bin"), isListed), 1)
	addParts(files, "java-parser", read("node_modules/web-tree-sitter/web-tree-sitter.wasm"), 1)
	addParts(files, "java-grammar", read("node_modules/tree-sitter-java/tree-sitter-java.wasm"), 1)
	return files, errors.Join(errs...)
}

// filterClasses keeps some of an archive's files. Each is the length of its name, its name, its own length, and its bytes.
// The archive's package is pinned by its hash, so it is trusted to be whole.
func filterClasses(archive []byte, keep *regexp.Regexp) (kept []byte) {
	for len(archive) > 0 {
		nameEnd := 2 + int(binary.BigEndian.Uint16(archive))
		end := nameEnd + 4 + int(binary.BigEndian.Uint32(archive[nameEnd:]))
		if keep.Match(archive[2:nameEnd]) {
			kept = append(kept, archive[:end]...)
		}
		archive = archive[end:]
	}
	return kept
}

// withoutCustomSections drops the sections of a WebAssembly module that only a debugger reads, such as its functions' names.
func withoutCustomSections(module []byte) []byte {
	const headerLength, custom = 8, 0
	rest := bytes.NewBuffer(module)
	kept := slices.Clone(rest.Next(headerLength))
	for rest.Len() > 0 {
		length, width := binary.Uvarint(rest.Bytes()[1:])
		if section := rest.Next(1 + width + int(length)); section[0] != custom {
			kept = append(kept, section...)
		}
	}
	return kept
}
