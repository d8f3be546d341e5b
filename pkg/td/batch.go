package td

import (
	"errors"

	"tdsweep/pkg/mrp"
)

// A Batch is a set of configurations, with the answers that their runs are
// scored against. encoding/gob can carry it; treat its fields as read-only.
type Batch struct {
	Configs []Config
	Truths  []Truth
	TruthOf []int32 // for each configuration
}

// Truth is what is known exactly for one objective and ridge.
type Truth struct {
	ThetaStar, ThetaReg []float64 // within range(B)
	ValueTarget         []float64 // with ValueFloor, as in [mrp.FixedPoint]
	ValueFloor          float64
}

// NewBatch validates the configurations, and solves for their fixed points.
func NewBatch(a *mrp.Analysis, configs []Config) (*Batch, error) {
	b := &Batch{Configs: configs, TruthOf: make([]int32, len(configs))}
	type key struct {
		objective mrp.Learner
		lambda    float64
	}
	known := map[key]int32{}
	for i, c := range configs {
		if err := c.ValidateFor(a.Process); err != nil {
			return nil, err
		}
		key := key{c.Objective(), c.Lambda}
		index, ok := known[key]
		if !ok {
			f, err := a.At(c.Beta)
			if err != nil {
				return nil, err
			}
			star, regularised, err := a.Target(key.objective, c.Lambda)
			if err != nil {
				return nil, err
			}
			index = int32(len(b.Truths))
			known[key] = index
			b.Truths = append(b.Truths, Truth{star, regularised, f.ValueTarget, f.ValueFloor})
		}
		b.TruthOf[i] = index
	}
	return b, nil
}

var errForeignBatch = errors.New("td: the batch was not made for this model; make both from one mrp.Analysis")

// check guards the kernels against a batch that was altered or mixed up.
func (b *Batch) check(m *Model) error {
	if len(b.TruthOf) != len(b.Configs) {
		return errForeignBatch
	}
	for i, c := range b.Configs {
		if err := c.ValidateFor(m.Process); err != nil {
			return err
		}
		if b.TruthOf[i] < 0 || int(b.TruthOf[i]) >= len(b.Truths) {
			return errForeignBatch
		}
	}
	dim := m.Process.Features.Dim
	for _, t := range b.Truths {
		if len(t.ThetaStar) != dim || len(t.ThetaReg) != dim || (t.ValueTarget != nil && len(t.ValueTarget) != len(m.Reward)) {
			return errForeignBatch
		}
	}
	return nil
}
