// Command gen holds the one description of each kernel, and writes it out for
// every instruction set. Package lang explains how to describe one.
//
//	go run . [-only GROUP] FOLDER
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"tdsweep/pkg/internal/kernel/gen/lang"
)

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "write the files of this group alone")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: gen [-only GROUP] FOLDER, where FOLDER holds the package kernel")
	}
	files, err := lang.Generate(flag.Arg(0), *only)
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(flag.Arg(0), name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
