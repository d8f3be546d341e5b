package flow

import (
	"math"
	"slices"
)

// step records the elimination of one state.
type step struct {
	state int32
	pivot float64
	in    []Edge // the rates into the state; To is where they come from
	out   []Edge // the rates out of it, divided by the pivot
}

// Factors is a network after elimination: the steps, and the core that is left.
type Factors struct {
	size       int
	steps      []step
	core       *Network
	coreStates []int
}

// Factor eliminates every state. It fails if the network fills in too much, or
// if a pivot is not positive, which takes negative leaks.
func (n *Network) Factor() (*Factors, bool) {
	f := eliminate(n)
	return f, f.core.Len() == 0
}

// Solve overwrites b with the x for which Mx = b.
func (f *Factors) Solve(b []float64) {
	f.forward(b)
	f.backward(b)
}

func (f *Factors) forward(x []float64) {
	for i := range f.steps {
		s := &f.steps[i]
		if x[s.state] == 0 {
			continue
		}
		x[s.state] /= s.pivot
		for _, edge := range s.in {
			x[edge.To] += edge.Rate * x[s.state]
		}
	}
}

func (f *Factors) backward(x []float64) {
	for i := len(f.steps) - 1; i >= 0; i-- {
		s := &f.steps[i]
		sum := x[s.state]
		for _, edge := range s.out {
			sum += edge.Rate * x[edge.To]
		}
		x[s.state] = sum
	}
}

func (f *Factors) gather(x []float64) []float64 {
	part := make([]float64, len(f.coreStates))
	for i, s := range f.coreStates {
		part[i] = x[s]
	}
	return part
}

func (f *Factors) scatter(x, part []float64) {
	for i, s := range f.coreStates {
		x[s] = part[i]
	}
}

// spread extends the core's stationary weights to every state. Along a drift
// they can span more than the range of float64, so they are rescaled on the way.
func (f *Factors) spread(part []float64) []float64 {
	x := make([]float64, f.size)
	f.scatter(x, part)
	nonZero := slices.Clone(f.coreStates)
	for _, s := range slices.Backward(f.steps) {
		sum := 0.0
		for _, edge := range s.in {
			sum += edge.Rate * x[edge.To]
		}
		x[s.state] = sum / s.pivot
		nonZero = append(nonZero, int(s.state))
		if _, exponent := math.Frexp(x[s.state]); exponent > 256 {
			nonZero = slices.DeleteFunc(nonZero, func(i int) bool {
				x[i] = math.Ldexp(x[i], -exponent)
				return x[i] == 0
			})
		}
	}
	return x
}
