package array

import (
	"archive/zip"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// maxDeflation is the most that DEFLATE can shrink anything.
const maxDeflation = 1032

// Archive is an .npz file.
type Archive struct {
	File  string
	Names []string

	size    int64
	members map[string]*zip.File
}

// OpenNPZ lists the arrays in the size bytes of r.
func OpenNPZ(file string, r io.ReaderAt, size int64) (*Archive, error) {
	zipped, err := zip.NewReader(r, size)
	if err != nil {
		return nil, usererr.Errorf(file, 0, "this is not a whole .npz file (%v): write it with numpy.savez", err)
	}
	zipped.RegisterDecompressor(zip.Deflate, flate.NewReader)
	z := &Archive{File: file, size: size, members: map[string]*zip.File{}}
	for _, member := range zipped.File {
		name := strings.TrimSuffix(member.Name, ".npy")
		z.Names, z.members[name] = append(z.Names, name), member
	}
	return z, nil
}

// Find returns the name under which the archive holds the first of the given
// names that it has, in any letter case, or "".
func (z *Archive) Find(names ...string) string {
	for _, name := range names {
		if z.members[name] != nil {
			return name
		}
		if i := slices.IndexFunc(z.Names, func(have string) bool { return strings.EqualFold(have, name) }); i >= 0 {
			return z.Names[i]
		}
	}
	return ""
}

// Missing returns the error for a name that the archive lacks.
func (z *Archive) Missing(name, remedy string) error {
	return usererr.Errorf(z.File, 0, "there is no array %q among %.200q: %s", name, strings.Join(z.Names, ", "), remedy)
}

func (z *Archive) open(name string) (io.ReadCloser, int64, error) {
	member := z.members[z.Find(name)]
	if member == nil {
		return nil, 0, z.Missing(name, "name one of those")
	}
	most := min(member.CompressedSize64, uint64(z.size))
	if member.Method != zip.Store {
		most *= maxDeflation
	}
	r, err := member.Open()
	if err != nil || member.UncompressedSize64 > most {
		return nil, 0, usererr.Errorf(z.File, 0, "%q is damaged: save the file again", name)
	}
	return r, int64(member.UncompressedSize64), nil
}

// Read returns one array.
func (z *Archive) Read(name string) (*Array, error) {
	r, size, err := z.open(name)
	if err != nil {
		return nil, err
	}
	defer r.Close() //nolint:errcheck // only read
	return ReadNPY(z.File, name, r, size)
}

// Word returns an array that holds one short ASCII string.
func (z *Archive) Word(name string) (string, error) {
	r, _, err := z.open(name)
	if err != nil {
		return "", err
	}
	defer r.Close() //nolint:errcheck // only read
	h, err := readHeader(r)
	if err == nil && (h.kind == 'S' || h.kind == 'U') {
		if text, err := io.ReadAll(io.LimitReader(r, 64)); err == nil {
			return strings.ReplaceAll(string(text), "\x00", ""), nil
		}
	}
	return "", usererr.Errorf(z.File, 0, "%q must be a string", name)
}

// Only returns the array that an archive stands for when none is named: a
// scipy sparse matrix, its only array, or the one called name.
func (z *Archive) Only(name string) (*Array, error) {
	switch {
	case z.members["format"] != nil && z.members["shape"] != nil && z.members["data"] != nil:
		return z.sparseMatrix(name)
	case len(z.Names) == 1:
		return z.Read(z.Names[0])
	case z.Find(name) != "":
		return z.Read(name)
	}
	return nil, z.Missing(name, "choose one, as in FILE.npz#NAME")
}

// sparseMatrix reads what scipy.sparse.save_npz wrote. Repeated entries add up.
func (z *Archive) sparseMatrix(name string) (*Array, error) {
	format, err := z.Word("format")
	if err != nil {
		return nil, err
	}
	names := []string{"shape", "data", "indptr", "indices"}
	if format == "coo" && z.members["row"] != nil {
		names[2], names[3] = "row", "col"
	} else if format != "csr" && format != "csc" {
		return nil, usererr.Errorf(z.File, 0, "a sparse matrix in the format %q cannot be read: save its .tocsr()", format)
	}
	var parts [4][]float64
	for i, part := range names {
		a, err := z.Read(part)
		if err != nil {
			return nil, err
		}
		if a.Size() > mrp.MaxTransitions {
			return nil, usererr.Errorf(z.File, 0, "%s has more than the limit of %d entries", name, mrp.MaxTransitions)
		}
		parts[i] = a.Dense()
	}
	shape, data, rows, columns := parts[0], parts[1], parts[2], parts[3]
	damaged := usererr.Errorf(z.File, 0, "the sparse matrix is damaged: write it again with scipy.sparse.save_npz")
	below := func(x, limit float64) bool { return x >= 0 && x < limit && x == math.Trunc(x) }
	if len(shape) != 2 || !below(shape[0], mrp.MaxStates+1) || !below(shape[1], mrp.MaxStates+1) {
		return nil, usererr.Errorf(z.File, 0, "%s must be a matrix of at most %d rows and columns", name, mrp.MaxStates)
	}
	if format != "coo" {
		starts := rows
		if len(starts) == 0 || starts[0] != 0 || starts[len(starts)-1] != float64(len(data)) || !slices.IsSorted(starts) {
			return nil, damaged
		}
		rows = make([]float64, 0, len(data))
		for i, end := range starts[1:] {
			for len(rows) < int(end) {
				rows = append(rows, float64(i))
			}
		}
	}
	if format == "csc" {
		rows, columns = columns, rows
	}
	if len(rows) != len(data) || len(columns) != len(data) {
		return nil, damaged
	}
	a := &Array{Shape: []int{int(shape[0]), int(shape[1])}, File: z.File, Name: name}
	entries := make([]entry, len(data))
	for k, v := range data {
		if !below(rows[k], shape[0]) || !below(columns[k], shape[1]) {
			return nil, damaged
		}
		entries[k] = entry{int(rows[k])*a.Shape[1] + int(columns[k]), v}
	}
	slices.SortFunc(entries, byPosition)
	a.sparse = entries[:0]
	for _, e := range entries {
		if last := len(a.sparse) - 1; last >= 0 && a.sparse[last].at == e.at {
			a.sparse[last].value += e.value
		} else {
			a.sparse = append(a.sparse, e)
		}
	}
	a.sparse = slices.DeleteFunc(a.sparse, func(e entry) bool { return e.value == 0 })
	return a, nil
}
