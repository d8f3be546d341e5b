package mrp

import "errors"

var errPending = errors.New("mrp: the solvers are not written yet")

func (p *Process) setRho() error { _ = p.nameSome; return errPending }

type Analysis struct {
	Process                      *Process
	Rank                         int
	Condition, MuB, PhiMax, RMax float64
	Whitened                     Whitened
}
type Whitened struct{ Phi, Next, Reward []float64 }
type FixedPoint struct {
	*Analysis
	Beta, Mu            float64
	Values, ValueTarget []float64
	ValueFloor          float64
}

func Analyse(p *Process) (*Analysis, error)                                 { return nil, errPending }
func (a *Analysis) At(beta float64) (*FixedPoint, error)                    { return nil, errPending }
func (a *Analysis) MixingTime() (int64, error)                              { return 0, errPending }
func (a *Analysis) AutoSkip(steps int64, delta float64) (int64, error)      { return 0, errPending }
func (f *FixedPoint) ThetaStar(theta0 float64) []float64                    { return nil }
func (f *FixedPoint) Regularised(lambda, theta0 float64) ([]float64, error) { return nil, errPending }
func (f *FixedPoint) Notes() []string                                       { return nil }
