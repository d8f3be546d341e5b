package theory

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
	"tdsweep/pkg/internal/subset"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// MaxExactRank is the greatest rank of features with an exact error. The time
// grows as its sixth power.
const MaxExactRank = 64

// CheckExact returns an error if the problem is too large for the exact error.
func CheckExact(a *mrp.Analysis) error {
	if a.Rank > MaxExactRank {
		return fmt.Errorf("`exact` covers features of rank up to %d, and these have rank %d: drop `exact` and read mse_asymptotic, or use fewer features", MaxExactRank, a.Rank)
	}
	return nil
}

// Exact returns E‖θ̄ − θ*‖² for each configuration, with no sampling, using
// every core. The cost grows as log t. A value too large for float64 is +Inf.
// [ExactApplies] must hold for each configuration.
func Exact(ctx context.Context, a *mrp.Analysis, configs []td.Config) ([]float64, error) {
	mse := make([]float64, len(configs))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, block := range PartitionExact(a, configs) {
		group.Go(func() error {
			task, err := NewExactTask(a, subset.Of(configs, block.Configs))
			if err != nil {
				return err
			}
			values, err := task.Run(ctx, a.Process)
			for i, value := range values {
				mse[block.Configs[i]] = value
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return mse, nil
}

// PartitionExact cuts configurations into blocks, each worth one [ExactTask].
// Those with the same β, λ and γ share their matrix powers, and stay together.
// A block has one job, which SecondsPerSeed estimates.
func PartitionExact(a *mrp.Analysis, configs []td.Config) []td.Block {
	const (
		aimSeconds = 0.5
		maxConfigs = 2048 // keeps a task's vectors within some tens of megabytes
	)
	cost := newCosts(a.Rank)
	setup := cost.setup(a.Process)
	var blocks []td.Block
	_, families := groupBy(len(configs), func(i int) target { return targetOf(a, configs[i]) })
	for _, family := range families {
		fresh := true // whether the open block has yet to pay for this family's moments
		_, groups := groupBy(len(family), func(i int) float64 { return configs[family[i]].Gamma })
		for _, group := range groups {
			for members := range slices.Chunk(subset.Of(family, group), maxConfigs) {
				var counts []int64
				for _, c := range subset.Of(configs, members) {
					counts = append(counts, c.K, c.Steps-c.K)
				}
				_, seconds := cost.plan(counts)
				last := len(blocks) - 1
				if last < 0 || blocks[last].SecondsPerSeed+seconds > max(aimSeconds, 4*setup) || len(blocks[last].Configs)+len(members) > maxConfigs {
					blocks, last, fresh = append(blocks, td.Block{SeedsPerJob: 1}), last+1, true
				}
				if fresh {
					seconds, fresh = seconds+setup, false
				}
				blocks[last].Configs = append(blocks[last].Configs, members...)
				blocks[last].SecondsPerSeed += seconds
			}
		}
	}
	return blocks
}

// ExactTask is the work of finding the exact error of some configurations. It
// holds all that was solved for, so that whoever runs it needs only the
// process. Its fields are exported for encoding/gob.
type ExactTask struct {
	Configs  []td.Config
	Families []ExactFamily
	// Basis has orthonormal rows of Dim entries. They span range(B), and then,
	// if Rank rows are not all, the direction in which θ_0 leaves it.
	Basis []float64
	Rank  int
}

// ExactFamily holds the configurations of a task that share β, λ and θ*_reg.
type ExactFamily struct {
	Members []int     // indexes of the task's Configs
	Theta   []float64 // θ*_reg
	// For a given theta0, θ*_reg − θ* is Bias + theta0·BiasSlope. Both are nil if λ = 0.
	Bias, BiasSlope []float64
}

// NewExactTask prepares the exact error of the configurations.
func NewExactTask(a *mrp.Analysis, configs []td.Config) (*ExactTask, error) {
	if err := errors.Join(CheckExact(a), checkExactConfigs(configs)); err != nil {
		return nil, err
	}
	t := &ExactTask{Configs: configs, Basis: a.Basis(), Rank: a.Rank}
	if a.NullOnes != nil {
		unit := slices.Clone(a.NullOnes)
		floats.Scale(1/floats.Norm(unit, 2), unit)
		t.Basis = append(t.Basis, unit...)
	}
	targets, groups := groupBy(len(configs), func(i int) target { return targetOf(a, configs[i]) })
	for i, at := range targets {
		f, err := a.At(at.beta)
		if err != nil {
			return nil, err
		}
		family := ExactFamily{Members: groups[i]}
		if family.Theta, err = f.Regularised(at.lambda, at.theta0); err != nil {
			return nil, err
		}
		if at.lambda > 0 {
			star, dim := f.ThetaStar(0), len(family.Theta)
			family.Bias = floats.SubTo(make([]float64, dim), family.Theta, star)
			family.BiasSlope = floats.SubTo(make([]float64, dim), star, f.ThetaStar(1))
		}
		t.Families = append(t.Families, family)
	}
	return t, nil
}

func checkExactConfigs(configs []td.Config) error {
	for _, c := range configs {
		if !ExactApplies(c) {
			return errors.New("the exact error needs iid sampling, a constant step and no projection")
		}
		if err := checkConfig(c); err != nil {
			return err
		}
	}
	return nil
}

// fits reports whether a task, which may have come over a network, is whole
// and made for features of this dimension.
func (t *ExactTask) fits(dim int) bool {
	if t.Rank < 1 || t.Rank > MaxExactRank || len(t.Basis) != t.Rank*dim && len(t.Basis) != (t.Rank+1)*dim {
		return false
	}
	var members []int
	for _, f := range t.Families {
		if len(f.Members) == 0 || len(f.Theta) != dim || len(f.Bias) != len(f.BiasSlope) || len(f.Bias) != 0 && len(f.Bias) != dim {
			return false
		}
		members = append(members, f.Members...)
	}
	slices.Sort(members)
	for i, member := range members {
		if member != i {
			return false
		}
	}
	return len(members) == len(t.Configs)
}

// Run returns E‖θ̄ − θ*‖² for each of the task's configurations, on the process
// that it was made for. A value too large for float64 is +Inf, never NaN.
func (t *ExactTask) Run(ctx context.Context, p *mrp.Process) ([]float64, error) {
	if !t.fits(p.Features.Dim) {
		return nil, errors.New("the exact task is damaged, or was made for another problem")
	}
	if err := checkExactConfigs(t.Configs); err != nil {
		return nil, err
	}
	mse := make([]float64, len(t.Configs))
	for _, family := range t.Families {
		if err := t.runFamily(ctx, p, family, mse); err != nil {
			return nil, err
		}
	}
	return mse, nil
}

func (t *ExactTask) runFamily(ctx context.Context, p *mrp.Process, family ExactFamily, mse []float64) error {
	dim, configs := p.Features.Dim, subset.Of(t.Configs, family.Members)
	basis := linalg.Matrix{Rows: len(t.Basis) / dim, Cols: dim, Data: t.Basis}
	// The part of θ_0 outside range(B) is an error only where a ridge removes it.
	if configs[0].Lambda == 0 || !slices.ContainsFunc(configs, func(c td.Config) bool { return c.Theta0 != 0 }) {
		basis = basis.Top(t.Rank)
	}
	update, err := newUpdate(ctx, p, basis, configs[0].Beta, configs[0].Lambda, family.Theta)
	if err != nil {
		return err
	}
	ones, theta := basis.Times(slices.Repeat([]float64{1}, dim)), basis.Times(family.Theta)
	bias, slope := make([]float64, basis.Rows), make([]float64, basis.Rows)
	if len(family.Bias) > 0 {
		bias, slope = basis.Times(family.Bias), basis.Times(family.BiasSlope)
	}

	gammas, groups := groupBy(len(configs), func(i int) float64 { return configs[i].Gamma })
	for g, gamma := range gammas {
		group := subset.Of(configs, groups[g])
		// Each distinct start and each distinct tail is advanced once.
		type beginning struct {
			theta0 float64
			k      int64
		}
		starts, tails := map[beginning]*start{}, map[int64]*tail{}
		var exponents []exponent
		for _, c := range group {
			if key := (beginning{c.Theta0, c.K}); starts[key] == nil {
				offset := make([]float64, basis.Rows)
				floats.Sub(floats.ScaleTo(offset, c.Theta0, ones), theta)
				starts[key] = newStart(offset)
				exponents = append(exponents, exponent{c.K, starts[key].advance})
			}
			if n := c.Steps - c.K; tails[n] == nil {
				tails[n] = newTail(basis.Rows)
				exponents = append(exponents, exponent{n, tails[n].extend})
			}
		}
		if err := applyPowers(ctx, update.power(gamma), exponents); err != nil {
			return err
		}
		for i, c := range group {
			n := c.Steps - c.K
			offset := floats.AddScaledTo(make([]float64, basis.Rows), bias, c.Theta0, slope)
			value := tails[n].meanSquare(starts[beginning{c.Theta0, c.K}], offset, float64(n))
			switch {
			case c.Theta0 == 0 && update.unrewarded:
				value = 0 // θ never moves, however unstable the step
			case math.IsNaN(value) || math.IsInf(value, 0):
				value = math.Inf(1)
			}
			mse[family.Members[groups[g][i]]] = max(0, value)
		}
	}
	return nil
}
