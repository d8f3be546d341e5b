package rank

import (
	"context"
	"slices"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

// A Candidate is what a race keeps or drops as one: a configuration or, under `over`, those that a mean is of.
type Candidate struct {
	ConfigIDs []int64
	Scores    []float64 // by ascending seed; +Inf where a run diverged
	Doubtful  bool      // it is near or past its limit of stability
}

// CheckChoice finds the faults in a race's choices that show without its results. The parameters are its problems' swept ones.
func CheckChoice(metric string, by, over []string, parameters ...string) error {
	s := &Source{Axes: slices.Clone(Axes)}
	for _, name := range parameters {
		s.Axes = append(s.Axes, &Axis{Name: name, Parameter: true})
	}
	if err := s.parse(Request{Metric: metric, By: by, Over: over}); err != nil || metric == "" || s.Metric.IsSampled() {
		return err
	}
	return usererr.Errorf("", 0, "%s has no sampling noise, so there is nothing to race", s.Metric.Name)
}

// Standings gives the contests among some configurations of a sweep, which all have those seeds: one for each ranking and
// value of `by`. A mean that lacks some t or problem has a contest to itself, and lstd is in that of each θ_0.
// The result depends only on the arguments and those runs.
func Standings(ctx context.Context, db *store.DB, sweepID int64, metric string, by, over []string, configIDs []int64, seeds sweep.Seeds) (contests [][]Candidate, metricUsed string, err error) {
	s := &Source{DB: db, superseded: true, configs: configIDs}
	if s.Sweep, err = db.SweepByID(sweepID); err != nil || len(configIDs) == 0 {
		return nil, "", err
	}
	if err := s.readAxes(ctx); err != nil {
		return nil, "", err
	}
	if err := s.choose(ctx, Request{Metric: metric, By: by, Over: over}); err != nil {
		return nil, "", err
	}
	points, err := s.readAll(ctx, s.Selection())
	if err != nil {
		return nil, "", err
	}
	for _, p := range points {
		p.InSpec, p.Superseded = true, false // a later submission changes these
	}
	for _, rivals := range s.contests(points) {
		contest := make([]Candidate, len(rivals))
		err := s.eachScores(ctx, rivals, seeds, func(i int, scores []float64) {
			contest[i] = Candidate{rivals[i].ConfigIDs(), scores, rivals[i].Stability() != Stable}
		})
		if err != nil {
			return nil, "", err
		}
		contests = append(contests, contest)
	}
	return contests, s.Metric.Name, nil
}

func (s *Source) contests(points []*Point) [][]*Point {
	var partial []*Point
	if len(s.Over) > 0 {
		var whole []*Point
		for _, part := range s.overParts(points) {
			some, rest := s.merge(part)
			whole, partial = append(whole, some...), append(partial, rest...)
		}
		points = distinct(whole)
	}
	return append(s.tunedApart(points), slices.Collect(slices.Chunk(distinct(partial), 1))...)
}

// tunedApart parts points by ranking and by value of By.
func (s *Source) tunedApart(points []*Point) (parts [][]*Point) {
	for _, group := range s.rankingPartition().split(points) {
		parts = append(parts, Split(group, s.By...)...)
	}
	return parts
}
