package program_test

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

// forge changes a few of a response's events or numbers, mostly so that it still decodes.
func forge(response []byte, random *rand.Rand) []byte {
	const eventBytes = 16
	forged := bytes.Clone(response)
	headerEnd := 4 + int(binary.LittleEndian.Uint32(forged))
	events := forged[headerEnd:]
	for range 1 + random.IntN(6) {
		count := len(events) / eventBytes
		switch kind := random.IntN(8); {
		case count == 0 && kind > 0:
		case kind < 2:
			at := 4 + random.IntN(headerEnd-4)
			if digit := bytes.IndexAny(forged[at:headerEnd], "0123456789"); digit >= 0 {
				forged[at+digit] = byte('1' + random.IntN(9))
			}
		case kind == 2:
			events = events[:eventBytes*(1+random.IntN(count))]
		default:
			// An early event matters to more explanations than a late one.
			from, to := eventBytes*random.IntN(count), eventBytes*random.IntN(1+random.IntN(count))
			field := 4 * random.IntN(4)
			copy(events[to+field:to+field+4], events[from+field:])
		}
	}
	return forged[:headerEnd+len(events)]
}

// FuzzForgedResponses stands in for a program that writes its own recording.
func FuzzForgedResponses(f *testing.F) {
	var sources []string
	for _, folder := range []string{"programs/", "forms/"} {
		for _, row := range rows(f, folder+"expected.tsv") {
			source := sample(f, folder+row[0])
			if row[0] != "never-ends.py" {
				sources = append(sources, source, strings.Replace(source, "+ 1", "+ 2", 1))
			}
		}
	}
	// Without -fuzz, only a sample of the programs is forged, and with -short only the first.
	for i := 0; i < len(sources) && (i == 0 || !testing.Short()); i += 7 {
		f.Add(uint(i), uint64(i))
	}
	f.Fuzz(func(t *testing.T, source uint, seed uint64) {
		sandbox, release := nodetest.Sandbox(t)
		defer release()
		for round := range uint64(5) {
			random, isRecorded := rand.New(rand.NewPCG(seed, round)), false
			forging := func(in language.Language, request string) ([]byte, error) {
				if isRecorded { // The trials of small changes come next, and all fail.
					return []byte("\x1a\x00\x00\x00" + `{"end": {"kind": "error"}}`), nil
				}
				isRecorded = strings.Contains(request, `"events":`) && !strings.Contains(request, `"events":0`)
				response, err := sandbox(in, request)
				if err != nil {
					return nil, err
				}
				if isRecorded || random.IntN(10) == 0 {
					return forge(response, random), nil
				}
				return response, nil
			}
			result, err := program.Diagnose(sources[source%uint(len(sources))], recording.Choices{}, forging, nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, pointer := range result.Report.Pointers {
				result.Recording.Moment(pointer.Moment, 0)
				result.Recording.Step(result.Recording.StepAt(pointer.Moment))
			}
			if result.Report.Headline == "" {
				t.Errorf("no headline: %+v", result.Report)
			}
		}
	})
}
