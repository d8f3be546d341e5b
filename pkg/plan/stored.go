package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

// A Solver gives the analysis of a stored problem.
type Solver func(problemID string) (*mrp.Analysis, error)

// StoredSolver solves problems from their stored processes, afresh at each call.
func StoredSolver(db *store.DB) Solver {
	return func(problemID string) (*mrp.Analysis, error) {
		process, err := db.Process(problemID)
		if err != nil {
			return nil, err
		}
		return mrp.Analyse(process)
	}
}

// storedSpec reads a sweep's latest spec again. The files that it names are not needed.
func storedSpec(s store.Sweep) (*sweep.Spec, error) {
	spec, err := sweep.Parse("the stored spec", []byte(s.Spec), s.Overrides)
	if err != nil {
		return nil, err
	}
	spec.Name, spec.Path = s.Name, ""
	return spec, nil
}

// storedProblems returns a sweep's problems as a spec would name them, with their studies, by the studies' ids.
func storedProblems(db *store.DB, sweepID int64) (map[int64]store.Problem, map[int64]store.Study, error) {
	all, err := db.Problems(sweepID)
	if err != nil {
		return nil, nil, err
	}
	stored, err := db.Studies(sweepID) // at least as many
	problems, studies := map[int64]store.Problem{}, map[int64]store.Study{}
	for _, s := range stored {
		studies[s.ID] = s
	}
	for _, p := range all {
		p.Name, p.Betas = studies[p.StudyID].GivenName, nil
		problems[p.StudyID] = p
	}
	return problems, studies, err
}

// Restore prepares a sweep's latest spec again, on its problems as they are stored.
func Restore(ctx context.Context, db *store.DB, s store.Sweep) (*Prepared, error) {
	if s.Parent != 0 {
		return nil, usererr.Errorf("", 0, "%s has no spec of its own: `tdsweep best --confirm N` makes it", s.Name)
	}
	spec, err := storedSpec(s)
	if err != nil {
		return nil, err
	}
	problems, _, err := storedProblems(db, s.ID)
	if err != nil {
		return nil, err
	}
	var asked []store.Problem
	for _, p := range problems {
		if p.Place > 0 || s.State == "planning" {
			asked = append(asked, p)
		}
	}
	if len(asked) == 0 {
		return nil, usererr.Errorf("", 0, "the problems of %s's latest spec are no longer stored: `tdsweep run SPEC` reads them again", s.Name)
	}
	slices.SortFunc(asked, func(a, b store.Problem) int { return cmp.Or(a.Place-b.Place, cmp.Compare(a.StudyID, b.StudyID)) })
	p, solve := newPrepared(spec), StoredSolver(db)
	return p, p.expand(ctx, len(asked), func(i int) (*study, error) {
		a, err := solve(asked[i].ID)
		if err != nil {
			return nil, err
		}
		return newStudy(a, asked[i]), nil
	})
}

// adopt asks for stored configurations of a sweep. It returns their studies, and where each configuration went.
func (p *Prepared) adopt(db *store.DB, sweepID int64, configIDs []int64, solve Solver) (stored []store.Study, places []place, err error) {
	problems, studies, err := storedProblems(db, sweepID)
	if err != nil {
		return nil, nil, err
	}
	studyAt := map[int64]int{}
	for ids := range slices.Chunk(configIDs, configsAtOnce) {
		configs, err := db.Configs(ids)
		if err != nil {
			return nil, nil, err
		}
		for i, c := range configs {
			at, known := studyAt[c.StudyID]
			if !known {
				problem, ok := problems[c.StudyID]
				if !ok {
					return nil, nil, fmt.Errorf("configuration %d is not one of the sweep's", ids[i])
				}
				a, err := solve(problem.ID)
				if err != nil {
					return nil, nil, err
				}
				at, studyAt[c.StudyID] = len(p.studies), len(p.studies)
				p.studies, stored = append(p.studies, newStudy(a, problem)), append(stored, studies[c.StudyID])
			}
			list := p.studies[at].configs
			places = append(places, place{int32(at), int32(list.Len())})
			list.Append(&configs[i].Config)
		}
	}
	return stored, places, nil
}

// refreshTheory brings the theory columns of all the sweep's configurations to the spec's δ and to this
// program's formulas, those that the spec no longer lists included.
func (p *Prepared) refreshTheory(ctx context.Context, db *store.DB, sweepID int64) error {
	studies, err := db.Studies(sweepID)
	if err != nil {
		return err
	}
	prepared := map[string]*study{}
	for _, s := range p.studies {
		prepared[s.problem.ID] = s
	}
	for _, stored := range studies {
		if stored.Delta == p.definition.Delta {
			continue
		}
		s := prepared[stored.ProblemID]
		if s == nil {
			a, err := StoredSolver(db)(stored.ProblemID)
			if err != nil {
				return fmt.Errorf("the stored problem %s: %w", stored.Name, err)
			}
			s = newStudy(a, store.Problem{})
		}
		if err := s.refresh(ctx, db, stored.ID, p.definition); err != nil {
			return err
		}
	}
	return nil
}

// refresh also marks which values of `auto` are no longer what it comes to.
func (s *study) refresh(ctx context.Context, db *store.DB, studyID int64, d store.Definition) error {
	var ids []int64
	configs, marks, leastSkips := new(sweep.List), store.Marks{}, map[int64]int64{}
	err := db.EachConfigState(ctx, studyID, store.StateFilter{}, func(state *store.ConfigState) {
		c, superseded := &state.Config, false
		auto := c.Rules.Skip == autoRule || c.Rules.Radius == autoRule
		if c.Rules.Radius == autoRule {
			radius, err := s.predictor.AutoRadius(c.Config)
			superseded = err != nil || radius != c.Radius
		}
		if c.Rules.Skip == autoRule {
			if _, known := leastSkips[c.Steps]; !known {
				leastSkips[c.Steps], _ = s.analysis.AutoSkip(c.Steps, d.Delta) // 0 if there is none
			}
			least := leastSkips[c.Steps]
			if superseded = superseded || c.Skip != least; least == 0 || c.Skip < least {
				c.Rules.Skip = "" // too short for this δ, so it has the theory of any other skip
			}
		}
		if auto && superseded != state.Superseded {
			marks.Add(store.MarkSuperseded(superseded), state.ID)
		}
		ids = append(ids, state.ID)
		configs.Append(c)
	})
	if err == nil {
		err = s.foresee(ctx, configs, 0, d.Seeds.Len())
	}
	if err != nil {
		return err
	}
	return db.SetPredictions(ctx, studyID, d.Delta, ids, s.describer(configs, d.Delta), marks)
}
