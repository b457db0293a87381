package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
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
		Example: "  nqueens site static/nqueens --widget\n  nqueens site static/nqueens --widget --code=python,javascript",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("name one folder, and join any languages to --code with =, as in: nqueens site static/nqueens --code=python")
			}
			return nil
		},
	}
	widget := command.Flags().Bool("widget", false, "write only what figures need: no tutorial, offline use or compressed copies")
	code := command.Flags().StringSlice("code", nil, "the `languages` that \"Run my code\" runs, as in --code=python,cpp; without this flag, all, or none with --widget")
	command.Flags().Lookup("code").NoOptDefVal = allLanguages
	command.RunE = func(_ *cobra.Command, args []string) error {
		files, err := readBuiltSite()
		if err != nil {
			return err
		}
		if err := files.Unpack(); err != nil {
			return err
		}
		chosen, err := chooseLanguages(*code, files.Languages())
		if err != nil {
			return err
		}
		if *widget {
			files = files.ForFigures(chosen...)
		} else if command.Flags().Changed("code") {
			files = files.Running(chosen...)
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
		if *widget && chosen == nil {
			command.PrintErrln(`Figures with view="code" need more: add --code for those.`)
		}
		return nil
	}
	return command
}

const allLanguages = "all"

// chooseLanguages reads the values of --code, given the languages that the site has.
func chooseLanguages(names []string, built deploy.Languages) (chosen []language.Language, err error) {
	for _, name := range names {
		switch in := language.Language(name); {
		case len(built) == 0:
			return nil, errors.New(`this binary was built without npm, so it has no "Run my code"`)
		case name == allLanguages:
			chosen = slices.AppendSeq(chosen, maps.Keys(built))
		case built[in] == nil:
			return nil, fmt.Errorf("--code takes %s, or %s, not %q", words.List(strings.Fields(built.String()), "and"), allLanguages, name)
		default:
			chosen = append(chosen, in)
		}
	}
	return chosen, nil
}
