package td

import (
	"math"
	"slices"

	"tdsweep/pkg/td/internal/stepper"
)

// Errors are the metrics of a run's averaged θ̄, with distances taken within range(B). All are +Inf if it diverged.
type Errors struct {
	SqError    float64 // ‖θ̄ − θ*‖²
	SqErrorReg float64 // ‖θ̄ − θ*_reg‖²
	MSVE       float64 // Σ ρ(s)(φ(s)·θ̄ − V(s))², or NaN where V is unknown
	MSPBE      float64 // (b − Aθ̄)ᵀ B⁺ (b − Aθ̄)
}

// ErrorCount is the number of fields in Errors.
const ErrorCount = 4

// Fields lists the errors in the order in which they travel and are stored.
func (e *Errors) Fields() [ErrorCount]*float64 {
	return [...]*float64{&e.SqError, &e.SqErrorReg, &e.MSVE, &e.MSPBE}
}

// Diverged reports whether ‖θ̄ − θ*‖² was not finite, or above
// 1e12·(1 + (R_max/Φ_max)² + ‖θ_0‖² + ‖θ*‖²), so that large noise alone is not divergence.
func (e Errors) Diverged() bool { return math.IsInf(e.SqError, 1) }

// Results hold run (configuration c, seed s) at index c·len(seeds) + s.
type Results struct {
	Errors []Errors
	Theta  []float64 // if kept, θ̄ of each run in turn; NaN if it diverged
}

// newResults begins with every run diverged, which a run that stops early stays.
func newResults(runs, dim int, keepTheta bool) *Results {
	var diverged Errors
	for _, field := range diverged.Fields() {
		*field = math.Inf(1)
	}
	r := &Results{Errors: filled(runs, diverged)}
	if keepTheta {
		r.Theta = filled(runs*dim, math.NaN())
	}
	return r
}

// mayLeaveRange is false where θ is a sum of the features of visited states, as it mostly is.
func (r *Run) mayLeaveRange(e stepper.Entry) bool {
	return e.Theta0 != 0 || r.model.Process.Initial != nil || e.Online || e.Algorithm != TD
}

const divergence = 1e12

// largestError is that of a run which has not diverged. It is at least divergence.
func (m *Model) largestError(truth *Truth, theta0 float64) float64 {
	scale := 1 + stepper.Square(m.RMax/m.PhiMax)
	for i, star := range truth.ThetaStar {
		scale += stepper.Square(star) + stepper.Square(m.Process.Theta0At(theta0, i))
	}
	return min(divergence*scale, math.MaxFloat64)
}

// score records the errors of a panel's averages over one window.
func (r *Run) score(p *stepper.Panel, window int, mean []float64) {
	m, lanes := r.model, p.Columns
	dim, rank := m.problem.Dim, len(m.Reward)
	r.whitened = stepper.Zeroed(r.whitened, 2*rank*lanes)
	r.products.Add(r.whitened, &m.Scoring, mean, lanes)

	within := mean
	if m.Null.Rows > 0 && slices.ContainsFunc(p.Entries, r.mayLeaveRange) {
		r.within = append(r.within[:0], mean...)
		r.products.Remove(r.within, &m.Null, lanes)
		within = r.within
	}

	for l, entry := range p.Entries {
		config := entry.Configs[window]
		if config == stepper.NoConfig {
			continue
		}
		truth := &r.batch.Truths[r.batch.TruthOf[config]]
		var e Errors
		for i, star := range truth.ThetaStar {
			x := within[i*lanes+l]
			e.SqError += stepper.Square(x - star)
			e.SqErrorReg += stepper.Square(x - truth.ThetaReg[i])
		}
		if !(e.SqError <= divergence || e.SqError <= m.largestError(truth, entry.Theta0)) {
			continue
		}
		for j, reward := range m.Reward {
			e.MSPBE += stepper.Square(reward - r.whitened[j*lanes+l] + float64(entry.Beta*r.whitened[(rank+j)*lanes+l]))
		}
		e.MSVE = truth.ValueFloor
		for j, target := range truth.ValueTarget {
			e.MSVE += stepper.Square(r.whitened[j*lanes+l] - target)
		}
		if m.Process.Logged {
			e.MSVE = math.NaN()
		}
		run := config*len(r.seeds) + int(r.at.FirstSeed) + entry.Seed
		r.results.Errors[run] = e
		for i := 0; r.results.Theta != nil && i < dim; i++ {
			r.results.Theta[run*dim+i] = mean[i*lanes+l]
		}
	}
}
