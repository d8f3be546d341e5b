package kernel

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

const (
	states = 5
	count  = 2 * Block
	radius = 0.8
)

// An epoch is one case for the kernels that take steps.
type epoch struct {
	dim, lanes                           int
	sparse, tail, project, traced, decay bool
}

// eachEpoch covers each lane count and dimension with several choices of the rest.
func eachEpoch(run func(e epoch)) {
	n := 0
	for _, lanes := range laneCounts {
		for choice := range 8 {
			n++
			run(epoch{dim: 1 + n%19, lanes: lanes, tail: choice&1 != 0, project: choice&2 != 0, traced: choice&4 != 0, decay: n%3 == 0})
		}
	}
}

// features returns a table, and its rows written out.
func (b *bench) features(e epoch) (Features, [][]float64) {
	f := Features{Dim: e.dim, Stride: RowStride(e.dim), Norms: b.filled(states+1, 0), Starts: []int{0}}
	var rows [][]float64
	var values []float64
	for s := range states + 1 {
		row := make([]float64, f.Stride)
		for i := range e.dim {
			if s < states && (!e.sparse || b.IntN(3) == 0) {
				row[i] = b.NormFloat64() / math.Sqrt(float64(e.dim))
				f.Columns, values = append(f.Columns, int32(i)), append(values, row[i])
			}
		}
		rows, f.Norms[s], f.Starts = append(rows, row[:e.dim]), floats.Dot(row, row), append(f.Starts, len(values))
		f.Values = append(f.Values, row...)
	}
	if !e.sparse {
		values = f.Values
	}
	f.Values = b.filled(len(values), 0)
	copy(f.Values, values)
	return f, rows
}

// A trial is a panel, with what a plain loop makes of it. Tables of the plain
// loop have a row of lanes for each coordinate.
type trial struct {
	Panel
	epoch
	phi, z      [][]float64
	start, want []float64 // θ_0; then θ_n and Σθ_j
}

func (b *bench) trial(set *Set, e epoch, oneBeta bool) *trial {
	t := &trial{epoch: e}
	p, n := &t.Panel, e.lanes
	p.Lanes, p.Count, p.Tail, p.Project, p.Traced = n, count, e.tail, e.project, e.traced
	p.Features, t.phi = b.features(e)
	for range count + 2 {
		p.Steps = append(p.Steps, Step{uint32(b.IntN(states)), uint32(b.IntN(states + 1)), b.NormFloat64()})
	}
	if p.Directions, p.Along, t.z = p.Features, p.Steps[1:][:count:count], t.phi; e.traced {
		p.Directions, t.z = b.features(e)
		p.Along = slices.Clone(p.Along)
		slices.Reverse(p.Along)
	}
	if p.Beta = b.between(n, 0.5, 1); oneBeta {
		p.Beta = b.filled(n, 0.9)
	}
	p.Gamma, p.Lambda, p.W = b.between(n, 0.1, 1), b.between(n, 0, 0.5), b.random(e.dim*n)
	t.start = slices.Clone(p.W)
	p.Coef, p.Packed = b.filled((count+1)*n, 0), b.filled(PackedSize(count, p.Features.Stride), 0)
	p.Slots, p.Pool, p.Suffix = p.Along, b.filled(states*n, 0), b.filled(count*n, 0)
	p.InvRadius, p.NormW, p.Shrink = b.filled(n, 1/radius), b.filled(n, 0), b.filled(n, 1)
	set.SquareSums(p.NormW, p.W)

	factors := b.filled(count, 1)
	p.Schedule = Schedule{Inverse: b.filled((count+1)*n, 1), Gain: b.filled(count*n, 0), Scale: b.filled((count+1)*n, 1)}
	if e.decay {
		factors, p.Schedule.GainStride = b.between(count, 0.5, 1), n
	}
	set.Plan(p, factors)
	if p.Weight = p.Schedule.Scale; e.project {
		p.Weight = b.filled((count+1)*n, 0)
	}
	t.plainLoop(factors)
	return t
}

func (t *trial) plainLoop(factors []float64) {
	t.want = make([]float64, 2*len(t.start))
	for l := range t.lanes {
		theta := make([]float64, t.dim)
		for i := range theta {
			theta[i] = t.start[i*t.lanes+l]
		}
		for j, step := range t.Steps[1:][:count] {
			gamma := t.Gamma[l] * factors[j]
			delta := step.Reward + t.Beta[l]*floats.Dot(theta, t.phi[step.To]) - floats.Dot(theta, t.phi[step.From])
			floats.Scale(1-gamma*t.Lambda[l], theta)
			floats.AddScaled(theta, gamma*delta, t.z[t.Along[j].From])
			if norm := floats.Norm(theta, 2); t.project && norm > radius {
				floats.Scale(radius/norm, theta)
			}
			for i, x := range theta {
				if t.want[i*t.lanes+l] = x; t.tail {
					t.want[(t.dim+i)*t.lanes+l] += x
				}
			}
		}
	}
}

