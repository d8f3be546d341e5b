package sweep

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"tdsweep/pkg/input"
)

// Applied returns the text of a spec that means what this text does under the overrides.
func Applied(text string, overrides []string) (string, error) {
	if len(overrides) == 0 {
		return text, nil
	}
	root, err := input.Parse("the spec", []byte(text))
	if err != nil {
		return "", err
	}
	o, err := readOverrides(overrides)
	if err != nil {
		return "", err
	}
	root.Node = detached(root.Node)
	fields, err := root.FieldsFunc(keyNamer(nil, ""), Keys...)
	if err != nil {
		return "", err
	}
	if fields["grid"].IsNull() {
		fields["grid"] = input.Node{Node: &yaml.Node{Kind: yaml.MappingNode}}
		put(root.Node, "grid", fields["grid"].Node)
	}
	for _, key := range slices.Concat(Keys, GridKeys()) {
		value, given := o.fields[key]
		if !given {
			continue
		}
		inGrids := value.Node
		if slices.Contains(Keys, key) {
			put(root.Node, key, value.Node)
			fields[key], inGrids = value, nil
		}
		for _, grid := range fields["grid"].Items() {
			put(grid.Node, key, inGrids)
		}
	}
	for _, problem := range fields["problem"].Items() {
		*problem.Node = *o.applyUnder("problem", problem).Node
	}
	put(root.Node, "race", o.applyUnder("race", fields["race"]).Node)
	applied, err := yaml.Dump(root.Node, yaml.WithIndent(2), yaml.WithLineWidth(-1))
	return string(applied), err
}

// put sets a key of a mapping, however it is spelled there, or removes it if the value is null.
func put(mapping *yaml.Node, key string, value *yaml.Node) {
	var content []*yaml.Node
	pending := !input.Node{Node: value}.IsNull()
	for pair := range slices.Chunk(mapping.Content, 2) {
		name, _ := keyNamer(nil, "")(input.Node{Node: pair[0]})
		if _, ok := input.Match(name, []string{key}); !ok {
			content = append(content, pair...)
		} else if pending {
			content, pending = append(content, pair[0], value), false
		}
	}
	if mapping.Content = content; pending {
		mapping.Content = append(content, literal(input.Node{}, "", key).Node, value)
	}
}

// detached copies a tree, so that what anchors shared can change apart.
func detached(n *yaml.Node) *yaml.Node {
	own := *n
	own.Anchor, own.Content = "", nil
	for _, child := range n.Content {
		own.Content = append(own.Content, detached(child))
	}
	return &own
}
