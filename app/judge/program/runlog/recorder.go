package runlog

import (
	"encoding/json"
	"fmt"

	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// A Recorder runs one program. After its first failure it asks nothing more, and every run ends as [Missing].
type Recorder struct {
	Err error

	send     func(request string) ([]byte, error)
	source   string
	variants []Variant
	numbers  map[string]int
}

func NewRecorder(source string, send func(request string) ([]byte, error)) *Recorder {
	return &Recorder{send: send, source: source, numbers: map[string]int{}}
}

func (r *Recorder) Outline() *Response { return r.ask("outline", r.source) }

// Prepare makes variants ready to run. That may mean compiling, so give it as many at once as are known.
func (r *Recorder) Prepare(variants ...Variant) {
	known := len(r.variants)
	for _, variant := range variants {
		key := fmt.Sprint(variant)
		if _, isKnown := r.numbers[key]; !isKnown {
			r.numbers[key], r.variants = len(r.variants), append(r.variants, append(Variant{}, variant...))
		}
	}
	if len(r.variants) > known {
		r.ask("prepare", map[string]any{"source": r.source, "variants": r.variants})
	}
}

// Run prepares the request's variant if need be, and runs it.
func (r *Recorder) Run(request Request) *Response {
	r.Prepare(request.Variant)
	// A recorder expects lists, and nil would reach it as null.
	request.Earlier, request.Arguments = append([]int{}, request.Earlier...), append([]string{}, request.Arguments...)
	return r.ask("run", struct {
		Request
		Number int `json:"variant"`
	}{request, r.numbers[fmt.Sprint(request.Variant)]})
}

func (r *Recorder) ask(kind string, content any) (response *Response) {
	if r.Err == nil {
		response, r.Err = r.exchange(map[string]any{kind: content})
	}
	if r.Err != nil {
		return &Response{End: End{Kind: Missing}, Values: make(recording.Values, 1)}
	}
	return response
}

func (r *Recorder) exchange(request any) (*Response, error) {
	text, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	data, err := r.send(string(text))
	if err != nil {
		return nil, fmt.Errorf("running the program: %w", err)
	}
	return decode(data)
}
