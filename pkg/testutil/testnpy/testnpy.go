// Package testnpy writes NumPy files for tests.
package testnpy

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
)

// Raw returns a .npy file whose header and data need not agree.
func Raw(dtype string, shape []int, data []byte) []byte {
	dims := ""
	for _, n := range shape {
		dims += fmt.Sprint(n, ", ")
	}
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }\n", dtype, dims)
	return slices.Concat(binary.LittleEndian.AppendUint16([]byte("\x93NUMPY\x01\x00"), uint16(len(header))), []byte(header), data)
}

// NPY returns a .npy file of float64.
func NPY(values []float64, shape ...int) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, values)
	must(err)
	return Raw("<f8", shape, data)
}

// NPZ returns an uncompressed archive of .npy files.
func NPZ(arrays map[string][]byte) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(arrays)) {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: name + ".npy"})
		must(err)
		_, err = member.Write(arrays[name])
		must(err)
	}
	must(archive.Close())
	return out.Bytes()
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
