package pool

import (
	"context"
	"encoding/json"
	"strings"
)

// A Job names a kind of work that turns a Request into an Answer. Both travel as JSON
// between two Go programs of one release, so no count is ever a JavaScript number.
type Job[Request, Answer any] string

// Extras are what only some jobs need.
type Extras struct {
	// Attachment is a text or a file of the browser's, which the worker gets as a Blob.
	Attachment any
	// OnProgress is given the JSON of each report of progress. It must not block.
	OnProgress func(report []byte)
	// HasLongStages says that the job may go for minutes without sending a beat or reading
	// a message. Stopping its worker is then the only quick way to cancel it.
	HasLongStages bool
}

// Do has a worker do the job. If the worker dies, a new one gets one more try.
func (j Job[Request, Answer]) Do(ctx context.Context, p *Pool, request Request, extras Extras) (answer Answer, err error) {
	body, err := p.do(ctx, call{Extras: extras, kind: string(j), request: request})
	if err == nil {
		err = json.Unmarshal(body, &answer)
	}
	return answer, err
}

// A Message goes to or from a worker as two lines of JSON, of which the second is the Body.
type Message struct {
	// ID ties an answer to its request. A worker's message without one is a beat.
	ID int
	// Kind is the name of a job, or [Quit]. Any message cancels the job under way, so an empty one does only that.
	Kind             string
	IsProgress, Died bool
	Error            string
	Body             []byte `json:"-"` // the request, the report of progress or the answer
}

// Quit is the kind of message with which workers.js ends a worker.
const Quit = "quit"

func Encode(m Message, body any) string {
	var text strings.Builder
	lines := json.NewEncoder(&text)
	_, _ = lines.Encode(m), lines.Encode(body) // Both hold plain data.
	return text.String()
}

// Decode reads a message, and leaves its body as JSON.
func Decode(text string) (m Message, err error) {
	header, body, _ := strings.Cut(text, "\n")
	m.Body = []byte(body)
	err = json.Unmarshal([]byte(header), &m)
	return m, err
}
