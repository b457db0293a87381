package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"strings"
)

// Pack writes a program as the value of the key source: raw DEFLATE, in base64 for URLs with no padding.
func Pack(source string) string {
	var packed bytes.Buffer
	// The level is a valid one, and writing to memory cannot fail.
	writer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = io.WriteString(writer, source)
	_ = writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Unpack undoes [Pack], and stops after a number of bytes. It also accepts plain source, which an
// author can write by hand. A bracket or a # tells the two apart, since base64 has neither.
func Unpack(value string, mostBytes int64) (string, error) {
	if strings.ContainsAny(value, "([{#") {
		return strings.ToValidUTF8(value, "\ufffd"), nil
	}
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimSpace(value)))
	// Reading ends with the program, so what a link has picked up from the prose after it does no harm.
	source, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), mostBytes))
	return strings.ToValidUTF8(string(source), "\ufffd"), err
}
