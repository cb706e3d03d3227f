// Build writes the deployable site to a folder, and optionally to a zip.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"

	"d2048/tools/internal/site"
)

var (
	out     = flag.String("out", "dist", "the `folder` to write the site to")
	zip     = flag.String("zip", "", "also write the site to this zip `file`")
	public  = flag.String("url", "", "the `address` where players find the game, for shared links and link previews")
	quick   = flag.Bool("quick", false, "save most of the build's time by packing the program loosely")
	rewrite = flag.Bool("rewrite", true, "rewrite the linked program, which makes it smaller and faster, but takes the line numbers out of stack traces")
)

func main() {
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *zip); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(out, zip string) error {
	load := site.Load
	if !*rewrite {
		load = site.LoadAsLinked
	}
	source, err := load()
	if err != nil {
		return err
	}
	source.Quick, source.PublicURL = *quick, *public
	built, err := site.Build(source)
	if err != nil {
		return err
	}
	if err := built.WriteDir(out); err != nil {
		return err
	}
	fmt.Printf("Built %s, version %s. First load: %.1f KB of the %d KB allowed, or %.1f KB with Brotli.\n",
		out, built.Version, float64(built.FirstLoadSize())/1000, site.FirstLoadLimit/1000, float64(built.BrotliFirstLoadSize())/1000)
	if zip == "" {
		return nil
	}

	var archive bytes.Buffer
	if err := built.WriteZip(&archive); err != nil {
		return err
	}
	if err := os.WriteFile(zip, archive.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Printf("Packed %s: %d KB.\n", zip, archive.Len()/1000)
	return nil
}
