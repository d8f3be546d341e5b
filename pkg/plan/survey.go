package plan

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/theory"
)

// scope is how a submission bears on the record of what the latest spec asks for.
type scope int

const (
	wholeSpec   scope = iota // it replaces the record
	addition                 // of overrides, and as thorough as the spec: it adds to the record
	exploration              // of overrides, and less thorough: the record stays
)

// survey compares what is prepared with what is stored.
type survey struct {
	*Prepared
	db          *store.DB // nil if there is none yet
	sweepID     int64
	scope       scope
	inventories []*inventory
}

// inventory is what one study has and lacks. Its slices follow its configurations.
type inventory struct {
	*study
	configs *sweep.List // the study's, and then any that a strategy has added
	stored  store.Study // zero if the study is new

	ids        []int64 // 0 until stored
	lacking    []int32 // indexes into seedSets
	lacksExact []bool
	seedSets   []sweep.Seeds // few, since configurations were mostly submitted together
	setIndex   map[string]int32

	storedRuns int64            // of those asked for
	unlisted   []int64          // have mse_exact, and no row in summary
	marks      store.Marks      // that must change, for the study's stored configurations to stand as asked
	dropped    map[int64]string // as stored
}

// survey reads all that is stored of each study or, given their ids for each, only some configurations.
func (p *Prepared) survey(ctx context.Context, db *store.DB, sweepID int64, stored []store.Study, scope scope, only [][]int64) (*survey, error) {
	s := &survey{Prepared: p, db: db, sweepID: sweepID, scope: scope, inventories: make([]*inventory, len(p.studies))}
	var constants *store.Constants
	if slices.ContainsFunc(stored, func(s store.Study) bool { return s.Configs > fewConfigs }) && only == nil {
		var err error
		if constants, err = db.Constants(ctx, sweepID); err != nil {
			return nil, err
		}
	}
	return s, inParallel(ctx, len(p.studies), func(i int) (err error) {
		filter := store.StateFilter{Constants: constants}
		if only != nil {
			filter.Only = only[i]
		}
		s.inventories[i], err = s.takeInventory(ctx, p.studies[i], p.studies[i].configs, stored[i], filter)
		return err
	})
}

func (s *survey) takeInventory(ctx context.Context, of *study, configs *sweep.List, stored store.Study, filter store.StateFilter) (*inventory, error) {
	n, asked := configs.Len(), s.definition.Seeds
	v := &inventory{study: of, configs: configs, stored: stored, ids: make([]int64, n), lacking: make([]int32, n), lacksExact: make([]bool, n),
		setIndex: map[string]int32{}, marks: store.Marks{}, dropped: map[int64]string{}}
	v.intern(asked)
	if s.spec.Exact {
		for i, c := range configs.All() {
			v.lacksExact[i] = theory.HasExact(of.analysis, c.Config)
		}
	}
	if stored.Configs == 0 {
		return v, nil
	}
	index := sweep.Index{List: configs}
	return v, s.db.EachConfigState(ctx, stored.ID, filter, func(state *store.ConfigState) {
		i, anew := index.Find(&state.Config)
		v.mark(state, i >= 0, anew, s.scope)
		if i < 0 {
			return
		}
		lacking := asked.Minus(state.Seeds)
		v.storedRuns += asked.Len() - lacking.Len()
		if s.spec.StoreTheta {
			lacking = asked.Minus(state.ThetaSeeds)
		}
		v.ids[i], v.lacking[i], v.lacksExact[i] = state.ID, v.intern(lacking), v.lacksExact[i] && !state.Exact
		if state.Exact && !state.Listed {
			v.unlisted = append(v.unlisted, state.ID)
		}
		if state.Dropped != "" {
			v.dropped[state.ID] = state.Dropped
		}
	})
}

// mark notes how a stored configuration now stands. It is superseded if its rules resolve anew.
func (v *inventory) mark(state *store.ConfigState, asked, anew bool, scope scope) {
	if superseded := !asked && (anew || state.Superseded); superseded != state.Superseded {
		v.marks.Add(store.MarkSuperseded(superseded), state.ID)
	}
	if inSpec := asked && scope != exploration || state.InSpec && scope != wholeSpec; inSpec != state.InSpec {
		v.marks.Add(store.MarkInSpec(inSpec), state.ID)
	}
}

// marks gathers those of every study, and has the configurations that are asked for dropped as given.
func (s *survey) marks(dropped map[int64]string) store.Marks {
	all := store.Marks{}
	for _, v := range s.inventories {
		for mark, ids := range v.marks {
			all[mark] = append(all[mark], ids...)
		}
		for _, id := range v.ids {
			if reason := dropped[id]; reason != v.dropped[id] {
				all.Add(store.MarkDropped(reason), id)
			}
		}
	}
	return all
}

func (v *inventory) intern(seeds sweep.Seeds) int32 {
	if last := len(v.seedSets) - 1; last >= 0 && slices.Equal(seeds, v.seedSets[last]) {
		return int32(last)
	}
	key := seeds.String()
	index, ok := v.setIndex[key]
	if !ok {
		index = int32(len(v.seedSets))
		v.seedSets, v.setIndex[key] = append(v.seedSets, seeds), index
	}
	return index
}

// place locates a configuration in a survey.
type place struct{ study, config int32 }

// places locates the stored configurations by their ids.
func (s *survey) places() map[int64]place {
	places := map[int64]place{}
	for i, v := range s.inventories {
		for j, id := range v.ids {
			if id != 0 {
				places[id] = place{int32(i), int32(j)}
			}
		}
	}
	return places
}

// leaveToPlans counts as had whatever the sweep's current plans compute. Whether they have done so yet makes no difference.
func (s *survey) leaveToPlans() error {
	places := s.places()
	return s.db.EachBlock(s.sweepID, func(b store.Block, keepsTheta bool) {
		for _, id := range b.Configs {
			at, ok := places[id]
			if !ok {
				continue
			}
			switch v := s.inventories[at.study]; {
			case b.Exact:
				v.lacksExact[at.config] = false
			case keepsTheta || !s.spec.StoreTheta:
				v.lacking[at.config] = v.intern(v.seedSets[v.lacking[at.config]].Minus(b.Seeds))
			}
		}
	})
}

// fingerprint identifies what is asked for, however the spec spells it. Until all of that is stored, it is no plan's.
func (s *survey) fingerprint() string {
	hash := sha256.New()
	asked := fmt.Appendln(nil, s.definition.Seeds, s.spec.Exact, s.spec.StoreTheta)
	if r := s.spec.Race; r != nil {
		asked = fmt.Appendln(asked, r.Metric, r.By, r.Over, r.Tolerance, r.Refine)
	}
	for _, v := range s.inventories {
		for ids := range slices.Chunk(v.ids[:v.study.configs.Len()], configsAtOnce) {
			for _, id := range ids {
				asked = binary.AppendVarint(asked, id)
			}
			hash.Write(asked)
			asked = asked[:0]
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
