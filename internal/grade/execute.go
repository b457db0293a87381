package grade

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/judge"
)

// An execution is what came of running a program once.
type execution struct {
	stdout, stderr    []byte // all of standard output unless the program was stopped, and the end of standard error
	status            int    // -1 if a signal ended it
	failure           string // the status in words, such as "exit status 1"
	timedOut, flooded bool
	time              time.Duration
}

type startError struct {
	program string
	cause   error
}

func (e *startError) Error() string {
	cause := e.cause
	for errors.Unwrap(cause) != nil {
		cause = errors.Unwrap(cause) // The outer errors only repeat the program's name.
	}
	return fmt.Sprintf("cannot start %s: %v", e.program, cause)
}

// messageBytes is enough for an error message and its stack trace.
const messageBytes = 4 << 10

// graceForPipes is how long to wait for more output after the program and its known children have ended.
const graceForPipes = time.Second

// execute runs a program until it ends or passes a limit, and then ends all that it started.
func execute(ctx context.Context, args []string, stdin string, timeout time.Duration) (execution, error) {
	if err := ctx.Err(); err != nil {
		return execution{}, err
	}
	command := exec.Command(args[0], args[1:]...)
	// On Windows, Python writes to a pipe in the system's code page. That has no ♛, and the judge reads only Unicode.
	command.Env = append(command.Environ(), "PYTHONUTF8=1", "PYTHONIOENCODING=utf-8")
	if stdin != "" {
		command.Stdin, command.WaitDelay = strings.NewReader(stdin), graceForPipes
	}
	flood := make(chan struct{}, 2)
	stdout, outErr := newCapture(judge.MaxBytes, flood)
	stderr, errErr := newCapture(messageBytes, flood)
	if err := errors.Join(outErr, errErr); err != nil {
		return execution{}, err
	}
	command.Stdout, command.Stderr = stdout.input, stderr.input
	started := time.Now()
	family, err := startFamily(command)
	stdout.input.Close() // The program has its own copies of these ends. Reading stops once it closes those too.
	stderr.input.Close()
	if err != nil {
		return execution{}, &startError{args[0], err}
	}

	var ended execution
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		if exit, ok := errors.AsType[*exec.ExitError](command.Wait()); ok {
			ended.status, ended.failure = exit.ExitCode(), exit.String()
		}
	}()
	select {
	case <-exited:
	case <-time.After(timeout):
		ended.timedOut = true
	case <-flood:
	case <-ctx.Done():
	}
	ended.time = time.Since(started)
	family.end()
	<-exited
	ended.stdout, ended.stderr = stdout.finish(), stderr.finish()
	if ended.flooded = stdout.flooded || stderr.flooded; ended.wasStopped() {
		ended.stdout = nil // It will not be judged, and may be large.
	}
	return ended, ctx.Err()
}

// A capture keeps the end of what a program writes to a pipe.
type capture struct {
	input, output *os.File
	done          chan struct{} // closed once the fields below are final
	most          int
	kept          bytes.Buffer
	flooded       bool
}

// newCapture returns a capture that keeps the last most bytes, or a few more.
// Past judge.MaxBytes it stops, and signals a flood.
func newCapture(most int, flood chan<- struct{}) (*capture, error) {
	output, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{input: input, output: output, done: make(chan struct{}), most: most}
	go func() {
		defer close(c.done)
		defer output.Close()
		written, _ := io.Copy(c, io.LimitReader(output, judge.MaxBytes+1)) // It fails only if finish closes the pipe.
		if c.flooded = written > judge.MaxBytes; c.flooded {
			flood <- struct{}{}
		}
	}()
	return c, nil
}

func (c *capture) Write(part []byte) (int, error) {
	c.kept.Next(max(c.kept.Len()-c.most, 0))
	return c.kept.Write(part)
}

// finish returns what was kept. It waits only briefly, since a process that
// has left the family may hold the pipe open for ever.
func (c *capture) finish() []byte {
	select {
	case <-c.done:
	case <-time.After(graceForPipes):
		c.output.Close()
		<-c.done
	}
	return c.kept.Bytes()
}
