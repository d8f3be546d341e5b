package td

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"tdsweep/pkg/internal/subset"
	"tdsweep/pkg/mrp"
)

// Sweep runs every configuration on every seed, on all cores. The results do
// not depend on the number of cores.
func Sweep(ctx context.Context, p *mrp.Process, configs []Config, seeds []uint32, keepTheta bool) (*Results, error) {
	for _, c := range configs {
		if err := c.ValidateFor(p); err != nil {
			return nil, err
		}
	}
	analysis, err := mrp.Analyse(p)
	if err != nil {
		return nil, err
	}
	model, dim := NewModel(analysis), p.Features.Dim
	all := newResults(len(configs)*len(seeds), dim, keepTheta)
	jobs, jobCtx := errgroup.WithContext(ctx)
	jobs.SetLimit(runtime.GOMAXPROCS(0))
	for _, block := range Partition(p, configs, int64(len(seeds)), keepTheta) {
		batch := sync.OnceValues(func() (*Batch, error) {
			return NewBatch(analysis, subset.Of(configs, block.Configs))
		})
		for first := 0; first < len(seeds) && jobCtx.Err() == nil; first += block.SeedsPerJob {
			n := min(block.SeedsPerJob, len(seeds)-first)
			jobs.Go(func() error {
				b, err := batch()
				if err != nil {
					return err
				}
				part, err := model.Run(jobCtx, b, seeds[first:][:n], keepTheta)
				if err != nil {
					return err
				}
				for i, index := range block.Configs {
					run := index*len(seeds) + first
					copy(all.Errors[run:], part.Errors[i*n:][:n])
					if keepTheta {
						copy(all.Theta[run*dim:], part.Theta[i*n*dim:][:n*dim])
					}
				}
				return nil
			})
		}
	}
	if err := cmp.Or(jobs.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	return all, nil
}
