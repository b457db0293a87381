package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// A driver acts on a browser other than Chromium, through WebDriver's commands.
type driver struct {
	*testing.T
	// send gives a command by its name in Marionette, and decodes the answer into value.
	send   func(command string, parameters object, value any) error
	clicks int
}

type object = map[string]any

func (d *driver) do(command string, parameters object) {
	d.Helper()
	if err := d.send(command, parameters, nil); err != nil {
		d.Fatal(err)
	}
}

func (d *driver) visit(url string) {
	d.Helper()
	d.do("WebDriver:Navigate", object{"url": "about:blank"})
	d.do("WebDriver:Navigate", object{"url": url})
}

// expect waits until an expression, as a string, holds some words. It returns the string.
func (d *driver) expect(expression, words string) (got string) {
	d.Helper()
	until(d, func() (string, bool) {
		err := d.send("WebDriver:ExecuteScript", object{"script": "return " + withHelpers("String("+expression+")"), "args": []any{}}, &got)
		return fmt.Sprintf("%s is %q, want %q in it (error: %v)", expression, got, words, err), err == nil && strings.Contains(got, words)
	})
	return got
}

func (d *driver) clickAt(expression string) {
	d.Helper()
	d.expect("document.documentElement.dataset.state", "ready")
	var x, y int
	if _, err := fmt.Sscanf(d.expect(expression+".map(Math.round)", ","), "%d,%d", &x, &y); err != nil {
		d.Fatal(err)
	}
	// WebKit's driver takes two quick clicks within five pixels for a double click, whose second half the page drops.
	d.clicks++
	x += 8*(d.clicks%2) - 4
	d.do("WebDriver:PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}})
}

// spyOnDownloads makes the name of the latest file that the page saves readable as window.saved.
func (d *driver) spyOnDownloads() {
	d.expect(`HTMLAnchorElement.prototype.click = function () { window.saved = this.download }`, "saved")
}

func (d *driver) click(name string) {
	d.Helper()
	d.clickAt(fmt.Sprintf("middle(named(%q))", name))
}
