package site

import (
	"archive/tar"
	"bytes"
	"cmp"
	"io"
	"io/fs"
	"regexp"

	"github.com/nqueens/nqueens/web/deploy"
)

// clangFiles returns the compiler, and an archive of its headers and libraries. static/sandbox/clang.js unpacks them.
func clangFiles(module fs.FS) (deploy.Files, error) {
	compiler, compilerErr := fs.ReadFile(module, "node_modules/@yowasp/clang/gen/llvm.core.wasm")
	resources, resourcesErr := fs.ReadFile(module, "node_modules/@yowasp/clang/gen/llvm-resources.tar")
	if err := cmp.Or(compilerErr, resourcesErr); err != nil {
		return nil, err
	}
	resources, err := filterArchive(resources, isNeededByClang)
	if err != nil {
		return nil, err
	}
	files := deploy.Files{}
	addParts(files, "clang-compiler", compiler, 7)
	addParts(files, "clang-resources", resources, 1)
	return files, nil
}

var (
	// Directly under include/ are the compiler's own headers. All but those of standard C are for other processors and languages.
	clangResource = regexp.MustCompile(`^(lib/|include/(c\+\+|wasm32-wasip1)/|include/(_*std\w+|float|inttypes|iso646|limits|tgmath|unwind|varargs)\.h$)`)
	unusedOfThose = regexp.MustCompile(`/__cxx03/|/libclang_rt\.profile\.a$`)
)

func isNeededByClang(name string) bool {
	return clangResource.MatchString(name) && !unusedOfThose.MatchString(name)
}

// filterArchive returns a ustar archive with some of another's files, and no folders, dates or owners.
func filterArchive(archive []byte, keep func(name string) bool) ([]byte, error) {
	var kept bytes.Buffer
	reader, writer := tar.NewReader(bytes.NewReader(archive)), tar.NewWriter(&kept)
	for {
		file, err := reader.Next()
		if err == io.EOF {
			err = writer.Close()
			return kept.Bytes(), err
		}
		if err == nil && file.Typeflag == tar.TypeReg && keep(file.Name) {
			if err = writer.WriteHeader(&tar.Header{Name: file.Name, Size: file.Size, Mode: 0o644, Format: tar.FormatUSTAR}); err == nil {
				_, err = io.Copy(writer, reader)
			}
		}
		if err != nil {
			return nil, err
		}
	}
}
