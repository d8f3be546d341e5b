// Command gen writes the AVX2 kernels into the folder that it is given. Each
// one follows its portable twin there, operation for operation.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/mmcloughlin/avo/build"
)

func main() {
	folder := os.Args[1]
	// Reading types.go alone keeps generation independent of its own output.
	build.Package(filepath.Join(folder, "types.go"))
	assembly := filepath.Join(folder, "avx2_amd64.s")
	check(flag.Set("out", assembly))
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
	draw()
	pack()
	packScalar()
	scalar()
	tally()
	plan()
	suffixSums()
	squareSums()
	scaleRows(false)
	scaleRows(true)
	scatter()
	build.Generate()

	// avo hands out AVX-512's extra registers when the first sixteen run out.
	text, err := os.ReadFile(assembly)
	check(err)
	if register := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b`).Find(text); register != nil {
		log.Fatalf("a kernel uses %s, which AVX2 lacks: keep fewer vectors live", register)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
