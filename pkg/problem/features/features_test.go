package features_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
)

// points are states at given coordinates, each visited more than the last.
type points [][]float64

func line(n int) points {
	var p points
	for i := range n {
		p = append(p, []float64{float64(i+1) / float64(n)})
	}
	return p
}

func (p points) Count() int { return len(p) }

func (p points) Coordinates() (mrp.Features, error) {
	return mrp.Dense(len(p), len(p[0]), slices.Concat(p...)), nil
}

func (p points) Weights() ([]float64, error) {
	rho := floats.Span(make([]float64, len(p)), 1, 9)
	floats.Scale(1/floats.Sum(rho), rho)
	return rho, nil
}

func build(t *testing.T, m features.Map, s features.States) [][]float64 {
	t.Helper()
	f, err := m.Build(s)
	if err != nil {
		t.Fatalf("%#v: %v", m, err)
	}
	rows := make([][]float64, f.Rows)
	for i := range rows {
		rows[i] = make([]float64, f.Dim)
		f.AddTo(rows[i], 1, i)
	}
	return rows
}

func TestMapsMatchTheirDefinitions(t *testing.T) {
	r2, r3, e := 1/math.Sqrt2, 1/math.Sqrt(3), math.Exp
	given := features.Matrix(mrp.Dense(3, 2, []float64{3, 4, 0, 0, 0, 10}))
	for _, c := range []struct {
		m    features.Map
		s    points
		want [][]float64
	}{
		{features.Inverted{}, line(3), [][]float64{{0, r2, r2}, {r2, 0, r2}, {r2, r2, 0}}},
		{features.Dependent{}, line(5), [][]float64{{1, 0, 0}, {r2, r2, 0}, {r3, r3, r3}, {0, r2, r2}, {0, 0, 1}}},
		{features.Hat{Dim: 3}, line(4), [][]float64{{1, 0, 0}, {1.0 / 3, 2.0 / 3, 0}, {0, 2.0 / 3, 1.0 / 3}, {0, 0, 1}}},
		{features.Aggregation{Groups: 2}, points{{0, 0.5}, {0.4, 0.6}, {1, 0}}, [][]float64{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
		{features.Polynomial{Order: 2}, points{{0.5, 0.1}}, [][]float64{{1, 0.1, 0.01, 0.5, 0.05, 0.005, 0.25, 0.025, 0.0025}}},
		{features.Fourier{Order: 1}, points{{0.5, 0.25}}, [][]float64{{1, r2, 0, -r2}}},
		{features.RBF{Centers: 2}, points{{0.25, 0.75}}, [][]float64{{e(-0.5), 1, e(-1), e(-0.5)}}},
		{features.RBF{Centers: 2, Width: 0.25}, points{{0.25}}, [][]float64{{1, e(-2)}}},
		{features.Tiles{Tilings: 2, Tiles: 2}, line(4), [][]float64{{1, 0, 0, 1, 0, 0}, {1, 0, 0, 0, 1, 0}, {0, 1, 0, 0, 1, 0}, {0, 1, 0, 0, 0, 1}}},
		// The four tilings move by (0, 0), (1, 3), (2, 2) and (3, 1) quarters.
		{features.Tiles{Tilings: 4, Tiles: 1}, points{{0.3, 0.3}}, [][]float64{{1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0}}},
		{features.Adjusted{Map: features.Tabular{}, Bias: true, Normalize: features.UnitRows}, line(2), [][]float64{{r2, 0, r2}, {0, r2, r2}}},
		{features.Adjusted{Map: given, Normalize: features.UnitRows}, line(3), [][]float64{{0.6, 0.8}, {0, 0}, {0, 1}}},
		{features.Adjusted{Map: given, Normalize: features.UnitMax}, line(3), [][]float64{{0.3, 0.4}, {0, 0}, {0, 1}}},
		{features.Adjusted{Map: given, Bias: true}, line(3), [][]float64{{3, 4, 1}, {0, 0, 1}, {0, 10, 1}}},
	} {
		got := build(t, c.m, c.s)
		if !slices.EqualFunc(got, c.want, func(a, b []float64) bool { return floats.EqualApprox(a, b, 1e-15) }) {
			t.Errorf("%#v gives %v, want %v", c.m, got, c.want)
		}
	}
}

func TestAggregationIsEvenDespiteRounding(t *testing.T) {
	for groups := 1; groups <= 60; groups++ {
		for s, row := range build(t, features.Aggregation{Groups: groups}, line(7*groups)) {
			if row[s/7] != 1 {
				t.Fatalf("with %d groups, state %d has %v", groups, s, row)
			}
		}
	}
}

func TestGaussianIsNormal(t *testing.T) {
	values := slices.Concat(build(t, features.Gaussian{Dim: 100}, line(1000))...)
	slices.Sort(values)
	distance := 0.0
	for i, x := range values {
		distance = max(distance, math.Abs(distuv.Normal{Sigma: 0.1}.CDF(x)-float64(i)/1e5))
	}
	// Kolmogorov's test at the 0.1% level, and four standard errors for the tails.
	if kurtosis := stat.ExKurtosis(values, nil); distance > 1.95/math.Sqrt(1e5) || math.Abs(kurtosis) > 4*math.Sqrt(24/1e5) {
		t.Errorf("the distance is %v and the excess kurtosis %v", distance, kurtosis)
	}
}

func TestBinaryIsUniform(t *testing.T) {
	counts := map[string]int{}
	for _, row := range build(t, features.Binary{Dim: 5, Active: 2}, line(10_000)) {
		counts[fmt.Sprint(row)]++
	}
	for row, n := range counts {
		if len(counts) != 10 || n < 880 || n > 1120 {
			t.Errorf("%s came %d times, among %d patterns", row, n, len(counts))
		}
	}
}

func TestConditionedHasItsSpectrum(t *testing.T) {
	states := line(300)
	rows := build(t, features.Conditioned{Dim: 4, Condition: 1e6}, states)
	rho, _ := states.Weights()
	var b [4][4]float64
	longest := 0.0
	for s, row := range rows {
		longest = max(longest, floats.Norm(row, 2))
		for i := range b {
			floats.AddScaled(b[i][:], rho[s]*row[i], row)
		}
	}
	for i := range b {
		var want [4]float64
		want[i] = b[0][0] * math.Pow(100, -float64(i))
		if !floats.EqualApprox(b[i][:], want[:], 1e-14) || math.Abs(longest-1) > 1e-15 {
			t.Errorf("row %d of B is %v, want %v; the longest vector has length %v", i, b[i], want, longest)
		}
	}
}

// A seed must give these very bits on every machine and in every release.
func TestRandomMapsNeverChange(t *testing.T) {
	for m, want := range map[features.Map]string{
		features.Gaussian{Dim: 33, Seed: 5}:                                             "056c8adf3e97decf",
		features.Binary{Dim: 40, Active: 6}:                                             "c808e5fb09e242db",
		features.Adjusted{Map: features.Gaussian{Dim: 7}, Normalize: features.UnitRows}: "605b598ff279ba41",
	} {
		digest := sha256.New()
		if err := binary.Write(digest, binary.LittleEndian, slices.Concat(build(t, m, line(500))...)); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
			t.Errorf("%#v hashes to %s, want %s", m, got, want)
		}
	}
}
