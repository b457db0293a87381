package strategies

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
)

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

// roles names the lines of the strategy's listing that the latest placement ran.
func (l *Lane) roles() (roles []string) {
	add := func(role string, ran bool) {
		if ran {
			roles = append(roles, role)
		}
	}
	placed := l.Placed > 0
	if l.Strategy == Repair {
		add("start", !placed || l.restarted())
		add("fill", placed && l.moves == 0)
		add("move", l.moves > 0)
		add("place", placed)
	} else {
		add("start", !placed)
		add("remove", l.lifted > 0)
		add("place", placed)
		add("next-row", !l.Solved && (!l.deadEnd || l.Strategy == Plain))
		add("dead-end", l.deadEnd)
	}
	add("solution", l.Solved)
	add("end", l.Over && !l.Solved)
	return roles
}
