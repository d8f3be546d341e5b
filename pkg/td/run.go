package td

import (
	"context"
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/sample"
	"tdsweep/pkg/td/internal/stepper"
)

// Run computes every configuration of the batch on every seed, in the calling
// goroutine. It returns ctx's error soon after ctx ends. Divergence is a
// result, not an error.
func (m *Model) Run(ctx context.Context, b *Batch, seeds []uint32, keepTheta bool) (*Results, error) {
	r, err := m.Start(b, seeds, keepTheta, nil)
	if err == nil {
		err = r.Advance(ctx)
	}
	if err != nil {
		return nil, err
	}
	return r.results, nil
}

// A Run is a batch on its way through some seeds. Its loops nest as: group, seeds
// that run side by side, segment, chunk of samples. It is for one goroutine at a time.
type Run struct {
	model   *Model
	batch   *Batch
	seeds   []uint32
	groups  []*group
	layouts []stepper.Layout // for each group
	results *Results
	at      position
	past    []segment // of the shorter run that this one continues

	// For the group and seeds at hand:
	stepper  stepper.Stepper
	panels   []*stepper.Panel
	sums     []sumTree // for each panel
	segments []segment
	streams  []sample.Stream
	chunk    stepper.Chunk

	products               stepper.Products
	mean, within, whitened []float64
}

// position is how far a Run has come.
type position struct {
	Group, FirstSeed, Segment, Step int64
	Inspected                       int64 // the step of the last inspection
	Begun, Open                     bool  // these seeds, and this segment
	Finished                        bool
}

func (m *Model) newRun(b *Batch, seeds []uint32, keepTheta bool, kernels *kernel.Set) *Run {
	m.once.Do(m.prepare)
	r := &Run{model: m, batch: b, seeds: seeds, products: stepper.Products{Kernels: kernels}}
	r.results = newResults(len(b.Configs)*len(seeds), m.problem.Dim, keepTheta)
	if r.at.Finished = len(r.results.Errors) == 0; !r.at.Finished {
		r.groups = join(groups(b.Configs, len(b.Configs)), m.problem.Dim, len(b.Configs))
	}
	for _, g := range r.groups {
		r.layouts = append(r.layouts, cheapest(g.layouts(m.problem.Shape, g.lanes, len(seeds))))
	}
	return r
}

// Advance computes until the run is finished, or returns ctx's error soon after ctx ends.
// Called again, it goes on, and the results have the same bits.
func (r *Run) Advance(ctx context.Context) error {
	for !r.at.Finished {
		if !r.at.Begun {
			r.begin()
		}
		if err := r.runSegments(ctx); err != nil {
			return err
		}
		switch {
		case !r.onLastSeeds():
			r.at = position{Group: r.at.Group, FirstSeed: r.at.FirstSeed + int64(len(r.streams))}
		case int(r.at.Group)+1 < len(r.groups):
			r.at = position{Group: r.at.Group + 1}
		default:
			r.at.Finished = true
		}
	}
	return nil
}

func (r *Run) onLastSeeds() bool {
	return r.at.Begun && int(r.at.FirstSeed)+len(r.streams) == len(r.seeds)
}

// Results are final for the configurations that Finished lists.
func (r *Run) Results() *Results { return r.results }

// Finished lists, in ascending order, the configurations that are complete on every seed.
func (r *Run) Finished() (configs []int) {
	for i, g := range r.groups {
		for w, window := range g.windows {
			if i := int64(i); r.at.Finished || i < r.at.Group || i == r.at.Group && r.onLastSeeds() && window.t <= r.at.Step {
				for _, lane := range g.lanes {
					configs = append(configs, lane.Configs[w])
				}
			}
		}
	}
	slices.Sort(configs)
	return slices.DeleteFunc(configs, isNoConfig)
}

// Progress estimates the share of the work that is done, from 0 to 1.
func (r *Run) Progress() float64 {
	if r.at.Finished {
		return 1
	}
	var done, all float64
	for i, g := range r.groups {
		perStep := float64(int64(r.layouts[i].Cycles) + g.samplingCycles())
		if int64(i) == r.at.Group {
			done = all + perStep*(float64(r.at.FirstSeed)*float64(g.steps())+float64(len(r.streams))*float64(r.at.Step))
		}
		all += perStep * float64(len(r.seeds)) * float64(g.steps())
	}
	return done / all
}

