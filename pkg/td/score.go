package td

import (
	"math"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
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
	inf := math.Inf(1)
	r := &Results{Errors: filled(runs, Errors{inf, inf, inf, inf})}
	if keepTheta {
		r.Theta = filled(runs*dim, math.NaN())
	}
	return r
}

func filled[T any](n int, value T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = value
	}
	return s
}

// addProduct adds fᵀ·src to dst. Both have a row of lanes for each coordinate.
func (r *runner) addProduct(dst []float64, f *mrp.Features, src []float64, lanes int) {
	if f.Starts == nil {
		r.product = kernel.Product{Rows: f.Dim, Depth: f.Rows, Lanes: lanes,
			A: f.Values, ARow: 1, ADepth: f.Dim, B: src, BRow: lanes, C: dst, CRow: lanes}
		// Taking A a few rows at a time keeps them in cache across its columns.
		const depth = 64
		for first := 0; first < f.Rows; first += depth {
			r.product.Depth, r.product.A, r.product.B = min(depth, f.Rows-first), f.Values[first*f.Dim:], src[first*lanes:]
			r.kernels.Multiply(&r.product)
		}
		return
	}
	for i := range f.Rows {
		columns, values := f.Row(i)
		r.kernels.Scatter(dst, columns, values, src[i*lanes:][:lanes])
	}
}

// score records the errors of a panel's averages over one window.
func (r *runner) score(p *panel, window, firstSeed int, mean []float64) {
	m, lanes := r.model, p.Lanes
	dim, rank := m.shape.dim, len(m.Reward)
	r.whitened = zeroed(r.whitened, 2*rank*lanes)
	r.addProduct(r.whitened, &m.Scoring, mean, lanes)

	for l, entry := range p.entries {
		config := entry.configs[window]
		truth := &r.batch.Truths[r.batch.TruthOf[config]]
		var e Errors
		scale := 1 + float64(float64(dim)*square(entry.theta0))
		for i, star := range truth.ThetaStar {
			x := mean[i*lanes+l]
			e.SqError += square(x - star)
			e.SqErrorReg += square(x - truth.ThetaReg[i])
			scale += square(star)
		}
		if !(e.SqError <= min(1e12*scale, math.MaxFloat64)) {
			continue
		}
		for j, reward := range m.Reward {
			e.MSPBE += square(reward - r.whitened[j*lanes+l] + float64(entry.beta*r.whitened[(rank+j)*lanes+l]))
		}
		e.MSVE = truth.ValueFloor
		for j, target := range truth.ValueTarget {
			e.MSVE += square(r.whitened[j*lanes+l] - target)
		}
		if m.Process.Logged {
			e.MSVE = math.NaN()
		}
		run := config*len(r.seeds) + firstSeed + entry.seed
		r.results.Errors[run] = e
		for i := 0; r.results.Theta != nil && i < dim; i++ {
			r.results.Theta[run*dim+i] = mean[i*lanes+l]
		}
	}
}

// square rounds its product, which some processors would fuse with a later sum.
func square(x float64) float64 { return float64(x * x) }

// zeroed returns n zeros, in the buffer if it has room.
func zeroed(buffer []float64, n int) []float64 {
	if cap(buffer) < n {
		return aligned(n)
	}
	clear(buffer[:n])
	return buffer[:n]
}

// aligned returns n zeros that begin on a cache line, as Go's allocator places
// every block whose size is a multiple of 512 bytes.
func aligned(n int) []float64 { return make([]float64, n, ceilDiv(n, 64)*64) }
