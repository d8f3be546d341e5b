package sweep

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distmv"
	"gonum.org/v1/gonum/stat/samplemv"

	"tdsweep/pkg/input"
)

// sampledDigits is how many digits of its place in a range a sampled value keeps.
const sampledDigits = 6

// readSample reads `sample`, which the grid's sampled ranges need, once its axes are read.
func (g *grid) readSample(n input.Node) error {
	if !n.IsNull() {
		count, err := n.Int()
		if err == nil && count < 1 {
			err = n.Errorf("sample is a number of points, 1 or more, but is %d", count)
		}
		g.sample = int(count)
		return err
	}
	for _, v := range g.axes {
		if v.sampled != nil {
			at := v.sampled[0].at
			return at.Errorf("%s: a range needs either `count` or `step`, as in {from: 1e-3, to: 1, count: 10, scale: log}, "+
				"or else `sample: N` in its grid for N points spread over all such ranges", at.Key)
		}
	}
	return nil
}

// points is how many times the grid's product is taken: once for each sampled point.
func (g *grid) points() int {
	if g.dimensions() == 0 {
		return 1
	}
	return g.sample
}

// dimensions counts the sampled ranges.
func (g *grid) dimensions() (n int) {
	for _, v := range g.axes {
		n += len(v.sampled)
	}
	return n
}

// drawSample gives each sampled range its coordinate of the first points of a scrambled Halton sequence.
// The scrambling is fixed, so a larger sample begins with a smaller one.
func (g *grid) drawSample() error {
	dimensions := g.dimensions()
	if dimensions == 0 {
		return nil
	}
	if dimensions > 1000 {
		return g.at.Errorf("a grid can sample at most 1,000 ranges")
	}
	cube := mat.NewDense(g.sample, dimensions, nil)
	samplemv.Halton{Kind: samplemv.Owen, Q: distmv.NewUnitUniform(dimensions, nil), Src: rand.NewPCG(1, 1)}.Sample(cube)
	dimension := 0
	for i, v := range g.axes {
		for point := range g.sample {
			for j, s := range v.sampled {
				t, err := s.sampledTerm(&Axes[i], cube.At(point, dimension+j))
				if err != nil {
					return err
				}
				v.drawn = append(v.drawn, t)
			}
		}
		dimension += len(v.sampled)
	}
	return nil
}

// sampledTerm is the value at the share u of the way through the range.
func (s *span) sampledTerm(axis *Axis, u float64) (term, error) {
	if s.uses() != 0 {
		u = input.Significant(u, sampledDigits)
		f := formula{rule: s.rule(input.Decimal(u))}
		f.Eval = func(v []float64) float64 { return s.between(s.from.Eval(v), s.to.Eval(v), u) }
		return f.term(&s.at), nil
	}
	low, high := min(s.From, s.To), max(s.From, s.To)
	if axis.Whole { // the ends get as wide a share as any other whole number
		low, high = axis.round(low), axis.round(high)
		return axis.number(min(high, max(low, math.Round(s.between(low-0.5, high+0.5, u)))), &s.at)
	}
	x := s.between(low, high, u)
	return axis.number(min(high, max(low, roundWithin(x, high-low, sampledDigits))), &s.at)
}

func (s *span) between(from, to, u float64) float64 {
	if s.Log {
		return from * math.Pow(to/from, u)
	}
	return from + float64((to-from)*u)
}

// roundWithin rounds x to so many significant digits, and to more where it is far larger than the width that matters.
func roundWithin(x, width float64, digits int) float64 {
	if ratio := math.Abs(x / width); ratio > 1 {
		digits += int(math.Log10(min(ratio, 1e10)))
	}
	return input.Significant(x, digits)
}
