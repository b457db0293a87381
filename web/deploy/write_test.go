package deploy

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// build returns a small site, in which every file tells which build it is from.
func build(id string) Files {
	files := Files{}
	for _, name := range strings.Fields("index.html embed.html embed.js embed.js.gz LICENSE.txt sw.js tutorial.html " +
		"manifest.webmanifest icon-192.png assets/app.#.wasm assets/code.#.js") {
		files[strings.Replace(name, "#", strings.Repeat(id, 12), 1)] = fmt.Appendf(nil, "<html data-release=\"%[2]s0\">\n%[1]s of build %[2]s\n", name, id)
	}
	files[LanguagesFile] = fmt.Appendf(nil, `{"python": ["assets/code.%s.js"]}`, strings.Repeat(id, 12))
	return files
}

// put writes files as an author would, and so leaves no list.
func put(t *testing.T, dir string, files Files) {
	t.Helper()
	for name, data := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
}

// snapshot returns each file's content, and where each link leads.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if target, err := os.Readlink(filepath.Join(dir, name)); err == nil {
			found[name] = "a link to " + target
			return nil
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(data)
		return err
	}))
	return found
}

// expectOnly checks that a folder holds a site, a list of just that site, and the author's files.
func expectOnly(t *testing.T, dir string, site, theirs Files) {
	t.Helper()
	want := map[string]string{listName: string(list{}.add(site).text())}
	for _, files := range []Files{site, theirs} {
		for name, data := range files {
			want[name] = string(data)
		}
	}
	if diff := cmp.Diff(want, snapshot(t, dir)); diff != "" {
		t.Errorf("the folder (-want +got):\n%s", diff)
	}
}

// expectRefusal checks that writing into a folder says some words, and changes nothing in it or beside it.
func expectRefusal(t *testing.T, dir string, site Files, words ...string) {
	t.Helper()
	before := snapshot(t, filepath.Dir(dir))
	said := fmt.Sprint(site.Write(dir))
	for _, word := range words {
		if strings.Count(said, word) != 1 {
			t.Errorf("it said %q, want %q once", said, word)
		}
	}
	if diff := cmp.Diff(before, snapshot(t, filepath.Dir(dir))); diff != "" {
		t.Errorf("it changed files (-before +after):\n%s", diff)
	}
}

func TestAnAuthorsFilesWithOurNamesStay(t *testing.T) {
	dir, theirs := t.TempDir(), Files{}
	for _, name := range strings.Fields("sw.js tutorial.html manifest.webmanifest icon-192.png index.html.gz assets/app.0123456789ab.css") {
		theirs[name] = []byte("mine")
	}
	put(t, dir, theirs)
	for _, site := range []Files{build("a").ForFigures("python"), build("a").ForFigures(), build("b").ForFigures()} {
		must(t, site.Write(dir))
		expectOnly(t, dir, site, theirs)
	}
	expectRefusal(t, dir, build("b"), "sw.js is not from", "tutorial.html is not from", "manifest.webmanifest is not from", "icon-192.png is not from")
}

func TestAnEditedFileStaysWhenItIsNoLongerNeeded(t *testing.T) {
	dir, theirs := t.TempDir(), Files{"tutorial.html": append(build("a")["tutorial.html"], "My notes"...)}
	must(t, build("a").Write(dir))
	put(t, dir, theirs)
	must(t, build("b").ForFigures().Write(dir))
	expectOnly(t, dir, build("b").ForFigures(), theirs)
}

func TestWhatIsInTheWayIsNamedAndNothingChanges(t *testing.T) {
	file := func(text string) func(string) error {
		return func(name string) error { return os.WriteFile(name, []byte(text), 0o644) }
	}
	link := func(target string) func(string) error {
		return func(name string) error { return os.Symlink(target, name) }
	}
	readOnly := func(name string) error { return os.WriteFile(name, build("a")[filepath.Base(name)], 0o444) }
	for _, obstacle := range []struct {
		name, says string
		make       func(string) error
	}{
		{"index.html", "is not from N-Queens", file("my blog")},
		{"index.html", "is not from N-Queens", file("")},
		{"LICENSE.txt", "is not from N-Queens", file(string(build("a")["embed.js"]))},
		{"index.html", "is a link", link("../copy/index.html")},
		{"index.html", "is a link", link("../missing.html")},
		{"assets", "is a link", link("../copy/assets")},
		{"assets", "is not a folder", file("mine")},
		{"embed.js", "is not a plain file", func(name string) error { return os.Mkdir(name, 0o755) }},
		{"embed.js", "is read-only", readOnly},
		{"sw.js", "is read-only", readOnly},
		{listName, "is a link", link("../copy/" + listName)},
		{listName, "is damaged", file("my notes")},
		{listName, "is damaged", file(strings.Replace(listHeading, "1", "2", 1))},
	} {
		t.Run(obstacle.name+" "+obstacle.says, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "site")
			must(t, build("a").Write(dir))
			must(t, build("a").Write(filepath.Join(dir, "../copy")))
			must(t, os.RemoveAll(filepath.Join(dir, obstacle.name)))
			must(t, obstacle.make(filepath.Join(dir, obstacle.name)))
			expectRefusal(t, dir, build("b").ForFigures(), obstacle.name+" "+obstacle.says)
		})
	}
}

