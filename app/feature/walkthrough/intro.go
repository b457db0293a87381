package walkthrough

// An introState says whether the introduction has been folded to make room for the code, as it is once the
// search starts. It is not stored, so the next visit shows the introduction again.
type introState uint8

const (
	introWaiting introState = iota
	introGaveWay
	introKept // the reader has opened or closed it themselves
)

// IntroGivesWay reports whether the introduction should be folded for now.
func (s *State) IntroGivesWay() bool { return s.intro == introGaveWay }

// KeepIntro stops the introduction from folding by itself.
func (s *State) KeepIntro() { s.intro = introKept }

func (s *State) followIntro() {
	if s.intro == introWaiting && (s.Playing() || s.LinkedStep() > 0) {
		s.intro = introGaveWay
	}
}
