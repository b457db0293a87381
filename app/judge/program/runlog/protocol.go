// Package runlog speaks to the recorders in static/recorder, and indexes what they record.
//
// A request is a JSON object with one field. "outline" holds a source, and is answered with its [Outline] or its syntax
// error. "prepare" holds a source and its variants, which a compiler can build in one go. "run" holds a [Request] for
// one of those variants, and may follow any number of times. The tests of this package are the recorders' contract.
//
// A response is the length of a JSON header as a little-endian uint32, that header, and then the events, as four
// little-endian int32s each. The learner's program can forge a response, so every part of one is checked.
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

// A Variant is a program with some of its lines replaced.
type Variant []Edit

// An Edit gives one line, counting from 1, a new text. That may be empty, or have several lines.
type Edit struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// A Request asks for one run, which starts afresh as a new process would.
type Request struct {
	Variant Variant `json:"-"`
	// Entry is called with each of Earlier, and then with N. Only the last call's output and
	// result are kept. Without an entry the program is run as a script.
	Entry   *Entry `json:"entry,omitempty"`
	Earlier []int  `json:"earlier"`
	N       int    `json:"n"`
	// Supplied says that the program gets the names which LeetCode imports for it.
	Supplied  bool     `json:"supplied"`
	Arguments []string `json:"arguments"`
	Stdin     string   `json:"stdin"`
	// Seed decides the random numbers and the clock.
	Seed int `json:"seed"`
	// Heedless asks the run to carry on after undefined behaviour, as a plain build would.
	Heedless bool   `json:"heedless"`
	Limits   Limits `json:"limits"`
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
	Drew      bool // it took a random number
	Values    recording.Values
	Sites     []Site
	Slips     []Slip

	events []byte
}

// A Slip is a kind of code that does not do what it seems to, which the language's table explains, and the event at which it first ran.
type Slip struct {
	Kind  string
	Event int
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
	Origin        int  // the line that made the memory which was misused, if that is known
	Depth         int  // the calls that were under way, if they were too many
	IsOurs        bool // the part of the recorder that Name gives has crashed, and so counts as missing
}

type EndKind string

const (
	Exit   EndKind = "exit" // the program called exit
	Syntax EndKind = "syntax"
	Error  EndKind = "error"
	// Undefined behaviour has a Message that is a whole clause, with code between backticks.
	Undefined EndKind = "undefined"
	TooDeep   EndKind = "recursion" // it would have overflowed the stack on its own machine too
	Missing   EndKind = "missing"   // it needs something that the sandbox lacks, which Name gives in words
	NoInput   EndKind = "input"     // it asked for more than it was given
	Full      EndKind = "events"    // the recording has as many events as were asked for
)

// These are the sandbox's limits, which the program would not meet on its own machine.
const (
	OutOfTicks  EndKind = "ticks"
	OutOfTime   EndKind = "time"
	OutOfDepth  EndKind = "depth"
	OutOfMemory EndKind = "memory"
	Flood       EndKind = "output"
)

func (k EndKind) IsLimit() bool {
	return slices.Contains([]EndKind{OutOfTicks, OutOfTime, OutOfDepth, OutOfMemory, Flood}, k)
}

func (k EndKind) IsDeep() bool { return k == TooDeep || k == OutOfDepth }

// An Outline is what can be seen of a program without running it.
type Outline struct {
	Functions  []Function // at the top level, or in a class there
	Numbers    []Number
	Lengths    []int       // of the lists that are written out
	Statements []Statement // at the top level
	Liberties  []Liberty
}

// A Liberty is something that the recorder lets pass, and that a judge's compiler may refuse.
type Liberty struct{ Kind, Name string }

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
	Unfit            bool // its types show that it cannot be called with n alone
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
