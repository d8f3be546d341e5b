package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tdsweep/pkg/td"
	"tdsweep/pkg/usererr"
)

const cleanSpec = `name: étude
problem:
  kind: two-state
steps: 1000000
seeds: 3
store_theta: true
grid:
  beta: 0.5
  gamma: [0.001, 0.1]
  lambda: 1/sqrt(N)
  theta0: -1
  sampling: markov
`

func TestSpecsAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanSpec) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replace("\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	_, want := expand(t, cleanSpec)
	for name, text := range map[string]string{
		"byte-order mark":      "\ufeff" + cleanSpec,
		"CRLF":                 replace("\n", "\r\n"),
		"CR":                   replace("\n", "\r"),
		"UTF-16":               utf16,
		"Latin-1 comment":      "# caf\xe9\n" + cleanSpec,
		"tabs":                 replace("  ", "\t"),
		"no-break spaces":      replace(" ", "\u00a0"),
		"trailing space":       replace("\n", " \t\n\n"),
		"document markers":     "---\n" + cleanSpec + "---\n",
		"Greek":                replace("beta", "β", "gamma", "γ", "lambda", "λ", "theta0", "θ0", "steps", "t"),
		"letter case":          replace("grid", "Grid", "beta", "BETA", "markov", "Markov", "store_theta: true", "Store-Theta: Yes"),
		"a word processor's":   replace("markov", "“markov”", "-1", "−1"),
		"numbers respelled":    replace("1000000", "1 000 000", "0.001", "'1E-03'", "0.1]", ".10,]", "0.5", "1/2"),
		"JSON indented by tab": "{\n\t\"name\": \"\\u00e9tude\", \"problem\": {\"kind\": \"two-state\"},\n\t\"steps\":1e6,\"seeds\":3,\"store_theta\":true,\n\t\"grid\": {\n\t\t\"beta\":0.5,\"gamma\":[1e-3,0.1],\"lambda\":\"1/sqrt(N)\",\"theta0\":-1,\"sampling\":\"markov\"}\n}",
	} {
		t.Run(name, func(t *testing.T) {
			spec, got := expand(t, text)
			if !slices.Equal(configsOf(got), configsOf(want)) || spec.Name != "étude" || spec.Seeds.Len() != 3 || !spec.StoreTheta {
				t.Errorf("got %+v\n%+v", spec, configsOf(got))
			}
		})
	}
}

func TestSeedForms(t *testing.T) {
	for text, want := range map[string]string{
		"100": "0-99", "1e3": "0-999", "[7, 3, 7]": "3,7", "[5]": "5", "{from: 100, to: 199}": "100-199", "100-199": "100-199",
		"[0-4, 9, {from: 3, to: 8}]": "0-9", "{from: 0, to: 5, step: 2}": "0,2,4", "[4294967295]": "4294967295", "0\nexact: true": "",
	} {
		if spec, _ := expand(t, someProblem+"grid: {beta: 0}\nseeds: "+text); spec.Seeds.String() != want {
			t.Errorf("seeds: %s gives %s, want %s", text, spec.Seeds, want)
		}
	}
}

func TestOverrides(t *testing.T) {
	const text = `
problem: [&p {kind: garnet, states: 5, features: {kind: gaussian, dim: 2}}, *p]
grid:
  - {label: a, beta: 0.5, gamma: 9, steps: 7, where: gamma > 5}
  - {label: b, beta: 0.5}`
	spec, e := expand(t, text, "γ=0.1,{from: 1, to: 2, count: 2}", "steps=1e3", "k=min(t,5)", "where=gamma != 1", "seeds=3,7", "name=a, b", "exact=true", "problem.features.dim=8")
	got := valuesOf(e, func(c Config) string { return fmt.Sprint(c.Label, c.Gamma, c.Steps, c.K) })
	if want := []string{"a0.1 1000 5", "a2 1000 5", "b0.1 1000 5", "b2 1000 5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if spec.Seeds.String() != "3,7" || spec.Name != "a, b" || !spec.Exact {
		t.Errorf("got %+v", spec)
	}
	for _, problem := range spec.Problems {
		var decoded map[string]any
		if err := problem.Decode(&decoded); err != nil || fmt.Sprint(decoded) != "map[features:map[dim:8 kind:gaussian] kind:garnet states:5]" {
			t.Errorf("got %v, %v", decoded, err)
		}
	}
	if _, e := expand(t, text, "gamma=1", "where=", "label="); e.Configs.Len() != 2 || configsOf(e)[0].Label != "" {
		t.Errorf("without where and label, got %+v", configsOf(e))
	}
	for override, want := range map[string]string{"seeds=20": "0-19", "seeds=[20]": "20", "seeds=20,": "20", "seeds=5-8": "5-8"} {
		if spec, _ := expand(t, text, override); spec.Seeds.String() != want {
			t.Errorf("%s gives %s, want %s", override, spec.Seeds, want)
		}
	}
}

