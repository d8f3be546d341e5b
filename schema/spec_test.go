package schema_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"tdsweep/examples"
	"tdsweep/pkg/metric"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/sweep"
	"tdsweep/schema"
)

var update = flag.Bool("update", false, "write spec.schema.json again")

type object = map[string]any

func ref(name string) object      { return object{"$ref": "#/definitions/" + name} }
func anyOf(options ...any) object { return object{"anyOf": options} }
func listOf(item any) object      { return object{"type": "array", "items": item, "minItems": 1} }

func record(properties object, required ...string) object {
	return object{"type": "object", "properties": properties, "additionalProperties": false, "required": append([]string{}, required...)}
}

func about(description string, rule object) object {
	return object{"description": description, "allOf": []any{rule}}
}

// pick returns the rules for exactly the keys that the parser takes.
func pick(t *testing.T, rules object, keys []string) object {
	picked := object{}
	for _, key := range keys {
		if picked[key] = rules[key]; rules[key] == nil {
			t.Errorf("the parser takes %q, which the schema lacks", key)
		}
	}
	return picked
}

func specSchema(t *testing.T) object {
	text, name, yesNo := object{"type": "string"}, object{"type": []string{"string", "number"}}, object{"type": "boolean"}
	seed := anyOf(object{"type": "integer", "minimum": 0}, text, record(object{"from": ref("value"), "to": ref("value"), "step": ref("value")}, "from", "to"))
	var sampledMetrics []string
	for _, m := range metric.Sampled {
		sampledMetrics = append(sampledMetrics, m.Name)
	}
	rules := object{
		"$schema":     text,
		"name":        about("The sweep's name; by default the file's.", name),
		"problem":     about("A problem, or a list of them.", anyOf(ref("problem"), listOf(ref("problem")))),
		"grid":        about("A grid, or a list of grids for their union.", anyOf(ref("grid"), listOf(ref("grid")))),
		"seeds":       about("A count (100 is 0 to 99), a range, or a list of seeds and ranges; by default 10.", anyOf(seed, listOf(seed))),
		"delta":       about("The chance that the high-probability bound may fail; by default 0.05.", anyOf(object{"type": "number", "exclusiveMinimum": 0, "maximum": 1}, text)),
		"exact":       about("Also compute mse_exact, the expected error.", yesNo),
		"store_theta": about("Keep each run's averaged weights.", yesNo),
		"priority":    about("Sweeps share a fleet in proportion to 2^priority.", object{"type": "integer", "minimum": -sweep.MaxPriority, "maximum": sweep.MaxPriority}),
		"sample":      about("That many points, spread over the ranges that have no count or step.", ref("value")),
		"race": about("Give seeds in rounds, and drop what has lost.", anyOf(yesNo, record(pick(t, object{
			"metric":    about("The error to compare.", object{"enum": sampledMetrics}),
			"by":        about("Race each value of these axes apart.", anyOf(text, listOf(text))),
			"over":      about("Compare means over steps, problem or both.", anyOf(text, listOf(text))),
			"tolerance": about("Also drop what cannot beat the leader by more than this share of its error; by default 0.", ref("value")),
			"refine":    about("How many times to add points around the contenders; by default 0.", object{"type": "integer", "minimum": 0, "maximum": sweep.MaxRefine}),
		}, sweep.RaceKeys)))),
		"label": about("Names this grid's configurations in the results.", name),
		"where": about("Keep the combinations for which this holds, such as gamma <= 0.1.", anyOf(text, listOf(text))),
	}
	gridKeys := sweep.GridKeys()
	for _, axis := range sweep.Axes {
		var forms []any
		if words := axis.Words(); len(words) > 0 {
			forms = append(forms, object{"enum": words}, listOf(object{"enum": words}))
		}
		if axis.Numeric() {
			forms = append(forms, ref("values"))
		}
		description := strings.ToUpper(axis.Meaning[:1]) + axis.Meaning[1:]
		if axis.Default != "" {
			description += "; by default " + axis.Default
		}
		if rules[axis.Name] = about(description+".", anyOf(forms...)); axis.Symbol != "" {
			rules[axis.Symbol], gridKeys = rules[axis.Name], append(gridKeys, axis.Symbol)
		}
	}
	span := record(object{
		"from": ref("value"), "to": ref("value"), "count": ref("value"),
		"step": about("Added each time, or a factor under scale: log.", ref("value")), "scale": object{"enum": []string{"linear", "log"}},
	}, "from", "to")
	span["not"] = object{"required": []string{"count", "step"}}
	grid := record(pick(t, rules, gridKeys))
	grid["anyOf"] = []any{object{"required": []string{"beta"}}, object{"required": []string{"β"}}}
	grid["if"], grid["else"] = object{"required": []string{"sample"}}, object{"additionalProperties": ref("unsampled")}

	root := record(pick(t, rules, sweep.Keys), "problem", "grid")
	root["$schema"], root["title"] = "http://json-schema.org/draft-07/schema#", "tdsweep spec"
	definitions := object{
		"value":     about("A number, or an expression such as 1/sqrt(N).", name),
		"values":    anyOf(ref("value"), span, listOf(ref("values"))),
		"grid":      grid,
		"unsampled": object{"items": ref("unsampled"), "anyOf": []any{object{"required": []string{"count"}}, object{"required": []string{"step"}}}},
	}
	definitions["problem"], root["definitions"] = shareKeys(problem.Schema(), definitions), definitions
	return root
}

