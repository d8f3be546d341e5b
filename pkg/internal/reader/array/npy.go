package array

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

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

	raw, values := make([]byte, min(chunkSize, b.expected)*h.width), make([]float64, min(chunkSize, b.expected))
	for b.added < b.expected {
		n := min(chunkSize, b.expected-b.added)
		raw, values = raw[:n*h.width], values[:n]
		if _, err := io.ReadFull(r, raw); err != nil {
			return fail("is damaged (%v): save it again", err)
		}
		if h.bigEndian {
			for element := range slices.Chunk(raw, h.width) {
				slices.Reverse(element)
			}
		}
		decode(values, raw)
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

// decoder returns the function that converts little-endian elements of a type,
// or nil if they are not real numbers.
func decoder(kind byte, width int) func(values []float64, raw []byte) {
	le := binary.LittleEndian
	var one func(b []byte) float64
	switch string(kind) + strconv.Itoa(width) {
	case "f8": // the usual type gets a loop with no call in it
		return func(values []float64, raw []byte) {
			for i := range values {
				values[i] = math.Float64frombits(le.Uint64(raw[8*i:]))
			}
		}
	case "f4":
		one = func(b []byte) float64 { return float64(math.Float32frombits(le.Uint32(b))) }
	case "f2":
		one = func(b []byte) float64 { return halfFloat(le.Uint16(b)) }
	case "f16":
		one = longDouble
	case "b1", "u1":
		one = func(b []byte) float64 { return float64(b[0]) }
	case "u2":
		one = func(b []byte) float64 { return float64(le.Uint16(b)) }
	case "u4":
		one = func(b []byte) float64 { return float64(le.Uint32(b)) }
	case "u8":
		one = func(b []byte) float64 { return float64(le.Uint64(b)) }
	case "i1":
		one = func(b []byte) float64 { return float64(int8(b[0])) }
	case "i2":
		one = func(b []byte) float64 { return float64(int16(le.Uint16(b))) }
	case "i4":
		one = func(b []byte) float64 { return float64(int32(le.Uint32(b))) }
	case "i8":
		one = func(b []byte) float64 { return float64(int64(le.Uint64(b))) }
	default:
		return nil
	}
	return func(values []float64, raw []byte) {
		for i := range values {
			values[i] = one(raw[width*i:])
		}
	}
}

func halfFloat(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&0x1f), float64(bits&0x3ff)
	switch exponent {
	case 0:
		return sign * math.Ldexp(fraction, -24)
	case 0x1f:
		return math.NaN()
	}
	return sign * math.Ldexp(1024+fraction, exponent-25)
}

// longDouble reads x86's numpy.longdouble: 80 bits and arbitrary padding. Other
// machines write quadruple precision under the same name, which gives NaN.
func longDouble(b []byte) float64 {
	const bias = 16383
	unpack := func(bits uint16) (sign float64, exponent int, inRange bool) {
		exponent = int(bits&0x7fff) - bias
		return 1 - 2*float64(bits>>15), exponent, -1100 < exponent && exponent < 1100
	}
	low, high := binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[8:])
	sign, exponent, inRange := unpack(uint16(high))
	_, _, quadruple := unpack(uint16(high >> 48))
	switch {
	case inRange && low>>63 == 1:
		return sign * math.Ldexp(float64(low), exponent-63)
	case low == 0 && exponent == -bias && !quadruple:
		return 0
	}
	return math.NaN()
}
