package link

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
)

// reads checks the value that each link gives. A link that ends in " !" must leave a notice, and no other may.
func reads[T any](t *testing.T, read func(Reader) T, want map[string]T) {
	t.Helper()
	for text, value := range want {
		link, complains := strings.CutSuffix(text, " !")
		noticed := false
		got := read(Read(link, func(string) { noticed = true }))
		expect.Same(t, []any{link, got, noticed}, []any{link, value, complains})
	}
}

func TestANumberFallsBackToTheNearestGoodOne(t *testing.T) {
	reads(t, func(r Reader) int64 { return r.Number("n", 4, 1, 32) }, map[string]int64{
		"": 4, "n=": 4, "n=8": 8, "n=0 !": 1, "n=99 !": 32, "n=5.6 !": 6, "n=eight !": 4,
	})
	notice := PastTheEnd("step", 0, 1078, 5000)
	expect.Same(t, notice, "“step” accepts a whole number from 0 to 1,078, not “5,000”. Using 1,078.")
	expect.Same(t, Complaint(notice), "“step” accepts a whole number from 0 to 1,078, not “5,000”")
}

func TestAFlagIsReadAsInHTML(t *testing.T) {
	reads(t, func(r Reader) bool { return r.Flag("loop") }, map[string]bool{
		"": false, "loop": true, "loop=loop": true, "loop=YES": true, "loop=off": false, "loop=maybe !": false,
	})
}

func TestAChoiceForgivesSynonymsAndTyposThatShareThreeLetters(t *testing.T) {
	options := []string{"python", "javascript", "java", "cpp"}
	reads(t, func(r Reader) string { return Choice(r, "lang", "python", options) }, map[string]string{
		"": "python", "lang=Java": "java", "lang=js": "javascript", "lang=c++": "cpp", "lang=javasc !": "javascript", "lang=ja !": "python", "lang=none !": "python",
	})
	reads(t, func(r Reader) string { return List(Choices(r, "langs", options[:1], options)) }, map[string]string{
		"": "python", "langs=cpp;java cpp": "cpp,java", "langs=cobol,cpp !": "cpp", "langs=cobol !": "python",
	})
}

func TestAProgramKeepsItsCapitalsAndSeparators(t *testing.T) {
	r := Read("#view=code&source=F(a%20%26%20b)&amp;N=5", nil)
	expect.Same(t, []string{r.Value("view"), r.Text("source"), r.Value("n")}, []string{"code", "F(a & b)", "5"})
	expect.Same(t, Read("utm_source=mail&n=5", nil).Text("source"), "")
	expect.Same(t, []bool{NamesAPlace("?n=5"), NamesAPlace("?utm_source=mail")}, []bool{true, false})
}

func TestWithLeavesTheFirstReaderAlone(t *testing.T) {
	r := Read("n=5", nil)
	expect.Same(t, []string{r.With("n", "6").Value("n"), r.Value("n")}, []string{"6", "5"})
}

func TestKeysLeaveOutDefaultsAndKeepTheirOrder(t *testing.T) {
	var keys Keys
	keys.Add("n", 4, nil)
	keys.Add("step", int64(0), 0)
	keys.Add("lang", "go", "python")
	keys.AddAfter("n", "line", 2, 0)
	expect.Same(t, keys.String(), "n=4&line=2&lang=go")
	keys.Remove("n", "lang")
	expect.Same(t, keys.String(), "line=2")
}
