package array

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strconv"
)

// decoder returns the function that converts little-endian elements of a type,
// or nil if they are not real numbers.
func decoder(kind byte, width int) func(values []float64, raw []byte) error {
	le := binary.LittleEndian
	var one func(b []byte) float64
	switch string(kind) + strconv.Itoa(width) {
	case "f8": // the usual type gets a loop with no call in it
		return func(values []float64, raw []byte) error {
			for i := range values {
				values[i] = math.Float64frombits(le.Uint64(raw[8*i:]))
			}
			return nil
		}
	case "f4":
		one = func(b []byte) float64 { return float64(math.Float32frombits(le.Uint32(b))) }
	case "f2":
		one = func(b []byte) float64 { return halfFloat(le.Uint16(b)) }
	case "f16":
		return longDoubles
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
	return func(values []float64, raw []byte) error {
		for i := range values {
			values[i] = one(raw[width*i:])
		}
		return nil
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

// longDoubles reads numpy.longdouble, which names two formats: x86's 80 bits
// with arbitrary padding, and elsewhere quadruple precision. In the first, the
// top bit of the mantissa is set just where the exponent is not 0.
func longDoubles(values []float64, raw []byte) error {
	const bias = 16383
	le := binary.LittleEndian
	float := func(signAndExponent uint16, mantissa uint64) float64 {
		return (1 - 2*float64(signAndExponent>>15)) * math.Ldexp(float64(mantissa), int(signAndExponent&0x7fff)-bias-63)
	}
	extended := func(b []byte) float64 { return float(le.Uint16(b[8:]), le.Uint64(b)) }
	quadruple := func(b []byte) float64 { return float(le.Uint16(b[14:]), 1<<63|le.Uint64(b[6:])>>1) }

	isExtended, isQuadruple := true, true // all elements could be numbers of that format
	var largestExtended, largestQuadruple float64
	var mantissas uint64
	for b := range slices.Chunk(raw, 16) {
		low, q := le.Uint64(b), quadruple(b)
		isExtended = isExtended && (low>>63 == 1) == (le.Uint16(b[8:])<<1 != 0)
		isQuadruple = isQuadruple && !math.IsInf(q, 0) && (q != 0 || low|le.Uint64(b[8:])<<1 == 0)
		largestExtended, largestQuadruple, mantissas = max(largestExtended, math.Abs(extended(b))), max(largestQuadruple, math.Abs(q)), mantissas|low
	}
	one := quadruple
	switch {
	case !isExtended:
	case !isQuadruple || largestQuadruple == 0 || 1e-50 < largestExtended && largestExtended < 1e50:
		one = extended
	case mantissas == 0:
		return errors.New("has the type longdouble, and may hold zeros from an x86 machine or other numbers from an ARM one: save numpy.asarray(x, dtype=float)")
	}
	for i := range values {
		values[i] = one(raw[16*i:])
	}
	return nil
}