// begin starts the next seeds, with the last ones' stepper if it fits.
func (r *Run) begin() {
	g, layout := r.groups[r.at.Group], r.layouts[r.at.Group]
	seeds := min(layout.Seeds, len(r.seeds)-int(r.at.FirstSeed))
	if r.at.FirstSeed == 0 || len(r.streams) != seeds {
		r.stepper = layout.New(stepper.Task{Problem: r.model.problem, Style: g.Style, Kernels: r.products.Kernels,
			Lanes: g.lanes, Seeds: seeds, Steps: g.steps()})
		r.panels, r.segments, r.streams, r.sums = r.stepper.Panels(), segments(g.windows, r.past), make([]sample.Stream, seeds), nil
		for _, p := range r.panels {
			r.sums = append(r.sums, newSumTree(len(r.segments), len(p.Sum)))
		}
		steps := r.stepper.ChunkSteps()
		r.chunk = stepper.Chunk{Steps: make([]kernel.Step, sample.Columns(seeds)*(steps+2)), Factors: filled(steps, 1.0)}
		if layout.Numbered {
			r.chunk.Transitions = make([]uint32, steps)
		}
	}
	for i := range r.streams {
		r.streams[i] = r.model.sampler.Start(r.seeds[int(r.at.FirstSeed)+i], g.Skip, g.Online)
	}
	r.stepper.Reset()
	r.at.Begun = true
}

// runSegments takes the seeds at hand to their last window, or until all have overflowed.
func (r *Run) runSegments(ctx context.Context) error {
	// Inspecting costs a slow pass over θ, so it waits for a few hundred fast ones.
	interval := int64(max(8192, 256*float64(r.model.problem.Dim)/r.model.problem.Touched()))
	for at := &r.at; int(at.Segment) < len(r.segments); at.Segment, at.Open = at.Segment+1, false {
		segment := r.segments[at.Segment]
		if !at.Open {
			r.open()
		}
		for at.Step < segment.t {
			if err := r.runChunk(ctx, int(min(int64(r.stepper.ChunkSteps()), segment.t-at.Step))); err != nil {
				return err
			}
			if at.Step-at.Inspected < interval {
				continue
			}
			at.Inspected = at.Step
			r.stepper.Inspect()
			if !slices.ContainsFunc(r.panels, func(p *stepper.Panel) bool { return !p.Overflowed }) {
				return nil
			}
		}
		r.stepper.Close()
		for i, p := range r.panels {
			if !p.Overflowed {
				r.closeSegment(p, r.sums[i])
			}
		}
	}
	return nil
}

func (r *Run) open() {
	segment := r.segments[r.at.Segment]
	r.stepper.Open(segment.t-segment.k, segment.tail)
	r.at.Open = true
}

func (r *Run) runChunk(ctx context.Context, steps int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	g, columns := r.groups[r.at.Group], sample.Columns(len(r.streams))
	sampler := r.model.sampler
	table := r.stepper.Samples()
	if r.chunk.Transitions != nil {
		table = sampler.Numbers()
	}
	if err := sampler.Fill(ctx, r.products.Kernels, r.streams, table, r.chunk.Steps[columns:][:steps*columns]); err != nil {
		return err
	}
	if r.chunk.Transitions != nil {
		r.chunk.Transitions = r.chunk.Transitions[:steps]
		sampler.LookUp(r.chunk.Steps[1:], r.chunk.Transitions)
	}
	if r.chunk.Factors = r.chunk.Factors[:steps]; g.Decay > 0 {
		decayFactors(r.chunk.Factors, g.Decay, g.Offset, r.at.Step)
	}
	r.stepper.Advance(&r.chunk)
	r.at.Step += int64(steps)
	return nil
}

// closeSegment files a panel's sum, and scores the windows that end with the segment.
func (r *Run) closeSegment(p *stepper.Panel, sums sumTree) {
	index := int(r.at.Segment)
	r.mean = stepper.Zeroed(r.mean, len(p.Sum)+p.Columns)
	mean, share := r.mean[:len(p.Sum)], r.mean[len(p.Sum):]
	sums.add(index, p.Sum)
	for _, end := range r.segments[index].ending {
		w := r.groups[r.at.Group].windows[end.window]
		for l := range share {
			share[l] = 1 / float64(w.t-w.k)
		}
		sums.sumRange(mean, end.first, index+1)
		r.products.Kernels.Scale(mean, share)
		r.score(p, end.window, mean)
	}
}
