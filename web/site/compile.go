package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Programs is what the site needs from outside the embedded static files.
type Programs struct {
	Page, Worker []byte
	Runtime      []byte // the wasm_exec.js of the Go that compiled them
	Licence      []byte // our own
	Notices      Notices
	OnUse        OnUse // nil if the npm packages are not installed
}

// Compile builds the WebAssembly and bundles the npm packages. It works from any
// module that requires this one. It runs the go command in this module's folder, so
// that the versions in the other module's go.mod cannot change the result.
func Compile(ctx context.Context) (Programs, error) {
	var programs Programs
	tool, err := findModule(ctx)
	if err != nil {
		return programs, err
	}
	scratch, err := os.MkdirTemp("", "nqueens-wasm")
	if err != nil {
		return programs, err
	}
	defer os.RemoveAll(scratch)
	if tool.workspace, err = slimWorkspace(ctx, tool, scratch); err != nil {
		return programs, err
	}
	goroot, err := tool.run(ctx, "env", "GOROOT")
	if err != nil {
		return programs, err
	}
	packages := []string{"./web/client", "./web/worker"}
	_, err = os.Stat(filepath.Join(tool.dir, "node_modules", "pyodide"))
	withCode := err == nil // npm has installed what "Run my code" is built from.
	if withCode {
		packages = append(packages, "./web/diagnoser")
	}
	if err := tool.build(ctx, scratch, packages...); err != nil {
		return programs, err
	}
	for name, content := range map[string]*[]byte{
		filepath.Join(scratch, "client"):                     &programs.Page,
		filepath.Join(scratch, "worker"):                     &programs.Worker,
		filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"): &programs.Runtime,
		filepath.Join(tool.dir, "LICENSE"):                   &programs.Licence,
	} {
		if *content, err = os.ReadFile(name); err != nil {
			return programs, err
		}
	}
	tool.workspace = "off" // In the workspace go-app has no version or licence file, and the notices need both.
	programs.Notices, err = goNotices(ctx, tool, packages...)
	if err != nil || !withCode {
		return programs, err
	}
	diagnoser, err := os.ReadFile(filepath.Join(scratch, "diagnoser"))
	if err != nil {
		return programs, err
	}
	programs.OnUse, err = bundler{tool.dir, programs.Notices}.onUse(diagnoser, programs.Runtime)
	return programs, err
}

// A goTool runs the go command in a folder, for one system.
type goTool struct {
	dir       string
	os, arch  string
	workspace string // a go.work file, or "off"
}

// findModule returns a tool that builds WebAssembly in this module's folder.
func findModule(ctx context.Context) (tool goTool, err error) {
	tool = goTool{os: "js", arch: "wasm", workspace: "off"}
	tool.dir, err = tool.run(ctx, "list", "-m", "-f", "{{.Dir}}", "github.com/nqueens/nqueens")
	return tool, err
}

// build compiles each main package into a folder, as small as it can be made.
func (t goTool) build(ctx context.Context, dir string, packages ...string) error {
	// Inlining under app/ would add a twentieth to the download, and the hot loops are under solver/.
	flags := []string{"build", "-trimpath", "-buildvcs=false", "-gcflags=all=-dwarf=false", "-gcflags=./app/...=-dwarf=false -l",
		"-ldflags=-s -w -buildid=", "-o", dir}
	_, err := t.run(ctx, append(flags, packages...)...)
	return err
}

func (t goTool) run(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOWORK="+t.workspace)
	command.Dir = t.dir
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return string(bytes.TrimSpace(output)), nil
}
