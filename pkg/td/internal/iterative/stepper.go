// Package iterative steps the learners that have an iterate: TD, ETD and the gradient methods.
package iterative

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/eligibility"
	"tdsweep/pkg/td/internal/sample"
	"tdsweep/pkg/td/internal/stepper"
)

const (
	panelBytes = 32 << 10 // of θ that a step of one panel touches: a small first-level cache
	bandLanes  = 128      // lanes that share one packing of the samples
	poolBytes  = 4 << 20  // for one panel; past this, no row is kept for each state
)

// state is the Stepper. Its loops nest by what stays in cache: chunk of samples,
// band of panels, epoch, panel.
type state struct {
	stepper.Task
	layout layout
	epoch  int // most steps in one kernel call
	chunk  int

	touched float64 // coordinates that a mean update changes

	samples     []kernel.Step        // for each transition
	differences *stepper.Differences // under across, if they serve all the lanes

	bands  []*band
	panels []*panel

	everyStep                  []kernel.Step // slots 0, 1, 2, …
	padded, successors, byLane []kernel.Step
	packed                     []float64
	isPacked                   bool // for the band and epoch at hand
	rows                       mrp.Features
	products                   stepper.Products
}

// A band is panels that share what is made of the samples.
type band struct {
	panels []*panel
	trace  *eligibility.Trace // nil for on-policy TD(0)
	epoch  int                // the longest that is safe, or 0 if not yet known
	widens bool               // it is projected, and γλ > 2 in some lane
}

func (l layout) newStepper(task stepper.Task) stepper.Stepper {
	s := &state{Task: task, layout: l, products: stepper.Products{Kernels: task.Kernels}}
	for _, lane := range s.Lanes {
		s.touched = max(s.touched, touched(s.Shape, lane))
	}
	if s.samples = s.Transitions; l == across && differenced(s.Shape, s.Style, s.Lanes) {
		s.differences = s.Differences(s.Lanes[0].Beta)
		s.samples = s.differences.Transitions
	}
	s.epoch, s.chunk = s.pace()
	s.chunk = wholeBlocks(int(min(int64(s.chunk), s.Steps)))
	s.epoch = min(s.epoch, s.chunk)
	s.everyStep = sample.Numbered(s.epoch + 1)
	s.packed = stepper.Aligned(max(kernel.PackedSize(s.epoch, s.Features.Stride), (s.epoch+1)*s.Features.Stride, 2*s.epoch))
	for _, run := range l.runs(s.Shape, s.Style, s.Lanes) {
		var entries []stepper.Entry
		for i := range run {
			for seed := range s.Seeds {
				entries = append(entries, stepper.Entry{Lane: &run[i], Seed: seed})
			}
		}
		for _, band := range stepper.Divide(entries, bandLanes, kernel.MaxWidth) {
			s.addBand(band)
		}
	}
	if l == scalar && len(s.Transitions) <= fewTransitions {
		s.samples = sample.Numbered(len(s.Transitions))
		for _, b := range s.bands {
			s.packTransitions(b)
		}
	}
	return s
}

// pace returns the steps in an epoch and in a chunk. An epoch must outweigh
// its closing pass over θ, while its tables stay in cache.
func (s *state) pace() (epoch, chunk int) {
	const short = 32 * kernel.Block
	switch {
	case s.layout == scalar:
		return 8 * short, 8 * short
	case s.layout == across:
		return 2 * short, 2 * short
	case s.Sparse:
		epoch = short * min(16, 1+int(float64(s.Dim)/s.touched)/12)
		if s.Traced { // an epoch's traces must stay in cache too
			epoch = min(epoch, 2*short)
		}
		return epoch, 48 * short / epoch * epoch
	}
	return short, 48 * short
}

