package strategies

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/figure"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

func (r *Race) board() board.Content {
	content := board.Content{
		Scene: figure.Scene{N: r.N}, TooFastToAnnounce: r.TooFastToAnnounce(),
		Title: fmt.Sprintf("N-Queens, n = %d, placement %s", r.N, words.Number(r.Step)),
	}
	lanes := r.Lanes
	if len(lanes) > 1 {
		content.Caption = raceCaption(lanes, r.Step)
		content.Picture = func() (*figure.Picture, string) { return racePicture(lanes) }
		return content
	}
	scene := lanes[0].closeScene()
	content.Scene, content.Caption = scene, lanes[0].caption()
	if lanes[0].Strategy != Repair {
		content.Picture = func() (*figure.Picture, string) {
			return figure.CountedPicture(scene, lanes[0].SafeCounts()), board.Describe(scene) + " " + lanes[0].SafeSquares()
		}
	}
	return content
}

func racePicture(lanes []Lane) (picture *figure.Picture, description string) {
	var runners []figure.Runner
	var sentences []string
	for _, lane := range lanes {
		runner := figure.Runner{Scene: lane.Scene(), Title: lane.Strategy.Title(), Status: lane.Count() + " · " + lane.Status()}
		runners = append(runners, runner)
		sentences = append(sentences, fmt.Sprintf("%s: %s. %s. %s", runner.Title, lane.Count(), lane.Status(), board.Describe(runner.Scene)))
	}
	return figure.RacePicture(runners), strings.Join(sentences, " ")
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
