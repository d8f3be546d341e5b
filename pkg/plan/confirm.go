package plan

import (
	"context"
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

// Confirm plans some of a sweep's configurations on n seeds that it has never used. The runs go to
// a companion sweep, NAME/confirm, so that the sweep's own ranking never mixes sets of seeds.
// The seeds are the same at each call: asking again is free, and a greater n computes only the rest.
func Confirm(ctx context.Context, db *store.DB, sweepID int64, configIDs []int64, n int, version string) (*Submission, error) {
	if n < 1 || len(configIDs) == 0 || int64(n) > sweep.MaxRuns/int64(len(configIDs)) {
		return nil, usererr.Errorf("", 0, "cannot confirm %s on %s: that must come to between 1 and %s",
			count(int64(len(configIDs)), "configuration"), count(int64(n), "seed"), count(sweep.MaxRuns, "run"))
	}
	parent, err := db.SweepByID(sweepID)
	if err != nil {
		return nil, err
	}
	p := &Prepared{definition: parent.Definition}
	p.definition.Name, p.definition.Parent, p.definition.Seeds = parent.Name+"/confirm", parent.ID, freshSeeds(parent.Seeds, int64(n))
	places, err := p.copyConfigs(db, sweepID, configIDs)
	if err != nil {
		return nil, err
	}
	submission, gaps, err := p.submit(ctx, db, version)
	if err != nil {
		return nil, err
	}
	submission.Notes = nil // they were given when the sweep itself was submitted
	for _, at := range places {
		submission.ConfigIDs = append(submission.ConfigIDs, gaps[at.study].ids[at.config])
	}
	return submission, nil
}

// freshSeeds returns the first n unused seeds from 2³¹ on, far from where added seeds will go.
func freshSeeds(used sweep.Seeds, n int64) (fresh sweep.Seeds) {
	for _, free := range (sweep.Seeds{{From: 1 << 31, To: math.MaxUint32}}).Minus(used) {
		if free.Len() >= n {
			return append(fresh, sweep.SeedRange{From: free.From, To: free.From + uint32(n-1)})
		}
		fresh, n = append(fresh, free), n-free.Len()
	}
	return fresh
}

// copyConfigs asks for stored configurations of a sweep, and returns where each went.
func (p *Prepared) copyConfigs(db *store.DB, sweepID int64, configIDs []int64) ([]place, error) {
	configs, err := db.Configs(configIDs)
	if err != nil {
		return nil, err
	}
	studies, err := db.Studies(sweepID)
	if err != nil {
		return nil, err
	}
	problems, err := db.Problems(sweepID) // in the same order, and at least as many
	if err != nil {
		return nil, err
	}
	catalog := NewCatalog(db)
	studyAt, placed := map[int64]int{}, map[int64]place{}
	places := make([]place, len(configs))
	for i, c := range configs {
		if _, ok := studyAt[c.StudyID]; !ok {
			from := slices.IndexFunc(studies, func(s store.Study) bool { return s.ID == c.StudyID })
			if from < 0 || from >= len(problems) {
				return nil, fmt.Errorf("configuration %d is not one of the sweep's", configIDs[i])
			}
			s := &study{problem: problems[from]}
			s.problem.Name = studies[from].GivenName
			if s.analysis, err = catalog.analysis(s.problem.ID); err != nil {
				return nil, err
			}
			studyAt[c.StudyID], p.studies = len(p.studies), append(p.studies, s)
		}
		if _, ok := placed[configIDs[i]]; !ok {
			s := p.studies[studyAt[c.StudyID]]
			placed[configIDs[i]] = place{int32(studyAt[c.StudyID]), int32(len(s.configs))}
			s.configs, s.predictions = append(s.configs, c.Config), append(s.predictions, c.Prediction)
		}
		places[i] = placed[configIDs[i]]
	}
	return places, nil
}
