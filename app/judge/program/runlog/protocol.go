// Package runlog speaks to the recorders in static/recorder, and indexes what they record.
//
// A request is JSON. A response is the length of a JSON header as a little-endian
// uint32, that header, and then the events, as four little-endian int32s each.
// The learner's program can forge a response, so every part of one is checked.
package runlog

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/recording"
)

type Recorder func(request string) ([]byte, error)

// A Request asks for a program's outline, or else for one run of it.
type Request struct {
	Source  string `json:"source"`
	Outline bool   `json:"outline"`
	// Entry is called with N. Without one the program is run as a script.
	Entry     *Entry   `json:"entry,omitempty"`
	N         int      `json:"n"`
	Arguments []string `json:"arguments"` // never nil
	Stdin     string   `json:"stdin"`
	Limits    Limits   `json:"limits"`
}

// An Entry is a function, or a method of a class.
type Entry struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	// SizeToClass says that n goes to the constructor, and nothing to the method.
	SizeToClass bool `json:"sizeToClass"`
}

// Limits end a run. A tick is a call or a turn of a loop. If Events is 0, the run is not recorded.
type Limits struct {
	Ticks  int `json:"ticks"`
	Millis int `json:"millis"`
	Output int `json:"output"`
	Events int `json:"events"`
}

// A Response is an outline, or what a run did.
type Response struct {
	Outline   Outline
	End       End
	Returned  int // a number in Values
	Ticks     int
	Output    []Printed
	ReadInput bool
	Wraps     bool // as in [Log]
	Values    recording.Values
	Sites     []Site

	events []byte
}

// Printed is text that one line printed. Prompts and messages on standard error have line 0.
type Printed struct {
	Line int
	Text string
}

// An End says why a program did not run to its end. The zero End says that it did.
type End struct {
	Kind          EndKind
	Name, Message string // of an error, or of what is missing
	Line, From    int
}

type EndKind string

const (
	Exit        EndKind = "exit" // the program called exit
	Syntax      EndKind = "syntax"
	Error       EndKind = "error"
	Missing     EndKind = "missing"   // it imports a module that the sandbox lacks
	Elsewhere   EndKind = "elsewhere" // it needs a name that only a web page or another tool has
	NoInput     EndKind = "input"     // it asked for more than n
	TooDeep     EndKind = "recursion"
	OutOfTime   EndKind = "time"
	OutOfMemory EndKind = "memory"
	Flood       EndKind = "output"
	Full        EndKind = "events" // the recording has as many events as were asked for
)

// IsLimit reports whether the program was stopped from outside.
func (k EndKind) IsLimit() bool { return k == OutOfTime || k == OutOfMemory || k == Flood }

// An Outline is what can be seen of a program without running it.
type Outline struct {
	Functions  []Function // at the top level, or in a class there
	Numbers    []Number
	Lengths    []int       // of the lists that are written out
	Statements []Statement // at the top level
}

// Mentions reports whether any of the names occurs in the program.
func (o Outline) Mentions(names ...string) bool {
	return slices.ContainsFunc(o.Statements, func(statement Statement) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(statement.Mentions, name) })
	})
}

// A Statement goes from column From of Line to column To of LastLine.
type Statement struct {
	Line, From, LastLine, To int
	// Defines says that it only defines functions or classes.
	Defines bool
	// Runs says that it has a call in it.
	Runs           bool
	Sets, Mentions []string
}

// A Function is a function or a method. Uses are the names that it takes from outside.
type Function struct {
	Name, Class      string
	Constructor      bool
	Parameters, Uses []string
	Required         int
}

// A Number is a whole number in the text, with the variable or function that it is given to.
type Number struct {
	recording.Span
	Value              int
	Variable, Function string
}

const MostEvents = 1_000_000

const (
	mostHeaderBytes = 16 << 20
	// A short header can still decode into a great deal of memory, so its objects are counted too.
	mostHeaderObjects = 500_000
	eventBytes        = 16
	// A recorder may go past the limit of events to finish the statement that it is in.
	mostEventBytes = (MostEvents + 100_000) * eventBytes
	mostNesting    = 16
)

// ErrGarbled is wrapped by the error about a response that no recorder would give.
var ErrGarbled = errors.New("the recorder's response is garbled")

func Ask(recorder Recorder, request Request) (*Response, error) {
	text, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	data, err := recorder(string(text))
	if err != nil {
		return nil, fmt.Errorf("running the program: %w", err)
	}
	return decode(data)
}

func decode(data []byte) (*Response, error) {
	if len(data) < 4 {
		return nil, ErrGarbled
	}
	length := int(binary.LittleEndian.Uint32(data))
	if length > min(len(data)-4, mostHeaderBytes) || len(data)-4-length > mostEventBytes {
		return nil, ErrGarbled
	}
	header := data[4 : 4+length]
	if bytes.Count(header, []byte("{"))+bytes.Count(header, []byte("null")) > mostHeaderObjects {
		return nil, ErrGarbled
	}
	response := &Response{events: data[4+length:]}
	err := json.Unmarshal(header, response)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	if len(response.Values) == 0 {
		response.Values = make(recording.Values, 1)
	}
	if !wellFormed(response.Values) || !isIndex(response.Returned, len(response.Values)) {
		return nil, ErrGarbled
	}
	return response, nil
}

func isIndex(index, length int) bool { return 0 <= index && index < length }

// wellFormed reports whether every value is made of earlier ones, and not too deeply.
func wellFormed(values recording.Values) bool {
	nesting := make([]int, len(values))
	for number, value := range values {
		for _, item := range value.Items {
			if !isIndex(item, number) {
				return false
			}
			nesting[number] = max(nesting[number], nesting[item]+1)
		}
		if value.HasKeys() && len(value.Items)%2 == 1 {
			return false
		}
	}
	return slices.Max(nesting) <= mostNesting
}
