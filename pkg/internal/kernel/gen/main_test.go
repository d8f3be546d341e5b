package main

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"testing"

	"golang.org/x/arch/arm64/arm64asm"

	"tdsweep/pkg/internal/kernel/gen/lang"
)

var generate = sync.OnceValues(func() (map[string][]byte, error) { return lang.Generate("..", "") })

func generated(t *testing.T) map[string][]byte {
	files, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheGeneratedFilesAreCurrent(t *testing.T) {
	files := generated(t)
	if present, _ := filepath.Glob("../*_gen*"); len(present) != len(files) {
		t.Errorf("there are %d generated files, and should be %d", len(present), len(files))
	}
	for name, want := range files {
		if got, _ := os.ReadFile(filepath.Join("..", name)); !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./pkg/internal/kernel", name)
		}
	}
}

func TestEachNEONWordIsTheInstructionThatItsCommentNames(t *testing.T) {
	word, words := regexp.MustCompile(`WORD \$(\w+)(?: // (.*))?`), 0
	for name, text := range generated(t) {
		for _, match := range word.FindAllStringSubmatch(string(text), -1) {
			code, _ := strconv.ParseUint(match[1], 0, 32)
			instruction, err := arm64asm.Decode(binary.LittleEndian.AppendUint32(nil, uint32(code)))
			if words++; err != nil || arm64asm.GNUSyntax(instruction) != match[2] {
				t.Fatalf("%s: %s disassembles as %v (%v)", name, match[0], instruction, err)
			}
		}
	}
	if words == 0 {
		t.Error("no word was found")
	}
}
