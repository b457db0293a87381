package counting

import (
	"testing"
	"time"
)

func TestPace(t *testing.T) {
	got := Count{Sum: 3e9, Elapsed: 2 * time.Minute, done: "0100"}.Pace()
	if want := "25% done, at 25 million solutions per second. About 6 minutes left."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
