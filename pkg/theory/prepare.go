package theory

import (
	"context"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"tdsweep/pkg/td"
)

// chebyshevNodes is how many inverses give the variance on an octave of μ + λ.
// Its poles are at least 1.5 widths from the middle, which leaves about 1e-9.
const chebyshevNodes = 16

// Prepare does the costly part of predicting the configurations ahead of time,
// on every core. Where they have many close values of λ, it interpolates
// Asymptotic, to about nine digits, in place of inverting a matrix for each.
//
// It also decides whether predictions have GammaStable: only if all the limits
// together cost at most 1e9 multiply-adds, or 0.5% of what the runs do.
// Calling it is optional.
func (p *Predictor) Prepare(ctx context.Context, configs []td.Config) error {
	var betas []float64
	var targets []target
	seenBeta, seen := map[float64]bool{}, map[target]bool{}
	for _, c := range configs {
		if !covers(p.analysis.Process, c) {
			continue
		}
		if !seenBeta[c.Beta] {
			seenBeta[c.Beta], betas = true, append(betas, c.Beta)
		}
		if t := targetOf(p.analysis, c); HasExact(p.analysis, c) && !seen[t] {
			seen[t], targets = true, append(targets, t)
		}
	}
	mus := make([]float64, len(betas))
	if err := p.parallel(ctx, len(betas), func(i int) error {
		d, err := p.distancesAt(target{beta: betas[i]})
		mus[i] = d.mu
		return err
	}); err != nil {
		return err
	}
	mu := make(map[float64]float64, len(betas))
	for i, beta := range betas {
		mu[beta] = mus[i]
	}
	p.skipsLimits.Store(!p.affordsStability(len(targets), configs))
	if p.fillsLimits() {
		if err := p.parallel(ctx, len(targets), func(i int) error {
			_, err := p.limitAt(targets[i])
			return err
		}); err != nil {
			return err
		}
	}
	targets = slices.DeleteFunc(targets, func(t target) bool { return mu[t.beta]+t.lambda <= 0 })

	type octave struct {
		beta     float64
		exponent int
		ridge    bool
	}
	_, groups := groupBy(len(targets), func(i int) octave {
		t := targets[i]
		_, exponent := math.Frexp(mu[t.beta] + t.lambda)
		return octave{t.beta, exponent, t.lambda > 0}
	})
	var direct []target
	var curves []curve
	for _, group := range groups {
		members := make([]target, len(group))
		for i, at := range group {
			members[i] = targets[at]
		}
		if len(members) > chebyshevNodes && members[0].lambda > 0 {
			c := newCurve(members)
			curves, members = append(curves, c), c.nodes
		}
		direct = append(direct, members...)
	}
	if err := p.parallel(ctx, len(direct), func(i int) error {
		_, err := p.varianceAt(direct[i])
		return err
	}); err != nil {
		return err
	}
	return p.parallel(ctx, len(curves), func(i int) error { return p.interpolate(curves[i]) })
}

// parallel calls do for 0 ≤ i < n, and returns the error of the least i.
func (p *Predictor) parallel(ctx context.Context, n int, do func(i int) error) error {
	// Each call holds a few matrices and a copy of the chain: keep to about 1 GB.
	a := p.analysis
	bytes := 32*a.Rank*a.Process.Features.Dim + 400*a.Process.States + 40*len(a.Process.Transitions)
	group, stop := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), max(2, 1<<30/bytes)))
	errs := make([]error, n)
	for i := 0; i < n && stop.Err() == nil; i++ {
		group.Go(func() error {
			errs[i] = do(i)
			return errs[i]
		})
	}
	if group.Wait() != nil {
		return errs[slices.IndexFunc(errs, func(err error) bool { return err != nil })]
	}
	return ctx.Err()
}

// curve is a set of targets that differ in λ alone, and the Chebyshev points
// that span them.
type curve struct{ members, nodes []target }

func newCurve(members []target) curve {
	low, high := math.Inf(1), 0.0
	for _, t := range members {
		low, high = min(low, t.lambda), max(high, t.lambda)
	}
	c := curve{members: members}
	for j := range chebyshevNodes {
		share := square(math.Sin(math.Pi / 2 * float64(j) / (chebyshevNodes - 1)))
		c.nodes = append(c.nodes, target{beta: members[0].beta, lambda: low + share*(high-low)})
	}
	return c
}

// interpolate fills in the members' variances by the barycentric formula.
func (p *Predictor) interpolate(c curve) error {
	var values [chebyshevNodes]float64
	for j, node := range c.nodes {
		var err error
		if values[j], err = p.varianceAt(node); err != nil {
			return err
		}
	}
	for _, t := range c.members {
		// A member that is a node has its value already, so no divisor is zero.
		if _, err := p.variances.Get(t, func() (float64, error) {
			var sum, total float64
			for j, node := range c.nodes {
				weight := float64(1-j%2*2) * t.lambda / (t.lambda - node.lambda)
				if j == 0 || j == chebyshevNodes-1 {
					weight /= 2
				}
				sum, total = sum+weight*values[j], total+weight
			}
			return max(0, sum/total), nil
		}); err != nil {
			return err
		}
	}
	return nil
}
