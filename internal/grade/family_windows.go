package grade

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// A family is a program and the processes that it starts, which Windows keeps in one job object.
type family struct{ job windows.Handle }

// startFamily starts a command and puts it into a new job. A child that the command starts before that is not in the job.
func startFamily(command *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &family{job}
	// Ctrl+C would otherwise reach the program too, and its run would count as a crash.
	command.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if err := command.Start(); err != nil {
		f.end()
		return nil, err
	}
	err = command.Process.WithHandle(func(process uintptr) {
		if windows.AssignProcessToJobObject(job, windows.Handle(process)) != nil {
			_ = command.Process.Kill() // It has ended already, or it would run with no way to stop it.
		}
	})
	return f, err
}

// end kills the job's processes, none of which can leave it.
func (f *family) end() {
	_ = windows.TerminateJobObject(f.job, 1)
	_ = windows.CloseHandle(f.job)
}
