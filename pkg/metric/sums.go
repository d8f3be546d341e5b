package metric

import (
	"encoding/binary"
	"math"
)

// wide is the number hi + lo, with about 106 bits of precision.
type wide struct{ hi, lo float64 }

// plus adds x + small, where small is below the rounding error of x.
func (w wide) plus(x, small float64) wide {
	sum := w.hi + x
	part := sum - w.hi
	return wide{sum, w.lo + (((w.hi - (sum - part)) + (x - part)) + small)} // with the error of sum, exactly
}

// normal returns the same number with hi as its nearest float64.
func (w wide) normal() wide {
	sum := w.hi + w.lo
	return wide{sum, w.lo - (sum - w.hi)}
}

func (w wide) over(n float64) wide {
	quotient := w.hi / n
	return wide{quotient, (math.FMA(-quotient, n, w.hi) + w.lo) / n}.normal()
}

func (w wide) times(v wide) wide {
	product := float64(w.hi * v.hi)
	return wide{product, math.FMA(w.hi, v.hi, -product) + w.hi*v.lo + w.lo*v.hi}
}

// Sums holds Σx and Σx² of a metric. With twice the precision of a float64, the variance survives
// cancellation, and the order in which runs arrive does not show in the rounded mean, as it would
// in Welford's update. A sum that is not finite is +Inf after a divergence, and otherwise NaN.
type Sums struct{ x, xx wide }

// Add counts values.
func (s *Sums) Add(values ...float64) {
	sum, squares := s.x, s.xx
	for _, x := range values {
		if total := sum.hi + x; total-total != 0 {
			if sum.hi > math.MaxFloat64 || x > math.MaxFloat64 {
				total = math.Inf(1)
			}
			sum = wide{hi: total}
			continue
		}
		square := float64(x * x)
		sum, squares = sum.plus(x, 0), squares.plus(square, math.FMA(x, x, -square))
	}
	s.x, s.xx = sum, squares
}

// Statistics returns the mean of n values and its standard error, which is NaN for a single finite one.
func (s *Sums) Statistics(n int64) (mean, stderr float64) {
	if s.x.hi-s.x.hi != 0 {
		return s.x.hi, s.x.hi
	}
	count, x, xx := float64(n), s.x.normal(), s.xx.normal()
	wideMean := x.over(count)
	if n < 2 {
		return wideMean.hi, math.NaN()
	}
	explained := x.times(wideMean)
	deviations := (xx.hi - explained.hi) + (xx.lo - explained.lo) // Σ(x − mean)²
	switch {
	case math.IsNaN(deviations): // Σx² overflowed
		return wideMean.hi, math.Inf(1)
	case deviations <= 0x1p-100*count*xx.hi: // within the rounding of the sums: the values are equal
		return wideMean.hi, 0
	}
	return wideMean.hi, math.Sqrt(deviations / (count - 1) / count)
}

// SumsBytes is the length of what AppendTo writes.
const SumsBytes = 32

// AppendTo encodes the sums.
func (s *Sums) AppendTo(data []byte) []byte {
	for _, w := range [...]wide{s.x, s.xx} {
		if w.hi-w.hi == 0 {
			w = w.normal()
		}
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(w.hi))
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(w.lo))
	}
	return data
}

// DecodeSums reads what AppendTo wrote.
func DecodeSums(data []byte) Sums {
	at := func(i int) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:])) }
	return Sums{wide{at(0), at(1)}, wide{at(2), at(3)}}
}
