package problem

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	"tdsweep/pkg/internal/reader"
	"tdsweep/pkg/problem/internal/param"
)

type object = map[string]any

// Schema returns the JSON Schema of one entry of a spec's `problem`, for editors.
func Schema() map[string]any {
	var forms []any
	for _, k := range environmentKinds {
		forms = append(forms, kindSchema(k.name, k.zero, builtInKeys(k)))
	}
	fileKeys := slices.Concat(reader.EdgeKeys, reader.ArrayKeys)
	return object{"anyOf": append(forms, kindsSchema(),
		keysSchema(reader.ArrayKeys, "P", "R"), keysSchema(fileKeys, "file"), keysSchema(reader.LogKeys, "transitions"),
		object{"type": "string", "description": "A built-in problem with its defaults, or a file", "examples": kindNames(environmentKinds)},
	)}
}

// kindsSchema is a sweep over `kind`, whose other keys only the loader can check.
func kindsSchema() object {
	return object{"type": "object", "properties": object{"kind": object{"type": "array"}}, "required": []string{"kind"}}
}

func keysSchema(keys []string, required ...string) object {
	properties := object{}
	for _, key := range keys {
		if properties[key] = keySchema(key); key == "behavior" {
			properties["behaviour"] = keySchema(key)
		}
	}
	return object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func kindSchema(name string, params any, otherKeys []string) object {
	fields, required := param.Fields(params), []string{"kind"}
	for _, f := range fields {
		if f.Required() {
			required = append(required, f.Key)
		}
	}
	schema := keysSchema(otherKeys, required...)
	properties := schema["properties"].(object)
	properties["kind"] = object{"const": name}
	for _, f := range fields {
		properties[f.Key] = fieldSchema(f)
	}
	return schema
}

// fieldSchema allows strings for numbers, since 1e5, 2^-8 and 0-19 are strings
// to many parsers, and lists and ranges of them.
func fieldSchema(f param.Field) object {
	switch f.Value.Kind() {
	case reflect.String:
		return oneOrList(object{"enum": f.Choices})
	case reflect.Slice:
		return object{"type": []string{"array", "number", "string", "object"}}
	}
	schema := object{"type": []string{"number", "string", "array", "object"}}
	if !math.IsInf(f.Min, 0) {
		schema["minimum"], schema["maximum"] = f.Min, f.Max
	}
	if x, err := strconv.ParseFloat(f.Default, 64); err == nil {
		schema["default"] = x
	}
	return schema
}

func oneOrList(one object) object {
	return object{"anyOf": []any{one, object{"type": "array", "items": one}}}
}

func keySchema(key string) object {
	described := func(description string, types ...string) object {
		return object{"description": description, "type": types}
	}
	switch key {
	case "name":
		return described("What results call the problem", "string", "number")
	case "seed":
		return described("Picks the random problem, and its random features; a list or a range such as 0-19 gives a problem for each", "integer", "string", "array", "object")
	case "file":
		return described("An .npz of arrays, an edge-list .csv, or a .json dump of a Gymnasium env.P", "string", "array")
	case "transitions":
		return described("Logged steps: a .csv of state, reward, next_state, or an .npz of phi, reward, phi_next", "string", "array")
	case "P":
		return described("Transition probabilities: states × states, or with an action axis", "array", "string", "object")
	case "R":
		return described("Rewards: one number, or one for each state, state and action, or transition; or {state: reward}", "array", "string", "number", "object")
	case "axes":
		return object{"description": "Where P has its action axis", "enum": reader.AxisOrders}
	case "policy":
		return described("The policy to evaluate: uniform, one action for each state, a states × actions table, or one row for all states", "array", "string", "number", "object")
	case "behavior":
		return described("The policy that makes the samples, in any form that policy takes", "array", "string", "number", "object")
	case "initial":
		return described("A weight for each feature: runs begin at initial + theta0", "array", "string", "number", "object")
	case "ratio":
		return described("Each step's importance ratio: the name of a column, or an array", "array", "string", "number", "object")
	case "start":
		return described("Where episodes begin: a state, uniform, or a probability for each state", "array", "string", "number", "object")
	case "terminal":
		return described("The states that end an episode", "array", "string", "number", "object")
	case "states", "actions":
		return described("Their names in order, or how many there are", "array", "string", "number")
	case "columns":
		return described("The names of the file's columns, in order", "array")
	case "features":
		return featuresSchema()
	case "array":
		return described("A file, or a list of numbers", "array", "string")
	case "coordinates":
		return described("A row of coordinates for each state", "array", "string", "object")
	case "bias":
		return described("Add a last feature that is always 1", "boolean", "array")
	case "normalize":
		return oneOrList(object{"description": "rows (or true): every vector gets length 1. max: the longest does", "enum": []any{"rows", "max", true, false}})
	case "index":
		return described("Whether the first column of a CSV file labels its rows, or the heading of the column that does", "boolean", "string")
	case "each":
		return described("A problem for each of these values", "array")
	case "header", "decimal_comma":
		return described("Settles how a CSV file is read", "boolean")
	}
	return object{}
}

func featuresSchema() object {
	own := keysSchema(slices.Concat(reader.LayoutKeys, adjustmentKeys, []string{"each", "dim", "active", "seed"}))
	delete(own, "required")
	forms := []any{object{"type": []string{"array", "string"}}, own, kindsSchema()}
	for _, k := range featureKinds {
		forms = append(forms, kindSchema(k.name, k.zero, featureKeys(k)))
	}
	return object{"description": "An array with a row for each state, or a feature map", "anyOf": forms}
}
