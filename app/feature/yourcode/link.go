package yourcode

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/language"
)

// Open takes a link's program, if it has one, and never runs it. Nor is it stored until it is changed.
func (s *State) Open(keys link.Reader, fx *task.Effects) {
	chosen := link.Choice(keys, "lang", "", language.Running)
	value := keys.Source()
	if strings.TrimSpace(value) == "" {
		if chosen != "" {
			s.Draft.Chosen = chosen
		}
		return
	}
	source, err := unpack(value)
	switch {
	case tooLong(source):
		fx.AddNotice(linkTooLong)
	case err != nil:
		fx.AddNotice(linkDamaged)
	case source != s.Draft.Source:
		s.replace(Program{Source: source, Chosen: chosen}, fx)
		s.Draft.Linked = true
	default:
		s.Draft.Chosen = chosen
	}
}

func (d *Draft) AddKeys(keys *link.Keys) {
	keys.Add("lang", d.Chosen, "")
	switch {
	case d.Empty():
	case d.packed.source == d.Source:
		keys.Add("source", d.packed.value, nil)
	default:
		keys.Add("source", pack(d.Source), nil)
	}
}

// packedSource spares [Draft.AddKeys] from compressing at every frame.
type packedSource struct{ source, value string }

// PrepareKeys compresses the program ahead of [Draft.AddKeys]. Call it whenever links will carry the program.
func (d *Draft) PrepareKeys() {
	if d.packed.source != d.Source {
		d.packed = packedSource{d.Source, pack(d.Source)}
	}
}

// pack writes a program as raw DEFLATE, in base64 for URLs with no padding.
func pack(source string) string {
	var packed bytes.Buffer
	// The level is a valid one, and writing to memory cannot fail.
	writer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = io.WriteString(writer, source)
	_ = writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// unpack undoes pack, and stops soon after [MaxCharacters]. It also accepts plain source, which an
// author can write by hand. A bracket or a # tells the two apart, since base64 has neither.
func unpack(value string) (string, error) {
	if strings.ContainsAny(value, "([{#") {
		return strings.ToValidUTF8(value, "\ufffd"), nil
	}
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimSpace(value)))
	// Reading ends with the program, so what a link has picked up from the prose after it does no harm.
	source, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), utf8.UTFMax*(MaxCharacters+1)))
	return strings.ToValidUTF8(string(source), "\ufffd"), err
}
