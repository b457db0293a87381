package score

import (
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

var cacheFolder = flag.String("cache", "", "a folder that keeps every run, so that a changed judge is scored again quickly; empty it when a recorder changes")

// A cache holds the results of one program's runs, by the hash of what was run.
type cache map[[sha256.Size]byte][]byte

func openCache(t *testing.T, source string) cache {
	c := cache{}
	if *cacheFolder == "" {
		return c
	}
	path := filepath.Join(*cacheFolder, fmt.Sprintf("%x", sha256.Sum256([]byte(source))))
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		if err := gob.NewDecoder(file).Decode(&c); err != nil {
			t.Fatal(err)
		}
	}
	before := len(c)
	t.Cleanup(func() {
		if len(c) == before {
			return
		}
		file, err := os.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		if err := gob.NewEncoder(file).Encode(c); err != nil {
			t.Fatal(err)
		}
	})
	return c
}

func (c cache) get(key any, run func() ([]byte, error)) (result []byte, err error) {
	hash := sha256.Sum256(fmt.Append(nil, key))
	if c[hash] == nil {
		c[hash], err = run()
	}
	return c[hash], err
}

// diagnose judges a program, and counts its runs. It asks the recorder only for those that it has not seen.
func (c cache) diagnose(t *testing.T, source string) (_ recording.Result, runs int) {
	sandbox, release := nodetest.Sandbox(t)
	defer release()
	var unsent []string // the requests to prepare, each of which adds a batch of variants
	var variants []json.RawMessage
	result, err := program.Diagnose(source, recording.Choices{}, func(in language.Language, request string) ([]byte, error) {
		var asked struct {
			Prepare *struct{ Variants []json.RawMessage }
			Run     map[string]any
		}
		if err := json.Unmarshal([]byte(request), &asked); err != nil {
			return nil, err
		}
		if asked.Prepare != nil {
			unsent, variants = append(unsent, request), asked.Prepare.Variants
			return []byte("\x02\x00\x00\x00{}"), nil
		}
		if number, isRun := asked.Run["variant"].(float64); isRun {
			asked.Run["variant"], runs = string(variants[int(number)]), runs+1
		}
		return c.get(asked.Run, func() ([]byte, error) {
			for ; len(unsent) > 0; unsent = unsent[1:] {
				if _, err := sandbox(in, unsent[0]); err != nil {
					return nil, err
				}
			}
			return sandbox(in, request)
		})
	}, nil)
	if errors.Is(err, nodetest.ErrStalled) {
		result.Report.Outcome, result.Report.N = judge.Stopped, 4 // The page gives this outcome too, and names no line.
	} else if err != nil {
		t.Fatal(err)
	}
	return result, runs
}
