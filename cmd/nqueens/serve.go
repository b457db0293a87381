package main

import (
	"fmt"
	"net"

	"github.com/nqueens/nqueens/web/server"
	"github.com/spf13/cobra"
)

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
