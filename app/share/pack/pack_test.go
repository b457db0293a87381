package pack

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"io/fs"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/expect"
)

// drawings returns pictures in which rectangles of a few colours come and go, and their PNGs.
func drawings(t *testing.T, count int) (pictures []*image.NRGBA, read Source) {
	random := rand.New(rand.NewPCG(1, 2))
	for step := range count {
		picture := image.NewNRGBA(image.Rect(0, 0, 64, 36))
		draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
		for range step % 4 * 5 { // Every fourth is blank.
			fill := color.NRGBA{uint8(random.Uint32()), uint8(random.Uint32()), 7, 0xff}
			draw.Draw(picture, image.Rect(random.IntN(64), random.IntN(36), random.IntN(64), random.IntN(36)), image.NewUniform(fill), image.Point{}, draw.Src)
		}
		pictures = append(pictures, picture, picture)
	}
	return pictures, func(step int) ([]byte, error) { return encoded(t, pictures[step]), nil }
}

func encoded(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func animation(t *testing.T, times []time.Duration, read Source) *gif.GIF {
	var file bytes.Buffer
	if err := GIF(t.Context(), &file, times, read); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestAGIFShowsEachPictureExactlyAndLoops(t *testing.T) {
	pictures, read := drawings(t, 6)
	times := make([]time.Duration, len(pictures))
	times[0], times[1] = 500*time.Millisecond, 333*time.Millisecond
	decoded := animation(t, times, read)
	expect.Same(t, []any{len(decoded.Image), decoded.LoopCount, decoded.Delay[:3]}, []any{len(pictures), 0, []int{50, 33, 2}})
	screen := image.NewNRGBA(pictures[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if !bytes.Equal(screen.Pix, pictures[i].Pix) {
			t.Errorf("frame %d differs from its picture", i)
		}
	}
}

func TestRareColoursTakeTheNearestAndClearPixelsStayClear(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 256, 5))
	for x := range 256 {
		shade := uint8(x)
		for y, c := range []color.NRGBA{{shade, shade, shade, 0xff}, {shade, shade, shade, 0xff}, {shade, shade, shade ^ 1, 0xff}, {0x4f, 0x35, 0xe0, 0xff}} {
			picture.Set(x, y, c)
		}
	}
	frame := animation(t, []time.Duration{0}, func(int) ([]byte, error) { return encoded(t, picture), nil }).Image[0]
	at := func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(frame.At(x, y)).(color.NRGBA) }
	expect.Same(t, []color.NRGBA{at(9, 3), at(100, 2), at(9, 4)}, []color.NRGBA{{0x4f, 0x35, 0xe0, 0xff}, {100, 100, 100, 0xff}, {}})
}

func TestAZipHoldsEachPictureUnderItsName(t *testing.T) {
	pictures, read := drawings(t, 2)
	var file bytes.Buffer
	names := []string{"a.png", "b.png", "c.png"}
	if err := Zip(t.Context(), &file, names, time.Now(), read); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range names {
		held, _ := fs.ReadFile(archive, name)
		expect.Same(t, held, encoded(t, pictures[i]))
	}
}

func TestPackingStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, read := drawings(t, 2)
	asked := 0
	err := GIF(ctx, io.Discard, make([]time.Duration, 4), func(step int) ([]byte, error) {
		if asked++; step == 1 {
			cancel()
		}
		return read(step)
	})
	expect.Same(t, []any{asked, errors.Is(err, context.Canceled)}, []any{2, true})
}
