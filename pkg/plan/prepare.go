// Package plan turns a spec into stored configurations and the jobs that are missing from them, and
// turns those jobs back into what a worker computes with.
//
// [Prepare] does all that can fail on bad input, with no database. [Prepared.Preview] and
// [Prepared.Submit] then compare what it asks for with what is stored. A [Catalog] serves the jobs.
package plan

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// Prepared is a spec with its problems solved and its grids expanded.
type Prepared struct {
	Notes []string // what its author should know before reading the results

	definition       store.Definition
	exact, keepTheta bool
	studies          []*study
}

// study is what is asked of one problem.
type study struct {
	problem     store.Problem
	analysis    *mrp.Analysis
	configs     []sweep.Config
	predictions []theory.Prediction
	axes        []string // described for people
	leftOut     sweep.LeftOut
}

// Prepare loads and solves a spec's problems, expands its grids and computes the theory columns.
// A fault in the spec or its files is an *usererr.Error.
func Prepare(ctx context.Context, spec *sweep.Spec) (*Prepared, error) {
	problems, err := problem.LoadAll(spec.Problems)
	if err != nil {
		return nil, err
	}
	p := &Prepared{
		Notes: slices.Clone(spec.Notes),
		definition: store.Definition{Name: spec.Name, Spec: spec.Text, Overrides: spec.Overrides,
			Priority: spec.Priority, Delta: spec.Delta, Seeds: spec.Seeds},
		exact: spec.Exact, keepTheta: spec.StoreTheta,
		studies: make([]*study, len(problems)),
	}
	err = inParallel(ctx, len(problems), func(i int) (err error) {
		p.studies[i], err = prepareStudy(ctx, spec, i, problems[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, s := range p.studies {
		for _, note := range slices.Concat(s.problem.Notes, s.gridNotes(spec)) {
			p.Notes = append(p.Notes, s.problem.Name+": "+note)
		}
	}
	return p, nil
}

func prepareStudy(ctx context.Context, spec *sweep.Spec, index int, loaded *problem.Problem) (*study, error) {
	fault := func(err error) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return spec.Problems[index].Errorf("%s: %v", loaded.Name, err)
	}
	a, err := mrp.Analyse(loaded.Process)
	if err == nil && spec.Exact {
		err = theory.CheckExact(a)
	}
	if err != nil {
		return nil, fault(err)
	}
	s := &study{analysis: a, problem: store.Problem{
		Name: loaded.Name, ID: loaded.ID, ChainID: loaded.ChainID, Notes: slices.Clone(loaded.Notes),
		States: a.Process.States, Dim: a.Process.Features.Dim, Logged: a.Process.Logged,
		Rank: a.Rank, Condition: a.Condition, MuB: a.MuB, PhiMax: a.PhiMax, RMax: a.RMax,
	}}
	if err := s.solve(ctx, spec); err != nil {
		return nil, err
	}
	expansion, err := spec.Expand(facts{a})
	if err != nil {
		return nil, err
	}
	s.configs, s.axes, s.leftOut = expansion.Configs, expansion.Describe(), expansion.LeftOut
	if s.predictions, err = predict(ctx, a, s.configs, spec.Delta); err != nil {
		return nil, fault(err)
	}
	return s, nil
}

// solve finds the fixed point at each β, and records what is known of it.
func (s *study) solve(ctx context.Context, spec *sweep.Spec) error {
	betas := spec.Betas()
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
	for i := range s.configs {
		if !theory.ExactApplies(s.configs[i].Config) {
			without++
		}
	}
	if without > 0 {
		notes = append(notes, fmt.Sprintf("no mse_exact for %s: it needs iid sampling, a constant step and no radius", count(without, "configuration")))
	}
	return notes
}

// predict returns the theory columns of the configurations.
func predict(ctx context.Context, a *mrp.Analysis, configs []sweep.Config, delta float64) ([]theory.Prediction, error) {
	plain := make([]td.Config, len(configs))
	for i := range configs {
		plain[i] = configs[i].Config
	}
	predictor := theory.NewPredictor(a)
	if err := predictor.Prepare(ctx, plain); err != nil {
		return nil, err
	}
	const share = 1 << 12
	predictions := make([]theory.Prediction, len(configs))
	return predictions, inParallel(ctx, (len(configs)+share-1)/share, func(part int) (err error) {
		for i := part * share; i < min(len(configs), (part+1)*share) && err == nil; i++ {
			predictions[i], err = predictor.Predict(configs[i].Config, configs[i].Rules.Skip == autoRule, delta)
		}
		return err
	})
}

const autoRule = "auto"

// inParallel calls do for 0 to n−1 on every core. Of several errors it returns that of the least i,
// so that a spec with two faults always gets the same message.
func inParallel(ctx context.Context, n int, do func(i int) error) error {
	errs := make([]error, n)
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && failed.Err() == nil; i++ {
		group.Go(func() error {
			errs[i] = do(i)
			return errs[i]
		})
	}
	if group.Wait() == nil {
		return ctx.Err()
	}
	return errs[slices.IndexFunc(errs, func(err error) bool { return err != nil })]
}

// facts answers a spec's expressions from a solved problem.
type facts struct{ *mrp.Analysis }

func (f facts) Dim() int        { return f.Process.Features.Dim }
func (f facts) PhiMax() float64 { return f.Analysis.PhiMax }
func (f facts) OffPolicy() bool { return false }
func (f facts) MuB() float64    { return f.Analysis.MuB }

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

func (f facts) AutoRadius(beta float64) (float64, error) {
	point, err := f.At(beta)
	if err != nil {
		return 0, err
	}
	return theory.AutoRadius(point)
}