// panelSizes cuts a band into panels. Each has several groups of lanes where they fit the cache, so that
// their steps overlap. It has two at most under projection, where one lane at the sphere slows its
// whole panel, and with sparse features, where all of θ must stay in the second-level cache.
func (s *state) panelSizes(entries []stepper.Entry) (sizes []int) {
	if !s.Project && !s.Sparse && s.layout != across {
		fitting := max(1, panelBytes/(8*kernel.MaxWidth*int(s.touched))) * kernel.MaxWidth
		for _, part := range stepper.Divide(entries, fitting, kernel.Line) {
			sizes = append(sizes, len(part))
		}
		return sizes
	}
	for groups := stepper.Divide(entries, kernel.MaxWidth, kernel.Vector); len(groups) > 0; groups = groups[1:] {
		n := len(groups[0])
		width := kernel.PadToVector(n)
		if len(groups) > 1 && s.layout != across && kernel.PadToVector(len(groups[1])) == width && 2*width*8*int(s.touched) <= panelBytes {
			n, groups = n+len(groups[1]), groups[1:]
		}
		sizes = append(sizes, n)
	}
	return sizes
}

func (s *state) addBand(entries []stepper.Entry) {
	b := new(band)
	for _, n := range s.panelSizes(entries) {
		b.panels, entries = append(b.panels, s.newPanel(b, entries[:n])), entries[n:]
	}
	s.panels = append(s.panels, b.panels...)
	if weighted(s.Shape, s.Style) {
		b.trace = eligibility.New(&s.Task, b.panels[0].Entries[0].Lane, s.epoch, s.Project || s.layout == gradient)
	} else if !s.layout.sharesBeta() { // with nothing to share, a panel keeps the cache for a whole chunk
		for _, p := range b.panels {
			s.bands = append(s.bands, &band{panels: []*panel{p}})
		}
		return
	}
	s.bands = append(s.bands, b)
}

func (s *state) ChunkSteps() int { return s.chunk }

func (s *state) Samples() []kernel.Step { return s.samples }

func (s *state) Panels() (all []*stepper.Panel) {
	for _, p := range s.panels {
		all = append(all, &p.sums)
	}
	return all
}

func (s *state) Reset() {
	for _, p := range s.panels {
		p.reset(s.Problem)
	}
	for _, b := range s.bands {
		if b.trace != nil {
			b.trace.Reset()
		}
	}
}

func (s *state) Inspect() {
	for _, p := range s.panels {
		p.inspect()
	}
}

func (s *state) Advance(c *stepper.Chunk) {
	n := len(c.Factors)
	for _, b := range s.bands {
		if b.trace != nil {
			b.trace.Weigh(c)
		}
		for at, epoch := 0, 0; at < n; {
			if at == 0 || s.Project && s.layout == gradient { // where the bound follows h
				epoch = s.safeEpoch(b, c.Factors[0], c.Factors[n-1])
			}
			count, exactly := min(epoch, n-at), b.widens && epoch == 1 || at == 0 && b.farOutside()
			if exactly {
				count = 1
			}
			if b.trace != nil {
				b.trace.Select(c, at, count)
			}
			s.runEpoch(b, c.Steps[at*sample.Columns(s.Seeds):], c.Factors[at:][:count], count == epoch, exactly)
			at += count
		}
	}
}

func (s *state) Open(steps int64, summed bool) {
	for _, p := range s.panels {
		p.Tail = summed
		clear(p.Sum)
		if s.layout == across {
			clear(p.Total)
		} else if summed && s.layout != scalar {
			// With a row for each state, φ is multiplied in once a segment, not once a step.
			rows := int(s.ZeroRow()) + 1
			if p.pooled = int64(rows) <= steps && 8*rows*p.Lanes <= poolBytes; !p.pooled {
				rows = s.epoch
			}
			p.Pool = stepper.Zeroed(p.Pool, rows*p.Lanes)
		}
	}
}

func (s *state) Close() {
	for _, p := range s.panels {
		switch {
		case !p.Tail || p.Overflowed:
		case s.layout == across:
			for i := range s.Dim {
				for l := range p.Lanes {
					p.Sum[i*p.Lanes+l] = p.Total[p.at(i, l)]
				}
			}
		case p.pooled:
			s.drain(p, &s.Process.Features)
		}
		p.pooled = false
	}
}

func (s *state) State(visit func(value any)) {
	for _, p := range s.panels {
		for _, value := range []any{p.W, p.Total, p.NormW, &p.wait, &p.nextWait} {
			visit(value)
		}
		if p.pooled {
			visit(p.Pool)
		}
		if p.second != nil {
			visit(p.second.h.W)
		}
	}
	for _, b := range s.bands {
		if b.trace != nil {
			b.trace.State(visit)
		}
	}
}