// badSpecs follow a first line that gives the problem. Overrides stand after a |.
var badSpecs = map[string]string{
	"grid:\n  gamma: 0.99\n  lambda: 0.9":                  "s.yaml:3: the grid has no beta; add the discount, as in `grid: {beta: 0.9}`. Here beta is the discount, gamma the step size",
	"steps: 5":                                             "has no beta",
	"grid:\n  beta: 0.9\n  alpha: 0.1":                     `s.yaml:4: unknown key "alpha"; write gamma. Here beta is the discount`,
	"grid: {Discount: 0.9}":                                "write beta",
	"lr: 0.1":                                              "write gamma",
	"grid:\n  beta: 0.9\n  lamda: 0":                       `s.yaml:4: unknown key "lamda"; did you mean "lambda"?`,
	"grid:\n  beta: 0.9\n  β: 0.5":                         "s.yaml:4: duplicate key",
	"grid:\nbeta: 0.9":                                     "s.yaml:3: beta belongs under `grid`",
	"grid: {beta: 0.9, seeds: 3}":                          "seeds belongs at the top",
	"grid:\n  beta:\n    - 0.9\n    - 1.5":                 "s.yaml:5: beta (discount) must be from 0 to 1, but is 1.5",
	"grid: {beta: []}":                                     "the list is empty",
	"grid: {beta: }":                                       "found nothing",
	"grid: {beta: 1 - 1/t}":                                "cannot depend on t",
	"grid: {beta: 0.9, gamma: 0}":                          "gamma (step size) must be above 0",
	"grid: {beta: 0.9, gamma: nan}":                        "not a finite number",
	"grid: {beta: 0.9, gamma: .inf}":                       "cannot read",
	"grid: {beta: 0.9, gamma: 1/0}":                        "but is +Inf",
	"grid: {beta: 0.9, gamma: t > 1}":                      "conditions go under `where`",
	"grid:\n  beta: 0.9\n  lambda: [0, 1/t]":               "s.yaml:4: give gamma",
	"grid:\n  beta: 1":                                     "gamma_max is 0 at beta = 1, so give gamma",
	"grid: {beta: 0.9, gamma: 1, lambda: gamma_max}":       "cannot use gamma_max, which is resolved later",
	"grid:\n  beta: 0.9\n  k: t - 1e6":                     "s.yaml:4: k (tail index) must be 0 or more, but t-1e6 is -900000 at beta = 0.9, steps = 100000",
	"grid: {beta: 0.9, k: t}":                              "no configuration is left: left out 1 with k ≥ t",
	"grid: {beta: 0.9, gamma: sqrt(-t), where: gamma < 1}": "is NaN",
	"grid: {beta: 0.9, radius: 0}":                         "must be above 0, or none or auto",
	"grid: {beta: 0.9, radius: atuo}":                      "takes none, auto",
	"grid: {beta: 0.9, sampling: markow}":                  "one of iid, markov",
	"grid:\n  beta: 0.9\n  sampling: markov\n  skip: auto": "s.yaml:5: skip: auto: the chain is periodic",
	"grid: {beta: 0.9, gamma: 1, trace: 0.5}":              "a trace above 0 needs consecutive samples",
	"grid: {beta: 0.9, gamma: 1, algorithm: etd, sampling: markov, skip: 2}": "etd needs consecutive samples, but skip is 2",
	"grid: {beta: 0.9, algorithm: [td, tdc]}":                                "give gamma (step size) for algorithm tdc",
	"grid: {beta: 0.9, trace: 1, sampling: online}":                          "give gamma (step size) for a trace above 0",
	"grid: {beta: 0.9, trace: 1.5}":                                          "from 0 to 1",
	"grid: {beta: 0.9, eta: 0.1}":                                            "for the step size, write gamma",
	"grid: {beta: 0.9, trace_decay: 0.1}":                                    "write trace",
	"grid: {beta: 0.9, k: [0.25, 0.5]}":                                      "write 0.25*t",
	"grid: {beta: 0.9, k: {from: 0, to: 0.9, count: 4}}":                     "write 0.3*t",
	"grid: {beta: 0.9, k: {from: 0, to: 0.9}, sample: 4}":                    "write 0.9*t",
	"grid: {beta: 0.9, gamma: {values: [1, 2]}}":                             "write the list itself",
	"grid: {beta: 0.9, gamma: {from: -5, to: 0, count: 6, scale: log}}":      "for 10^-5 write that, or 0.00001",
	"grid: {beta: {from: 0, to: 2}, sample: 1}":                              "must be from 0 to 1, but is 2",
	"grid: {beta: {from: 0, to: 1}, sample: 0}":                              "1 or more",
	"grid: {beta: {from: 0, to: 1}, sample: 1e9}":                            "(1,000,000,000 sampled points) are past the limit",
	"grid: {beta: 0.9}\nrace: {tolerance: 5}":                                "5% is 0.05",
	"grid: {beta: 0.9}\nrace: {refine: -1}":                                  "from 0 to 20",
	"grid: {beta: 0.9}\nrace: msve":                                          "true, false or a mapping",
	"grid: {beta: 0.9}|race.tolerence=1":                                     `did you mean "tolerance"?`,
	"grid: {beta: 0.9}\nrace: true\nseeds: 0\nexact: true":                   "a race needs seeds",
	"grid: {beta: 0.9, skip: 0}":                                             "from 1 to 1e9",
	"grid: {beta: 0.9, decay: -1}":                                           "0 or more",
	"grid: {beta: 0.9, where: gamma}":                                        "write a condition",
	"grid: {beta: 0.9, where: lambda = 0}":                                   "compare with ==",
	"grid:\n  beta: 0,9":                                                     "decimals with a point",
	"grid: {beta: 0.9, gamma: 1, lambda: [0,001]}":                           "is 0,001 one number or two?",
	"grid: {beta: 0.9, gamma: 1, lambda: [0,1, 0,5]}":                        "one number or two?",
	"grid: {beta: 0.9, steps: [1,500, 2,500]}":                               "one number or two?",
	"grid: {beta: 0.9, k: {from: 0, to: min(t, 9), count: 2}}":               "put an expression that has a comma in quotes",
	"grid: {beta: {from: 0, to: 1}}":                                         "either `count` or `step`",
	"grid: {beta: {start: 0, to: 1}}":                                        `did you mean "from"?`,
	"grid: {beta: {from: 0, to: 1, count: 1}}":                               "2 or more",
	"grid: {beta: {from: 0, to: 1, step: 0}}":                                "never leads",
	"grid: {beta: {from: 1, to: 0, step: 0.1}}":                              "never leads",
	"grid: {beta: {from: 0, to: 1, count: 3, scale: log}}":                   "needs ends above 0",
	"grid: {beta: 0.9, k: {from: 0, to: t, step: 1}}":                        "needs `count`",
	"grid: {beta: 0.9}\nsteps: 0.2":                                          "s.yaml:3: steps (updates) must be from 1",
	"grid: {beta: 0.9}\nsteps: 100.000":                                      "ambiguous",
	"grid: {beta: 0.9}\nseeds: 0":                                            "s.yaml:3: seeds: 0 is a count",
	"grid: {beta: 0.9}\nseeds: [-1]":                                         "from 0 to 4294967295",
	"grid: {beta: 0.9}\nseeds: 9-3":                                          "upwards",
	"grid: {beta: 0.9}\ndelta: 1.5":                                          "above 0 and at most 1",
	"grid: {beta: 0.9}\npriority: 21":                                        "from -20 to 20",
	"grid: {beta: 0.9}\nexact: maybe":                                        "true or false",
	"grid: {beta: 0.9}\nname: \"a\\e[2J\"":                                   "one line",
	"grid: {beta: 0.9}|gamma":                                                "is not KEY=VALUES",
	"grid: {beta: 0.9}|gama=1":                                               `command line: unknown key "gama"; did you mean "gamma"?`,
	"grid: {beta: 0.9}|gamma=-1":                                             "command line: gamma (step size) must be above 0",
	"grid: {beta: 0.9}|gamma=from:1|gamma=to:2":                              "quote a range",
	"grid: {beta: 0.9}|gamma={from: 1":                                       "command line: gamma={from: 1: not valid YAML",
	"grid: {beta: 0.9}|k=1,000":                                              "one number or two?",
	"grid: {beta: {from: 0, to: 1, step: 1e-300}}":                           "past the limit of 10,000,000",
	"grid: {beta: {from: 0, to: 1, count: 1e7}, k: [0, 1]}":                  "20,000,000 configurations (10,000,000 beta × 2 k) are past the limit of 10,000,000",
	"grid: {beta: [0, 1]}\nseeds: 1e9":                                       "2,000,000,000 runs (2 configurations × 1,000,000,000 seeds) are past the limit of 1,000,000,000",
	"grid: {beta: 0}\nseeds: 1e12":                                           "from 0 to 1,000,000,000",
}

