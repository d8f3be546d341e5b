package rank

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

var testColumns = []string{"label", "problem", "steps", "beta", "gamma", "gamma_rule", "lambda", "k", "k_rule", "sampling", "radius", "radius_rule", "mse", "gamma_max"}

func condition(column, operator string, operands ...store.Operand) store.Condition {
	return store.Condition{Column: column, Operator: operator, Any: operands}
}

func value(v any) store.Operand { return store.Operand{Value: v} }

func TestFiltersAsPeopleTypeThem(t *testing.T) {
	both := []store.Condition{condition("beta", "=", value(0.9)), condition("gamma", "<=", value(0.1))}
	for filter, want := range map[string][]store.Condition{
		"beta=0.9 and gamma<=0.1":      both,
		" β == 0.9 && γ <= 1e-1 ":      both,
		"Beta = 0.9 AND GAMMA <= 1/10": both,
		"beta=0.9,gamma<=0.1":          both,
		"beta=0.9 gamma<=0.1":          both,
		"t=1e6":                        {condition("steps", "=", value(1e6))},
		"k=0, t / 2":                   {condition("k", "=", value(0.0), store.Operand{Value: "t/2", Rule: true})},
		"gamma=gamma_max":              {condition("gamma", "=", store.Operand{Value: "gamma_max", Rule: true})},
		"gamma=min(1, 2*gamma_max),1":  {condition("gamma", "=", store.Operand{Value: "min(1,2*gamma_max)", Rule: true}, value(1.0))},
		"gamma>gamma_max":              {condition("gamma", ">", store.Operand{Column: "gamma_max"})},
		"radius<>none":                 {condition("radius", "!=", value(nil))},
		"mse<inf":                      {condition("mse", "<", value(math.Inf(1)))},
		"sampling=Markov":              {condition("sampling", "=", value("markov"))},
		"label=2024":                   {condition("label", "=", value("2024"))},
		"label=tail and ridge":         {condition("label", "=", value("tail and ridge"))},
		`label="a, b=c",'' and k=0`:    {condition("label", "=", value("a, b=c"), value("")), condition("k", "=", value(0.0))},
		"label=x'; DROP TABLE runs --": {condition("label", "=", value("x'; DROP TABLE runs --"))},
		"gamma=0.003162":               {condition("gamma", "=", value(0.003162))},
	} {
		got, err := parseWhere([]string{filter}, testColumns, Axes)
		for _, c := range got {
			for i := range c.Any {
				c.Any[i].Slack = 0 // TestFiltersSelect has its effect
			}
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v, %v\nwant %+v", filter, got, err, want)
		}
	}
}

func TestBadFiltersNameTheCause(t *testing.T) {
	for filter, want := range map[string]string{
		"gama=0.1":                        `did you mean "gamma"?`,
		"beta":                            "write COLUMN=VALUE",
		"beta=":                           "lacks a value",
		"beta=0.9,":                       "lacks a value",
		"beta=high":                       "a number or a column",
		"beta<0.5,0.9":                    "one value",
		"lambda==0 || gamma<=0.1":         "list the values",
		"lambda=0 or gamma<=0.1":          "list the values",
		"k=0" + strings.Repeat(",1", 300): "200 values at most",
	} {
		_, err := parseWhere([]string{filter}, testColumns, Axes)
		if _, mistake := errors.AsType[*usererr.Error](err); !mistake || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want an input error with %q", filter, err, want)
		}
	}
}

// Names and operators become SQL, so they must come from the lists whatever is typed.
func TestFiltersPassOnOnlyKnownNames(t *testing.T) {
	pieces := []string{"beta", "gamma", "k", "label", "=", "<", "!=", " ", ",", " and ", "&&", "'", `"`, "(", ")", "0.1", "t/2", "γ", ";", "\xff"}
	known := " " + strings.Join(testColumns, " ") + "  = != < <= > >= "
	rapid.Check(t, func(t *rapid.T) {
		filter := "k=" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 10).Draw(t, "pieces"), "")
		conditions, _ := parseWhere([]string{filter}, testColumns, Axes)
		for _, c := range conditions {
			for _, word := range []string{c.Column, c.Operator, c.Any[0].Column} {
				if !strings.Contains(known, " "+word+" ") {
					t.Fatalf("%q yields %q", filter, word)
				}
			}
		}
	})
}
