package queue

import (
	"encoding/binary"
	"math"

	"tdsweep/pkg/td"
)

const (
	floatBytes  = 8
	errorsBytes = td.ErrorCount * floatBytes
)

func appendFloats(data []byte, values ...float64) []byte {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(v))
	}
	return data
}

func floatAt(data []byte, i int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(data[i*floatBytes:]))
}

// EncodeFloats returns values as little-endian bytes.
func EncodeFloats(values []float64) []byte {
	return appendFloats(make([]byte, 0, len(values)*floatBytes), values...)
}

// DecodeFloats undoes EncodeFloats, and refuses anything but n values.
func DecodeFloats(data []byte, n int) ([]float64, error) {
	if err := checkSize(data, n*floatBytes); err != nil {
		return nil, err
	}
	values := make([]float64, n)
	for i := range values {
		values[i] = floatAt(data, i)
	}
	return values, nil
}

// EncodeRuns returns the errors of each run, and then every kept θ.
func EncodeRuns(r *td.Results) []byte {
	data := make([]byte, 0, len(r.Errors)*errorsBytes+len(r.Theta)*floatBytes)
	for i := range r.Errors {
		for _, field := range r.Errors[i].Fields() {
			data = appendFloats(data, *field)
		}
	}
	return appendFloats(data, r.Theta...)
}

// RunsBytes returns the size of that many runs, each with a θ of thetaDim values.
func RunsBytes(runs, thetaDim int) int { return runs * (errorsBytes + thetaDim*floatBytes) }

// DecodeRuns undoes EncodeRuns, and refuses anything but RunsBytes of them.
func DecodeRuns(data []byte, runs, thetaDim int) (*td.Results, error) {
	if err := checkSize(data, RunsBytes(runs, thetaDim)); err != nil {
		return nil, err
	}
	r := &td.Results{Errors: make([]td.Errors, runs)}
	for i := range r.Errors {
		for k, field := range r.Errors[i].Fields() {
			*field = floatAt(data, i*td.ErrorCount+k)
		}
	}
	var err error
	if thetaDim > 0 {
		r.Theta, err = DecodeFloats(data[runs*errorsBytes:], runs*thetaDim)
	}
	return r, err
}

func checkSize(data []byte, want int) error {
	if len(data) != want {
		return Refuse(Invalid, "malformed results: %d bytes where the job has %d", len(data), want)
	}
	return nil
}
