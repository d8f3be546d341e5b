package learner

// An Algorithm is a rule for learning θ. docs/learners.md has the formulas.
type Algorithm uint8

// The algorithms. Databases store these numbers, so a new one goes last.
const (
	TD   Algorithm = iota
	ETD            // emphatic TD
	GTD2           // gradient TD
	TDC            // TD with gradient correction
	TDRC           // TDC with a ridge on the second weights
	LSTD           // least squares; it has no iterate
)

// AlgorithmNames are the names in specs and SQL, by Algorithm.
var AlgorithmNames = []string{"td", "etd", "gtd2", "tdc", "tdrc", "lstd"}

func (a Algorithm) String() string { return AlgorithmNames[a] }

// Gradient reports whether the algorithm learns a second vector h, at the step size ηγ.
func (a Algorithm) Gradient() bool { return a == GTD2 || a == TDC || a == TDRC }

// Kappa is the ridge on h.
func (a Algorithm) Kappa() float64 {
	if a == TDRC {
		return 1
	}
	return 0
}
