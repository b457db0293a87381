// Package pack makes one file of the pictures of many steps. It is apart from the page's code, since only a worker runs it.
package pack

import (
	"archive/zip"
	"cmp"
	"context"
	"io"
	"time"
)

// A Source gives the PNG of a step, counting from 0.
type Source func(step int) ([]byte, error)

// Zip writes a PNG under each name.
func Zip(ctx context.Context, out io.Writer, names []string, modified time.Time, read Source) error {
	archive := zip.NewWriter(out)
	return inTurn(ctx, archive, len(names), read, func(step int, picture []byte) error {
		// A PNG is compressed already.
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: names[step], Method: zip.Store, Modified: modified})
		if err == nil {
			_, err = entry.Write(picture)
		}
		return err
	})
}

// GIF writes an animation that loops, and shows each PNG for its time.
func GIF(ctx context.Context, out io.Writer, times []time.Duration, read Source) error {
	animation := &gifWriter{out: out}
	return inTurn(ctx, animation, len(times), read, func(step int, picture []byte) error { return animation.add(picture, times[step]) })
}

func inTurn(ctx context.Context, file io.Closer, steps int, read Source, add func(step int, picture []byte) error) error {
	for step := range steps {
		picture, err := read(step)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if err := add(step, picture); err != nil {
			return err
		}
	}
	return file.Close()
}
