package rank

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tdsweep/pkg/store"
)

// A problem is one of a sweep's, or several that points are a mean over.
type problem struct {
	name       string
	place      int    // in the sweep
	family     string // shared by those that one entry of the spec gave
	id, chain  string
	logged     bool
	superseded bool
	rank       int // of its features
	parameters map[string]Level
}

// readAxes learns the sweep's problems, an axis for each of their swept parameters, and which axes vary.
func (s *Source) readAxes(ctx context.Context) (err error) {
	if s.constants, err = s.DB.Constants(ctx, s.Sweep.ID); err != nil {
		return err
	}
	stored, err := s.DB.Problems(s.Sweep.ID)
	if err != nil {
		return err
	}
	slices.SortStableFunc(stored, func(a, b store.Problem) int {
		return cmp.Or(truth(a.Place == 0)-truth(b.Place == 0), cmp.Compare(a.Place, b.Place))
	})
	s.problems, s.identities, s.Axes = map[string]*problem{}, map[string]int{}, slices.Clone(Axes)
	numeric := map[string]bool{}
	for i, row := range stored {
		p := &problem{
			name: row.Name, place: i, family: cmp.Or(row.Family, row.Name), id: row.Name, chain: row.ChainID,
			logged: row.Logged, superseded: row.Superseded, rank: row.Rank, parameters: map[string]Level{},
		}
		var values map[string]json.RawMessage
		if err := json.Unmarshal([]byte(cmp.Or(row.Parameters, "{}")), &values); err != nil {
			return fmt.Errorf("the parameters of problem %q cannot be read: %w", row.Name, err)
		}
		for name, value := range values {
			level := Level{Text: string(value)} // as it stays for a list or a truth value
			isNumber := json.Unmarshal(value, &level.Number) == nil
			_ = json.Unmarshal(value, &level.Text)
			soFar, seen := numeric[name]
			p.parameters[name], numeric[name] = level, isNumber && (soFar || !seen)
		}
		s.problems[row.Name] = p
	}
	for _, name := range slices.Sorted(maps.Keys(numeric)) {
		s.Axes = append(s.Axes, &Axis{Name: name, Context: true, Parameter: true, Plain: absent.Text, numeric: numeric[name],
			level: func(p *Point) Level {
				if level, ok := p.problem.parameters[name]; ok {
					return level
				}
				return absent
			}})
	}
	return nil
}

// pool gives the problem that stands for several. It has the parameters on which they agree.
func pool(problems []*problem) *problem {
	if len(problems) == 1 {
		return problems[0]
	}
	first := problems[0]
	pooled := &problem{name: fmt.Sprintf("%d problems", len(problems)), place: first.place, parameters: maps.Clone(first.parameters)}
	var ids, chains, families []string
	for _, p := range problems {
		ids, chains, families = append(ids, p.id), append(chains, p.chain), append(families, p.family)
		maps.DeleteFunc(pooled.parameters, func(name string, level Level) bool { return p.parameters[name] != level })
	}
	join := func(texts []string) string { return strings.Join(slices.Sorted(slices.Values(texts)), "\x00") }
	pooled.id, pooled.chain, pooled.family = join(ids), join(chains), join(slices.Compact(families))
	return pooled
}

// identity is equal for problems that share a context, when the given axes are shown and so may differ.
func (s *Source) identity(p *problem, shown []*Axis) string {
	switch {
	case slices.Contains(shown, Problem):
		return ""
	case slices.ContainsFunc(shown, func(a *Axis) bool { return a.Parameter }):
		others := keepAxes(s.Axes, func(a *Axis) bool { return a.Parameter && !slices.Contains(shown, a) })
		return string(appendLevels([]byte(p.family), &Point{problem: p}, others))
	case s.Metric.OfValues && !s.Relative: // the true values are one target for all feature maps
		return p.chain
	}
	return p.id
}
