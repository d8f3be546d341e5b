package td

import (
	"math"
	"slices"

	"tdsweep/pkg/td/internal/stepper"
)

// Errors are the four metrics of a run's averaged θ̄. All are +Inf if it diverged.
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

// Diverged reports whether ‖θ̄ − θ*‖² was not finite, or above 1e12·(1 + ‖θ_0‖² + ‖θ*‖²).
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
	r := &Results{Errors: slices.Repeat([]Errors{diverged}, runs)}
	if keepTheta {
		r.Theta = slices.Repeat([]float64{math.NaN()}, runs*dim)
	}
	return r
}

// score records the errors of a panel's averages over one window.
func (r *Run) score(p *stepper.Panel, window int, mean []float64) {
	m, lanes := r.model, p.Columns
	dim, rank := m.problem.Dim, len(m.Reward)
	r.whitened = stepper.Zeroed(r.whitened, 2*rank*lanes)
	r.products.Add(r.whitened, &m.Scoring, mean, lanes)

	for l, entry := range p.Entries {
		config := entry.Configs[window]
		truth := &r.batch.Truths[r.batch.TruthOf[config]]
		var e Errors
		scale := 1 + float64(float64(dim)*stepper.Square(entry.Theta0))
		for i, star := range truth.ThetaStar {
			x := mean[i*lanes+l]
			e.SqError += stepper.Square(x - star)
			e.SqErrorReg += stepper.Square(x - truth.ThetaReg[i])
			scale += stepper.Square(star)
		}
		if !(e.SqError <= min(1e12*scale, math.MaxFloat64)) {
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
