package plan

import (
	"context"
	"hash/maphash"
	"slices"

	"tdsweep/pkg/internal/subset"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// gap is what one study lacks of what is asked for. Its slices follow the study's configurations.
type gap struct {
	*study
	ids      []int64 // 0 until stored
	lacking  []int32 // indexes into seedSets
	hasExact []bool
	seedSets []sweep.Seeds // few, since configurations were mostly submitted together
	setIndex map[string]int32

	storedRuns int64   // of those asked for
	unlisted   []int64 // have mse_exact, and no row in summary
}

// survey compares a study with its stored counterpart, which may be the zero Study.
func (p *Prepared) survey(ctx context.Context, db *store.DB, s *study, stored store.Study) (*gap, error) {
	n, asked := len(s.configs), p.definition.Seeds
	g := &gap{study: s, ids: make([]int64, n), lacking: make([]int32, n), hasExact: make([]bool, n), setIndex: map[string]int32{}}
	g.intern(asked)
	if stored.Configs == 0 {
		return g, nil
	}
	finder := configFinder{configs: s.configs}
	return g, db.EachHolding(ctx, stored.ID, func(h *store.Holding) {
		i, ok := finder.find(&h.Config)
		if !ok {
			return
		}
		lacking := asked.Minus(h.Seeds)
		g.storedRuns += asked.Len() - lacking.Len()
		if p.keepTheta {
			lacking = asked.Minus(h.ThetaSeeds)
		}
		g.ids[i], g.lacking[i], g.hasExact[i] = h.ID, g.intern(lacking), h.Exact
		if h.Exact && !h.Listed {
			g.unlisted = append(g.unlisted, h.ID)
		}
	})
}

func (g *gap) intern(seeds sweep.Seeds) int32 {
	if last := len(g.seedSets) - 1; last >= 0 && slices.Equal(seeds, g.seedSets[last]) {
		return int32(last)
	}
	key := seeds.String()
	index, ok := g.setIndex[key]
	if !ok {
		index = int32(len(g.seedSets))
		g.seedSets, g.setIndex[key] = append(g.seedSets, seeds), index
	}
	return index
}

// fewConfigs fit in so few pages that their order does not matter, and keep the order of the spec.
const fewConfigs = 2000

// unstored returns the configurations that have no id yet, in the order in which to store them.
// Those that share a job go side by side, or else each job would rewrite every page of their tables.
func (p *Prepared) unstored(g *gap) (fresh []int32) {
	for i, id := range g.ids {
		if id == 0 {
			fresh = append(fresh, int32(i))
		}
	}
	if len(fresh) <= fewConfigs {
		return fresh
	}
	ordered := make([]int32, 0, len(fresh))
	for _, part := range td.Partition(g.analysis.Process, g.plain(fresh), max(1, p.definition.Seeds.Len()), p.keepTheta) {
		ordered = append(ordered, subset.Of(fresh, part.Configs)...)
	}
	return ordered
}

func (g *gap) plain(members []int32) []td.Config {
	configs := make([]td.Config, len(members))
	for i, member := range members {
		configs[i] = g.configs[member].Config
	}
	return configs
}

// place locates a configuration among those prepared.
type place struct{ study, config int32 }

// leaveTo takes out of the gaps what the sweep's current plans will fill.
func (p *Prepared) leaveTo(db *store.DB, sweepID int64, gaps []*gap) error {
	places := map[int64]place{}
	for i, g := range gaps {
		for j, id := range g.ids {
			if id != 0 {
				places[id] = place{int32(i), int32(j)}
			}
		}
	}
	return db.EachBlock(sweepID, func(b store.Block, keepsTheta bool) {
		for _, id := range b.Configs {
			at, ok := places[id]
			switch g := gaps[at.study]; {
			case !ok:
			case b.Exact:
				g.hasExact[at.config] = true
			case keepsTheta || !p.keepTheta:
				g.lacking[at.config] = g.intern(g.seedSets[g.lacking[at.config]].Minus(b.Seeds))
			}
		}
	})
}

// cut returns the blocks that fill the gaps. They depend on the spec and on what is stored, and
// never on workers or timings, so neither do the results.
func (p *Prepared) cut(gaps []*gap) *store.Plan {
	plan := &store.Plan{KeepTheta: p.keepTheta, ExactOnly: p.exactOnly()}
	for _, g := range gaps {
		members := make([][]int32, len(g.seedSets))
		var exact []int32
		for i, set := range g.lacking {
			if len(g.seedSets[set]) > 0 {
				members[set] = append(members[set], int32(i))
			}
			if p.exact && !g.hasExact[i] && theory.ExactApplies(g.configs[i].Config) {
				exact = append(exact, int32(i))
			}
		}
		for set, seeds := range g.seedSets {
			plan.Blocks = append(plan.Blocks, g.blocks(members[set], store.Block{Seeds: seeds}, func(configs []td.Config) []td.Block {
				return td.Partition(g.analysis.Process, configs, seeds.Len(), p.keepTheta)
			})...)
		}
		plan.Blocks = append(plan.Blocks, g.blocks(exact, store.Block{Exact: true}, func(configs []td.Config) []td.Block {
			return theory.PartitionExact(g.analysis, configs)
		})...)
	}
	return plan
}

func (p *Prepared) exactOnly() bool { return p.exact && len(p.definition.Seeds) == 0 }

// blocks partitions some of the configurations into blocks like the model.
func (g *gap) blocks(members []int32, model store.Block, partition func([]td.Config) []td.Block) (blocks []store.Block) {
	if len(members) == 0 {
		return nil
	}
	for _, part := range partition(g.plain(members)) {
		block := model
		block.Problem, block.SeedsPerJob, block.SecondsPerSeed = g.problem.ID, part.SeedsPerJob, part.SecondsPerSeed
		block.Configs = make([]int64, len(part.Configs))
		for i, index := range part.Configs {
			block.Configs[i] = g.ids[members[index]]
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// configFinder looks configurations up in a list, at a few bytes for each where a map would copy them.
type configFinder struct {
	configs []sweep.Config
	next    int
	slots   []int32 // a hash table of index + 1, made when first needed
	seed    maphash.Seed
}

func (f *configFinder) find(c *sweep.Config) (int, bool) {
	// A spec that is run again finds its configurations in its own order.
	if f.next < len(f.configs) && f.configs[f.next] == *c {
		f.next++
		return f.next - 1, true
	}
	if f.slots == nil {
		f.slots, f.seed = make([]int32, 2*len(f.configs)+1), maphash.MakeSeed()
		for i := range f.configs {
			*f.slot(&f.configs[i]) = int32(i + 1)
		}
	}
	found := int(*f.slot(c))
	if found > 0 {
		f.next = found
	}
	return found - 1, found > 0
}

// slot returns the slot that holds c, or else the empty one where it belongs.
func (f *configFinder) slot(c *sweep.Config) *int32 {
	size := uint64(len(f.slots))
	at := maphash.Comparable(f.seed, *c) % size
	for f.slots[at] != 0 && f.configs[f.slots[at]-1] != *c {
		at = (at + 1) % size
	}
	return &f.slots[at]
}
