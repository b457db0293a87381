// Package e2e tests the built site in real browsers.
package e2e

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/nqueens/nqueens/internal/oracle"
)

func TestMain(m *testing.M) {
	flag.Parse()
	// The short tier makes one journey, unless -run asks for other tests.
	if run := flag.Lookup("test.run").Value; testing.Short() && run.String() == "" {
		_ = run.Set("^TestAShortJourney$")
	}
	// A test often waits for its browser, so one more than there are cores keeps them busy.
	if parallel := flag.Lookup("test.parallel"); parallel.Value.String() == parallel.DefValue {
		_ = parallel.Value.Set(strconv.Itoa(runtime.GOMAXPROCS(0) + 1))
	}
	m.Run()
	wholeChromium.stop()
	headlessShell.stop()
}

// A chromium is a browser that starts on first use, and that all tests share.
type chromium struct {
	jsFlags string

	once   sync.Once
	ctx    context.Context
	cancel context.CancelFunc
	err    error
}

// The headless shell is Chromium's engine without the window around it, whose toolbar costs more to open than our page.
var wholeChromium, headlessShell chromium

// browser returns the headless shell if that is installed. Benchmarks get the whole browser, as users have it.
func browser(tb testing.TB) context.Context {
	tb.Helper()
	_, isBenchmark := tb.(*testing.B)
	if path, err := exec.LookPath("chromium-headless-shell"); err == nil && !isBenchmark && os.Getenv("CHROME") == "" {
		return headlessShell.start(tb, path)
	}
	return wholeBrowser(tb)
}

// wholeBrowser is for tests of what the headless shell lacks, such as installing an app.
func wholeBrowser(tb testing.TB) context.Context {
	tb.Helper()
	return wholeChromium.start(tb, wholeBrowserPath(tb))
}

func wholeBrowserPath(tb testing.TB) string {
	tb.Helper()
	path := os.Getenv("CHROME")
	if path == "" {
		path = oracle.Tool(tb, "the browser tests: install Chromium or Chrome (apt install chromium), or set CHROME to its path",
			"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
	}
	return path
}

func (c *chromium) start(tb testing.TB, path string) context.Context {
	tb.Helper()
	c.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
			// Every frame stays in its tab's process, where tests can look inside it.
			chromedp.Flag("disable-site-isolation-trials", true),
			chromedp.Flag("disable-features", "site-per-process,IsolateSandboxedIframes,Translate"),
			chromedp.Flag("js-flags", "--expose-gc "+c.jsFlags),
			chromedp.Flag("no-sandbox", os.Geteuid() == 0))
		var allocator context.Context
		allocator, c.cancel = chromedp.NewExecAllocator(context.Background(), options...)
		c.ctx, _ = chromedp.NewContext(allocator)
		c.err = chromedp.Do(c.ctx)
	})
	if c.err != nil {
		tb.Fatalf("starting %s: %v", path, c.err)
	}
	return c.ctx
}

func (c *chromium) stop() {
	if c.ctx != nil {
		_ = chromedp.Cancel(c.ctx)
		c.cancel()
	}
}

// newTab opens a laptop's tab with a profile of its own. The test fails if the
// page logs an error.
func newTab(tb testing.TB) *tab {
	tb.Helper()
	return attach(tb, browser(tb), chromedp.WithNewBrowserContext())
}

// sibling opens another tab on the same profile.
func (t *tab) sibling() *tab {
	t.Helper()
	return attach(t.TB, t.ctx, chromedp.WithExistingBrowserContext(chromedp.FromContext(t.ctx).BrowserContextID))
}

func attach(tb testing.TB, parent context.Context, profile chromedp.ContextOption) *tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(parent, profile, chromedp.WithNewWindow(true))
	t := &tab{TB: tb, ctx: ctx, close: cancel, log: &console{}}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			t.log.add(message)
		}
	}()
	tb.Cleanup(func() {
		cancel()
		t.log.report(tb)
	})
	t.resize(1366, 768)
	return t
}

type console struct {
	sync.Mutex
	problems []string
	expected bool
}

// Go prints a panic with console.log, so every message counts.
func (c *console) add(message chromedp.ConsoleMessage) {
	c.Lock()
	defer c.Unlock()
	// Chromium asks for this by itself, where a test visits a picture to get at the site's storage.
	isBrowsersOwn := strings.HasSuffix(message.URL, "/favicon.ico")
	if message.Type != "debug" && message.Type != "info" && !isBrowsersOwn {
		c.problems = append(c.problems, message.Text+" "+message.URL)
	}
}

func (c *console) report(tb testing.TB) {
	c.Lock()
	defer c.Unlock()
	if !c.expected && c.problems != nil {
		tb.Errorf("the console has %q", c.problems)
	}
}

// expectErrors is for tests that break something on purpose.
func (t *tab) expectErrors() { t.log.expected = true }

func (t *tab) resize(width, height int64) {
	t.Helper()
	t.do(chromedp.EmulateViewport(width, height))
}

// prefer sets a media feature, such as prefers-color-scheme.
func (t *tab) prefer(feature, value string) {
	t.Helper()
	call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// prepare runs a script in every later document, before the document's own.
func (t *tab) prepare(script string) {
	t.Helper()
	call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}
