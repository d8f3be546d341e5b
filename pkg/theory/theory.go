// Package theory says what the error of a TD run should be, without running it.
//
// It follows Patil, Prashanth, Nagaraj and Precup, "Finite time analysis of
// temporal difference learning with linear function approximation: Tail
// averaging and regularisation" (AISTATS 2023), with the corrections that
// docs/theory.md lists. There are four kinds of answer:
//
//   - The paper's step size ([GammaMax]) and upper bounds ([Predictor]), which
//     are safe and very loose.
//   - The true limit of stability ([Predictor.GammaStable]).
//   - The limit of the error for small steps ([Prediction.Asymptotic]).
//   - The expected error itself at any t, with no sampling ([Exact]).
//
// All are for on-policy TD(0). The package does no I/O.
package theory

import (
	"fmt"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// GammaMax returns the largest step size that the paper's bounds cover. With
// c = (1+β)Φ_max², it is (1−β)/((1+β)c) if λ = 0, and λ/(λ+c)² otherwise.
// TD is usually stable far beyond it.
func GammaMax(a *mrp.Analysis, beta, lambda float64) float64 {
	c := updateNorm(a, beta)
	if lambda == 0 {
		return (1 - beta) / ((1 + beta) * c)
	}
	return lambda / (lambda + c) / (lambda + c)
}

// updateNorm returns c, a bound on ‖φ(φ − βφ′)ᵀ‖.
func updateNorm(a *mrp.Analysis, beta float64) float64 { return (1 + beta) * a.PhiMax * a.PhiMax }

// target identifies a fixed point θ*_reg.
type target struct{ beta, lambda, theta0 float64 }

// targetOf leaves θ_0 out wherever it cannot matter but as a start. Only in a
// log can a next state see the part of θ_0 outside range(B).
func targetOf(a *mrp.Analysis, c td.Config) target {
	if seesOutside(a) {
		return target{c.Beta, c.Lambda, c.Theta0}
	}
	return target{c.Beta, c.Lambda, 0}
}

func seesOutside(a *mrp.Analysis) bool { return a.Process.Logged && a.Rank < a.Process.Features.Dim }

// solve returns θ*_reg, with any part of θ_0 that stays outside range(B).
func (t target) solve(a *mrp.Analysis) ([]float64, error) {
	f, err := a.At(t.beta)
	if err != nil {
		return nil, err
	}
	return f.Regularised(t.lambda, t.theta0)
}

// groupBy returns the distinct keys of n items in order of first appearance,
// and the items that have each.
func groupBy[K comparable](n int, key func(item int) K) (keys []K, groups [][]int) {
	place := map[K]int{}
	for item := range n {
		k := key(item)
		at, ok := place[k]
		if !ok {
			at, place[k] = len(keys), len(keys)
			keys, groups = append(keys, k), append(groups, nil)
		}
		groups[at] = append(groups[at], item)
	}
	return keys, groups
}

func checkConfig(c td.Config) error {
	if !(c.Gamma > 0) || c.K < 0 || c.K >= c.Steps {
		return fmt.Errorf("a configuration needs gamma > 0 and 0 ≤ k < steps, not gamma = %v, k = %d and steps = %d", c.Gamma, c.K, c.Steps)
	}
	return nil
}