func TestAListCannotReachBeyondTheFolder(t *testing.T) {
	outside := t.TempDir()
	dir, mine := filepath.Join(outside, "site"), []byte("mine")
	put(t, outside, Files{"notes.txt": mine})
	must(t, build("a").Write(dir))
	must(t, os.Symlink("..", filepath.Join(dir, "up")))
	must(t, os.Symlink("../notes.txt", filepath.Join(dir, "linked.txt")))
	hostile := Files{"../notes.txt": mine, "assets/../../notes.txt": mine, outside + "/notes.txt": mine, "up/notes.txt": mine, "linked.txt": mine}
	put(t, dir, Files{listName: append(list{}.add(build("a")).add(hostile).text(), "<<<<<<< HEAD\n\x00  \n"...)})

	must(t, build("b").Write(dir))
	expectOnly(t, dir, build("b"), Files{"up": []byte("a link to .."), "linked.txt": []byte("a link to ../notes.txt")})
	if got := snapshot(t, outside)["notes.txt"]; got != "mine" {
		t.Errorf("the file outside holds %q", got)
	}
}

func withWindowsLines(data []byte) []byte {
	return bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
}

func TestAFolderUpdatesAfterGitAndAGeneratorHaveCopiedIt(t *testing.T) {
	original, dir := t.TempDir(), t.TempDir()
	must(t, build("a").Write(original))
	for name, text := range snapshot(t, original) {
		if !strings.HasPrefix(name, ".") {
			put(t, dir, Files{name: withWindowsLines([]byte(text))})
		}
	}
	must(t, build("b").Write(dir))
	expectOnly(t, dir, build("b"), nil)
}

func TestTheFolderItselfMayBeALink(t *testing.T) {
	dir, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(dir, link))
	must(t, build("a").Write(link))
	must(t, build("b").Write(link))
	expectOnly(t, dir, build("b"), nil)
}

func TestTheListIsNoPartOfTheSite(t *testing.T) {
	dir := t.TempDir()
	must(t, build("a").Write(dir))
	read, err := Read(os.DirFS(dir))
	if diff := cmp.Diff(build("a"), read); err != nil || diff != "" {
		t.Errorf("%v (-written +read):\n%s", err, diff)
	}
}

// Authors' folders hold lists in this format, so it must stay readable even if Write moves on to another.
func TestAListOfVersion1IsRead(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, Files{"sw.js": []byte("abc"), "nqueens-files.txt": []byte("# N-Queens file list, version 1\n" +
		"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  sw.js\n")})
	must(t, build("a").Write(dir))
	expectOnly(t, dir, build("a"), nil)
}

func TestAnUpdateThatStopsAnywhereIsFinishedByAnyBuild(t *testing.T) {
	pretendRelease(t)
	old, stopped := oldRelease("one Go"), build("b")
	starts := map[string]func(t *testing.T, dir string){
		"empty":    func(*testing.T, string) {},
		"listed":   func(t *testing.T, dir string) { must(t, build("a").Write(dir)) },
		"unlisted": func(t *testing.T, dir string) { put(t, dir, old) },
	}
	for start, fill := range starts {
		for end, next := range map[string]Files{"the same build": stopped, "another": build("c").ForFigures()} {
			t.Run(start+", finished by "+end, func(t *testing.T) {
				t.Parallel() // Most of the time goes on waiting for the disk.
				for done, total := 0, 1; done < total; done++ {
					dir := t.TempDir()
					fill(t, dir)
					steps, err := stopped.plan(folder(dir))
					must(t, err)
					total = len(steps)
					for _, step := range steps[:done] {
						must(t, step())
					}
					// A kill leaves the draft of the file that was being written. The first of those is the list.
					writing := maps.Clone(stopped)
					if done == 0 {
						clear(writing)
					}
					writing[listName] = nil
					for name := range writing {
						put(t, dir, Files{filepath.Join(filepath.Dir(name), "."+filepath.Base(name)+".nqueens-draft"): []byte("half")})
					}
					if err := next.Write(dir); err != nil {
						t.Fatalf("after %d steps: %v", done, err)
					}
					expectOnly(t, dir, next, nil)
				}
			})
		}
	}
}

func TestAFileIsNeverRewrittenUnderItsReader(t *testing.T) {
	dir := t.TempDir()
	must(t, build("a").Write(dir))
	opened, err := os.Open(filepath.Join(dir, "embed.js"))
	must(t, err)
	defer opened.Close()
	must(t, build("b").Write(dir))
	var read bytes.Buffer
	if _, err := read.ReadFrom(opened); err != nil || !bytes.Equal(read.Bytes(), build("a")["embed.js"]) {
		t.Errorf("a reader of the old file got %q and %v", &read, err)
	}
}
