//go:build unix

package grade

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// A family is a program and the processes that it starts. They share a session and a process group, unless they leave.
type family struct {
	leader int
	tag    string // an environment variable, by which those that leave are still found
}

// startFamily starts a command in a session of its own, which also keeps it from the terminal.
func startFamily(command *exec.Cmd) (*family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	tag := "NQUEENS_RUN=" + rand.Text()
	command.Env = append(command.Environ(), tag)
	if err := command.Start(); err != nil {
		return nil, err
	}
	return &family{command.Process.Pid, tag}, nil
}

// end kills the process group, and the processes that left it but can still be found.
func (f *family) end() {
	for _, target := range append(f.members(), -f.leader) {
		_ = syscall.Kill(target, syscall.SIGKILL) // It may have ended by itself.
	}
}

// members returns the processes of the session, the newer processes that have the
// tag, and all their descendants. It needs Linux's /proc.
func (f *family) members() (members []int) {
	var others []int
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if session, _ := unix.Getsid(id); session == f.leader || id > f.leader && f.hasTag(id) {
			members = append(members, id)
		} else {
			others = append(others, id)
		}
	}
	if members == nil { // Most programs leave nothing behind.
		return nil
	}
	children := map[int][]int{}
	for _, id := range others {
		parent := parentOf(id)
		children[parent] = append(children[parent], id)
	}
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i]]...)
	}
	return members
}

func (f *family) hasTag(id int) bool {
	environment, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", id)) // Another user's cannot be read.
	return bytes.Contains(environment, []byte(f.tag))
}

// parentOf returns 0 if the process has gone.
func parentOf(id int) (parent int) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", id)) // It is "id (name) state parent …".
	var state string
	_, _ = fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent)
	return parent
}
