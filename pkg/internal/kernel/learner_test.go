package kernel

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// traces returns random ones for a trial's steps, with z_0 to z_n as a plain loop has them.
// Rows has them too: z_0 alone if it is dense, for Trace to go on from.
func (b *bench) traces(t *trial) (*Traces, [][]float64) {
	f := t.Features
	traces := &Traces{Features: f, Steps: t.Steps[1:][:count], Carry: b.filled(count, 0), Weight: b.between(count, 0, 2), Measured: true,
		Rows: Features{Dim: f.Dim, Stride: f.Stride, Values: b.filled((count+1)*f.Stride, 0), Norms: b.filled(count+1, 0)}, Overlaps: b.filled(count+1, 0)}
	if t.traced {
		traces.Carry = b.between(count, 0, 1)
	}
	z, rows := [][]float64{b.random(t.dim)}, &traces.Rows
	for j, step := range traces.Steps {
		next := floats.ScaleTo(make([]float64, t.dim), traces.Carry[j], z[j])
		floats.AddScaled(next, traces.Weight[j], t.phi[step.From])
		if z = append(z, next); t.sparse {
			rows.Norms[j+1], traces.Overlaps[j+1] = floats.Dot(next, next), floats.Dot(next, t.phi[step.From])
		}
	}
	if copy(rows.Values, z[0]); t.sparse {
		rows.Values, rows.Starts = slices.Concat(z...), []int{0}
		for i := range rows.Values {
			if rows.Columns = append(rows.Columns, int32(i%t.dim)); (i+1)%t.dim == 0 {
				rows.Starts = append(rows.Starts, i+1)
			}
		}
	}
	return traces, z
}

func TestTallyTracesMatchesAPlainLoop(t *testing.T) {
	for _, lanes := range laneCounts {
		onEverySet(t, lanes, func(set *Set, b *bench) (got, want []float64) {
			trial := b.trial(set, epoch{dim: 3, lanes: lanes, traced: true}, true)
			traces, z := b.traces(trial)
			trial.Slots, trial.Coef, trial.Suffix = traces.Steps, b.random((count+1)*lanes), b.random(count*lanes)
			rest := b.random(lanes)
			set.TallyTraces(&trial.Panel, traces, rest)
			for l := range lanes {
				pooled, direct := floats.ScaleTo(make([]float64, 3), rest[l], z[0]), make([]float64, 3)
				for s := range states {
					floats.AddScaled(pooled, trial.Pool[s*lanes+l], trial.phi[s])
				}
				for j := range count {
					floats.AddScaled(direct, trial.Suffix[j*lanes+l]*trial.Coef[(j+1)*lanes+l], z[j+1])
				}
				got, want = append(got, pooled...), append(want, direct...)
			}
			return got, want
		})
	}
}

func TestGradientKernelsMatchAPlainLoop(t *testing.T) {
	eachEpoch(func(e epoch) {
		for _, e.sparse = range []bool{false, true} {
			onEverySet(t, e, func(set *Set, b *bench) (got, want []float64) {
				e.decay = false
				trial, second, n := b.trial(set, e, true), b.trial(set, epoch{dim: e.dim, lanes: e.lanes}, true), e.lanes
				traces, z := b.traces(trial)
				p, h := &trial.Panel, &second.Panel
				m := &Gradient{Corrected: e.tail, Traced: e.traced, Bootstrap: -0.6, Correction: b.filled((count+1)*n, 0), Scratch: b.filled(GradientScratch*n, 0)}
				if p.Packed = b.filled((count+1)*p.Features.Stride, 0); e.sparse {
					set.SparseGradient(p, h, m, traces)
				} else {
					set.Trace(traces)
					set.PackSlopes(p)
					set.DenseGradient(p, h, m, traces)
				}
				for l := range n {
					theta, v := make([]float64, e.dim), make([]float64, e.dim)
					for i := range e.dim {
						theta[i], v[i] = trial.start[i*n+l], second.start[i*n+l]
						got = append(got, p.W[i*n+l]*p.Weight[count*n+l])
					}
					for j, step := range traces.Steps {
						here, next := trial.phi[step.From], trial.phi[step.To]
						delta, guess := step.Reward+p.Beta[l]*floats.Dot(theta, next)-floats.Dot(theta, here), floats.Dot(v, here)
						if floats.Scale(1-p.Gamma[l]*p.Lambda[l], theta); m.Corrected {
							floats.AddScaled(theta, p.Gamma[l]*delta, z[j+1])
						} else {
							floats.AddScaled(theta, p.Gamma[l]*guess, here)
						}
						floats.AddScaled(theta, p.Gamma[l]*m.Bootstrap*floats.Dot(v, z[j+1]), next)
						if norm := floats.Norm(theta, 2); e.project && norm > radius {
							floats.Scale(radius/norm, theta)
						}
						floats.Scale(1-h.Gamma[l]*h.Lambda[l], v)
						floats.AddScaled(v, h.Gamma[l]*delta, z[j+1])
						floats.AddScaled(v, -h.Gamma[l]*guess, here)
					}
					want = append(want, theta...)
				}
				return got, want
			})
		}
	})
}
