package plan

import (
	"context"
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// study is what is asked of one problem.
type study struct {
	problem   store.Problem
	entry     input.Node // of the spec, for messages
	analysis  *mrp.Analysis
	predictor *theory.Predictor

	configs *sweep.List
	grids   []sweep.GridSummary
	leftOut sweep.LeftOut
}

func newStudy(a *mrp.Analysis, p store.Problem) *study {
	return &study{problem: p, analysis: a, predictor: theory.NewPredictor(a), configs: new(sweep.List)}
}

// expand resolves a spec's grids for the problem, and finds the fixed points that they need.
func (s *study) expand(ctx context.Context, spec *sweep.Spec, betas []float64) error {
	if spec.Exact {
		if err := theory.CheckExact(s.analysis); err != nil {
			return s.entry.Errorf("%s: %v", s.problem.Name, err)
		}
	}
	if err := s.solve(ctx, spec, betas); err != nil {
		return err
	}
	expansion, err := spec.Expand(facts{s.analysis, s.predictor})
	if err != nil {
		return err
	}
	s.configs, s.grids, s.leftOut = expansion.Configs, expansion.Summary(), expansion.LeftOut
	if err := s.foresee(ctx, s.configs, 0, spec.Seeds.Len()); err != nil {
		return s.entry.Errorf("%s: %v", s.problem.Name, err)
	}
	return nil
}

// solve finds the fixed point at each β, and records what is known of it.
func (s *study) solve(ctx context.Context, spec *sweep.Spec, betas []float64) error {
	points := make([]*mrp.FixedPoint, len(betas))
	err := inParallel(ctx, len(betas), func(i int) (err error) {
		if points[i], err = s.analysis.At(betas[i]); err != nil {
			return spec.BetaErrorf(betas[i], "%s: %v", s.problem.Name, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, f := range points {
		discount := store.Discount{Beta: f.Beta, Mu: f.Mu, GammaMax: theory.GammaMax(s.analysis, f.Beta, 0), ValueFloor: f.ValueFloor}
		if f.Values == nil {
			discount.ValueFloor = math.NaN()
		}
		s.problem.Betas = append(s.problem.Betas, discount)
		for _, note := range f.Notes() {
			if !slices.Contains(s.problem.Notes, note) {
				s.problem.Notes = append(s.problem.Notes, note)
			}
		}
	}
	return nil
}

func (s *study) gridNotes(spec *sweep.Spec) (notes []string) {
	if text := s.leftOut.String(); text != "" {
		notes = append(notes, text)
	}
	if !spec.Exact {
		return notes
	}
	var without int64
	for _, c := range s.configs.All() {
		if !theory.HasExact(s.analysis, c.Config) {
			without++
		}
	}
	if without > 0 {
		notes = append(notes, fmt.Sprintf("no mse_exact for %s: it needs on-policy td with no trace, iid sampling, a constant step and no radius", table.Count(without, "configuration")))
	}
	return notes
}

// configsAtOnce bounds how many configurations are spelled out in memory.
const configsAtOnce = 1 << 17

// foresee solves, on every core, for all that the configurations from number first on will be predicted
// by and scored against. What fails does so here, and storing them is then quick.
func (s *study) foresee(ctx context.Context, configs *sweep.List, first int, seeds int64) error {
	const share = 1 << 12
	s.predictor.Seeds = seeds
	plain := make([]td.Config, 0, min(configs.Len()-first, configsAtOnce))
	c := new(sweep.Config)
	for i := first; i < configs.Len(); plain = plain[:0] {
		for ; i < configs.Len() && len(plain) < cap(plain); i++ {
			configs.Read(i, c)
			plain = append(plain, c.Config)
		}
		if err := s.predictor.Prepare(ctx, plain); err != nil {
			return err
		}
		err := inParallel(ctx, (len(plain)+share-1)/share, func(part int) error {
			_, err := td.NewBatch(s.analysis, plain[part*share:min(len(plain), (part+1)*share)])
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

const autoRule = "auto"

// describer gives the configurations of a list with their theory columns.
func (s *study) describer(configs *sweep.List, delta float64) store.Describer {
	return func(i int, c *sweep.Config, p *theory.Prediction) (err error) {
		configs.Read(i, c)
		*p, err = s.predictor.Predict(c.Config, c.Rules.Skip == autoRule, delta)
		return err
	}
}

// facts answers a spec's expressions from a solved problem.
type facts struct {
	*mrp.Analysis
	*theory.Predictor
}

func (f facts) Dim() int        { return f.Process.Features.Dim }
func (f facts) PhiMax() float64 { return f.Analysis.PhiMax }
func (f facts) MuB() float64    { return f.Analysis.MuB }
func (f facts) OffPolicy() bool { return f.Process.OffPolicy() }
func (f facts) HasStart() bool  { return f.Process.Start != nil || f.Process.Logged }

func (f facts) GammaMax(beta, lambda float64) float64 {
	return theory.GammaMax(f.Analysis, beta, lambda)
}

func (f facts) Mu(beta float64) (float64, error) {
	point, err := f.At(beta)
	if err != nil {
		return 0, err
	}
	return point.Mu, nil
}
