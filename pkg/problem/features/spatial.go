package features

import (
	"cmp"
	"math"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/param"
)

// Aggregation cuts each coordinate into equal intervals, and gives each cell a
// feature that is 1 inside it.
type Aggregation struct {
	Groups int `key:"groups" range:"1,4096"` // along each coordinate
}

// Build implements [Map].
func (m Aggregation) Build(s States) (mrp.Features, error) {
	x, err := coordinates(s, &m)
	if err != nil {
		return x, err
	}
	return sparse(x.Rows, lattice(m.Groups, x), 1, func(i int, set func(int, float64)) {
		_, point := x.Row(i)
		cell := 0
		for _, v := range point {
			cell = cell*m.Groups + interval(v*float64(m.Groups))
		}
		set(cell, 1)
	})
}

// Tiles is tile coding: several grids, each displaced from the last by 1, 3,
// 5, … Tilings-ths of a tile along the coordinates (Sutton and Barto, section
// 9.5.4). A grid takes Tiles+1 tiles to cover a coordinate. Each grid's
// features sum to 1, so the features do not have full rank.
type Tiles struct {
	Tilings int `key:"tilings" range:"1,2048" default:"8"`
	Tiles   int `key:"tiles" range:"1,4095" default:"8"` // a tile is 1/Tiles wide
}

// Build implements [Map].
func (m Tiles) Build(s States) (mrp.Features, error) {
	x, err := coordinates(s, &m)
	if err != nil {
		return x, err
	}
	return sparse(x.Rows, float64(m.Tilings)*lattice(m.Tiles+1, x), m.Tilings, func(i int, set func(int, float64)) {
		_, point := x.Row(i)
		for tiling := range m.Tilings {
			tile := tiling
			for k, v := range point {
				shift := tiling * (2*k + 1) % m.Tilings
				tile = tile*(m.Tiles+1) + (interval(v*float64(m.Tiles*m.Tilings))+shift)/m.Tilings
			}
			set(tile, 1)
		}
	})
}

// Polynomial has the feature ∏ x_k^c_k for each vector c of integers from 0 to Order.
type Polynomial struct {
	Order int `key:"order" range:"1,4095"`
}

// Build implements [Map].
func (m Polynomial) Build(s States) (mrp.Features, error) {
	x, err := coordinates(s, &m)
	if err != nil {
		return x, err
	}
	return products(x, m.Order+1, func(v float64, powers []float64) {
		powers[0] = 1
		for c := range m.Order {
			powers[c+1] = powers[c] * v
		}
	})
}

// Fourier has the feature cos(π c·x) for each vector c of integers from 0 to Order.
type Fourier struct {
	Order int `key:"order" range:"1,4095"`
}

// Build implements [Map].
func (m Fourier) Build(s States) (mrp.Features, error) {
	x, err := coordinates(s, &m)
	if err != nil {
		return x, err
	}
	return dense(x.Rows, lattice(m.Order+1, x), func(i int, row []float64) {
		_, point := x.Row(i)
		for j := range row {
			angle := 0.0
			for k, rest := len(point)-1, j; k >= 0; k, rest = k-1, rest/(m.Order+1) {
				angle += float64(rest%(m.Order+1)) * point[k]
			}
			row[j] = math.Cos(math.Pi * angle)
		}
	})
}

// RBF has the feature exp(−‖x − c‖²/2Width²) for the centre c of each cell of a grid.
type RBF struct {
	Centers int     `key:"centers" range:"1,4096"`                // along each coordinate
	Width   float64 `key:"width" range:"1e-9,1e9" default:"auto"` // 1/Centers by default
}

// Build implements [Map].
func (m RBF) Build(s States) (mrp.Features, error) {
	x, err := coordinates(s, &m)
	if err != nil {
		return x, err
	}
	// Further out, products of features would be denormal, and slow.
	const reach = 12
	width := cmp.Or(m.Width, 1/float64(m.Centers))
	return products(x, m.Centers, func(v float64, bumps []float64) {
		clear(bumps)
		for c := range bumps {
			if z := (v - (float64(c)+0.5)/float64(m.Centers)) / width; math.Abs(z) < reach {
				bumps[c] = math.Exp(-z * z / 2)
			}
		}
	})
}

func coordinates(s States, params any) (mrp.Features, error) {
	if err := param.Complete(params); err != nil {
		return mrp.Features{}, err
	}
	return s.Coordinates()
}

// lattice counts the points of a grid with n along each coordinate.
func lattice(n int, x mrp.Features) float64 { return math.Round(math.Pow(float64(n), float64(x.Dim))) }

// interval returns the i with i < v ≤ i+1 but for rounding, and 0 for v = 0.
func interval(v float64) int { return max(0, int(math.Ceil(float64(v)-1e-9))-1) }

// products builds every product of one of n functions of each coordinate. The
// last coordinate's function varies fastest.
func products(x mrp.Features, n int, evaluate func(v float64, into []float64)) (mrp.Features, error) {
	factors := make([]float64, n)
	return dense(x.Rows, lattice(n, x), func(i int, row []float64) {
		_, point := x.Row(i)
		row[0] = 1
		filled := 1
		for _, v := range point {
			evaluate(v, factors)
			filled *= n
			for j := filled - 1; j >= 0; j-- {
				row[j] = row[j/n] * factors[j%n]
			}
		}
	})
}
