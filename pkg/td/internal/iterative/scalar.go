package iterative

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/stepper"
)

// fewTransitions are packed once for each β, in place of every sample.
const fewTransitions = 1024

// packTransitions readies a band for samples that are the transitions' numbers.
func (s *state) packTransitions(b *band) {
	all := b.panels[0].Panel
	all.Steps, all.Count = append([]kernel.Step{{}}, s.Transitions...), len(s.Transitions)
	all.Packed = stepper.Aligned(2 * all.Count)
	s.Kernels.PackScalar(&all)
	for _, p := range b.panels {
		p.Packed = all.Packed
	}
}

func (s *state) advanceScalar(p *panel) {
	if len(s.Transitions) > fewTransitions {
		p.Along = s.everyStep
		s.packOnce(p, s.Kernels.PackScalar)
	}
	s.Kernels.Scalar(&p.Panel)
}
