// Package board is what all live boards share: the scene, the pointer and its gestures, and the words for a
// position. The solver alone decides which queens attack.
package board

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Content is what a view has on its board, and says about it.
type Content struct {
	Scene   Scene
	Caption words.Text
	// Narrated says that a figure's author has written this step's caption, and Lang in which language, if they have named it.
	Narrated bool
	Lang     string
	// Title is the title of a picture of the board.
	Title string
	// TooFastToAnnounce says that the caption changes too fast to be read aloud.
	TooFastToAnnounce bool
}

// LongestCaption is the most characters that an author may write under a board.
const LongestCaption = 500

type SetSize int

// Grow adds a difference to the board's size.
type Grow int

// MostQueens is how many queens a board shows in full. That is enough to show clashes, yet keeps a link short
// and the lines of attack few.
func MostQueens(n int) int { return 2 * n }

// Shaded returns a scene of queens and the squares that they attack.
func Shaded(n int, queens []solver.Square) Scene {
	shaded, _ := solver.Attacked(n, queens)
	return Scene{N: n, Queens: queens, Shaded: shaded}
}

// MarkClashes joins and picks out the queens that attack each other.
func MarkClashes(scene *Scene) {
	for _, clash := range solver.Clashes(scene.Queens) {
		scene.Attacks = append(scene.Attacks, clash)
		scene.Clashing = append(scene.Clashing, clash.From, clash.To)
	}
}

// Describe puts a scene's queens, and an author's marks and lines, into words, for those who cannot see it.
func Describe(scene Scene) string {
	text := fmt.Sprintf("A %d by %d board with %s", scene.N, scene.N, words.Plural(len(scene.Queens), "queen"))
	separator := ": "
	for _, queen := range scene.Queens {
		text += separator + words.Square(queen)
		if slices.Contains(scene.Given, queen) {
			text += ", given"
		}
		separator = "; "
	}
	text += "."
	for _, square := range scene.Marked {
		text += " " + words.Capital(words.Square(square)) + " is marked."
	}
	for _, line := range scene.Lines {
		text += " A line goes from " + words.Square(line.From) + " to " + words.Square(line.To) + "."
	}
	return text
}

// Columns gives a queen's column for each row down to the lowest queen, and -1 for a row with none.
func Columns(queens []solver.Square) (columns []int) {
	for _, queen := range queens {
		for len(columns) <= queen.Row {
			columns = append(columns, -1)
		}
		if queen.Row >= 0 {
			columns[queen.Row] = queen.Col
		}
	}
	return columns
}

func IsSolution(n int, queens []solver.Square) bool {
	return len(queens) == n && IsPeaceful(queens)
}

// IsPeaceful reports whether the queens stand on different squares, and none attacks another.
func IsPeaceful(queens []solver.Square) bool {
	for i, queen := range queens {
		for _, earlier := range queens[:i] {
			if _, attacks := earlier.Attacks(queen); attacks || earlier == queen {
				return false
			}
		}
	}
	return true
}

// NoCount is what [SafeSquares] gives for a row that has a queen.
const NoCount = -1

// SafeSquares counts the squares of each row that no queen attacks.
func SafeSquares(n int, queens []solver.Square) []int {
	counts := slices.Repeat([]int{n}, n)
	attacked, _ := solver.Attacked(n, queens)
	for _, square := range attacked {
		counts[square.Row]--
	}
	for _, queen := range queens {
		counts[queen.Row] = NoCount
	}
	return counts
}
