// Package handin turns the files, folders and zips that a lecturer has dropped into a submission for each student.
// It never guesses which of several files is meant. Only workers import it, which keeps archive/zip out of the page.
package handin

import (
	"io"
	"slices"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/words"
)

// Read returns the submissions, in the order of their names. content has the bytes of all the files, one after another.
// Its error is a sentence to show.
func Read(dropped []class.File, content io.ReaderAt) ([]*class.Submission, error) {
	var all inventory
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
	supplied := suppliedPrograms(programs)
	var submissions []*class.Submission
	for i, s := range everyone {
		submission := submissionOf(s.files, programs[i], supplied)
		submission.Name = words.Printable(s.name)
		submissions = append(submissions, submission)
	}
	slices.SortStableFunc(submissions, func(a, b *class.Submission) int { return class.CompareNames(a.Name, b.Name) })
	return submissions, nil
}
