package e2e

import (
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/model/language"
)

// mixedClass takes our sample programs by turns: right and wrong ones in all five languages. Each gets a comment of its own, so that nothing can be reused.
func mixedClass(b *testing.B, size int) map[string]string {
	entries, err := os.ReadDir(programs)
	if err != nil {
		b.Fatal(err)
	}
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return language.OfName(entry.Name()) == "" })
	files := map[string]string{}
	for i := range size {
		name := entries[i%len(entries)].Name()
		files[fmt.Sprintf("%03d/%s", i, name)] = fmt.Sprintf("%s%s %d\n", readProgram(b, name), language.OfName(name).Facts().Comment, i)
	}
	return files
}

// timeGrading returns the seconds from Grade to the last mark, and the most memory that the page and its sandboxes had meanwhile.
func timeGrading(b *testing.B, files map[string]string) (seconds, peakMB float64, outcomes []string) {
	app := newTab(b).openReleased(b, "view=grade")
	defer app.close()
	app.chooseFile(zipFile(b, files))
	app.expect(gradedCount, fmt.Sprintf("0 of %d graded", len(files)))
	app.click("Grade")
	start := time.Now()
	for done := 1; done <= len(files); done++ {
		app.wait(fmt.Sprintf("parseInt(%s) >= %d", gradedCount, done))
		if done%4 == 0 {
			peakMB = max(peakMB, pagesMB(b))
		}
	}
	seconds = time.Since(start).Seconds()
	for _, row := range strings.Split(strings.TrimSpace(string(app.download("Download marks", "marks.csv"))), "\n")[1:] {
		outcomes = append(outcomes, strings.Split(row, ",")[1])
	}
	return seconds, peakMB, outcomes
}

// BenchmarkGradeAClass sets the time for 200 submissions beside the sum of their runs in Run my code, and their memory beside that for 50.
// The class's time includes downloading and starting each language. The single runs' does not.
func BenchmarkGradeAClass(b *testing.B) {
	_, smallPeak, _ := timeGrading(b, mixedClass(b, 50))
	files := mixedClass(b, 200)
	seconds, peak, outcomes := timeGrading(b, files)

	app, sum := newTab(b).openReleased(b, "view=code"), 0.0
	names := slices.Sorted(maps.Keys(files))
	for _, in := range language.Running {
		isLoaded := false
		for i, name := range names {
			if language.OfName(name) != in {
				continue
			}
			if !isLoaded {
				app.timeWholeRun(files[name]+"\n", in)
				isLoaded = true
			}
			sum += app.timeWholeRun(files[name], in) / 1000
			if got := eval[string](app, outcome); got != outcomes[i] {
				b.Errorf("%s is %s by itself, and %s in the class", path.Base(name), got, outcomes[i])
			}
		}
	}
	b.ReportMetric(seconds, "class-s")
	b.ReportMetric(sum, "singly-s")
	b.ReportMetric(seconds/sum, "x-singly")
	b.ReportMetric(peak, "peak-MB")
	b.ReportMetric(peak/smallPeak, "x-peak-of-50")
}

// timeWholeRun returns the milliseconds from Run until the search for the line has ended.
func (t *tab) timeWholeRun(source string, in language.Language) float64 {
	t.run(fmt.Sprintf("location.hash = %q", codeLink(source)+"&task=all&lang="+string(in)))
	t.expect(program, source)
	return t.timed(`named("Run").click()`, outcome)
}
