// Package nodetest runs the real recorders under Node, for tests and benchmarks.
//
// Tests get the time limits that users get, but on a simulated clock, so that a busy
// machine cannot change a verdict. Benchmarks get the real clock.
package nodetest

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/oracle"
)

// The simulated device is slower than a laptop, so that a search which is bound to fail soon meets its deadline.
const (
	requestTime = 50 * time.Millisecond
	// A recorder reads its clock every 32 or 64 ticks, and at every tick that it records.
	clockStep = 100 * time.Microsecond
)

// Diagnoser returns [program.Diagnose] with its own deadlines on the simulated clock too.
func Diagnoser(t *testing.T) func(recording.Order) recording.Result {
	ask := connect(t)
	sandbox := func(in language.Language, request string) ([]byte, error) {
		response, took, err := ask(in, request)
		time.Sleep(requestTime + took) // This only moves synctest's clock.
		return response, err
	}
	return func(order recording.Order) (result recording.Result) {
		synctest.Test(t, func(t *testing.T) {
			var err error
			if result, err = program.Diagnose(order.Source, order.Choices, sandbox); err != nil {
				t.Fatal(err)
			}
		})
		return result
	}
}

// Sandbox passes requests to the recorders. It skips the test if Node or the npm packages are missing.
func Sandbox(tb testing.TB) program.Sandbox {
	ask := connect(tb)
	return func(in language.Language, request string) ([]byte, error) {
		response, _, err := ask(in, request)
		return response, err
	}
}

// hosts holds a Node process for each language and clock, which all the tests of a package
// share, since Python takes seconds to load. Each ends when the tests close its input.
var hosts sync.Map

type host struct {
	sync.Mutex
	requests  io.Writer
	responses io.Reader
}

func connect(tb testing.TB) func(language.Language, string) ([]byte, time.Duration, error) {
	const script = "app/judge/program/nodetest/host.mjs"
	node := oracle.Tool(tb, "the recorders' tests: install Node", "node")
	root := oracle.DependOn(tb, script, "static/recorder", "static/sandbox", "package-lock.json")
	if _, err := os.Stat(filepath.Join(root, "node_modules/pyodide")); err != nil {
		oracle.Missing(tb, "the recorders' tests: run npm ci")
	}
	step := fmt.Sprint(clockStep.Microseconds())
	if _, isBenchmark := tb.(*testing.B); isBenchmark {
		step = "0"
	}
	return func(in language.Language, request string) ([]byte, time.Duration, error) {
		shared, _ := hosts.LoadOrStore(string(in)+step, &host{})
		h := shared.(*host)
		h.Lock()
		defer h.Unlock()
		if h.requests == nil {
			if err := h.start(exec.Command(node, "--no-warnings", "--experimental-detect-module", filepath.Join(root, script), string(in), step)); err != nil {
				return nil, 0, err
			}
		}
		return h.ask(request)
	}
}

func (h *host) start(command *exec.Cmd) error {
	command.Stderr = os.Stderr
	requests, inErr := command.StdinPipe()
	responses, outErr := command.StdoutPipe()
	h.requests, h.responses = requests, bufio.NewReader(responses)
	return errors.Join(inErr, outErr, command.Start())
}

func (h *host) ask(request string) (response []byte, took time.Duration, err error) {
	var header struct{ Length, Micros uint32 }
	if _, err := fmt.Fprintln(h.requests, request); err != nil {
		return nil, 0, err
	}
	if err := binary.Read(h.responses, binary.LittleEndian, &header); err != nil {
		return nil, 0, err
	}
	response = make([]byte, header.Length)
	_, err = io.ReadFull(h.responses, response)
	return response, time.Duration(header.Micros) * time.Microsecond, err
}
