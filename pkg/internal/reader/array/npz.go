package array

import (
	"archive/zip"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"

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