func (t *trial) sumWeights(set *Set) { set.SuffixSums(t.Suffix, t.Weight[t.lanes:], t.lanes) }

func (t *trial) tally(set *Set) {
	if t.sumWeights(set); t.tail {
		set.Tally(&t.Panel)
	}
}

// got is θ_n = s_n·w_n, and Σθ_j = T_1 w_0 + Σ T_j c_j z_j.
func (t *trial) got() []float64 {
	got := make([]float64, len(t.want))
	for at, w := range t.W {
		i, l := at/t.lanes, at%t.lanes
		if got[at] = w * t.Weight[count*t.lanes+l]; t.tail {
			got[len(t.W)+at] = t.Suffix[l] * t.start[at]
		}
		for s := range states {
			got[len(t.W)+at] += t.z[s][i] * t.Pool[s*t.lanes+l]
		}
	}
	return got
}

func TestBlockedMatchesAPlainLoop(t *testing.T) {
	eachEpoch(func(e epoch) {
		onEverySet(t, e, func(set *Set, b *bench) (got, want []float64) {
			trial := b.trial(set, e, true)
			if set.Pack(&trial.Panel); e.project {
				set.BlockedInBall(&trial.Panel)
				trial.tally(set)
				return trial.got(), trial.want
			}
			trial.sumWeights(set)
			trial.Tail = e.tail && !e.traced // then Tally pools what Blocked leaves in Coef
			if set.Blocked(&trial.Panel); e.traced {
				trial.tally(set)
			}
			return trial.got(), trial.want
		})
	})
}

func TestDenseAndSparseMatchAPlainLoop(t *testing.T) {
	eachEpoch(func(e epoch) {
		for _, e.sparse = range []bool{true, false} {
			e.traced = e.traced && e.sparse
			onEverySet(t, e, func(set *Set, b *bench) (got, want []float64) {
				trial := b.trial(set, e, false)
				if e.sparse {
					set.Sparse(&trial.Panel)
				} else {
					set.Dense(&trial.Panel)
				}
				trial.tally(set)
				return trial.got(), trial.want
			})
		}
	})
}

func TestAcrossMatchesAPlainLoop(t *testing.T) {
	eachEpoch(func(e epoch) {
		differenced := e.traced && !e.project
		e.traced = false
		onEverySet(t, e, func(set *Set, b *bench) (got, want []float64) {
			trial := b.trial(set, e, differenced)
			p, stride := trial.Panel, trial.Features.Stride
			p.Steps, p.W, p.Total, p.Coef = nil, b.filled(e.lanes*stride, 0), b.filled(e.lanes*stride, 0), b.filled(e.lanes, 0)
			for _, step := range trial.Steps { // the tests of package td give each lane its own
				if p.Differenced = differenced; differenced {
					phi, psi := p.Features.Values, make([]float64, stride)
					floats.AddScaledTo(psi, psi, -1, phi[int(step.From)*stride:][:stride])
					floats.AddScaled(psi, p.Beta[0], phi[int(step.To)*stride:][:stride])
					step.From, step.To, p.Features.Values = step.From*uint32(stride), uint32(len(phi)), append(phi, psi...)
				}
				p.Steps = append(p.Steps, slices.Repeat([]Step{step}, e.lanes)...)
			}
			place := func(at int) int { return at%e.lanes*stride + at/e.lanes }
			for at, x := range trial.start {
				p.W[place(at)] = x
			}
			clear(p.Weight[:e.lanes])
			set.Across(&p)
			got = make([]float64, len(trial.want))
			for at := range trial.start {
				got[at], got[len(trial.start)+at] = p.W[place(at)]*p.Weight[count*e.lanes+at%e.lanes], p.Total[place(at)]
			}
			return got, trial.want
		})
	})
}

func TestScalarMatchesAPlainLoop(t *testing.T) {
	for _, lanes := range laneCounts {
		for _, tail := range []bool{false, true} {
			e := epoch{dim: 1, lanes: lanes, tail: tail}
			onEverySet(t, e, func(set *Set, b *bench) (got, want []float64) {
				trial := b.trial(set, e, true)
				trial.Total = b.filled(lanes, 0)
				set.PackScalar(&trial.Panel)
				for j := range trial.Along {
					trial.Along[j].From = uint32(j)
				}
				set.Scalar(&trial.Panel)
				return slices.Concat(trial.W, trial.Total), trial.want
			})
		}
	}
}
