package sweep

import (
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/td"
)

// refusal says why the combination at hand cannot be run, if it cannot.
func (e *expander) refusal(f *fault) error {
	if f != nil {
		return e.explain(f)
	}
	return e.conflict()
}

func (e *expander) explain(f *fault) error {
	axis, c := &Axes[f.axis], e.config
	if f.err != nil {
		return f.term.from.Errorf("%s: %s: %v", axis.Name, f.term.rule, f.err)
	}
	if axis.Name == "gamma" && f.value == 0 && c.Beta == 1 && c.Lambda == 0 && strings.Contains(strings.ToLower(input.Spelled(f.term.rule)), "gamma_max") {
		return f.term.from.Errorf("gamma_max is 0 at beta = 1, so give gamma (step size) in numbers, as in `gamma: {from: 1e-4, to: 1e-1, count: 7, scale: log}`")
	}
	var where []string
	for i := range f.axis {
		if name := Axes[i].Name; e.grid.axes[i].given || name == "steps" {
			where = append(where, name+" = "+input.Decimal(e.variables[slots[i]]))
		}
	}
	return f.term.from.Errorf("%s must %s, but %s is %s at %s; change it, or leave that case out with `where`",
		axis.Label(), axis.must, f.term.rule, input.Decimal(f.value), strings.Join(where, ", "))
}

// conflict explains a combination whose values are each valid, but cannot be run together.
func (e *expander) conflict() error {
	c, g := &e.config, e.grid
	if c.Online && !e.hasStart {
		return g.values("sampling").terms[0].from.Errorf("sampling: online begins each trajectory at `start`, which this problem lacks; give it one, or write `sampling: markov`")
	}
	if c.Algorithm == td.TD && c.Trace == 0 && !e.offPolicy {
		return nil
	}
	what, at := "algorithm "+c.Algorithm.String(), g.values("algorithm")
	if c.Trace > 0 {
		what, at = "a trace above 0", g.values("trace")
	}
	switch from := at.at(e.point, 0).from; {
	case (c.Trace > 0 || c.Algorithm == td.ETD) && !c.Markov:
		return from.Errorf("%s needs consecutive samples, which iid sampling does not give; write `sampling: markov` (or online), or leave that case out with `where`", what)
	case (c.Trace > 0 || c.Algorithm == td.ETD) && c.Skip > 1:
		return from.Errorf("%s needs consecutive samples, but skip is %d; write `skip: 1`, or leave that case out with `where`", what, c.Skip)
	case c.Algorithm == td.LSTD || g.values("gamma").given:
		return nil
	case c.Algorithm == td.TD && c.Trace == 0:
		what = "an off-policy problem"
	}
	return at.at(e.point, 0).from.Errorf("give gamma (step size) for %s: the default, gamma_max, is derived for on-policy td with no trace. "+
		"Write, say, `gamma: {from: 1e-3, to: 1, count: 7, scale: log}`", what)
}
