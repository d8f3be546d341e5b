package plan

import (
	"context"
	"math"
	"slices"

	"tdsweep/pkg/internal/subset"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// A request asks for some of a survey's configurations on some seeds.
type request struct {
	seeds    sweep.Seeds
	includes func(v *inventory, config int) bool // nil for all
	exact    bool                                // and for the exact errors that any of them lack, included or not
}

// A strategy turns stored results into what to compute next. The same results give the same answer.
type strategy interface {
	// catchUp passes over all that is stored already.
	catchUp(ctx context.Context) error
	// most is all that it can still ask for, of the configurations that it has now.
	most() request
	// round stores any new configurations, and plans what comes next.
	round(ctx context.Context) (*store.Plan, store.Round, error)
}

// grid is the strategy that asks for everything at once.
type grid struct{ *survey }

func (grid) catchUp(context.Context) error { return nil }
func (g grid) most() request               { return request{seeds: g.definition.Seeds, exact: true} }

func (g grid) round(ctx context.Context) (*store.Plan, store.Round, error) {
	plan, err := g.plan(ctx, g.most())
	return plan, store.Round{Marks: g.marks(nil)}, err
}

// draft is a block whose configurations may have no ids yet.
type draft struct {
	store.Block
	members []int32
}

func (d *draft) work() store.Work { return d.WorkFor(len(d.members)) }

// plan stores the configurations that are new, and returns the blocks that a request lacks.
func (s *survey) plan(ctx context.Context, r request) (*store.Plan, error) {
	drafts, err := s.cut(ctx, r)
	if err != nil {
		return nil, err
	}
	plan := &store.Plan{KeepTheta: s.spec.StoreTheta, ExactOnly: s.exactOnly()}
	for i, v := range s.inventories {
		describe := v.describer(v.configs, s.definition.Delta)
		if err := s.db.StoreConfigs(ctx, &v.stored, s.scope != exploration, v.unstored(drafts[i]), v.ids, describe); err != nil {
			return nil, err
		}
		for _, d := range drafts[i] {
			d.Configs = make([]int64, len(d.members))
			for j, member := range d.members {
				d.Configs[j] = v.ids[member]
			}
			plan.Blocks = append(plan.Blocks, d.Block)
		}
	}
	plan.Fingerprint = s.fingerprint()
	return plan, nil
}

func (p *Prepared) exactOnly() bool { return p.spec.Exact && len(p.definition.Seeds) == 0 }

// fewConfigs fit in so few pages that their order does not matter, and keep the order of the spec.
const fewConfigs = 2000

// unstored returns the configurations that have no id yet, in the order in which to store them.
// Those that share a job go side by side, or else each job would rewrite every page of their tables.
func (v *inventory) unstored(drafts []draft) (fresh []int32) {
	taken := make([]bool, len(v.ids))
	take := func(i int32) {
		if v.ids[i] == 0 && !taken[i] {
			fresh, taken[i] = append(fresh, i), true
		}
	}
	for _, d := range drafts {
		for _, member := range d.members {
			take(member)
		}
	}
	for i := range v.ids {
		take(int32(i))
	}
	if len(fresh) <= fewConfigs {
		slices.Sort(fresh)
	}
	return fresh
}

// cut returns, for each study, the blocks that a request lacks. They depend on the request and on
// what is stored, and never on workers or timings, so neither do the results.
func (s *survey) cut(ctx context.Context, r request) ([][]draft, error) {
	drafts := make([][]draft, len(s.inventories))
	return drafts, inParallel(ctx, len(drafts), func(i int) error {
		var needs []draft
		for _, need := range s.inventories[i].needs(r) {
			for _, members := range s.inventories[i].split(need.members) {
				needs = append(needs, draft{need.Block, members})
			}
		}
		parts := make([][]draft, len(needs))
		err := inParallel(ctx, len(needs), func(j int) error {
			parts[j] = s.inventories[i].partition(needs[j], s.spec.StoreTheta)
			return nil
		})
		drafts[i] = slices.Concat(parts...)
		return err
	})
}

// lacks reports whether anything of a request is missing.
func (s *survey) lacks(r request) bool {
	return slices.ContainsFunc(s.inventories, func(v *inventory) bool { return len(v.needs(r)) > 0 })
}

// needs groups a request's configurations by what they lack.
func (v *inventory) needs(r request) []draft {
	groups := make([]draft, len(v.seedSets), len(v.seedSets)+1)
	same, first := make([]int, len(groups)), map[string]int{} // sets that differ only outside the request are one
	for set, lacking := range v.seedSets {
		groups[set].Seeds = lacking.Minus(lacking.Minus(r.seeds))
		key := groups[set].Seeds.String()
		if _, ok := first[key]; !ok {
			first[key] = set
		}
		same[set] = first[key]
	}
	exact := draft{Block: store.Block{Exact: true}}
	for i, set := range v.lacking {
		if group := &groups[same[set]]; len(group.Seeds) > 0 && (r.includes == nil || r.includes(v, i)) {
			group.members = append(group.members, int32(i))
		}
		if r.exact && v.lacksExact[i] {
			exact.members = append(exact.members, int32(i))
		}
	}
	return slices.DeleteFunc(append(groups, exact), func(d draft) bool { return d.members == nil })
}

// split deals configurations into parts of about configsAtOnce, keeping together those that share a trajectory.
func (v *inventory) split(members []int32) [][]int32 {
	parts := make([][]int32, (len(members)+configsAtOnce-1)/configsAtOnce)
	if len(parts) == 1 {
		return [][]int32{members}
	}
	c := new(sweep.Config)
	for _, member := range members {
		v.configs.Read(int(member), c)
		c.Config = c.Trajectory()
		var hash uint64
		for i := range sweep.Axes {
			hash = (hash ^ math.Float64bits(sweep.Axes[i].Value(c))) * 0x9e3779b97f4a7c15
			hash ^= hash >> 32
		}
		part := &parts[hash%uint64(len(parts))]
		*part = append(*part, member)
	}
	return slices.DeleteFunc(parts, func(part []int32) bool { return part == nil })
}

func (v *inventory) partition(need draft, keepTheta bool) (drafts []draft) {
	configs, c := make([]td.Config, len(need.members)), new(sweep.Config)
	for i, member := range need.members {
		v.configs.Read(int(member), c)
		configs[i] = c.Config
	}
	var parts []td.Block
	if need.Problem = v.problem.ID; need.Exact {
		parts = theory.PartitionExact(v.analysis, configs)
	} else {
		parts = td.Partition(v.analysis.Process, configs, need.Seeds.Len(), keepTheta)
	}
	for _, part := range parts {
		need.SeedsPerJob, need.SecondsPerSeed = part.SeedsPerJob, part.SecondsPerSeed
		drafts = append(drafts, draft{need.Block, subset.Of(need.members, part.Configs)})
	}
	return drafts
}

func workOf(drafts [][]draft) (total store.Work) {
	for _, d := range slices.Concat(drafts...) {
		w := d.work()
		total = store.Work{Jobs: total.Jobs + w.Jobs, Runs: total.Runs + w.Runs, Exact: total.Exact + w.Exact, Seconds: total.Seconds + w.Seconds}
	}
	return total
}
