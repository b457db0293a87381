package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/prerender"
	"github.com/nqueens/nqueens/web/safefile"
)

func prerenderCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "prerender FILE|DIR...",
		Short: "Put a still picture into each <n-queens> of some HTML pages",
		Long: "Add or refresh the still that shows until each figure is live, and change nothing else. " +
			"A still that you made yourself stays. " +
			"Run it on what your site's generator has written. In a folder it reads every .html and .htm file.",
		Example: "  hugo && nqueens prerender public",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("prerender needs a page or a folder: nqueens prerender public")
			}
			pages, err := findPages(args)
			if err != nil {
				return err
			}
			var stills, changed, failed int
			for _, page := range pages {
				count, wrote, err := prerenderFile(command.Context(), page)
				stills += count
				if wrote {
					changed++
				}
				for _, problem := range unjoin(err) {
					printError(command.ErrOrStderr(), fmt.Errorf("%s: %w", page, problem))
					failed++
				}
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "%s in %s; %s changed.\n",
				words.Plural(stills, "still"), words.Plural(len(pages), "page"), words.Plural(changed, "page"))
			if failed > 0 {
				return fmt.Errorf("%s, named above", words.Plural(failed, "problem"))
			}
			return err
		},
	}
}

func unjoin(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	if err != nil {
		return []error{err}
	}
	return nil
}

func isPage(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".html" || extension == ".htm"
}

// findPages lists the HTML pages under the paths. It refuses a named file of another kind,
// because in Markdown an <n-queens> may be an example in a block of code, which must not change.
func findPages(paths []string) (pages []string, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, err
		case info.IsDir():
			// The final separator makes WalkDir enter a path that is a link to a folder. Links inside it are not followed.
			err = filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
				if err == nil && entry.Type().IsRegular() && isPage(name) {
					pages = append(pages, name)
				}
				return err
			})
		case isPage(path):
			pages = append(pages, path)
		default:
			err = fmt.Errorf("%s is no .html file: give the pages that your generator writes, not their sources", path)
		}
		if err != nil {
			return nil, err
		}
	}
	return pages, nil
}

func prerenderFile(ctx context.Context, name string) (stills int, wrote bool, err error) {
	page, err := os.ReadFile(name)
	if err != nil {
		return 0, false, err
	}
	result, problems := prerender.Page(ctx, page)
	// A page of the site itself is left alone: it has the stills of its own release, which may not be this one.
	if bytes.Equal(result.HTML, page) || deploy.IsSitePage(name, page) {
		return result.Stills, false, problems
	}
	if err := safefile.Edit(name, result.HTML); err != nil {
		return 0, false, errors.Join(append(unjoin(problems), err)...)
	}
	return result.Stills, true, problems
}
