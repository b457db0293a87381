package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Programs is what the Go toolchain makes.
type Programs struct {
	Page    []byte
	Runtime []byte // the wasm_exec.js of the Go that compiled them
}

// Compile builds the WebAssembly. It names packages by import path, so it works
// from any module that requires this one.
func Compile(ctx context.Context) (Programs, error) {
	var programs Programs
	goroot, err := goTool(ctx, "env", "GOROOT")
	if err != nil {
		return programs, err
	}
	if programs.Runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return programs, err
	}
	programs.Page, err = compile(ctx, "client")
	return programs, err
}

func compile(ctx context.Context, name string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "nqueens-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	output := filepath.Join(dir, name+".wasm")
	_, err = goTool(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", output,
		"github.com/nqueens/nqueens/internal/web/"+name)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

func goTool(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return string(bytes.TrimSpace(output)), nil
}
