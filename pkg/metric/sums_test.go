package metric

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestSumsMatchExactArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ centre, spread float64 }{{0, 1}, {1e9, 1}, {1, 1e-10}, {1e-100, 1e-100}, {1e100, 1e95}} {
		values := make([]float64, 2000)
		var s Sums
		sum, deviations, n := new(big.Rat), new(big.Rat), big.NewRat(int64(len(values)), 1)
		for i := range values {
			values[i] = c.centre + c.spread*random.ExpFloat64()
			if s.Add(values[i]); i%50 == 0 {
				s = DecodeSums(s.AppendTo(nil))
			}
			x := new(big.Rat).SetFloat64(values[i])
			sum.Add(sum, x)
			deviations.Add(deviations, x.Mul(x, x))
		}
		exactMean := new(big.Rat).Quo(sum, n)
		wantMean, _ := exactMean.Float64()
		squares, _ := deviations.Sub(deviations, sum.Mul(sum, exactMean)).Float64()
		wantStderr := math.Sqrt(squares / 1999 / 2000)
		if mean, stderr := s.Statistics(2000); mean != wantMean || math.Abs(stderr/wantStderr-1) > 1e-8 {
			t.Errorf("%v: got %v ± %v, want %v ± %v", c, mean, stderr, wantMean, wantStderr)
		}
	}
	var equal Sums
	for range 100_000 {
		equal.Add(0.1)
	}
	if mean, stderr := equal.Statistics(100_000); mean != 0.1 || stderr != 0 {
		t.Errorf("equal values give %v ± %v", mean, stderr)
	}
}
