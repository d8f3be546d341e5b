package plan

import (
	"context"
	"slices"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
)

// refinedContenders is how many of a contest's best get new points around them.
const refinedContenders = 3

// refine adds points around the contenders. Their neighbours are mostly among the dropped, so it groups all the entrants.
func (r *race) refine(ctx context.Context, contests []contest, f *field) error {
	whole, err := r.judge(ctx, r.entrants(), 0)
	if err != nil {
		return err
	}
	contestOf := map[int64]int{}
	for i, c := range whole {
		for _, candidate := range c {
			for _, id := range candidate.ids {
				contestOf[id] = i
			}
		}
	}
	grown := make([]sweep.Index, len(r.inventories))
	for _, c := range contests {
		contenders := c.contenders()
		for _, contender := range contenders[:min(len(contenders), refinedContenders)] {
			members := f.longest(contender.ids)
			moves := sweep.Moves(members[0].config, f.tried(whole[contestOf[contender.ids[0]]], members[0].study), r.options.By)
			for _, member := range members {
				v, index := r.inventories[member.study], &grown[member.study]
				if index.List == nil {
					index.List = v.configs.Clone()
				}
				for _, move := range moves {
					r.spec.Moved(facts{v.analysis, v.predictor}, member.config, move, index.Add)
				}
			}
		}
	}
	return inParallel(ctx, len(grown), func(i int) (err error) {
		v, configs := r.inventories[i], grown[i].List
		if configs == nil || configs.Len() == v.configs.Len() {
			return nil
		}
		if err := v.foresee(ctx, configs, v.configs.Len(), r.definition.Seeds.Len()); err != nil {
			return err
		}
		r.inventories[i], err = r.takeInventory(ctx, v.study, configs, v.stored, store.StateFilter{})
		return err
	})
}

// A member stands for a candidate in one study.
type member struct {
	study  int32
	config *sweep.Config
}

// longest returns a candidate's configuration with the largest t in each of its studies.
func (f *field) longest(ids []int64) (members []member) {
	for _, id := range ids {
		_, c := f.locate(id)
		next := member{f.places[id].study, c}
		if last := len(members) - 1; last < 0 || members[last].study != next.study { // they come problem by problem
			members = append(members, next)
		} else if c.Steps > members[last].config.Steps {
			members[last] = next
		}
	}
	return members
}

// tried lists what a contest's candidates are in one study.
func (f *field) tried(c contest, study int32) *sweep.List {
	list := new(sweep.List)
	for _, candidate := range c {
		own := slices.DeleteFunc(slices.Clone(candidate.ids), func(id int64) bool { return f.places[id].study != study })
		for _, member := range f.longest(own) {
			list.Append(member.config)
		}
	}
	return list
}
