// Build writes the static site into a folder. It needs the go command, and works
// from this module or from any other that has it as a tool.
//
// Usage:
//
//	build [-o FOLDER] [-overlay FILE]
//	build -serve HOST:PORT
//	build -command-notices
//	build [-o FOLDER] -npm-package > FILE.tgz
//
// If NQUEENS_CACHE names a folder, compressed files are kept there for the next build.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/server"
	"github.com/nqueens/nqueens/web/site"
)

func main() {
	dir := flag.String("o", "dist/site", "the `folder` to write the site into")
	overlay := flag.String("overlay", "", "also write a `file` with which go build -overlay embeds the site in cmd/nqueens")
	addr := flag.String("serve", "", "write nothing: compress lightly, and serve the site at `HOST:PORT`")
	notices := flag.Bool("command-notices", false, "only print the notices of what the nqueens command is built from")
	npm := flag.Bool("npm-package", false, "only print the tarball of the npm package, made of the site that is in the folder already")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "build: unexpected %q; name the folder with -o\n", flag.Arg(0))
		os.Exit(2)
	}
	var err error
	switch ctx := context.Background(); {
	case *notices:
		err = printCommandNotices(ctx)
	case *npm:
		err = printPackage(*dir)
	case *addr != "":
		err = serve(ctx, *addr)
	default:
		err = write(ctx, *dir, *overlay)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func build(ctx context.Context, level site.Compression, cache string) (deploy.Files, error) {
	built, err := site.Build(ctx, level, cache)
	if err != nil {
		return nil, err
	}
	needs := built.Languages()
	lacking := slices.DeleteFunc(slices.Clone(language.Running), func(in language.Language) bool { return needs[in] != nil })
	if len(lacking) > 0 {
		fmt.Fprintf(os.Stderr, "In this site \"Run my code\" cannot run %s, for want of npm packages.\n", language.Titles(lacking, "or"))
		fmt.Fprintln(os.Stderr, "To add them, install npm, run `make node_modules` in a clone of N-Queens, and build from that clone.")
	}
	return built, nil
}

func write(ctx context.Context, dir, overlay string) error {
	fmt.Fprintln(os.Stderr, "Compiling and compressing the site, which takes a few minutes.")
	built, err := build(ctx, site.BestCompression, os.Getenv("NQUEENS_CACHE"))
	if err != nil {
		return err
	}
	built.AddGzip()
	if err := site.CheckBudgets(built); err != nil {
		return err
	}
	if err := built.Write(dir); err != nil || overlay == "" {
		return err
	}
	return writeOverlay(overlay, dir, built.Packed())
}

func writeOverlay(file, dir string, embedded deploy.Files) error {
	replace := map[string]string{}
	for name := range embedded {
		replace["cmd/nqueens/packed/"+name] = filepath.Join(dir, name)
	}
	text, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o644)
}

func serve(ctx context.Context, addr string) error {
	fmt.Fprintln(os.Stderr, "Compiling the site.")
	built, err := build(ctx, site.QuickCompression, "")
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address, as in: make run ADDR=127.0.0.1:8001", err)
	}
	return server.ServeUntilInterrupted(ctx, listener, server.HandlerOf(built), os.Stderr)
}

func printCommandNotices(ctx context.Context) error {
	notices, err := site.CommandNotices(ctx)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%s\n", notices.Text("The nqueens command"))
	return err
}

func printPackage(dir string) error {
	built, err := deploy.Read(os.DirFS(dir))
	if err != nil {
		return fmt.Errorf("%s holds no site: %w", dir, err)
	}
	return site.WritePackage(os.Stdout, built)
}
