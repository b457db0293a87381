package judge

// MaxBytes is the length of the longest text that is judged.
const MaxBytes = 32 << 20

// Options overrule what would be worked out from the text. Each may be left zero.
type Options struct {
	N     int    `json:"n,omitempty"`
	Shape string `json:"shape,omitempty"` // one of Shapes
	From  string `json:"from,omitempty"`  // "0" or "1": the number of the first column
	Task  Task   `json:"task,omitempty"`  // All if empty
	Given string `json:"given,omitempty"` // queens that every board must have, as in "r0c2,r3c1"
	// Strict makes an answer wrong that could not be checked in full.
	Strict bool `json:"strict,omitempty"`
	// Finished says that the text is all that a program printed in a complete run for size N. An
	// empty text, or a prompt alone, then means that it found no boards.
	Finished bool `json:"finished,omitempty"`
}

// MaxLargeN is the size of the largest board for the tasks "one" and "some".
const MaxLargeN = 1_000_000

// Shapes are the ways to print a board.
var Shapes = []string{"grid", "columns", "coordinates"}

// A Verdict is the judgement of one text. Its fields are in the order to show them.
type Verdict struct {
	Outcome  Outcome `json:"outcome"`
	Headline string  `json:"headline"`
	// Summary qualifies the headline: the counts in words, mixed sizes, and what
	// was not checked.
	Summary  []string  `json:"summary,omitempty"`
	Question *Question `json:"question,omitempty"`

	// Offers are other tasks that would make the answer right.
	Offers []Choice `json:"offers,omitempty"`
	// Sizes has an entry for each size, if the text has several. The counts below are then sums, and the
	// other fields are about the smallest size that fails, or else the largest.
	Sizes []Size `json:"sizes,omitempty"`

	// Task is what was judged: "count" if only a total was printed.
	Task Task `json:"task,omitempty"`
	// Total is the number of solutions that the text states, if it does.
	Total *uint64 `json:"total,omitempty"`
	// The counts are 0 unless the outcome is Right or Wrong.
	N         int  `json:"n"`
	Boards    int  `json:"boards"`
	Invalid   int  `json:"invalid"`
	Duplicate int  `json:"duplicate"`
	Missing   int  `json:"missing"`
	Truncated bool `json:"truncated"`
	// MissingChecked is false if the output was cut short, or n is too large.
	MissingChecked bool `json:"missingChecked"`

	// Complete is set if all that the task asks for was checked.
	Complete bool `json:"complete"`

	// Matches are the known mistakes that give exactly this output. If the output singles
	// one of them out, Suspects holds it and Diagnoses describes it.
	Matches   []string    `json:"matches,omitempty"`
	Suspects  []string    `json:"suspects"`
	Diagnoses []Diagnosis `json:"diagnoses,omitempty"`
	// Unclear says why no cause is named, and which size would tell more.
	Unclear []string `json:"unclear,omitempty"`
	// Shared is what the faults have in common, when no mistake matches.
	Shared []string `json:"shared,omitempty"`
	Advice []string `json:"advice,omitempty"`
	// Accepted shows what can be read, when nothing could.
	Accepted []Example `json:"accepted,omitempty"`

	InvalidBoards   List `json:"invalidBoards,omitzero"`
	DuplicateBoards List `json:"duplicateBoards,omitzero"`
	MissingBoards   List `json:"missingBoards,omitzero"`

	Reading    string     `json:"reading,omitempty"`
	PassedOver PassedOver `json:"passedOver,omitzero"`
}

// A Question asks how to read the text.
type Question struct {
	Text    string   `json:"text"`
	Choices []Choice `json:"choices"`
	// NeedsN is set if the question asks for n. Any size is then an answer, and the choices are only suggestions.
	NeedsN bool `json:"needsN,omitempty"`
}

// A Choice is one way to read or to judge the text.
type Choice struct {
	Label   string  `json:"label"`
	Options Options `json:"options"` // all the options, and not just those that change
}

// A Diagnosis is a known mistake that gives exactly this output.
type Diagnosis struct {
	Mistake string `json:"mistake"`
	Title   string `json:"title"` // Consistent with …
	Effect  string `json:"effect"`
	Fix     string `json:"fix"`
	// Link is the fragment, without its #, that opens the mistake's first wrong step.
	Link     string `json:"link"`
	LinkText string `json:"linkText"`
}

type Example struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// PassedOver is the lines in which no board was found.
type PassedOver struct {
	Title string `json:"title"`
	Count int    `json:"count"`
	Lines []Line `json:"lines"` // the first 200
}

// A Line is the start of a line of the text, numbered from 1.
type Line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// RunMyCode is the fragment, without its #, of the view that runs a learner's program.
const RunMyCode = "view=code"

// NeedsTheProgram reports whether the answer is wrong, and the output does not show why.
func (v *Verdict) NeedsTheProgram() bool {
	return v.Unclear != nil || v.Shared != nil && v.Offers == nil
}

// TooLong is the verdict on a text of more than MaxBytes, which need not be read.
func TooLong() Verdict {
	return Verdict{
		Outcome:  Refused,
		Headline: "This text is too long to check: the limit is 32 MB.",
		Advice:   []string{"Try a smaller n, or print each board as a list of columns, which is much shorter."},
		Suspects: []string{},
	}
}
