package e2e

import (
	"compress/gzip"
	_ "embed"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/web/deploy"
)

var (
	//go:embed testdata/queens.c
	rightC string
	//go:embed testdata/queens.cpp
	rightCPP string

	wrongC   = strings.Replace(rightC, "i < row;", "i < row - 1;", 1)
	wrongCPP = strings.Replace(rightCPP, "col < n;", "col < n - 1;", 1)
)

func TestEachDownloadHasTheSizeThatIsSaid(t *testing.T) {
	t.Parallel()
	builtWithJava(t)
	programs, _ := compiled()
	for said, groups := range map[string][]string{
		language.Python.Facts().Download: {"python"}, language.C.Facts().Download: {"clang"}, language.Java.Facts().Download: {"java"},
		yourcode.EditorDownload: {"editor", "diagnoser"},
	} {
		size := 0
		for _, group := range groups {
			for name, data := range programs.OnUse[group] {
				if !strings.HasSuffix(name, ".bin") {
					data = deploy.Gzip(data, gzip.BestCompression)
				}
				if size += len(data); len(data) >= 25<<20 {
					t.Errorf("%s is too large for some hosts", name)
				}
			}
		}
		megabytes, _ := strconv.Atoi(regexp.MustCompile(`\d+`).FindString(said))
		if want := (size + 999_999) / 1e6; megabytes != want || want > 30 {
			t.Errorf("%s is %d bytes, and is said to be %s", groups, size, said)
		}
	}
}

// stalling sends half of the third part of the compiler, and no more. It says when it has, and when the browser hangs up.
func stalling(files deploy.Files) (host http.Handler, stalled, hungUp chan struct{}) {
	part, _ := files.Find("assets/clang-compiler-3.*")
	whole := plainHost(files)
	stalled, hungUp = make(chan struct{}, 9), make(chan struct{}, 9)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, part) {
			whole.ServeHTTP(w, r)
			return
		}
		_, _ = w.Write(files[part][:len(files[part])/2])
		stalled <- struct{}{}
		<-r.Context().Done()
		hungUp <- struct{}{}
	}), stalled, hungUp
}

func receive(t *testing.T, what string, events chan struct{}) {
	t.Helper()
	until(t, func() (string, bool) { return "the host is still waiting for " + what, len(events) > 0 })
	<-events
}

func TestClangIsAnnouncedCancelledResumedAndKept(t *testing.T) {
	t.Parallel()
	var host changingHost
	var asked requestLog
	slow, stalled, hungUp := stalling(builtWithJava(t))
	host.deploy(slow)
	running := listen(t, asked.around(&host))
	address, size := running.URL+subPath+"#view=code", language.C.Facts().Download
	app := newTab(t).open(address).stored()
	app.expect(program, "")
	app.paste(rightC)
	app.see(".report", "Run first downloads C, "+size)
	app.wait(editor + `.shadowRoot.querySelector(".cm-line span[class]")`) // It is highlighted.
	app.expect(offlineClaim, "Ready to work offline, except C, C++, Java and Python programs")
	asked.expect(t, "code.js diagnoser.js diagnoser.wasm javascript.js")

	for _, start := range []string{"Keep C offline", "Run"} {
		app.click(start)
		receive(t, "the request", stalled)
		app.wait(`all("progress")[0].position > 0.2 && all("progress")[0].position < 0.6`)
		app.click("Cancel")
		receive(t, "the transfer to end", hungUp)
	}
	app.see(".report", "cancelled")
	asked.expect(t, "clang-compiler-1.bin clang-compiler-2.bin clang-compiler-3.bin")

	// Neither a reload nor an update goes on with the download by itself.
	app.click("Run")
	app.see(".report", "Downloading C, "+size)
	receive(t, "the request", stalled)
	app.reload()
	host.deploy(plainHost(nextRelease(t)))
	app.run(comeOnline)
	app.click("Update")
	app.expect(font, newFont)
	app.see(".report", "Run first downloads")
	asked.expect(t, "clang-compiler-3.bin code.js")

	other := app.sibling().open(address)
	other.see(".report", "Run first downloads")
	app.click("Run")
	app.expect(outcome, "right")
	app.see(".editor", "C is kept")
	asked.expect(t, "clang-compiler-3.bin clang-compiler-4.bin clang-compiler-5.bin clang-compiler-6.bin clang-compiler-7.bin clang-resources-1.bin clang.js")
	other.run(comeOnline)
	other.wait(`!text(".report").includes("downloads")`)
	other.close()

	host.deploy(plainHost(builtWithCode(t)))
	app.run(comeOnline)
	app.see(".notice", "A new version is ready")
	stop(running)
	app.expectErrors() // The page looks for an update.
	app.click("Update")
	app.wait(fmt.Sprintf("%s !== %q", font, newFont))
	app.expect(program, rightC)
	app.click("Run")
	app.expect(outcome, "right")
	asked.expect(t, "code.js")
}

func TestASiteWithoutClangClaimsAndOffersOnlyWhatItHas(t *testing.T) {
	t.Parallel()
	var host changingHost
	host.deploy(plainHost(builtWithJava(t)))
	app := newTab(t).open(listen(t, &host).URL + subPath + "#view=code")
	app.expect(offlineClaim, "Ready to work offline, except C, C++, Java and Python programs")
	host.deploy(plainHost(builtWithCode(t).Running(language.Python, language.JavaScript)))
	app.run(comeOnline)
	app.click("Update")
	app.expect(offlineClaim, "Ready to work offline, except Python programs")
	app.runProgram(rightCPP)
	app.see(".report[data-outcome=unclear]", "published without C++")
	app.expect(`text(".editor").includes("offline")`, false)
}

func TestTooLittleMemoryIsSaidAndLosesNothing(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	// This many pages hold the page and the diagnoser, but not the compiler at work on C++.
	small := chromium{jsFlags: "--wasm-max-mem-pages=1000"}
	t.Cleanup(small.stop)
	app := attach(t, small.start(t, wholeBrowserPath(t)), chromedp.WithNewBrowserContext()).open(serve(t) + "#view=code")
	app.expect(program, "")
	app.paste(rightCPP)
	app.click("Run")
	app.see(".report[data-outcome=unclear]", "too little memory to run C++")
	app.reload()
	app.expect(program, rightCPP)
	app.runProgram(readProgram(t, "right.js"))
	app.expect(outcome, "right")
}
