package program_test

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

// BenchmarkDiagnose times Run to report with the recorder loaded, and the recorder's share of that.
func BenchmarkDiagnose(b *testing.B) {
	sandbox, release := nodetest.Sandbox(b)
	defer release()
	for _, name := range []string{"right.py", "right.js", "one-set-not-undone.py", "scan-stops-short.js"} {
		source := sample(b, "programs/"+name)
		if _, err := program.Diagnose(source, recording.Choices{}, sandbox, nil); err != nil { // This loads the recorder.
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			var recorder time.Duration
			timed := func(in language.Language, request string) ([]byte, error) {
				defer func(start time.Time) { recorder += time.Since(start) }(time.Now())
				return sandbox(in, request)
			}
			for b.Loop() {
				_, err := program.Diagnose(source, recording.Choices{}, timed, nil)
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(recorder.Milliseconds())/float64(b.N), "recorder-ms/op")
		})
	}
}

// BenchmarkFullRecording takes a real run that fills the recording, and times what the page does with it.
func BenchmarkFullRecording(b *testing.B) {
	source := edited(b, "programs/right.js", "  bt(0);", "  bt(0); res.length = 0; bt(0);")
	start := time.Now()
	result := nodetest.Diagnoser(b)(recording.Order{Source: source, Choices: recording.Choices{N: 8}})
	made, encoded := time.Since(start), result.Encode()
	if !result.Recording.Cut {
		b.Fatal("the recording is not full")
	}
	b.Run("decode", func(b *testing.B) {
		for b.Loop() {
			_, err := recording.Decode(encoded)
			if err != nil {
				b.Fatal(err)
			}
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(made.Seconds(), "s-to-make")
		b.ReportMetric(float64(memory.HeapSys)/1e6, "MB-to-make")
		b.ReportMetric(float64(len(encoded))/1e6, "MB-encoded")
	})
	b.Run("seek", func(b *testing.B) {
		for b.Loop() {
			moment := rand.IntN(result.Recording.LastMoment())
			result.Recording.Moment(moment, moment-1)
			result.Recording.Step(result.Recording.StepAt(moment))
		}
	})
}
