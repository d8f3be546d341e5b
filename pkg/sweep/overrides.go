package sweep

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
)

// commandLine stands where an error would name a file.
const commandLine = "command line"

// overrides are KEY=V1,V2 arguments: the keys of a spec or a grid, and those within one, as problem.KEY and race.KEY.
type overrides struct {
	fields map[string]input.Node
	within map[string][]innerOverride
}

func readOverrides(arguments []string) (o overrides, err error) {
	o.within = map[string][]innerOverride{}
	mapping := input.Node{Node: &yaml.Node{Kind: yaml.MappingNode}, File: commandLine}
	seen := map[string]bool{}
	for _, argument := range arguments {
		key, text, ok := strings.Cut(argument, "=")
		if key = strings.TrimSpace(key); !ok || key == "" {
			return o, mapping.Errorf("%q is not KEY=VALUES; write, say, gamma=0.01,0.1 with no spaces, and give one spec at a time", usererr.Excerpt(argument))
		}
		name := strings.ToLower(key)
		if axis, ok := FindAxis(key); ok {
			name = axis.Name
		}
		if seen[name] {
			return o, mapping.Errorf("%s is given twice; separate values with commas, and quote a range: '%[1]s={from: 1, to: 9, count: 5}'", name)
		}
		seen[name] = true
		value, err := readOverride(name, text)
		if err != nil {
			return o, err
		}
		path := strings.Split(key, ".")
		if outer, ok := input.Match(path[0], []string{"problem", "race"}); ok && len(path) > 1 {
			o.within[outer] = append(o.within[outer], innerOverride{path[1:], value})
		} else {
			mapping.Content = append(mapping.Content, literal(mapping, "", strings.TrimPrefix(key, "grid.")).Node, value)
		}
	}
	settings := slices.DeleteFunc(slices.Clone(Keys), func(key string) bool { return key == "grid" || key == "steps" || key == "$schema" })
	o.fields, err = mapping.FieldsFunc(keyNamer(nil, ""), append(GridKeys(), settings...)...)
	return o, err
}

// applyUnder returns the value of a key with the overrides within it.
func (o overrides) applyUnder(key string, n input.Node) input.Node {
	for _, inner := range o.within[key] {
		if key == "race" && !n.IsMap() {
			n = input.Node{File: commandLine, Key: key}
		}
		n = inner.apply(n)
	}
	return n
}

// explores reports whether the overrides change which configurations are asked for.
func (o overrides) explores() bool {
	return o.within["problem"] != nil || slices.ContainsFunc(append(GridKeys(), "problem"), func(key string) bool { return o.fields[key].Node != nil })
}

func readOverride(name, text string) (*yaml.Node, error) {
	if text == "" {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, nil
	}
	if name == "name" || name == "label" || name == "where" {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}, nil
	}
	list, err := input.Parse(commandLine, []byte("["+text+"]"))
	if fault, ok := errors.AsType[*usererr.Error](err); ok {
		return nil, usererr.Errorf(commandLine, 0, "%s=%s: %s", name, usererr.Excerpt(text), fault.Message)
	}
	forgetLines(list.Node)
	if len(list.Content) == 1 && !strings.HasSuffix(text, ",") {
		return list.Content[0], nil
	}
	return list.Node, nil
}

func forgetLines(n *yaml.Node) {
	n.Line = 0
	for _, child := range n.Content {
		forgetLines(child)
	}
}

// innerOverride is problem.features.dim=8.
type innerOverride struct {
	path  []string
	value *yaml.Node
}

// apply returns a copy of a mapping with the value at the path. Anchors may share the original.
func (o innerOverride) apply(n input.Node) input.Node {
	if len(o.path) == 0 {
		n.Node = o.value
		return n
	}
	changed, inner := &yaml.Node{Kind: yaml.MappingNode}, input.Node{}
	if n.Node != nil {
		changed.Line, changed.Style = n.Line, n.Style&yaml.FlowStyle
		if n.Kind == yaml.ScalarNode { // `features: fourier` is short for {kind: fourier}
			changed.Content = append(changed.Content, literal(n, "", "kind").Node, n.Node)
		}
	}
	for key, value := range n.Entries() {
		if _, ok := input.Match(key.Value, o.path[:1]); ok {
			inner = value
		} else {
			changed.Content = append(changed.Content, key.Node, value.Node)
		}
	}
	changed.Content = append(changed.Content, literal(input.Node{}, "", o.path[0]).Node, innerOverride{o.path[1:], o.value}.apply(inner).Node)
	n.Node = changed
	return n
}