func parseAndExpand(text string) (*Expansion, error) {
	parts := strings.Split(text, "|")
	spec, err := Parse("s.yaml", []byte(parts[0]), parts[1:])
	if err != nil {
		return nil, err
	}
	for _, g := range spec.grids {
		if size, _ := g.size(); size > 1e5 {
			return &Expansion{Configs: new(List)}, nil // too slow to fuzz
		}
	}
	return spec.Expand(plainFacts{periodic: true})
}

func TestBadSpecs(t *testing.T) {
	for text, want := range badSpecs {
		_, err := parseAndExpand(someProblem + text)
		if _, ok := errors.AsType[*usererr.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant an *usererr.Error with %q", text, err, want)
		}
	}
}

func TestTheLimitsThemselvesAreAccepted(t *testing.T) {
	const text = "seeds: 100\ngrid: {beta: {from: 0, to: 1, count: 1000}, gamma: {from: 1, to: 2, count: 10000}, skip: [1, 2]}"
	if _, err := Parse("s.yaml", []byte(someProblem+text), nil); err != nil {
		t.Error(err)
	}
}

// FuzzSpec checks that any text gives either an *usererr.Error or distinct, valid configurations.
func FuzzSpec(f *testing.F) {
	f.Add(cleanSpec + "|gamma=1,2|problem.features.dim=3")
	f.Add(someProblem + "grid: [&g {beta: [0, 1], gamma: {from: 1/t, to: 1, count: 3, scale: log}, k: [0, t-1], radius: [auto, 1]}, {<<: *g, decay: [0, 1], offset: dim, where: N > 1}]")
	for text := range badSpecs {
		f.Add(someProblem + text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := parseAndExpand(text)
		if err != nil {
			if _, ok := errors.AsType[*usererr.Error](err); !ok {
				t.Fatalf("%v is no *usererr.Error", err)
			}
			return
		}
		Describe(e.Summary())
		seen := map[Config]bool{}
		for _, c := range configsOf(e)[:min(e.Configs.Len(), 10000)] {
			valid := 0 <= c.Beta && c.Beta <= 1 && (positive(c.Gamma) || c.Algorithm == td.LSTD) && nonNegative(c.Lambda) && 0 <= c.K && c.K < c.Steps && c.Skip >= 1 &&
				(c.Markov || c.Skip == 1) && nonNegative(c.Decay) && positive(c.Offset) && nonNegative(c.Radius) && finite(c.Theta0)
			if !valid || seen[c] {
				t.Fatalf("invalid or repeated: %+v", c)
			}
			seen[c] = true
		}
	})
}
