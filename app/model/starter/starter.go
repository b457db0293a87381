// Package starter has the programs from which a learner can start.
package starter

import (
	"embed"
	"path"

	"github.com/nqueens/nqueens/app/model/language"
)

//go:embed programs
var programs embed.FS

// Named returns a program in a language that runs. The name of a task gives an empty function for that task.
func Named(name string, in language.Language) string {
	source, err := programs.ReadFile("programs/" + name + path.Ext(in.Facts().File))
	if err != nil {
		panic(err) // No name comes from a user.
	}
	return string(source)
}

// Skeleton returns the program that finds every solution once three lines are written.
// Those lines hold only their indent, so that what is typed there is in the right block.
func Skeleton(in language.Language) string { return Named("skeleton", in) }
