package problem_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"tdsweep/pkg/problem"
)

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	text, err := json.Marshal(problem.Schema())
	if err != nil {
		t.Fatal(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("problem.json", document) != nil {
		t.Fatalf("the schema is not JSON: %v", err)
	}
	schema := compiler.MustCompile("problem.json")
	dir := newFolder(t, files{"e.csv": numberedEdges, "log.csv": stateLog})
	for entry, valid := range map[string]bool{
		`"boyan"`: true,
		`{"kind": "gridworld", "size": 6, "layout": "corners", "features": {"kind": "tiles", "tiles": 2, "normalize": "max"}}`: true,
		`{"P": [[1]], "R": 1, "features": {"array": [2], "bias": true}}`:                                                       true,
		`{"file": "e.csv", "states": 3, "features": "inverted"}`:                                                               true,
		`{"transitions": "log.csv", "name": "mine"}`:                                                                           true,
		`{"kind": "random-walk", "policy": [0.4, 0.6], "behaviour": "uniform", "initial": [1, 0, 0, 0, 0]}`:                    true,
		`{"kind": "collision", "seed": "0-3", "features": {"dim": [4, 6]}}`:                                                    true,
		`{"kind": "garnet", "states": {"from": 5, "to": 7}, "features": ["tabular", {"kind": "hat"}]}`:                         true,
		`{"kind": ["boyan", "baird"]}`:                                                                                         true,
		`{"kind": "boyan", "policy": "uniform"}`:                                                                               false,
		`{"kind": "boyan", "jump": 2}`:                                                                                         false,
		`{"kind": "garnet", "states": 0}`:                                                                                      false,
		`{"kind": "garnet", "features": {"kind": "gaussian"}}`:                                                                 false,
		`{"P": [[1]]}`: false,
	} {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(entry))
		if err != nil {
			t.Fatal(err)
		}
		_, loadErr := dir.loadAll(t, entry)
		if schemaErr := schema.Validate(value); (schemaErr == nil) != valid || (loadErr == nil) != valid {
			t.Errorf("%s: the schema says %v, and the loader %v", entry, schemaErr, loadErr)
		}
	}
}
