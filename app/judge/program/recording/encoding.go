package recording

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"unsafe"
)

// A Result is a report, and the recording that it refers to. Recording is nil if nothing could be recorded.
type Result struct {
	Report    Report
	Recording *Recording
}

// Encode packs a result to be sent from a worker to a page of the same build. The long
// tables are sent as raw memory, so that the page has only to copy them.
func (r Result) Encode() []byte {
	var tables []byte
	if r.Recording != nil {
		short := *r.Recording
		r.Recording = &short
		tables = slices.Concat(
			pack(&short.Moments), pack(&short.Frames), pack(&short.Variables),
			pack(&short.Changes), pack(&short.Steps), pack(&short.Nodes),
		)
	}
	header, err := json.Marshal(r)
	if err != nil {
		panic(err) // A result holds only strings and numbers.
	}
	return append(withLength(header), tables...)
}

func Decode(data []byte) (Result, error) {
	var result Result
	parts := reader{rest: data}
	err := json.Unmarshal(parts.next(), &result)
	if run := result.Recording; err == nil && run != nil {
		run.Moments, run.Frames = unpack[MomentRow](parts.next()), unpack[FrameRow](parts.next())
		run.Variables, run.Changes = unpack[VariableRow](parts.next()), unpack[ChangeRow](parts.next())
		run.Steps, run.Nodes = unpack[StepRow](parts.next()), unpack[NodeRow](parts.next())
	}
	if parts.short {
		return Result{}, errors.New("the recording is cut short")
	}
	return result, err
}

// row lists the types that hold only int32s, and so can be copied as bytes.
type row interface {
	MomentRow | FrameRow | VariableRow | ChangeRow | StepRow | NodeRow
}

func asBytes[Row row](table []Row) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), len(table)*int(unsafe.Sizeof(*new(Row))))
}

// pack returns a table's bytes, and empties the table so that it is left out of the JSON header.
func pack[Row row](table *[]Row) []byte {
	packed := withLength(asBytes(*table))
	*table = nil
	return packed
}

func unpack[Row row](data []byte) []Row {
	table := make([]Row, len(data)/int(unsafe.Sizeof(*new(Row))))
	copy(asBytes(table), data)
	return table
}

func withLength(part []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(nil, uint32(len(part))), part...)
}

type reader struct {
	rest  []byte
	short bool
}

func (r *reader) next() []byte {
	if len(r.rest) < 4 || int(binary.LittleEndian.Uint32(r.rest)) > len(r.rest)-4 {
		r.short = true
		return nil
	}
	end := 4 + binary.LittleEndian.Uint32(r.rest)
	part := r.rest[4:end]
	r.rest = r.rest[end:]
	return part
}
