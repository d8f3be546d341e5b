package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

// A stage is one round of a race: its survivors get the first so many seeds, and are then compared.
type stage struct {
	seeds  int64
	refine bool // new points then join, and the next stage is a first look again
}

// refineAt is how many seeds choose where to refine. More would cost as much as they would save.
const refineAt = 4 * sweep.FirstLook

// stagesOf doubles the seeds from look to look. Only the last stage depends on their number once that
// is refineAt or more, and no look follows it, so more seeds continue the same race.
func stagesOf(seeds int64, refinements int) (stages []stage) {
	for pass := 0; pass <= refinements; pass++ {
		last := stage{seeds: seeds}
		if pass < refinements {
			last = stage{min(seeds, refineAt), true}
		}
		for n := int64(sweep.FirstLook); n < last.seeds; n *= 2 {
			stages = append(stages, stage{seeds: n})
		}
		stages = append(stages, last)
	}
	return stages
}

// race is the strategy that gives seeds in rounds, and no more to what has lost.
type race struct {
	*survey
	options *sweep.Race
	stages  []stage

	at       int              // the stage to be run
	metric   string           // fixed at the first look
	dropped  map[int64]string // why, by configuration id
	absent   int64            // entrants that have been dropped, and are no longer in the survey
	favoured map[track]bool   // the trajectories likeliest to survive the next look
}

func (s *survey) strategy() strategy {
	if s.spec.Race == nil {
		return grid{s}
	}
	return newRace(s)
}

func newRace(s *survey) *race {
	options := s.spec.Race
	return &race{survey: s, options: options, metric: options.Metric, dropped: map[int64]string{},
		stages: stagesOf(s.definition.Seeds.Len(), options.Refine)}
}

// checkRace finds the faults in a race's choices, which depend on the problems.
func (p *Prepared) checkRace() error {
	options := p.spec.Race
	if options == nil {
		return nil
	}
	m, _ := metric.Find(options.Metric)
	parameters := map[string]json.RawMessage{}
	for _, s := range p.studies {
		if m.OfValues && s.problem.Logged {
			return options.At.Errorf("race: %s needs the true values, and the logged data of %s has none; use mspbe", m.Name, s.problem.Name)
		}
		if err := json.Unmarshal([]byte(s.problem.Parameters), &parameters); err != nil {
			return err
		}
	}
	err := rank.CheckChoice(options.Metric, options.By, options.Over, slices.Sorted(maps.Keys(parameters))...)
	if fault, ok := errors.AsType[*usererr.Error](err); ok {
		return options.At.Errorf("race: %s", fault.Message)
	}
	return err
}

func (r *race) survives(v *inventory, config int) bool { return r.dropped[v.ids[config]] == "" }

func (r *race) seedsAt(stage int) sweep.Seeds { return r.definition.Seeds.First(r.stages[stage].seeds) }

func (r *race) isLast() bool { return r.at == len(r.stages)-1 }

func (r *race) refinesLater() bool {
	return slices.ContainsFunc(r.stages[r.at:], func(s stage) bool { return s.refine })
}

func (r *race) most() request {
	return request{seeds: r.definition.Seeds, includes: r.survives, exact: true}
}

func (r *race) catchUp(ctx context.Context) error {
	for !r.isLast() && !r.lacks(request{seeds: r.seedsAt(r.at), includes: r.survives}) {
		if err := r.look(ctx); err != nil {
			return err
		}
	}
	return nil
}

// A round that takes one core this long also gives the favoured survivors their next seeds. A fleet
// works on those while the round's last jobs end and the look is taken, and few of them are wasted.
var aheadSeconds = 2.0

func (r *race) round(ctx context.Context) (*store.Plan, store.Round, error) {
	var most store.Work
	if !r.isLast() {
		drafts, err := r.cut(ctx, r.most())
		if err != nil {
			return nil, store.Round{}, err
		}
		most = workOf(drafts)
	}
	plan, err := r.plan(ctx, request{seeds: r.seedsAt(r.at), includes: r.survives, exact: true})
	if err != nil {
		return nil, store.Round{}, err
	}
	plan.FollowUp = !r.isLast()
	round := store.Round{Marks: r.marks(r.dropped)}
	planned := []store.Work{plan.Work()}
	if plan.FollowUp && !r.stages[r.at].refine && len(r.favoured) > 0 && planned[0].Seconds >= aheadSeconds {
		if round.Ahead, err = r.plan(ctx, request{seeds: r.seedsAt(r.at + 1).Minus(r.seedsAt(r.at)), includes: r.isFavoured}); err != nil {
			return nil, store.Round{}, err
		}
		planned = append(planned, round.Ahead.Work())
	}
	round.Race, round.RaceConfigs = r.standing(plan.Fingerprint)
	for _, w := range planned {
		most.Runs, most.Seconds = max(0, most.Runs-w.Runs), max(0, most.Seconds-w.Seconds)
	}
	round.Race.Later = store.Work{Runs: most.Runs, Seconds: most.Seconds}
	return plan, round, nil
}

