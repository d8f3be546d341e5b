package rank

import (
	"context"
	"slices"

	"tdsweep/pkg/store"
)

// A narrowing selects little more than the groups at their main t.
type narrowing struct {
	store.Selection
	omitted int  // such groups, past the limit
	others  bool // there are groups at other values of t
}

// narrow finds the groups first, since SQLite skips the others' rows ten times faster than it could hand them over.
func (s *Source) narrow(ctx context.Context, limits Limits) (narrowing, error) {
	n, pt := narrowing{Selection: s.Selection()}, s.rankingPartition()
	manyRankings := limits.Groups > 0 && (s.varies(Problem) || s.varies(Beta))
	if len(s.Over) > 0 || !pt.bySteps || !s.varies(Steps) && !manyRankings {
		return n, nil
	}
	axes := slices.Concat(pt.axes, pt.optional, []*Axis{Steps, Algorithm})
	if pt.byTarget {
		axes = append(axes, Trace)
	}
	problems := map[*setting][]any{}
	all, err := pt.sort(s.points(ctx, n.Selection, axes...), func(at *setting, p *Point) { problems[at] = append(problems[at], p.Problem) })
	settings := slices.DeleteFunc(slices.Clone(all), func(at *setting) bool { return !limits.isMain(at) })
	if n.others = len(settings) < len(all); limits.Groups > 0 && len(settings) > limits.Groups {
		settings, n.omitted = settings[:limits.Groups], len(settings)-limits.Groups
	}
	var names, betas, steps []any
	for _, at := range settings {
		names, betas, steps = append(names, problems[at]...), append(betas, at.first.Beta), append(steps, at.first.Steps)
	}
	if n.keep(Steps, steps); n.omitted > 0 {
		n.keep(Problem, names)
		n.keep(Beta, betas)
	}
	return n, err
}

// keep selects only those values of an axis, unless they are too many for SQLite.
func (n *narrowing) keep(a *Axis, values []any) {
	c := store.Condition{Column: a.Name, Operator: "="}
	for i := 0; i < len(values) && len(c.Any) <= maxConditions; i++ {
		if operand := (store.Operand{Value: values[i]}); !slices.Contains(c.Any, operand) {
			c.Any = append(c.Any, operand)
		}
	}
	if 0 < len(c.Any) && len(c.Any) <= maxConditions {
		n.Where = append(slices.Clip(n.Where), c)
	}
}

func (l Limits) isMain(at *setting) bool {
	if l.Longest {
		return float64(at.first.Steps) == at.series.longest
	}
	return float64(at.first.Steps) == at.series.main()
}

// LoadMain is Load, but where it can it skips the values of t that are no context's main one. It says whether there are such.
func (s *Source) LoadMain(ctx context.Context) (d *Data, others bool, err error) {
	n, err := s.narrow(ctx, Limits{})
	if err != nil {
		return nil, false, err
	}
	main := *s
	main.where = n.Where
	if d, err = main.Load(ctx); d != nil {
		d.Source = s
	}
	return d, n.others, err
}
