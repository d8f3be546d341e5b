package td

import "tdsweep/pkg/td/learner"

// Config is one setting of a learner: see [learner.Config] for its fields.
type Config = learner.Config

// An Algorithm is a rule for learning θ.
type Algorithm = learner.Algorithm

// The algorithms.
const (
	TD   = learner.TD
	ETD  = learner.ETD
	GTD2 = learner.GTD2
	TDC  = learner.TDC
	TDRC = learner.TDRC
	LSTD = learner.LSTD
)

// AlgorithmNames are the names in specs and SQL, by Algorithm.
var AlgorithmNames = learner.AlgorithmNames
