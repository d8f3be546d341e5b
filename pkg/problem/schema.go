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
		forms = append(forms, kindSchema(k.name, k.zero, builtInKeys))
	}
	fileKeys := slices.Concat(reader.EdgeKeys, reader.ArrayKeys)
	return object{"anyOf": append(forms,
		keysSchema(reader.ArrayKeys, "P", "R"), keysSchema(fileKeys, "file"), keysSchema(reader.LogKeys, "transitions"),
		object{"type": "string", "description": "A built-in problem with its defaults, or a file", "examples": kindNames(environmentKinds)},
	)}
}

func keysSchema(keys []string, required ...string) object {
	properties := object{}
	for _, key := range keys {
		properties[key] = keySchema(key)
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

// fieldSchema allows strings for numbers, since 1e5 and 2^-8 are strings to many parsers.
func fieldSchema(f param.Field) object {
	switch f.Value.Kind() {
	case reflect.String:
		return object{"enum": f.Choices}
	case reflect.Slice:
		return object{"type": []string{"array", "number", "string"}}
	}
	schema := object{"type": []string{"number", "string"}}
	if !math.IsInf(f.Min, 0) {
		schema["minimum"], schema["maximum"] = f.Min, f.Max
	}
	if x, err := strconv.ParseFloat(f.Default, 64); err == nil {
		schema["default"] = x
	}
	return schema
}

func keySchema(key string) object {
	described := func(description string, types ...string) object {
		return object{"description": description, "type": types}
	}
	switch key {
	case "name":
		return described("What results call the problem", "string", "number")
	case "seed":
		return described("Picks the random problem, and its random features", "integer", "string")
	case "file":
		return described("An .npz of arrays, an edge-list .csv, or a .json dump of a Gymnasium env.P", "string")
	case "transitions":
		return described("Logged steps: a .csv of state, reward, next_state, or an .npz of phi, reward, phi_next", "string")
	case "P":
		return described("Transition probabilities: states × states, or with an action axis", "array", "string", "object")
	case "R":
		return described("Rewards: one number, or one for each state, state and action, or transition", "array", "string", "number", "object")
	case "axes":
		return object{"description": "Where P has its action axis", "enum": reader.AxisOrders}
	case "policy":
		return described("uniform, one action for each state, or a states × actions table", "array", "string", "object")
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
		return described("Add a last feature that is always 1", "boolean")
	case "normalize":
		return object{"description": "rows (or true): every vector gets length 1. max: the longest does", "enum": []any{"rows", "max", true, false}}
	case "header", "index", "decimal_comma":
		return described("Settles how a CSV file is read", "boolean")
	}
	return object{}
}

func featuresSchema() object {
	own := keysSchema(slices.Concat(reader.LayoutKeys, adjustmentKeys))
	delete(own, "required")
	forms := []any{object{"type": []string{"array", "string"}}, own}
	for _, k := range featureKinds {
		forms = append(forms, kindSchema(k.name, k.zero, featureKeys(k)))
	}
	return object{"description": "An array with a row for each state, or a feature map", "anyOf": forms}
}
