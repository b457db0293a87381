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
	// isLoose says that the student is known only by one file, which is in no folder of their own.
	isLoose bool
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

// byFolder takes each folder, zip or loose file for a student. A lone folder with no program beside it holds the class, unless it is one student's own.
func byFolder(files []file) []*student {
	var folders, loose roll
	for _, f := range files {
		switch first := f.path[0]; {
		case len(f.path) > 1:
			f.path = f.path[1:]
			folders.add(first, f)
		case first != "":
			loose.list = append(loose.list, &student{name: first, files: []file{f}, isLoose: true})
		}
	}
	if len(folders.list) == 1 && !slices.ContainsFunc(loose.list, (*student).isLooseProgram) {
		if inside := byFolder(folders.list[0].files); !isOneProject(inside) {
			return append(inside, loose.list...)
		}
	}
	if everyone := inSections(folders.list); everyone != nil {
		return append(everyone, loose.list...)
	}
	return append(folders.list, loose.list...)
}

// inSections returns the students inside some folders, if those are a class's sections: each holds several folders,
// and no two of these have the same name, as the parts of students' projects would.
func inSections(folders []*student) (everyone []*student) {
	if len(folders) < 2 {
		return nil
	}
	seen := map[string]bool{}
	for _, section := range folders {
		inside, before := byFolder(section.files), len(seen)
		for _, s := range inside {
			if seen[s.name] || s.name == "src" {
				return nil
			}
			if !s.isLoose {
				seen[s.name] = true
			}
			s.name = section.name + "/" + s.name
		}
		if len(seen) < before+2 {
			return nil
		}
		everyone = append(everyone, inside...)
	}
	return everyone
}

func (s *student) isLooseProgram() bool { return s.isLoose && isSource(s.name) }

// isOneProject reports whether what seemed to be students are the parts of one student's work: a folder
// named src is among them, or only one of them is a folder or a program.
func isOneProject(parts []*student) bool {
	main := slices.DeleteFunc(slices.Clone(parts), func(s *student) bool { return s.isLoose && !isSource(s.name) && !mayHoldWork(s.name) })
	return len(main) == 1 || slices.ContainsFunc(main, func(s *student) bool { return s.name == "src" })
}

var (
	// Moodle writes "Ada Lovelace_4711_assignsubmission_file_", for a folder or in front of a file's name.
	moodleName = regexp.MustCompile(`^(.+)_assignsubmission_[a-z]+_?(.*)$`)
	// Canvas writes "lovelaceada_LATE_4711_815_queens.py", with numbers for the student and the file. It has "anon_x7Kq2" for a hidden name.
	canvasName = regexp.MustCompile(`^((?:LATE_)?anon_\w{5}|[\pL\pM\d_-]+?_[1-9]\d+)_(?:([1-9]\d+)_(.+)|((?:text|link)\.html))$`)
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

// canvasFolders returns the paths of the folders that Canvas has filled. A name alone does not prove that, since
// "queens_2026_12_ada.py" has the same form. So most of the folder's files must have that form, no two of them may have the same numbers,
// and they must name more than one student.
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
		students, numbers, named := map[string]bool{}, map[string]bool{}, 0
		for name := range names {
			if match := canvasName.FindStringSubmatch(name); match != nil {
				student, number := match[1], match[2]
				students[student], numbers[student+"_"+number], named = true, true, named+1
			}
		}
		isCanvas[folder] = 2*named > len(names) && len(numbers) == named && len(students) > 1
	}
	return isCanvas
}
