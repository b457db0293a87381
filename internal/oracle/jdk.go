package oracle

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// A JavaRun is a whole program in one file, with what it is given.
type JavaRun struct {
	Source, Stdin string
	Arguments     []string
	Limit         time.Duration // of the processor's time
}

// A JavaResult is what the real JDK makes of a program.
type JavaResult struct {
	Refusal string // the first line of javac's first error
	Stopped bool   // it met the limit of time, output or memory, and nothing else is known
	Stdout  string

	Exception, Message string // the simple name of an uncaught exception's class, and its message
	InLibrary          bool   // the exception's top frame is not in the program
	Line               int    // of the refusal, or of the exception's topmost frame in the program
}

// MetLimit reports whether the run was stopped or overflowed the stack.
func (r JavaResult) MetLimit() bool { return r.Stopped || r.Exception == "StackOverflowError" }

// RunJava compiles and runs a program on JDK 21, with fresh classes. It is safe for concurrent use.
func RunJava(tb testing.TB, run JavaRun) JavaResult {
	tb.Helper()
	return javaResult(askJDK(tb, append([]string{"run", run.Source, run.Stdin, fmt.Sprint(run.Limit.Nanoseconds())}, run.Arguments...)))
}

// CompileJava is like [RunJava], but does not run the program.
func CompileJava(tb testing.TB, source string) JavaResult {
	tb.Helper()
	return javaResult(askJDK(tb, []string{"compile", source}))
}

// AbsentOpcodes names the JVM's opcodes that javap finds in none of the programs. It passes over those that do not compile.
func AbsentOpcodes(tb testing.TB, sources ...string) []string {
	tb.Helper()
	return askJDK(tb, append([]string{"opcodes"}, sources...))
}

func javaResult(response []string) JavaResult {
	field := map[string]string{}
	for pair := range slices.Chunk(response, 2) {
		field[pair[0]] = pair[1]
	}
	line, _ := strconv.Atoi(field["line"])
	return JavaResult{
		Refusal: field["refusal"], Stopped: field["stopped"] == "true", Stdout: field["stdout"],
		Exception: field["exception"], Message: field["message"], InLibrary: field["library"] == "true", Line: line,
	}
}

const (
	harness       = "internal/oracle/testdata/Harness.java"
	stoppedStatus = 3 // The harness exits with this when a program meets a limit.
)

// Without -OmitStackTraceInFastThrow, an exception in hot code would lose its message and its line.
var jvmOptions = []string{
	"-XX:-OmitStackTraceInFastThrow", "-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr",
	"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.security.manager=allow",
}

var hasJDK21 = sync.OnceValue(func() bool {
	modules, _ := exec.Command("java", "--list-modules").Output()
	return regexp.MustCompile(`(?m)^jdk\.compiler@21\b`).Match(modules)
})

// A jvm is a running harness. It ends when the tests' process closes its input.
type jvm struct {
	command    *exec.Cmd
	requests   io.Writer
	responses  io.Reader
	complaints bytes.Buffer
}

// shared serves one request at a time, since a JVM has only one System.out.
var shared struct {
	sync.Mutex
	*jvm
}

func askJDK(tb testing.TB, request []string) []string {
	tb.Helper()
	const howToGet = "the tests against the real Java: put JDK 21 first on the PATH, since other versions word their messages differently"
	java := Tool(tb, howToGet, "java")
	if !hasJDK21() {
		Missing(tb, howToGet)
	}
	root := DependOn(tb, harness)
	shared.Lock()
	defer shared.Unlock()
	if shared.jvm == nil {
		started, err := startJVM(exec.Command(java, append(jvmOptions, filepath.Join(root, harness))...))
		if err != nil {
			tb.Fatal(err)
		}
		shared.jvm = started
	}
	j := shared.jvm
	watchdog := time.AfterFunc(5*time.Minute, func() { j.command.Process.Kill() })
	defer watchdog.Stop()
	response, err := j.ask(request)
	if err == nil {
		return response
	}
	shared.jvm = nil
	if ending := j.command.Wait(); j.command.ProcessState.ExitCode() != stoppedStatus {
		tb.Fatalf("the JDK's harness: %v\n%s", errors.Join(err, ending), &j.complaints)
	}
	return []string{"stopped", "true"}
}

func startJVM(command *exec.Cmd) (*jvm, error) {
	requests, inErr := command.StdinPipe()
	responses, outErr := command.StdoutPipe()
	j := &jvm{command: command, requests: requests, responses: bufio.NewReader(responses)}
	command.Stderr = &j.complaints
	return j, errors.Join(inErr, outErr, command.Start())
}

func (j *jvm) ask(request []string) (response []string, err error) {
	data := binary.BigEndian.AppendUint32(nil, uint32(len(request)))
	for _, text := range request {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(text))), text...)
	}
	if _, err := j.requests.Write(data); err != nil {
		return nil, err
	}
	var count, length uint32
	if err := binary.Read(j.responses, binary.BigEndian, &count); err != nil {
		return nil, err
	}
	for range count {
		if err := binary.Read(j.responses, binary.BigEndian, &length); err != nil {
			return nil, err
		}
		text := make([]byte, length)
		if _, err := io.ReadFull(j.responses, text); err != nil {
			return nil, err
		}
		response = append(response, string(text))
	}
	return response, nil
}
