package link

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/internal/oracle"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func TestDraggingAndPlayingStayWithinTheLimitAndUnderASecondBehind(t *testing.T) {
	const frame = time.Second / 60
	rapid.Check(t, func(t *rapid.T) {
		var limiter Limiter
		var writes []time.Time
		now := time.Unix(0, 0)
		for range 20 {
			playing := rapid.Bool().Draw(t, "playing")
			for range rapid.IntRange(1, 600).Draw(t, "frames") {
				now = now.Add(frame)
				wait := limiter.Wait(now, playing)
				if wait >= time.Second {
					t.Fatalf("a write waits for %v", wait)
				}
				if wait == 0 {
					limiter.Note(now)
					writes = append(writes, now)
				}
			}
		}
		for i := 100; i < len(writes); i++ {
			if span := writes[i].Sub(writes[i-100]); span <= 30*time.Second {
				t.Fatalf("101 writes in %v", span)
			}
		}
	})
}
