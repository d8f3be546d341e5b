// Package stats gives intervals for mean errors, and says which of several configurations may still
// be the best. Errors are at least 0 and skewed, and the least of many means is lucky, so Student's
// rules cover too little. These were chosen by simulation against exact expected errors; they are not proved.
package stats

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/stat/distuv"
)

// tail is the chance that a 95% interval leaves on each side.
const tail = 0.025

// A Summary is the mean of N errors and its standard error, which is NaN for N < 2.
type Summary struct {
	Mean, StdErr float64
	N            int64
}

// Summarize gives the summary of some errors. One infinite error makes the mean infinite.
func Summarize(errors []float64) Summary {
	n := float64(len(errors))
	s := Summary{Mean: mean(errors), StdErr: math.NaN(), N: int64(len(errors))}
	if n < 2 || math.IsInf(s.Mean, 0) {
		return s
	}
	unit, squares := unitOf(s.Mean), 0.0
	for _, x := range errors {
		deviation := (x - s.Mean) / unit
		squares += float64(deviation * deviation)
	}
	s.StdErr = unit * math.Sqrt(squares/(n-1)/n)
	return s
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, x := range values {
		sum += x
	}
	return sum / float64(len(values))
}

// unitOf gives a scale in which the squares of errors with that mean neither overflow nor vanish.
func unitOf(mean float64) float64 {
	if mean > 0 {
		return mean
	}
	return 1
}

// Interval gives the 95% interval for the expected error of a configuration that had the least
// mean of `among`, which is 1 for one that was not chosen by its mean. With v = StdErr/Mean it is
//
//	[ Mean·exp(−qv), Mean·exp(q′v(1 + 2v)) ],  q = t_{N−1}(0.975),  q′ = t_{N−1}(1 − 0.025/log₂ among).
//
// Both ends are NaN for fewer than two errors, or an infinite one.
func (s Summary) Interval(among int) (low, high float64) {
	if s.N < 2 || math.IsInf(s.Mean, 0) || math.IsNaN(s.StdErr) {
		return math.NaN(), math.NaN()
	}
	v := s.StdErr / unitOf(s.Mean)
	upperTail := tail / math.Log2(float64(max(among, 2)))
	return s.Mean * math.Exp(-student(s.N-1, tail)*v), s.Mean * math.Exp(skewed(student(s.N-1, upperTail), v))
}

// skewed is the logarithm of an upper end over its mean: a sample that missed the rare large errors understates v too.
func skewed(q, v float64) float64 { return q * v * (1 + 2*v) }

// quantiles remembers t_ν(1 − p) by {ν, p}: a ranking asks for the same few a million times.
var quantiles sync.Map

func student(freedom int64, p float64) float64 {
	key := [2]float64{float64(freedom), p}
	q, known := quantiles.Load(key)
	if !known {
		q = distuv.StudentsT{Sigma: 1, Nu: key[0]}.Quantile(1 - p)
		quantiles.Store(key, q)
	}
	return q.(float64)
}
