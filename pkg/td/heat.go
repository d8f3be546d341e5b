package td

import (
	"context"
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

const (
	heatSeeds  = 16       // seeds that run side by side in the across layout
	panelBytes = 16 << 10 // of θ that a step of one panel touches: half a small first-level cache
	crewLanes  = 128      // lanes that share one packing of the samples
	poolBytes  = 4 << 20  // for one panel; past this, no row is kept for each state
)

// A heat takes a course from start to finish on a few seeds at once: on one,
// but for the across layout. It serves again for the next seeds.
//
// The loops nest by what stays in cache: segment, chunk of samples, crew,
// epoch, panel.
type heat struct {
	*runner
	*course
	layout   layout
	segments []segment
	epoch    int // most steps in one kernel call
	chunk    int // steps drawn at a time

	crews   [][]*panel
	panels  []*panel
	streams []stream
	samples []kernel.Step // a chunk for each stream, between two spare steps
	factors []float64     // γ_i/γ over the chunk

	everyStep []kernel.Step // slots 0, 1, 2, …
	padded    []kernel.Step
	packed    []float64
	isPacked  bool // for the crew and epoch at hand
	mean      []float64
	rows      mrp.Features
}

func (h *heat) streamStride() int { return h.chunk + 2 }

func (r *runner) newHeat(c *course, l layout, seeds int) *heat {
	h := &heat{runner: r, course: c, layout: l, segments: segments(c.windows), streams: make([]stream, seeds)}
	h.epoch, h.chunk = r.model.shape.pace(l, c.style)
	h.chunk = wholeBlocks(int(min(int64(h.chunk), c.steps())))
	h.epoch = min(h.epoch, h.chunk)
	h.samples, h.factors = make([]kernel.Step, seeds*h.streamStride()), filled(h.chunk, 1.0)
	for j := range h.epoch {
		h.everyStep = append(h.everyStep, kernel.Step{From: uint32(j)})
	}
	h.packed = aligned(max(kernel.PackedSize(h.epoch, r.model.features.Stride), 2*h.epoch, 5*kernel.MaxWidth))
	for _, run := range l.runs(c.lanes) {
		var entries []entry
		for seed := range seeds {
			for i := range run {
				entries = append(entries, entry{&run[i], seed})
			}
		}
		for _, crew := range divide(entries, crewLanes, kernel.MaxWidth) {
			h.addCrew(crew)
		}
	}
	return h
}

// pace returns the steps in an epoch and in a chunk. An epoch must outweigh
// its closing pass over θ, while its tables stay in cache.
func (s shape) pace(l layout, style style) (epoch, chunk int) {
	const short = 32 * kernel.Block
	switch l {
	case scalar:
		return 8 * short, 8 * short
	case across:
		return 2 * short, 2 * short
	case sparse:
		epoch = short * min(16, 1+int(float64(s.dim)/s.touched())/12)
		return epoch, 48 * short / epoch * epoch
	}
	if style.project { // a short epoch is more often provably inside the ball
		return short / 2, 48 * short
	}
	return short, 48 * short
}

// addCrew cuts entries into groups that fill the registers, and joins two
// groups into a panel where they fit the cache, so that their steps overlap.
func (h *heat) addCrew(entries []entry) {
	var crew []*panel
	groups := divide(entries, kernel.MaxWidth, kernel.Vector)
	for len(groups) > 0 {
		n, width := len(groups[0]), kernel.PadToVector(len(groups[0]))
		groups = groups[1:]
		if h.layout == scalar {
			width = kernel.MaxWidth
		} else if len(groups) > 0 && h.layout != across && kernel.PadToVector(len(groups[0])) == width && 2*width*8*int(h.model.shape.touched()) <= panelBytes {
			n, groups = n+len(groups[0]), groups[1:]
		}
		crew, entries = append(crew, h.newPanel(entries[:n], width)), entries[n:]
	}
	h.panels = append(h.panels, crew...)
	if !h.layout.sharesBeta() { // with nothing to share, a panel keeps the cache for a whole chunk
		h.crews = slices.AppendSeq(h.crews, slices.Chunk(crew, 1))
		return
	}
	h.crews = append(h.crews, crew)
}

// run computes and scores the seeds from index firstSeed on.
func (h *heat) run(ctx context.Context, firstSeed int) error {
	for i := range h.streams {
		h.streams[i] = h.model.newStream(h.seeds[firstSeed+i], h.skip)
	}
	for _, p := range h.panels {
		p.reset()
	}
	// Inspecting costs a slow pass over θ, so it waits for a few hundred fast ones.
	interval := int64(max(8192, 256*float64(h.model.shape.dim)/h.model.shape.touched()))
	inspected := int64(0)
	for index, segment := range h.segments {
		for _, p := range h.panels {
			h.open(p, index)
		}
		for done := segment.k; done < segment.t; {
			n := int(min(int64(h.chunk), segment.t-done))
			if err := h.runChunk(ctx, done, n); err != nil {
				return err
			}
			if done += int64(n); done-inspected < interval {
				continue
			}
			inspected = done
			for _, p := range h.panels {
				p.inspect()
			}
			if !slices.ContainsFunc(h.panels, func(p *panel) bool { return !p.dead }) {
				return nil
			}
		}
		for _, p := range h.panels {
			if !p.dead {
				h.close(p, index, firstSeed)
			}
		}
	}
	return nil
}

func (h *heat) runChunk(ctx context.Context, done int64, n int) error {
	for i := range h.streams {
		h.streams[i].fill(ctx, h.kernels, h.samples[i*h.streamStride()+1:][:n])
	}
	factors := h.factors[:n]
	if h.decay > 0 {
		h.decayFactors(factors, done)
	}
	for _, crew := range h.crews {
		epoch := h.epoch
		for i := 0; h.layout != scalar && i < len(crew); i++ {
			epoch = min(epoch, crew[i].safeEpoch(h, factors[0], factors[n-1]))
		}
		for at := 0; at < n; at += epoch {
			if err := ctx.Err(); err != nil {
				return err
			}
			h.runEpoch(crew, h.samples[at:], factors[at:min(n, at+epoch)], at+epoch <= n)
		}
	}
	return nil
}

// open starts the sum of a segment.
func (h *heat) open(p *panel, index int) {
	segment := h.segments[index]
	p.Tail, p.sum = segment.tail, p.sums.node(0, index)
	clear(p.sum)
	switch {
	case h.layout == scalar:
		p.Total = p.sum
	case h.layout == across:
		clear(p.Total)
	case p.Tail:
		// With a row for each state, φ is multiplied in once a segment, not once a step.
		rows := int(h.model.zeroRow()) + 1
		if p.pooled = int64(rows) <= segment.t-segment.k && 8*rows*p.Lanes <= poolBytes; !p.pooled {
			rows = h.epoch
		}
		p.Pool = zeroed(p.Pool, rows*p.Lanes)
	}
}

// close completes the sum of a segment, and scores the windows that end with it.
func (h *heat) close(p *panel, index, firstSeed int) {
	switch {
	case !p.Tail:
	case h.layout == across:
		for i := range p.Features.Dim {
			for l := range p.Lanes {
				p.sum[i*p.Lanes+l] = p.Total[p.at(i, l)]
			}
		}
	case p.pooled:
		h.drain(p, &h.model.Process.Features)
	}
	add := func(dst, src []float64) { h.kernels.AddScaled(dst, src, p.ones) }
	p.sums.close(index, add)
	for _, end := range h.segments[index].ending {
		w := h.windows[end.window]
		h.mean = zeroed(h.mean, len(p.sum)+p.Lanes)
		mean, share := h.mean[:len(p.sum)], h.mean[len(p.sum):]
		for l := range share {
			share[l] = 1 / float64(w.t-w.k)
		}
		p.sums.addRange(mean, end.first, index+1, add)
		h.kernels.Scale(mean, share)
		h.score(p, end.window, firstSeed, mean)
	}
}
