package iterative

import (
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/sample"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

// differenced reports whether one table of ψ can serve the lanes. A projection needs w·φ too.
func differenced(s stepper.Shape, style learner.Style, lanes []stepper.Lane) bool {
	return !style.Project && s.DifferencesFit() && len(stepper.ByDiscount(lanes)) == 1
}

// advanceAcross gives each lane the samples of its seed. A panel that is one
// configuration on all the seeds reads them where they lie.
func (s *state) advanceAcross(p *panel) {
	steps, columns := p.Steps, sample.Columns(s.Seeds)
	if columns != p.Lanes || p.Entries[0].Seed > 0 || len(p.Entries) > s.Seeds {
		size := (p.Count + 2) * p.Lanes
		s.byLane = slices.Grow(s.byLane[:0], size)[:size]
		var seeds [kernel.MaxWidth]int
		for l := range p.Lanes {
			seeds[l] = p.Entry(l).Seed
		}
		for rows := s.byLane; len(rows) > 0; rows, steps = rows[p.Lanes:], steps[columns:] {
			for l := 0; l < p.Lanes; l += kernel.Vector {
				row, of := (*[kernel.Vector]kernel.Step)(rows[l:]), (*[kernel.Vector]int)(seeds[l:])
				row[0], row[1], row[2], row[3] = steps[of[0]], steps[of[1]], steps[of[2]], steps[of[3]]
			}
		}
		p.Steps = s.byLane
	}
	clear(p.Coef)
	s.Kernels.Across(&p.Panel)
}
