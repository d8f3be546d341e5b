// Command gen writes the AVX2 kernels into the folder that it is given. Each
// one follows its portable twin there, operation for operation.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/mmcloughlin/avo/build"
)

func main() {
	folder := os.Args[1]
	// Reading types.go alone keeps generation independent of its own output.
	build.Package(filepath.Join(folder, "types.go"))
	check(flag.Set("out", filepath.Join(folder, "avx2_amd64.s")))
	check(flag.Set("stubs", filepath.Join(folder, "avx2_amd64.go")))
	check(flag.Set("pkg", "kernel"))

	declareConstants()
	for vectors := 1; vectors <= maxVectors; vectors++ {
		blocked(vectors)
		dense(vectors)
		sparse(vectors)
		multiply(vectors)
		across(vectors-1, false)
		across(vectors-1, true)
	}
	pack()
	scalar()
	tally()
	plan()
	suffixSums()
	scaleRows(false)
	scaleRows(true)
	scatter()
	build.Generate()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
