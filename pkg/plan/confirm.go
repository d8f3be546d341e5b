package plan

import (
	"context"
	"math"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// Confirm plans some of a sweep's configurations on n seeds that it has never used. The runs go to
// a companion sweep, NAME/confirm, so that the sweep's own ranking never mixes sets of seeds.
// The seeds are the same at each call: asking again is free, and a greater n computes only the rest.
func Confirm(ctx context.Context, db *store.DB, sweepID int64, configIDs []int64, n int, version string) (*Submission, error) {
	if n < 1 || len(configIDs) == 0 || int64(n) > sweep.MaxRuns/int64(len(configIDs)) {
		return nil, usererr.Errorf("", 0, "cannot confirm %s on %s: that must come to between 1 and %s",
			table.Count(int64(len(configIDs)), "configuration"), table.Count(int64(n), "seed"), table.Count(sweep.MaxRuns, "run"))
	}
	parent, err := db.SweepByID(sweepID)
	if err != nil {
		return nil, err
	}
	p := &Prepared{definition: parent.Definition, spec: new(sweep.Spec)}
	p.definition.Name, p.definition.Parent, p.definition.Seeds = parent.Name+"/confirm", parent.ID, freshSeeds(parent.Seeds, int64(n))
	var distinct []int64
	at := map[int64]int{}
	for _, id := range configIDs {
		if _, seen := at[id]; !seen {
			at[id], distinct = len(distinct), append(distinct, id)
		}
	}
	_, places, err := p.adopt(db, sweepID, distinct, StoredSolver(db))
	if err != nil {
		return nil, err
	}
	for _, s := range p.studies {
		if err := s.foresee(ctx, s.configs, 0, int64(n)); err != nil {
			return nil, err
		}
	}
	submission, s, err := p.submit(ctx, db, version)
	if err != nil {
		return nil, err
	}
	submission.Notes = nil // they were given when the sweep itself was submitted
	for _, id := range configIDs {
		copied := places[at[id]]
		submission.ConfigIDs = append(submission.ConfigIDs, s.inventories[copied.study].ids[copied.config])
	}
	return submission, nil
}

// freshSeeds returns the first n unused seeds from 2³¹ on, far from where added seeds will go.
func freshSeeds(used sweep.Seeds, n int64) sweep.Seeds {
	return sweep.Seeds{{From: 1 << 31, To: math.MaxUint32}}.Minus(used).First(n)
}
