package handin

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// This file says which of a student's files is the program, if that is certain.

// A program is a file of source code. It has either its text, or a problem.
type program struct{ name, source, problem string }

func (p program) isEmpty() bool { return p.problem == "" && strings.TrimSpace(p.source) == "" }

func hasExtension(name, extensions string) bool {
	return slices.Contains(strings.Fields(extensions), strings.ToLower(path.Ext(name)))
}

// isSource counts a header too, since a program that is spread over several files cannot be run here.
func isSource(name string) bool { return language.OfName(name) != "" || hasExtension(name, ".h .hpp") }

// mayHoldWork reports whether a file that cannot be run here may be the student's real program.
func mayHoldWork(name string) bool {
	return hasExtension(name, ".zip .rar .7z .tar .gz .tgz .ipynb .cs .ts .kt .rs .rb .php .pl .hs .ml .m .r .jl .lua .pas .scala .swift")
}

// mostRead bounds the files that are read for one student.
const mostRead = 20

// programsIn returns a student's programs. If no file is named as one, a text file that holds one counts.
func programsIn(files []file) (programs []program) {
	for _, f := range files {
		if isSource(f.name()) && len(programs) < mostRead {
			programs = append(programs, readProgram(f))
		}
	}
	if programs != nil {
		return programs
	}
	for _, f := range files[:min(len(files), mostRead)] {
		if hasExtension(f.name(), ".txt") {
			if p := readProgram(f); language.Recognise(p.source) != "" {
				programs = append(programs, p)
			}
		}
	}
	return programs
}

func readProgram(f file) program {
	p := program{name: words.Printable(f.name())}
	tooLong := "has over " + words.Number(language.MaxCharacters) + " characters"
	if f.bytes > language.MaxBytes {
		p.problem = tooLong
		return p
	}
	data, err := f.read()
	switch source, isText := language.SourceOf(data); {
	case err != nil:
		p.problem = "could not be read: it may be damaged, or need a password"
	case !isText:
		p.problem = "is not plain text"
	case language.IsTooLong(source):
		p.problem = tooLong
	default:
		p.source = source
	}
	return p
}

// suppliedPrograms finds those that came with the assignment, as a template's tests do in GitHub Classroom.
// Over half of the class has such a file, with the same name and text.
func suppliedPrograms(programs [][]program) map[program]bool {
	copies, supplied := map[program]int{}, map[program]bool{}
	for _, p := range slices.Concat(programs...) {
		copies[p]++
		supplied[p] = p.problem == "" && copies[p] > max(len(programs)/2, 1)
	}
	return supplied
}

// ownPrograms leaves out those that were supplied, and then those that are empty, unless that would leave none.
func ownPrograms(programs []program, supplied map[program]bool) []program {
	if len(programs) == mostRead { // The student's own may be among those that were not read.
		return programs
	}
	for _, isLeftOut := range []func(program) bool{func(p program) bool { return supplied[p] }, program.isEmpty} {
		if kept := slices.DeleteFunc(slices.Clone(programs), isLeftOut); len(kept) > 0 {
			programs = kept
		}
	}
	return programs
}

func submissionOf(files []file, programs []program, supplied map[program]bool) *class.Submission {
	var all, unrun, own []string
	for _, f := range files {
		if name := words.Printable(f.name()); !f.isFolder() {
			if all = append(all, name); mayHoldWork(name) {
				unrun = append(unrun, name)
			}
		}
	}
	s, candidates := &class.Submission{}, ownPrograms(programs, supplied)
	for _, p := range candidates {
		if own = append(own, p.name); p.problem == "" {
			in := cmp.Or(language.OfFile(p.name, p.source), language.Default)
			s.Choices = append(s.Choices, class.Program{File: p.name, Language: in, Packed: link.Pack(p.source)})
		}
	}
	switch zip := slices.IndexFunc(unrun, isZip); {
	case all == nil:
		s.Problem = "No file was handed in, or only hidden ones."
	case zip >= 0:
		s.Problem = unrun[zip] + " could not be unpacked: it may be damaged, need a password, or be too large."
	case own == nil:
		s.Problem = "No program in " + language.Titles(language.Running, "or") + ", only " + some(all) + "."
	case len(own) > 1:
		s.Problem = "It has several programs: " + some(own) + "."
	case candidates[0].problem != "":
		s.Problem = own[0] + " " + candidates[0].problem + "."
	case unrun != nil || !isSource(own[0]) && len(all) > 1:
		s.Problem = "It is not sure that " + own[0] + " is the program. The files are " + some(all) + "."
	default:
		return &class.Submission{Program: s.Choices[0]}
	}
	return s
}

// some lists the first few names.
func some(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(names[:most-1:most-1], "more")
	}
	return words.List(names, "and")
}
