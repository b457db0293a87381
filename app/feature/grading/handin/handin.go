// Package handin turns the files, folders and zips that a lecturer has dropped into a submission for each student.
// It never guesses which of several files is meant. Only workers import it, which keeps archive/zip out of the page.
package handin

import (
	"cmp"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// Read returns the submissions, in the order of their names. content has the bytes of all the files, one after another.
// Its error is a sentence to show.
func Read(dropped []class.File, content io.ReaderAt) ([]*class.Submission, error) {
	var all listing
	if err := all.addDropped(dropped, content); err != nil {
		return nil, err
	}
	everyone := students(all.files)
	switch {
	case len(everyone) == 0:
		return nil, refusal("There are no files in that.")
	case len(everyone) > class.MostSubmissions:
		return nil, refusal("That is " + words.Number(len(everyone)) + " submissions, and the limit is " + words.Number(class.MostSubmissions) + ".")
	}
	var programs [][]program
	for _, s := range everyone {
		programs = append(programs, programsIn(s.files))
	}
	isSupplied := suppliedFiles(programs)
	var submissions []*class.Submission
	for i, s := range everyone {
		own := programs[i]
		if len(own) < mostRead {
			own = without(without(own, program.isEmpty), isSupplied)
		}
		submission := submissionOf(s, own)
		submission.Name = words.Printable(s.name)
		submissions = append(submissions, submission)
	}
	slices.SortStableFunc(submissions, func(a, b *class.Submission) int { return class.CompareNames(a.Name, b.Name) })
	return submissions, nil
}

// A program is a file of source code. It has either its text, or a problem.
type program struct{ name, source, problem string }

func (p program) isEmpty() bool { return p.problem == "" && strings.TrimSpace(p.source) == "" }

// isSource counts a header too, since a program that is spread over several files cannot be run here.
func isSource(name string) bool {
	return language.OfName(name) != "" || slices.Contains([]string{".h", ".hpp"}, strings.ToLower(path.Ext(name)))
}

// mostRead bounds the files that are read for one student. Whoever has more has several programs in any case.
const mostRead = 20

// programsIn returns a student's different programs. If no file is named as one, a text file that holds one counts.
func programsIn(files []file) (programs []program) {
	for _, f := range files {
		if isSource(f.name()) && len(programs) < mostRead {
			p := readProgram(f)
			if !slices.ContainsFunc(programs, func(other program) bool { return p.problem == "" && other.problem == "" && other.source == p.source }) {
				programs = append(programs, p)
			}
		}
	}
	if programs != nil {
		return programs
	}
	for _, f := range files {
		if extension := strings.ToLower(path.Ext(f.name())); !f.isFolder() && (extension == ".txt" || extension == "") && len(programs) < mostRead {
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

// suppliedFiles returns the test for a file that came with the assignment, as a template's tests do in GitHub Classroom.
// Most of the class has such a file under one name, and nobody has changed it.
func suppliedFiles(programs [][]program) func(program) bool {
	named, same := map[string]int{}, map[program]int{}
	for _, p := range slices.Concat(programs...) {
		named[p.name]++
		same[p]++
	}
	return func(p program) bool { return same[p] == named[p.name] && same[p] > max(len(programs)/2, 1) }
}

// without leaves out some of a student's programs, unless that would leave none.
func without(programs []program, isLeftOut func(program) bool) []program {
	if kept := slices.DeleteFunc(slices.Clone(programs), isLeftOut); len(kept) > 0 {
		return kept
	}
	return programs
}

func submissionOf(s *student, programs []program) *class.Submission {
	var names []string
	for _, p := range programs {
		names = append(names, p.name)
	}
	switch {
	case len(programs) == 0:
		return &class.Submission{Problem: noProgramIn(s.files)}
	case len(programs) > 1:
		return &class.Submission{Problem: "Several programs, so none was run: " + some(names) + "."}
	case programs[0].problem != "":
		return &class.Submission{Problem: names[0] + " " + programs[0].problem + "."}
	}
	p := programs[0]
	return &class.Submission{File: p.name, Language: cmp.Or(language.OfFile(p.name, p.source), language.Python), Packed: link.Pack(p.source)}
}

func noProgramIn(files []file) string {
	var names []string
	for _, f := range files {
		if name := words.Printable(f.name()); isZip(name) {
			return name + " could not be unpacked: it may be damaged, need a password, or be too large."
		} else if !f.isFolder() {
			names = append(names, name)
		}
	}
	if names == nil {
		return "No file was handed in."
	}
	return "No program in " + language.Titles(language.Running, "or") + ", only " + some(names) + "."
}

// some lists the first few names.
func some(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(names[:most-1:most-1], "more")
	}
	return words.List(names, "and")
}
