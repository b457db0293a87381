// Package nodetest runs the real recorders under Node, for tests and benchmarks.
package nodetest

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/oracle"
)

// One Node process serves all the tests of a package, since Python takes seconds to load.
// It ends when its standard input closes, with the tests.
var node struct {
	sync.Mutex
	requests  io.Writer
	responses io.Reader
}

// Sandbox returns a function that passes requests to the recorders. It skips
// the test if Node or the npm packages are missing.
func Sandbox(tb testing.TB) func(context.Context, language.Language, string) ([]byte, error) {
	tb.Helper()
	node.Lock()
	defer node.Unlock()
	if node.requests == nil {
		start(tb)
	}
	return ask
}

func start(tb testing.TB) {
	program := oracle.Tool(tb, "the recorders' tests: install Node", "node")
	root := oracle.DependOn(tb, "app/judge/program/nodetest", "static/recorder", "static/sandbox", "package-lock.json")
	_, err := os.Stat(filepath.Join(root, "node_modules/pyodide"))
	if err != nil {
		oracle.Missing(tb, "the recorders' tests: run npm ci")
	}
	command := exec.Command(program, "--no-warnings", "--experimental-detect-module", filepath.Join(root, "app/judge/program/nodetest/host.mjs"))
	command.Stderr = os.Stderr
	requests, err := command.StdinPipe()
	if err != nil {
		tb.Fatal(err)
	}
	responses, err := command.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	err = command.Start()
	if err != nil {
		tb.Fatal(err)
	}
	node.requests, node.responses = requests, bufio.NewReader(responses)
}

func ask(_ context.Context, in language.Language, request string) ([]byte, error) {
	node.Lock()
	defer node.Unlock()
	_, err := fmt.Fprintln(node.requests, in, request)
	if err != nil {
		return nil, err
	}
	var length uint32
	err = binary.Read(node.responses, binary.LittleEndian, &length)
	if err != nil {
		return nil, err
	}
	response := make([]byte, length)
	_, err = io.ReadFull(node.responses, response)
	return response, err
}
