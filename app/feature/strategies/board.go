package strategies

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

func (r *Race) board() board.Content {
	content := board.Content{
		Scene: board.Scene{N: r.N}, TooFastToAnnounce: r.TooFastToAnnounce(),
		Title: fmt.Sprintf("N-Queens, n = %d, placement %s", r.N, words.Number(r.Step)),
	}
	lanes := r.Lanes
	if len(lanes) > 1 {
		content.Caption = raceCaption(lanes, r.Step)
		return content
	}
	content.Scene, content.Caption = lanes[0].closeScene(), lanes[0].caption()
	return content
}

// Code returns the lane's listing, lit for its latest placement.
func (l *Lane) Code() timeline.Code {
	return timeline.LightRoles(listing.Strategy(string(l.Strategy)), l.roles()...)
}

// KeyLine returns the listing with only the line lit that says why the strategy goes on as it does.
func (l *Lane) KeyLine() timeline.Code {
	roles := slices.DeleteFunc(l.roles(), func(role string) bool { return role == "place" })
	return timeline.LightRoles(listing.Strategy(string(l.Strategy)), roles[len(roles)-1])
}

// CopyCode copies the listing of the strategy that is seen up close.
type CopyCode struct{}

func (CopyCode) apply(s *State, fx *task.Effects) {
	fx.Copy("The program", listing.Strategy(string(s.Subject)).Source())
}