// shareKeys moves the described keys, which many kinds of problem repeat, into definitions.
func shareKeys(rule, definitions object) object {
	forms, _ := rule["anyOf"].([]any)
	for _, form := range forms {
		properties, _ := form.(object)["properties"].(object)
		for _, key := range slices.Sorted(maps.Keys(properties)) {
			if shared := shareKeys(properties[key].(object), definitions); shared["description"] != nil {
				name := "problem." + key
				if definitions[name] == nil {
					definitions[name] = shared
				}
				if reflect.DeepEqual(definitions[name], shared) {
					properties[key] = ref(name)
				}
			}
		}
	}
	return rule
}

func TestSchemaIsCurrent(t *testing.T) {
	var want bytes.Buffer
	encoder := json.NewEncoder(&want)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(specSchema(t)); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile("spec.schema.json", want.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if !bytes.Equal(schema.Spec, want.Bytes()) {
		t.Error("spec.schema.json differs from the parser's keys: run go test ./schema -update")
	}
}

func TestSchemaAndParserAgree(t *testing.T) {
	if *update {
		t.Skip("the embedded schema is being replaced")
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema.Spec))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("spec.json", document); err != nil {
		t.Fatal(err)
	}
	validator := compiler.MustCompile("spec.json")

	const twoState, grid = "problem: {kind: two-state}\n", "\ngrid: {beta: 0.9}"
	valid := map[string]bool{
		twoState + "race: {metric: msve, by: [k], refine: 1}\ngrid: {beta: {from: 0, to: 0.5}, sample: 4}":            true,
		twoState + "race: {tolerence: 0.1}" + grid:                                                                    false,
		twoState + "seeds: [1, 5-9, {from: 20, to: 30}]\ndelta: 1/100\npriority: -3" + grid:                           true,
		twoState + "grid: {β: 0.9, radius: [none, 2], sampling: markov, skip: auto, k: {from: 0, to: t-1, count: 3}}": true,
		"problem: {kind: random-walk, states: 1e2, jump: 5, features: {kind: tiles, tilings: 2, tiles: 4}}" + grid:    true,
		twoState + "grid: {gamma: 0.9}":                                                  false,
		twoState + "grid: {beta: 0.9, alpha: 0.1}":                                       false,
		twoState + "grid: {beta: 0.9, sampling: random}":                                 false,
		twoState + "grid: {beta: {from: 0, to: 1}}":                                      false,
		twoState + "grid: {beta: []}":                                                    false,
		twoState + "seed: 3" + grid:                                                      false,
		twoState + "delta: 2" + grid:                                                     false,
		"problem: {kind: maze}" + grid:                                                   false,
		"problem: {kind: garnet, stats: 5}" + grid:                                       false,
		"problem: {kind: garnet, states: 5, features: {kind: gaussian, dims: 2}}" + grid: false,
		grid: false,
	}
	all, err := examples.All()
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range all {
		valid[example.Text] = true
	}
	for text, want := range valid {
		spec, parserErr := sweep.Parse("s.yaml", []byte(text), nil)
		if parserErr == nil {
			_, parserErr = problem.LoadAll(spec.Problems)
		}
		var instance any
		if err := yaml.Load([]byte(text), &instance); err != nil {
			t.Fatal(err)
		}
		if schemaErr := validator.Validate(instance); (parserErr == nil) != want || (schemaErr == nil) != want {
			t.Errorf("%.300s\nwant valid = %v\nparser: %v\nschema: %v", text, want, parserErr, schemaErr)
		}
	}
}
