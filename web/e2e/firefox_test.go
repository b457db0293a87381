package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

// A fox drives Firefox over Marionette: WebDriver's commands, as JSON with a length in front.
type fox struct {
	to   net.Conn
	from *bufio.Reader
}

func startFirefox(t *testing.T) *driver {
	path := oracle.Tool(t, "the Firefox test: install Firefox (apt install firefox-esr)", "firefox-esr", "firefox")
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile)
	command.Env = append(os.Environ(), "HOME="+profile)
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	f := &fox{}
	t.Cleanup(func() {
		if f.to == nil || f.try("Marionette:Quit", object{}, nil) != nil {
			_ = command.Process.Kill()
		}
		_ = command.Wait()
	})
	until(t, func() (string, bool) {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if len(port) > 0 {
			f.to, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return fmt.Sprint("Firefox has not started: ", err), f.to != nil
	})
	f.from = bufio.NewReader(f.to)
	if err := f.receive(&object{}); err != nil {
		t.Fatal(err)
	}
	d := &driver{T: t, send: f.try}
	d.do("WebDriver:NewSession", object{})
	return d
}

func (f *fox) receive(into any) error {
	var length int
	if _, err := fmt.Fscanf(f.from, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(f.from, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}

func (f *fox) try(command string, parameters object, value any) error {
	request, _ := json.Marshal([]any{0, 1, command, parameters})
	if _, err := fmt.Fprintf(f.to, "%d:%s", len(request), request); err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	if err := f.receive(&[]any{new(int), new(int), &failure, &struct{ Value any }{value}}); err != nil || failure.Error == "" {
		return err
	}
	return fmt.Errorf("%s: %s", failure.Error, failure.Message)
}
