package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/web/prerender"
)

func figureCommand() *cobra.Command {
	var slide bool
	command := &cobra.Command{
		Use:   "figure LINK",
		Short: "Print a position, or an animated stretch of the search, as SVG",
		Long:  "Print SVG for the keys of a link, or for a whole address from the app. With from or to, it is animated.",
		Example: "  nqueens figure 'n=4&step=7' > blocked.svg\n" +
			"  nqueens figure 'n=4&from=0&to=31&speed=2&theme=dark' > search.svg\n" +
			"  nqueens figure --slide 'n=4&step=7&panes=board,caption,code' > slide.svg\n" +
			"  nqueens figure 'view=board&n=5&queens=r0c0,r2c2&lines=r0c0-r2c2&caption=A clash' > own.svg",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("figure needs one link, in quotes: nqueens figure 'n=4&step=7'")
			}
			svg, err := prerender.SVG(command.Context(), args[0], slide)
			if err == nil {
				_, err = io.WriteString(command.OutOrStdout(), svg)
			}
			return err
		},
	}
	command.Flags().BoolVar(&slide, "slide", false, "fill a screen of 16:9, in large type")
	return command
}
