package handin

import (
	"regexp"
	"slices"
	"strings"
)

// This file says which files are whose.

// A student has files, whose paths start inside the student's own folder.
type student struct {
	name  string
	files []file
}

// students shares the files out, by the names that Moodle or Canvas has given them, or else by their folders.
func students(files []file) []*student {
	var named roll
	var rest []file
	isCanvas := canvasFolders(files)
	for _, f := range files {
		if name, inside, found := cutExportedName(f.path, isCanvas); found {
			f.path = inside
			named.add(name, f)
		} else {
			rest = append(rest, f)
		}
	}
	if named.list != nil { // The folders around the export are no students.
		rest = slices.DeleteFunc(rest, file.isFolder)
	}
	return append(named.list, byFolder(rest)...)
}

// A roll lists students in the order in which their files come.
type roll struct {
	list   []*student
	byName map[string]*student
}

func (r *roll) add(name string, f file) {
	if r.byName == nil {
		r.byName = map[string]*student{}
	}
	if r.byName[name] == nil {
		r.byName[name] = &student{name: name}
		r.list = append(r.list, r.byName[name])
	}
	r.byName[name].files = append(r.byName[name].files, f)
}

// byFolder takes each folder, zip or loose file for a student. A folder that has no other beside it, and no program, is the class's.
func byFolder(files []file) []*student {
	var folders, loose roll
	hasLooseProgram := false
	for _, f := range files {
		switch first := f.path[0]; {
		case len(f.path) > 1:
			f.path = f.path[1:]
			folders.add(first, f)
		case first != "":
			loose.list = append(loose.list, &student{first, []file{f}})
			hasLooseProgram = hasLooseProgram || isSource(first)
		}
	}
	if len(folders.list) == 1 && !hasLooseProgram {
		return append(byFolder(folders.list[0].files), loose.list...)
	}
	return append(folders.list, loose.list...)
}

var (
	// Moodle writes "Ada Lovelace_4711_assignsubmission_file_", for a folder or in front of a file's name.
	moodleName = regexp.MustCompile(`^(.+)_assignsubmission_[a-z]+_?(.*)$`)
	// Canvas writes "lovelaceada_LATE_4711_815_queens.py", with numbers for the student and the file. It has "anon_x7Kq2" for a hidden name.
	canvasName = regexp.MustCompile(`^((?:LATE_)?anon_\w{5}|[\pL\pM\d_]+?_\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
)

// cutExportedName finds a student's name in a path, and returns what follows it.
func cutExportedName(path []string, isCanvas map[string]bool) (name string, inside []string, found bool) {
	for i, part := range path {
		var rest string
		if match := moodleName.FindStringSubmatch(part); match != nil {
			name, rest = match[1], match[2]
		} else if match := canvasName.FindStringSubmatch(part); match != nil && isCanvas[strings.Join(path[:i], "/")] {
			name, rest = match[1], match[3]+match[4]
		} else {
			continue
		}
		if inside = path[i+1:]; rest != "" || len(inside) == 0 {
			inside = append([]string{rest}, inside...)
		}
		return name, inside, true
	}
	return "", nil, false
}

// canvasFolders returns the paths of the folders that Canvas has filled. Other files may be named alike, as
// "queens_2026_01_ada.py" is. But Canvas names every file so, gives each a number of its own, and has more than one student.
func canvasFolders(files []file) map[string]bool {
	entries := map[string]map[string]bool{}
	for _, f := range files {
		for i, part := range f.path {
			folder := strings.Join(f.path[:i], "/")
			if entries[folder] == nil {
				entries[folder] = map[string]bool{}
			}
			entries[folder][part] = true
		}
	}
	isCanvas := map[string]bool{}
	for folder, names := range entries {
		delete(names, "")
		students, numbered := map[string]bool{}, map[[2]string]bool{}
		for name := range names {
			if match := canvasName.FindStringSubmatch(name); match != nil {
				students[match[1]], numbered[[2]string{match[1], match[2]}] = true, true
			}
		}
		isCanvas[folder] = len(numbered) == len(names) && len(students) > 1
	}
	return isCanvas
}