// standing records the race, with the configurations that its later rounds need: refinement needs the dropped too.
func (r *race) standing(fingerprint string) (standing *store.Race, needed []int64) {
	standing = &store.Race{
		Fingerprint: fingerprint, Metric: r.metric, By: r.options.By, Over: r.options.Over, Refine: r.options.Refine,
		Exploratory: r.scope == exploration, Round: r.at + 1, Rounds: len(r.stages), Seeds: r.stages[r.at].seeds,
	}
	all, survivors := r.entrants(), r.survivors()
	standing.Entrants, standing.Survivors = r.absent+int64(len(all)), int64(len(survivors))
	switch {
	case r.isLast():
		return standing, nil
	case r.refinesLater():
		return standing, all
	}
	return standing, survivors
}

func (r *race) entrants() (ids []int64) {
	for _, v := range r.inventories {
		ids = append(ids, v.ids...)
	}
	return ids
}

func (r *race) survivors() []int64 {
	return slices.DeleteFunc(r.entrants(), func(id int64) bool { return r.dropped[id] != "" })
}

// NextRound plans the next round of a sweep's race, if that is due. It needs nothing but the database.
//
// It always takes one stage, even where the next is stored or planned already and its plan is empty.
// Otherwise what it plans would depend on how far the jobs ahead had got.
func NextRound(ctx context.Context, db *store.DB, sweepID int64, solve Solver) error {
	for {
		if err := tryNextRound(ctx, db, sweepID, solve); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

func tryNextRound(ctx context.Context, db *store.DB, sweepID int64, solve Solver) error {
	standing, err := db.Race(sweepID) // first, so that AddRound notices if the round due is a later one
	if err != nil || standing == nil {
		return err
	}
	current, err := db.SweepByID(sweepID)
	if err != nil || !current.RoundDue {
		return err
	}
	plan, round, err := planRound(ctx, db, current, standing, solve)
	if err == nil {
		return db.AddRound(current, standing, plan, round)
	}
	// What was read may have been of two submissions.
	if now, _ := db.SweepByID(sweepID); now.ID == sweepID && !now.Submitted.Equal(current.Submitted) {
		return store.ErrConflict
	}
	return err
}

func planRound(ctx context.Context, db *store.DB, current store.Sweep, standing *store.Race, solve Solver) (*store.Plan, store.Round, error) {
	r, err := restoreRace(ctx, db, current, standing, solve)
	if err == nil {
		err = r.look(ctx)
	}
	if err == nil {
		err = r.leaveToPlans()
	}
	if err != nil {
		return nil, store.Round{}, err
	}
	plan, round, err := r.round(ctx)
	if err == nil {
		plan.Fingerprint, round.Race.Fingerprint = standing.Fingerprint, standing.Fingerprint
		cmp.Or(round.Ahead, plan).Fingerprint = standing.Fingerprint
	}
	return plan, round, err
}

// restoreRace takes a race up where it stands.
func restoreRace(ctx context.Context, db *store.DB, current store.Sweep, standing *store.Race, solve Solver) (*race, error) {
	spec, err := storedSpec(current)
	if err != nil {
		return nil, err
	}
	if spec.Race == nil || standing.Round >= len(stagesOf(spec.Seeds.Len(), spec.Race.Refine)) {
		return nil, errors.New("the stored race is not that of the stored spec: run the spec again")
	}
	ids, err := db.RaceConfigs(current.ID)
	if err != nil {
		return nil, err
	}
	p, scope := newPrepared(spec), addition
	stored, places, err := p.adopt(db, current.ID, ids, solve)
	if err != nil {
		return nil, err
	}
	if standing.Exploratory {
		scope = exploration
	}
	only := make([][]int64, len(stored))
	for i, at := range places {
		only[at.study] = append(only[at.study], ids[i])
	}
	s, err := p.survey(ctx, db, current.ID, stored, scope, only)
	if err != nil {
		return nil, err
	}
	r := newRace(s)
	r.at, r.metric, r.absent = standing.Round-1, standing.Metric, standing.Entrants-int64(len(ids))
	for _, v := range s.inventories {
		maps.Copy(r.dropped, v.dropped)
	}
	return r, nil
}
