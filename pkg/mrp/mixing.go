package mrp

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/flow"
	"tdsweep/pkg/internal/linalg"
)

// MixingTime returns the least τ with D(τ) ≤ 1/4, where D(τ) is the greatest
// total variation distance between ρ and the state τ steps after a visited
// one. The end of an episode leads to Start. It is an error if the chain is
// periodic or split, is a log, or visits more than [MaxMixingStates] states.
func (a *Analysis) MixingTime() (int64, error) {
	m, err := a.mixing()
	if err != nil {
		return 0, err
	}
	return m.time(0.25)
}

// AutoSkip returns the least K with steps·D(K − 1) ≤ δ: every K-th transition
// of one trajectory is then as good as an independent sample, but for an event
// of probability δ. It fails where [Analysis.MixingTime] does.
func (a *Analysis) AutoSkip(steps int64, delta float64) (int64, error) {
	if steps < 1 || !(delta > 0 && delta <= 1) {
		return 0, fmt.Errorf("`skip: auto` needs at least one step and 0 < delta ≤ 1, not %d steps and delta = %v", steps, delta)
	}
	var tau int64
	m, err := a.mixing()
	if err == nil {
		tau, err = m.time(delta / float64(steps))
	}
	if err != nil {
		return 0, fmt.Errorf("`skip: auto` needs a mixing time, but %w: give `skip` as a number", err)
	}
	return tau + 1, nil
}

// mixing finds when D(τ) falls below a level, by bisection on powers of
// E = P − 1ρᵀ. For τ ≥ 1, E^τ = P^τ − 1ρᵀ, with no cancellation as it shrinks.
type mixing struct {
	mutex    sync.Mutex
	atZero   float64         // D(0)
	powers   []linalg.Matrix // E^(2^j)
	distance []float64       // D(2^j)
	answers  map[float64]int64
}

func (a *Analysis) newMixing() (*mixing, error) {
	p, n := a.Process, len(a.visited)
	if p.Logged {
		return nil, errors.New("logged data has no chain to measure")
	}
	if n > MaxMixingStates {
		return nil, fmt.Errorf("the chain visits %d states, and the limit for measuring how it mixes is %d", n, MaxMixingStates)
	}
	step, rows := linalg.New(n, n), p.Outgoing()
	for i, s := range a.visited {
		row, end := step.Row(i), 0.0
		for _, t := range rows.From(s) {
			if t.To == End {
				end += t.Prob
			} else if j, ok := slices.BinarySearch(a.visited, int(t.To)); ok {
				row[j] += t.Prob
			}
		}
		for j := 0; j < n && end > 0; j++ {
			row[j] += end * p.Start[a.visited[j]]
		}
	}
	if err := a.checkMixes(step); err != nil {
		return nil, err
	}
	m := &mixing{answers: map[float64]int64{}}
	for j, s := range a.visited {
		m.atZero = max(m.atZero, 1-p.Rho[s])
		for i := range n {
			step.Row(i)[j] -= p.Rho[s]
		}
	}
	m.push(step)
	return m, nil
}

// checkMixes requires one class, with period 1.
func (a *Analysis) checkMixes(step linalg.Matrix) error {
	level := flow.Build(step.Rows, 0, func(i int, add func(int32, float64)) float64 {
		for j, prob := range step.Row(i) {
			add(int32(j), prob)
		}
		return 0
	}).Distances(0)
	if i := slices.Index(level, -1); i >= 0 {
		return fmt.Errorf("the chain never mixes, since state %s does not lead to state %s", a.Process.Name(a.visited[0]), a.Process.Name(a.visited[i]))
	}
	var period int32
	for i := range step.Rows {
		for j, prob := range step.Row(i) {
			for gap := level[i] + 1 - level[j]; prob > 0 && gap != 0; {
				period, gap = gap, period%gap
			}
		}
	}
	if period > 1 {
		return fmt.Errorf("the chain is periodic, with period %d, so it never mixes", period)
	}
	return nil
}

func (m *mixing) push(power linalg.Matrix) {
	worst := 0.0
	for i := range power.Rows {
		worst = max(worst, totalVariation(power.Row(i)))
	}
	m.powers, m.distance = append(m.powers, power), append(m.distance, worst)
}

func totalVariation(difference []float64) float64 { return floats.Norm(difference, 1) / 2 }

// time returns the least τ with D(τ) ≤ level.
func (m *mixing) time(level float64) (int64, error) {
	const maxDoublings = 40
	level *= 1 + 1e-12 // so that rounding does not break a tie, as in D = 1/4
	if m.atZero <= level {
		return 0, nil
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if tau, ok := m.answers[level]; ok {
		return tau, nil
	}
	top := 0
	for ; m.distance[top] > level; top++ {
		if top == maxDoublings {
			return 0, fmt.Errorf("the chain takes more than %.0e steps to mix", math.Ldexp(1, maxDoublings))
		}
		if top+1 == len(m.powers) {
			m.push(linalg.Product(m.powers[top], m.powers[top]))
		}
	}
	if top == 0 {
		return 1, nil
	}
	// Grow the last τ that is still too far. Each row's distance only falls,
	// so a row that is near enough drops out.
	tau, rows := int64(1)<<(top-1), farRows(m.powers[top-1], level)
	for j := top - 2; j >= 0; j-- {
		if later := farRows(linalg.Product(rows, m.powers[j]), level); later.Rows > 0 {
			tau, rows = tau+1<<j, later
		}
	}
	m.answers[level] = tau + 1
	return tau + 1, nil
}

func farRows(m linalg.Matrix, level float64) linalg.Matrix {
	var far []int
	for i := range m.Rows {
		if totalVariation(m.Row(i)) > level {
			far = append(far, i)
		}
	}
	return m.Pick(far, count(m.Cols))
}
