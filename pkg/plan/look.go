package plan

import (
	"cmp"
	"context"
	"slices"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
)

// A track is a trajectory of one study.
type track struct {
	study      *study
	trajectory td.Config
}

// A contest is the candidates that one look compares, best first.
type contest []candidate

type candidate struct {
	ids     []int64
	mean    float64
	verdict stats.Verdict
}

// contenders returns those that may still be the best.
func (c contest) contenders() []candidate {
	return slices.DeleteFunc(slices.Clone(c), func(c candidate) bool { return !c.verdict.Contends() })
}

// judge compares configurations on the first seeds of a stage, as `best` would group them.
func (r *race) judge(ctx context.Context, ids []int64, stage int) ([]contest, error) {
	standings, metric, err := rank.Standings(ctx, r.db, r.sweepID, r.metric, r.options.By, r.options.Over, ids, r.seedsAt(stage))
	if err != nil {
		return nil, err
	}
	r.metric = cmp.Or(r.metric, metric)
	contests := make([]contest, len(standings))
	for i, rivals := range standings {
		scores := make([][]float64, len(rivals))
		var doubtful []int
		for j := range rivals {
			if scores[j] = rivals[j].Scores; rivals[j].Doubtful {
				doubtful = append(doubtful, j)
			}
		}
		for j, verdict := range stats.RaceRule(r.options.Tolerance).Judge(scores, doubtful...) {
			contests[i] = append(contests[i], candidate{rivals[j].ConfigIDs, stats.Summarize(scores[j]).Mean, verdict})
		}
		slices.SortStableFunc(contests[i], func(a, b candidate) int { return cmp.Compare(a.mean, b.mean) })
	}
	return contests, nil
}

// look ends the present stage: it drops what has lost, and refines if the stage says so.
func (r *race) look(ctx context.Context) error {
	contests, err := r.judge(ctx, r.survivors(), r.at)
	if err != nil {
		return err
	}
	f := &field{survey: r.survey, places: r.places(), leading: map[track]int64{}, contending: map[curve]int64{}}
	r.favoured = map[track]bool{}
	decided := true
	for _, c := range contests {
		contenders := c.contenders()
		decided = decided && len(contenders) <= 1
		for i, contender := range contenders {
			for _, id := range contender.ids {
				if track := f.enter(id, i == 0); i <= len(contenders)/4 {
					r.favoured[track] = true
				}
			}
		}
	}
	r.drop(contests, f)
	switch {
	case r.stages[r.at].refine:
		r.at, r.favoured = r.at+1, nil
		return r.refine(ctx, contests, f)
	case decided && !r.refinesLater():
		r.at = len(r.stages) - 1
	default:
		r.at++
	}
	return nil
}

// drop stops each configuration that has lost in all its contests, unless its runs come with another's.
func (r *race) drop(contests []contest, f *field) {
	stays := map[int64]bool{}
	for _, c := range contests {
		for _, candidate := range c {
			goesOn := candidate.verdict.Contends() || candidate.verdict != stats.Diverged && f.carries(candidate.ids)
			for _, id := range candidate.ids {
				if stays[id] = stays[id] || goesOn; stays[id] {
					delete(r.dropped, id)
				} else if r.dropped[id] != string(stats.Tolerated) { // the weaker claim holds
					r.dropped[id] = string(candidate.verdict)
				}
			}
		}
	}
}

func (r *race) isFavoured(v *inventory, config int) bool {
	var c sweep.Config
	v.configs.Read(config, &c)
	return r.survives(v, config) && r.favoured[track{v.study, c.Trajectory()}]
}

// field knows how far the contenders' trajectories run.
type field struct {
	*survey
	places     map[int64]place
	leading    map[track]int64 // the largest t of a contest's leader
	contending map[curve]int64 // the largest t of a contender
}

// A curve is the configurations on a track that differ only in t.
type curve struct {
	track
	label string
	rules sweep.Rules
}

func (f *field) locate(id int64) (curve, *sweep.Config) {
	at, c := f.places[id], new(sweep.Config)
	v := f.inventories[at.study]
	v.configs.Read(int(at.config), c)
	return curve{track{v.study, c.Trajectory()}, c.Label, c.Rules}, c
}

func (f *field) enter(id int64, leads bool) track {
	on, c := f.locate(id)
	if f.contending[on] = max(f.contending[on], c.Steps); leads {
		f.leading[on.track] = max(f.leading[on.track], c.Steps)
	}
	return on.track
}

// carries reports whether the configurations need no update that is not made anyway, and are worth their
// rows: they complete a contender's learning curve, or show a leader at its other values of k.
func (f *field) carries(ids []int64) bool {
	return !slices.ContainsFunc(ids, func(id int64) bool {
		on, c := f.locate(id)
		return c.Steps > max(f.leading[on.track], f.contending[on])
	})
}
