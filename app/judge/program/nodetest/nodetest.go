// Package nodetest runs the real recorders under Node, for tests and benchmarks.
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
	"time"

	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/oracle"
)

// Diagnoser returns [program.Diagnose] with the recorders.
func Diagnoser(tb testing.TB) func(recording.Order) recording.Result {
	needTools(tb)
	return func(order recording.Order) recording.Result {
		sandbox, release := Sandbox(tb)
		defer release()
		result, err := program.Diagnose(order.Source, order.Choices, sandbox, nil)
		if err != nil {
			tb.Fatal(err)
		}
		return result
	}
}

// idle holds the Node processes that no test is using, by language. They are shared, since
// Python and Clang take seconds to load. Each ends when the tests' process closes its input.
var idle = struct {
	sync.Mutex
	hosts map[language.Language][]*host
}{hosts: map[language.Language][]*host{}}

// ErrStalled is the error for a request that gets no answer within a minute, or five if it may compile. The page has a watchdog for that too.
var ErrStalled = errors.New("the recorder does not answer")

type host struct {
	command   *exec.Cmd
	requests  io.Writer
	responses io.Reader
}

// Sandbox passes requests to the recorders. A recorder holds one prepared program, so no other test gets it until it is released.
func Sandbox(tb testing.TB) (sandbox program.Sandbox, release func()) {
	node, root := needTools(tb)
	held := map[language.Language]*host{}
	sandbox = func(in language.Language, request string) (_ []byte, err error) {
		if held[in] == nil {
			Need(tb, in)
			if held[in], err = take(in, exec.Command(node, "--no-warnings", "--experimental-detect-module", filepath.Join(root, script), string(in))); err != nil {
				return nil, err
			}
		}
		h := held[in]
		patience := time.Minute
		if in.Facts().IsCompiled {
			patience *= 5
		}
		watchdog := time.AfterFunc(patience, func() { h.command.Process.Kill() })
		response, err := h.ask(request)
		if !watchdog.Stop() {
			err = ErrStalled
		}
		if err != nil {
			delete(held, in)
		}
		return response, err
	}
	return sandbox, func() {
		idle.Lock()
		defer idle.Unlock()
		for in, h := range held {
			idle.hosts[in] = append(idle.hosts[in], h)
		}
	}
}

const script = "app/judge/program/nodetest/host.mjs"

// needTools skips the test if Node or the npm packages are missing.
func needTools(tb testing.TB) (node, root string) {
	node = oracle.Tool(tb, "the recorders' tests: install Node", "node")
	root = oracle.DependOn(tb, script, "static/recorder", "static/sandbox", "package-lock.json")
	if _, err := os.Stat(filepath.Join(root, "node_modules/pyodide")); err != nil {
		oracle.Missing(tb, "the recorders' tests: run npm ci")
	}
	return node, root
}

// Need skips the test if a language's recorder lacks what only it needs. A sandbox calls it too, which is enough unless subtests share that sandbox.
func Need(tb testing.TB, in language.Language) {
	if in != language.Java {
		return
	}
	node, root := needTools(tb)
	if _, err := os.Stat(filepath.Join(root, "node_modules/@wasm-oj/toolchain-java")); err != nil {
		oracle.Missing(tb, "the Java recorder's tests: npm ci could not install @wasm-oj/toolchain-java")
	}
	hasGC.Do(func() {
		hasGC.isSo = exec.Command(node, "-e", "process.exit(+(parseInt(process.versions.node) < 22))").Run() == nil
	})
	if !hasGC.isSo {
		oracle.Missing(tb, "the Java recorder's tests: install Node 22 or newer")
	}
}

// hasGC says whether Node has WebAssembly's garbage collection, which javac needs.
var hasGC struct {
	sync.Once
	isSo bool
}

// take returns an idle host, or else starts the command as a new one.
func take(in language.Language, command *exec.Cmd) (*host, error) {
	idle.Lock()
	defer idle.Unlock()
	if hosts := idle.hosts[in]; len(hosts) > 0 {
		idle.hosts[in] = hosts[1:]
		return hosts[0], nil
	}
	command.Stderr = os.Stderr
	requests, inErr := command.StdinPipe()
	responses, outErr := command.StdoutPipe()
	return &host{command, requests, bufio.NewReader(responses)}, errors.Join(inErr, outErr, command.Start())
}

func (h *host) ask(request string) ([]byte, error) {
	var length uint32
	if _, err := fmt.Fprintln(h.requests, request); err != nil {
		return nil, err
	}
	if err := binary.Read(h.responses, binary.LittleEndian, &length); err != nil {
		return nil, err
	}
	response := make([]byte, length)
	_, err := io.ReadFull(h.responses, response)
	return response, err
}
