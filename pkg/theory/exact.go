package theory

import (
	"context"
	"errors"
	"fmt"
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
	if a.Rank > MaxExactRank && !a.Process.OffPolicy() {
		return fmt.Errorf("`exact` covers features of rank up to %d, and these have rank %d: drop `exact` and read mse_asymptotic, or use fewer features", MaxExactRank, a.Rank)
	}
	return nil
}

// Exact returns E‖θ̄ − θ*‖² within range(B) for each configuration, with no sampling,
// using every core. The cost grows as log t. A value too large for float64 is +Inf.
// [HasExact] must hold for each configuration.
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
	cost := newCosts(a.Rank, packedSize(a.Rank+1))
	setup, growing := cost.setup(a.Process), 0.0
	if usual := 250; cost.size > 3*float64(usual) && a.Condition < 1e3 { // a Krylov space will probably do
		cost, growing = newCosts(a.Rank, usual), float64(usual)*cost.size*cost.size/vectorRate
	}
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
				seconds += growing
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
	Basis    []float64 // Rank orthonormal rows of Dim entries, which span range(B)
	Rank     int
}

// ExactFamily holds the configurations of a task that share β, λ and θ*_reg.
type ExactFamily struct {
	Members []int     // indexes of the task's Configs
	Theta   []float64 // θ*_reg
	Bias    []float64 // θ*_reg − θ*, or nil if λ = 0
	// Outside is the unit vector along which θ_0 leaves range(B), or nil unless
	// that matters. It is no error itself, but in a log it may move the rest of θ
	// until a ridge has worn it away.
	Outside []float64
}

// NewExactTask prepares the exact error of the configurations.
func NewExactTask(a *mrp.Analysis, configs []td.Config) (*ExactTask, error) {
	if err := errors.Join(CheckExact(a), checkExactConfigs(a.Process, configs)); err != nil {
		return nil, err
	}
	t := &ExactTask{Configs: configs, Basis: a.Basis(), Rank: a.Rank}
	targets, groups := groupBy(len(configs), func(i int) target { return targetOf(a, configs[i]) })
	for i, at := range targets {
		theta, err := at.solve(a)
		if err != nil {
			return nil, err
		}
		family := ExactFamily{Members: groups[i], Theta: theta}
		if at.lambda > 0 {
			star, _, err := a.Target(mrp.Learner{Beta: at.beta}, at.lambda)
			if err != nil {
				return nil, err
			}
			family.Bias = floats.SubTo(make([]float64, len(theta)), theta, star)
			outside := a.OutsideRange(a.Process.Theta0(at.theta0))
			if norm := floats.Norm(outside, 2); norm > 0 && seesOutside(a) {
				family.Outside = floats.ScaleTo(outside, 1/norm, outside)
			}
		}
		t.Families = append(t.Families, family)
	}
	return t, nil
}

func checkExactConfigs(p *mrp.Process, configs []td.Config) error {
	for _, c := range configs {
		if !hasExact(p, c) {
			return errors.New("the exact error needs iid sampling, a constant step and no projection, and is for on-policy td with no trace")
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
	if t.Rank < 1 || t.Rank > MaxExactRank || len(t.Basis) != t.Rank*dim {
		return false
	}
	var members []int
	for _, f := range t.Families {
		if len(f.Members) == 0 || len(f.Theta) != dim || len(f.Outside) != 0 && len(f.Outside) != dim || len(f.Bias) != 0 && len(f.Bias) != dim {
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
	if err := checkExactConfigs(p, t.Configs); err != nil {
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
	basis := linalg.Matrix{Cols: dim, Data: slices.Concat(t.Basis, family.Outside)}
	basis.Rows = len(basis.Data) / dim
	update, err := newUpdate(ctx, p, basis, configs[0].Beta, configs[0].Lambda, family.Theta)
	if err != nil {
		return err
	}
	update.scored, update.bias = t.Rank, make([]float64, basis.Rows)
	if len(family.Bias) > 0 {
		update.bias = basis.Times(family.Bias)
	}
	starts := map[float64][]float64{}
	gammas, groups := groupBy(len(configs), func(i int) float64 { return configs[i].Gamma })
	for g, gamma := range gammas {
		group := subset.Of(configs, groups[g])
		for _, c := range group {
			if starts[c.Theta0] == nil {
				offset := p.Theta0(c.Theta0)
				floats.Sub(offset, family.Theta)
				starts[c.Theta0] = startMoment(basis.Times(offset))
			}
		}
		values, err := update.meanSquares(ctx, gamma, group, starts)
		if err != nil {
			return err
		}
		for i, value := range values {
			// With no noise and no offset θ never moves, however unstable the step.
			if start := starts[group[i].Theta0]; update.unrewarded && floats.Norm(start[:len(start)-1], 1) == 0 {
				value = 0
			}
			mse[family.Members[groups[g][i]]] = value
		}
	}
	return nil
}
