package array

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/usererr"
)

const (
	npyMagic       = "\x93NUMPY"
	maxHeaderBytes = 1 << 16
	chunkSize      = 1 << 13 // elements decoded at a time
)

// header is what a .npy file says of itself.
type header struct {
	dtype     string
	kind      byte // as in numpy: f, i, u, b, …
	width     int  // bytes an element
	bigEndian bool
	fortran   bool
	shape     []int
	length    int64 // bytes before the data
}

// ReadNPY reads an array from the size bytes of r, a piece at a time.
func ReadNPY(file, name string, r io.Reader, size int64) (*Array, error) {
	fail := func(format string, args ...any) (*Array, error) {
		return nil, usererr.Errorf(file, 0, "%s %s", name, fmt.Sprintf(format, args...))
	}
	h, err := readHeader(r)
	if err != nil {
		return fail("is not a NumPy array (%v): write it with numpy.save or numpy.savez", err)
	}
	decode := decoder(h.kind, h.width)
	if decode == nil {
		return fail("has the type %.40q, not real numbers: save numpy.asarray(x, dtype=float), or a sparse matrix with scipy.sparse.save_npz", h.dtype)
	}
	elements := 1.0
	for _, n := range h.shape {
		elements *= float64(max(n, 1))
	}
	if elements > MaxElements {
		return fail("has shape %s, more than the limit of %d elements: save it with scipy.sparse.save_npz, or as an edge list", FormatShape(h.shape), MaxElements)
	}
	a := &Array{Shape: h.shape, File: file, Name: name, Boolean: h.kind == 'b'}
	b := builder{Array: a, expected: a.Size()}
	if need := int64(b.expected) * int64(h.width); need != size-h.length {
		return fail("has shape %s, which takes %d bytes, but holds %d: the file is damaged or cut short, so save it again", FormatShape(h.shape), need, size-h.length)
	}

	chunk := min(chunkSize, b.expected)
	if h.width == 16 { // its format shows only in the whole array
		chunk = b.expected
	}
	if err := memory.Check(name, int64(chunk*(h.width+8))); err != nil {
		return nil, usererr.Errorf(file, 0, "%v", err)
	}
	raw, values := make([]byte, chunk*h.width), make([]float64, chunk)
	for b.added < b.expected {
		n := min(chunk, b.expected-b.added)
		raw, values = raw[:n*h.width], values[:n]
		if _, err := io.ReadFull(r, raw); err != nil {
			return fail("is damaged (%v): save it again", err)
		}
		if h.bigEndian {
			for element := range slices.Chunk(raw, h.width) {
				slices.Reverse(element)
			}
		}
		if err := decode(values, raw); err != nil {
			return fail("%v", err)
		}
		for i, v := range values {
			if v-v != 0 {
				return fail("holds %v at [%s]: every element must be a finite float64", v, join(h.coordinates(b.added+i), ", "))
			}
		}
		if err := b.add(values); err != nil {
			return nil, err
		}
	}
	if _, err := io.Copy(io.Discard, r); err != nil { // an archive verifies its checksum at the end
		return fail("is damaged (%v): save it again", err)
	}
	if h.fortran && len(h.shape) > 1 {
		if err := memory.Check(name, int64(8*len(a.dense)+32*len(a.sparse))); err != nil {
			return nil, usererr.Errorf(file, 0, "%v", err)
		}
		a = a.rearrange(a.Shape, func(i int) (to int) {
			for _, n := range h.shape {
				to, i = to*n+i%n, i/n
			}
			return to
		})
	}
	return a, nil
}

// coordinates returns the indexes of the file's i-th element.
func (h header) coordinates(i int) []int {
	at := make([]int, len(h.shape))
	for k := range at {
		if !h.fortran {
			k = len(at) - 1 - k
		}
		at[k], i = i%h.shape[k], i/h.shape[k]
	}
	return at
}

func readHeader(r io.Reader) (h header, err error) {
	var start [12]byte
	if _, err := io.ReadFull(r, start[:10]); err != nil || string(start[:6]) != npyMagic {
		return h, errors.New("it does not begin like one")
	}
	h.length = 10
	if start[6] > 1 { // later versions give the length in four bytes
		if _, err := io.ReadFull(r, start[10:]); err != nil {
			return h, err
		}
		h.length = 12
	}
	length := binary.LittleEndian.Uint32(start[8:])
	if length > maxHeaderBytes {
		return h, errors.New("its header is too long")
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(r, text); err != nil {
		return h, err
	}
	h.length += int64(length)
	return h, h.parse(string(text))
}

// parse reads {'descr': '<f8', 'fortran_order': False, 'shape': (3, 2), }.
func (h *header) parse(text string) error {
	text = strings.NewReplacer(" ", "", `"`, "'").Replace(text)
	between := func(before, after string) (string, bool) {
		_, rest, opened := strings.Cut(text, before)
		value, _, closed := strings.Cut(rest, after)
		return value, opened && closed
	}
	h.fortran = strings.Contains(text, "'fortran_order':True")
	shape, ok := between("'shape':(", ")")
	if !ok || !h.fortran && !strings.Contains(text, "'fortran_order':False") {
		return errors.New("its header is damaged")
	}
	for _, word := range strings.FieldsFunc(shape, func(c rune) bool { return c == ',' || c == 'L' }) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 {
			return errors.New("its shape is damaged")
		}
		h.shape = append(h.shape, n)
	}
	if h.dtype, ok = between("'descr':'", "'"); !ok {
		h.dtype = "record"
	} else if len(h.dtype) > 2 {
		h.bigEndian, h.kind = h.dtype[0] == '>', h.dtype[1]
		h.width, _ = strconv.Atoi(h.dtype[2:]) // no decoder has width 0
	}
	return nil
}
