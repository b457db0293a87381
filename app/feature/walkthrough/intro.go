package walkthrough

// The introduction gives way to the code once the search starts. That is not a
// preference: the next visit starts with it again.
type introState uint8

const (
	introWaiting introState = iota
	introGaveWay
	introKept // the reader has opened or closed it themselves
)

// IntroGivesWay reports whether the introduction should be folded for now.
func (s *State) IntroGivesWay() bool { return s.intro == introGaveWay }

// KeepIntro leaves the introduction to the reader from now on.
func (s *State) KeepIntro() { s.intro = introKept }

func (s *State) followIntro() {
	if s.intro == introWaiting && (s.Playing() || s.LinkedStep() > 0) {
		s.intro = introGaveWay
	}
}
