package lesson

import (
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
)

func TestAnAnimationOfNoStepsIsRefused(t *testing.T) {
	s := NewWidget("n=4", true)
	s.Timeline().Playback().From = 79
	_, err := s.pictureFile(t.Context(), nativeEnv{}, true)
	expect.Says(t, err, "ends at step 78")
}
