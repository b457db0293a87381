package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/server"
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
		size := 0
		for _, data := range files {
			size += len(data)
		}
		command.PrintErrf("Wrote %d files, %.1f MB, to %s.\n", len(files), float64(size)/1e6, escapeControls(args[0]))
		if *widget && !*code {
			command.PrintErrln(`Figures with view="code" need more: add --code for those.`)
		}
		return nil
	}
	return command
}

func serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", Short: "Serve the app", Args: cobra.NoArgs}
	addr := command.Flags().String("addr", "127.0.0.1:8000", "the `HOST:PORT` to listen on")
	command.RunE = func(*cobra.Command, []string) error {
		files, err := readBuiltSite()
		if err != nil {
			return err
		}
		listener, err := net.Listen("tcp", *addr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --addr HOST:PORT", err)
		}
		return server.ServeUntilInterrupted(command.Context(), listener, server.HandlerOf(files), command.ErrOrStderr())
	}
	return command
}
