package problem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"tdsweep/pkg/input"
	"tdsweep/pkg/memory"
	"tdsweep/pkg/usererr"
)

// LoadAll loads the entries of a spec, in order. An entry with lists or ranges
// of parameters gives a problem for each combination, as in garnet-seed-3.
// Entries that would share a default name gain what tells them apart, as in
// garnet-states-10 and garnet-states-20.
func LoadAll(entries []input.Node) ([]*Problem, error) {
	var problems []*Problem
	var variants []variant
	for i, entry := range entries {
		expanded, err := expand(entry)
		if err != nil {
			return nil, err
		}
		if variants = append(variants, expanded...); len(variants) > MaxProblems {
			return nil, tooManyProblems(entry)
		}
		loaded, err := loadVariants(expanded)
		if err != nil {
			return nil, err
		}
		for _, p := range loaded {
			p.Entry, problems = i, append(problems, p)
		}
	}
	if err := checkDistinct(problems, variants); err != nil {
		return nil, err
	}
	return problems, name(problems, variants)
}

// loadVariants loads one entry's problems. The first and the last show how much
// memory they all take, and whether they are small enough to load side by side.
func loadVariants(variants []variant) ([]*Problem, error) {
	problems, failures := make([]*Problem, len(variants)), make([]error, len(variants))
	load := func(i int) error {
		v := variants[i]
		if problems[i], failures[i] = Load(v.node); failures[i] == nil {
			problems[i].Parameters = v.parameters()
		} else if fault, ok := errors.AsType[*usererr.Error](failures[i]); ok && v.chosen != nil {
			fault.Message += " (with " + v.describe() + ")"
		}
		return failures[i]
	}
	last := len(variants) - 1
	if err := load(0); err != nil || last == 0 {
		return problems, err
	}
	if err := load(last); err != nil {
		return nil, err
	}
	first, final := problems[0].size(), problems[last].size()
	if err := memory.Check(fmt.Sprintf("holding %d such problems", len(variants)), int64(last-1)*(first+final)/2); err != nil {
		return nil, variants[0].node.Errorf("%v", err)
	}
	group, ctx := errgroup.WithContext(context.Background())
	if group.SetLimit(1); max(first, final) < 1<<20 {
		group.SetLimit(runtime.GOMAXPROCS(0))
	}
	for i := 1; i < last && ctx.Err() == nil; i++ {
		group.Go(func() error { return load(i) })
	}
	if group.Wait() != nil {
		return nil, cmp.Or(failures...)
	}
	return problems, nil
}

// size estimates the bytes that a problem holds.
func (p *Problem) size() int64 {
	process, f := p.Process, p.Process.Features
	return int64(1000 + 24*(len(process.Transitions)+len(process.Names)) + 4*len(f.Columns) +
		8*(len(process.Ratios)+len(process.Rho)+len(process.Start)+len(f.Values)+len(f.Starts)))
}

func checkDistinct(problems []*Problem, variants []variant) error {
	seen := make(map[string]int, len(problems))
	for i, p := range problems {
		first, twice := seen[p.ID]
		switch v := variants[i]; {
		case !twice:
			seen[p.ID] = i
		case problems[first].Entry == p.Entry:
			return v.node.Errorf("%s and %s give the same problem: remove a value, or the list that has no effect", variants[first].describe(), v.describe())
		case v.chosen != nil:
			return v.node.Errorf("with %s, this is the same problem as one on line %d: remove one", v.describe(), variants[first].node.Line)
		default:
			return v.node.Errorf("this is the same problem as the one on line %d: remove one", variants[first].node.Line)
		}
	}
	return nil
}
