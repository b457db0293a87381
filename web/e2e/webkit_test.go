package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

// webDriverRequests gives the method of each command, and its address within a session.
var webDriverRequests = map[string]struct{ method, path string }{
	"WebDriver:Navigate":       {http.MethodPost, "/url"},
	"WebDriver:ExecuteScript":  {http.MethodPost, "/execute/sync"},
	"WebDriver:PerformActions": {http.MethodPost, "/actions"},
	"WebDriver:SetWindowRect":  {http.MethodPost, "/window/rect"},
	"WebDriver:SwitchToFrame":  {http.MethodPost, "/frame"},
	"WebDriver:NewWindow":      {http.MethodPost, "/window/new"},
	"WebDriver:SwitchToWindow": {http.MethodPost, "/window"},
	"WebDriver:TakeScreenshot": {http.MethodGet, "/screenshot"},
}

// startWebKit drives WebKitGTK, which has Safari's engine. It cannot run without a display, so it gets a virtual one.
func startWebKit(t *testing.T) *driver {
	const howToGet = "the WebKit test: install its driver (apt install webkit2gtk-driver xvfb xauth)"
	webDriver, xvfb := oracle.Tool(t, howToGet, "WebKitWebDriver"), oracle.Tool(t, howToGet, "xvfb-run")
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
	if browsers == nil {
		oracle.Missing(t, howToGet)
	}
	port := freePort(t)
	command := exec.Command(xvfb, "--auto-servernum", "--server-args=-screen 0 1400x1000x24", webDriver, "--host=127.0.0.1", "--port="+port)
	// With no graphics card, compositing would double the test's work.
	command.Env = append(os.Environ(), "HOME="+t.TempDir(), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	// Older WebKits can patch WebAssembly code that they have just freed, and then crash in whatever took its place.
	// See https://bugs.webkit.org/show_bug.cgi?id=307669. With this option they free none while its module lives.
	command.Env = append(command.Env, "JSC_freeRetiredWasmCode=0")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // The display and the browser end with it.
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	address := "http://127.0.0.1:" + port + "/session"
	var session struct{ SessionID string }
	t.Cleanup(func() {
		_ = callWebDriver(http.MethodDelete, address+"/"+session.SessionID, object{}, nil)
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM)
		_ = command.Wait()
	})
	options := object{"webkitgtk:browserOptions": object{"binary": browsers[len(browsers)-1], "args": []string{"--automation"}}}
	until(t, func() (string, bool) {
		err := callWebDriver(http.MethodPost, address, object{"capabilities": object{"alwaysMatch": options}}, &session)
		return fmt.Sprint("WebKit has not started: ", err), err == nil
	})
	return &driver{T: t, send: func(command string, parameters object, value any) error {
		request := webDriverRequests[command]
		return callWebDriver(request.method, address+"/"+session.SessionID+request.path, parameters, value)
	}}
}

// holdCaches leaves the app open with its caches in hand, and goes on in another window.
// WebKit's driver browses in private, where a cache is emptied once no page holds it.
func (d *driver) holdCaches(address string) {
	d.visit(address)
	d.expect(`text(".foot")`, "Ready to work offline")
	d.expect(`window.held = await Promise.all([...await caches.keys(), "nqueens / on-use"].map((name) => caches.open(name)))`, "Cache")
	var window struct{ Handle string }
	if err := d.send("WebDriver:NewWindow", object{"type": "window"}, &window); err != nil {
		d.Fatal(err)
	}
	d.do("WebDriver:SwitchToWindow", object{"handle": window.Handle})
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func callWebDriver(method, url string, parameters object, value any) error {
	body, _ := json.Marshal(parameters)
	request, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: *patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return json.NewDecoder(response.Body).Decode(&struct{ Value any }{value})
	}
	var failure struct {
		Value struct{ Error, Message string }
	}
	_ = json.NewDecoder(response.Body).Decode(&failure)
	return fmt.Errorf("%s: %s", failure.Value.Error, failure.Value.Message)
}
