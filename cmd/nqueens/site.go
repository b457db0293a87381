package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/web/deploy"
)

// builtSite holds the site as [deploy.Files.Packed] leaves it. It is nil unless the binary was built by the Makefile.
var builtSite fs.FS

func readBuiltSite() (deploy.Files, error) {
	if builtSite == nil {
		return nil, errors.New("this binary holds no site: build it with `make build`")
	}
	return deploy.Read(builtSite)
}

func siteCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "site DIR",
		Short: "Write the site, or only what figures need, into a folder",
		Long: "Write the site, or only what figures need, into a folder of its own.\n" +
			"Run it again to update: it replaces or deletes only files that are as it wrote them.\n" +
			"If any other file is in the way, it names that file and changes nothing.",
		Example: "  nqueens site static/nqueens --widget",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("name one folder, as in: nqueens site static/nqueens")
			}
			return nil
		},
	}
	widget := command.Flags().Bool("widget", false, "write only what figures need: no tutorial, offline use or compressed copies")
	code := command.Flags().Bool("code", false, `with --widget, add what view="code" needs: the editor and Python`)
	command.RunE = func(_ *cobra.Command, args []string) error {
		files, err := readBuiltSite()
		if err != nil {
			return err
		}
		if *code && !files.RunsCode() {
			return errors.New(`this binary was built without npm, so it has no "Run my code"`)
		}
		if err := files.Unpack(); err != nil {
			return err
		}
		if *widget {
			files = files.ForFigures(*code)
		}
		files.AddGzip()
		if err := files.Write(args[0]); err != nil {
			return err
		}
		printWritten(command.ErrOrStderr(), files, args[0])
		if *widget && !*code {
			fmt.Fprintln(command.ErrOrStderr(), `Figures with view="code" need more: add --code for those.`)
		}
		return nil
	}
	return command
}

func printWritten(messages io.Writer, files deploy.Files, dir string) {
	size := 0
	for _, data := range files {
		size += len(data)
	}
	fmt.Fprintf(messages, "Wrote %d files, %.1f MB, to %s.\n", len(files), float64(size)/1e6, escapeControls(dir))
}
