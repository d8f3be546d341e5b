package td

import (
	"context"

	"tdsweep/pkg/internal/kernel"
)

// Run computes every configuration of the batch on every seed, in the calling
// goroutine. It returns ctx's error soon after ctx ends. Divergence is a
// result, not an error.
func (m *Model) Run(ctx context.Context, b *Batch, seeds []uint32, keepTheta bool) (*Results, error) {
	if err := b.check(m); err != nil {
		return nil, err
	}
	r := m.newRunner(b, seeds, keepTheta, kernel.Best)
	for _, c := range courses(b.Configs, len(b.Configs)) {
		layout, _ := m.shape.cheapest(c.style, c.lanes, max(1, len(seeds)))
		if err := r.runCourse(ctx, c, layout); err != nil {
			return nil, err
		}
	}
	return r.results, nil
}

// A runner is the state of one call of Run.
type runner struct {
	model   *Model
	batch   *Batch
	seeds   []uint32
	results *Results
	kernels *kernel.Set

	product  kernel.Product
	whitened []float64
}

func (m *Model) newRunner(b *Batch, seeds []uint32, keepTheta bool, kernels *kernel.Set) *runner {
	m.once.Do(m.prepare)
	results := newResults(len(b.Configs)*len(seeds), m.shape.dim, keepTheta)
	return &runner{model: m, batch: b, seeds: seeds, results: results, kernels: kernels}
}

func (r *runner) runCourse(ctx context.Context, c *course, l layout) error {
	var h *heat
	for first := 0; first < len(r.seeds); first += len(h.streams) {
		seeds := 1
		if l == across {
			seeds = min(heatSeeds, len(r.seeds)-first)
		}
		if h == nil || len(h.streams) != seeds {
			h = r.newHeat(c, l, seeds)
		}
		if err := h.run(ctx, first); err != nil {
			return err
		}
	}
	return nil
}
