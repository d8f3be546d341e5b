// Package plan turns a spec into stored configurations and the jobs that are missing from them.
//
// [Prepare] does all that can fail on bad input, with no database. [Prepared.Preview] and
// [Prepared.Submit] then survey what is stored, and have a strategy say what to request: the whole
// grid, or a race's round. [NextRound] asks the strategy again, from the database alone.
package plan

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
)

// Prepared is a spec with its problems solved and its grids expanded.
type Prepared struct {
	Notes []string // what its author should know before reading the results

	spec       *sweep.Spec
	definition store.Definition
	studies    []*study
}

func newPrepared(spec *sweep.Spec) *Prepared {
	return &Prepared{
		Notes: slices.Clone(spec.Notes), spec: spec,
		definition: store.Definition{Name: spec.Name, Spec: spec.Text, Overrides: spec.Overrides,
			Priority: spec.Priority, Delta: spec.Delta, Seeds: spec.Seeds},
	}
}

// Prepare loads and solves a spec's problems, and expands its grids.
// A fault in the spec or its files is an *usererr.Error.
func Prepare(ctx context.Context, spec *sweep.Spec) (*Prepared, error) {
	problems, err := problem.LoadAll(spec.Problems)
	if err != nil {
		return nil, err
	}
	if err := spec.CheckSize(len(problems)); err != nil {
		return nil, err
	}
	p := newPrepared(spec)
	return p, p.expand(ctx, len(problems), func(i int) (*study, error) {
		loaded, entry := problems[i], spec.Problems[problems[i].Entry]
		a, err := mrp.Analyse(loaded.Process)
		if err != nil {
			return nil, entry.Errorf("%s: %v", loaded.Name, err)
		}
		s := newStudy(a, store.Problem{
			Name: loaded.Name, Family: loaded.Family, Parameters: loaded.Parameters,
			ID: loaded.ID, ChainID: loaded.ChainID, Notes: slices.Clone(loaded.Notes),
			States: a.Process.States, Dim: a.Process.Features.Dim, Logged: a.Process.Logged,
			Rank: a.Rank, Condition: a.Condition, MuB: a.MuB, PhiMax: a.PhiMax, RMax: a.RMax,
		})
		s.entry = entry
		return s, nil
	})
}

// expand makes n studies, and resolves the spec's grids for each.
func (p *Prepared) expand(ctx context.Context, n int, load func(i int) (*study, error)) error {
	p.studies = make([]*study, n)
	betas := p.spec.Betas()
	err := inParallel(ctx, n, func(i int) (err error) {
		if p.studies[i], err = load(i); err != nil {
			return err
		}
		return p.studies[i].expand(ctx, p.spec, betas)
	})
	if err != nil {
		return err
	}
	var notes problemNotes
	for _, s := range p.studies {
		for _, note := range slices.Concat(s.problem.Notes, s.gridNotes(p.spec)) {
			notes.add(&s.problem, note)
		}
	}
	p.Notes = append(p.Notes, notes.lines()...)
	return p.checkRace()
}

// Analyses returns the solved problems by their ids, so that a coordinator need not solve them again.
func (p *Prepared) Analyses() map[string]*mrp.Analysis {
	analyses := map[string]*mrp.Analysis{}
	for _, s := range p.studies {
		analyses[s.problem.ID] = s.analysis
	}
	return analyses
}

func (p *Prepared) problems() []store.Problem {
	problems := make([]store.Problem, len(p.studies))
	for i, s := range p.studies {
		problems[i] = s.problem
	}
	return problems
}

// problemNotes says once what holds for many problems of one entry.
type problemNotes struct {
	order    [][2]string // family and note
	problems map[[2]string][]string
}

func (n *problemNotes) add(p *store.Problem, note string) {
	key := [2]string{cmp.Or(p.Family, p.Name), note}
	if n.problems == nil {
		n.problems = map[[2]string][]string{}
	}
	if n.problems[key] == nil {
		n.order = append(n.order, key)
	}
	n.problems[key] = append(n.problems[key], p.Name)
}

func (n *problemNotes) lines() (lines []string) {
	const most = 20
	for _, key := range n.order[:min(len(n.order), most)] {
		names := n.problems[key]
		who := names[0]
		if len(names) > 1 {
			who += " and " + table.Count(int64(len(names)-1), "other")
		}
		lines = append(lines, who+": "+key[1])
	}
	if len(n.order) > most {
		lines = append(lines, fmt.Sprintf("%s on other problems", table.Count(int64(len(n.order)-most), "more note")))
	}
	return lines
}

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
	if group.Wait() == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return errs[slices.IndexFunc(errs, func(err error) bool { return err != nil })]
}
