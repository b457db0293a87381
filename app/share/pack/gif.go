package pack

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"maps"
	"slices"
	"time"
)

// A gifWriter holds only two frames at a time, since 500 would not fit a phone's memory.
type gifWriter struct {
	out  io.Writer
	last *image.NRGBA
}

// The standard library encodes only whole files. So each frame is encoded as a file, and cut out from between these.
const (
	headerBytes = 13
	trailer     = ";"
	loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
)

// add appends a PNG, which must be as large as those before it.
func (g *gifWriter) add(encoded []byte, shownFor time.Duration) error {
	decoded, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	frame, is := decoded.(*image.NRGBA)
	if !is {
		frame = image.NewNRGBA(decoded.Bounds())
		draw.Draw(frame, frame.Rect, decoded, image.Point{}, draw.Src)
	}
	// The unit is a hundredth of a second, and browsers show a frame of less than two for ten.
	delay := max(int(shownFor.Round(10*time.Millisecond).Milliseconds()/10), 2)
	var file bytes.Buffer
	err = gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{changes(g.last, frame)}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{Width: frame.Rect.Dx(), Height: frame.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	header, body := file.Bytes()[:headerBytes], file.Bytes()[headerBytes:file.Len()-len(trailer)]
	if g.last == nil {
		body = slices.Concat(header, []byte(loopForEver), body)
	}
	g.last = frame
	_, err = g.out.Write(body)
	return err
}

func (g *gifWriter) Close() error {
	_, err := io.WriteString(g.out, trailer)
	return err
}

type pixel [4]uint8

// changes returns the pixels that differ from the frame before, if any, and leaves the rest transparent. Its colours are the most
// common of those. A drawing is a few flat colours, which stay exact, and the shades at their edges take the nearest.
func changes(before, frame *image.NRGBA) *image.Paletted {
	eachChange := func(do func(at int, p pixel)) {
		for at := 0; at < len(frame.Pix); at += 4 {
			if p := pixel(frame.Pix[at:]); p[3] >= 0x80 && (before == nil || p != pixel(before.Pix[at:])) {
				do(at/4, p)
			}
		}
	}
	counts := map[pixel]int{}
	eachChange(func(_ int, p pixel) { counts[p]++ })
	common := slices.SortedFunc(maps.Keys(counts), func(a, b pixel) int { return cmp.Or(counts[b]-counts[a], bytes.Compare(a[:], b[:])) })

	const mostColours = 256
	colours, indexOf := color.Palette{color.Transparent}, map[pixel]uint8{}
	for _, p := range common {
		opaque := color.NRGBA{p[0], p[1], p[2], 0xff}
		if len(colours) < mostColours {
			colours = append(colours, opaque)
		}
		indexOf[p] = uint8(1 + colours[1:].Index(opaque))
	}
	changed := image.NewPaletted(frame.Rect, colours)
	eachChange(func(at int, p pixel) { changed.Pix[at] = indexOf[p] })
	return changed
}
