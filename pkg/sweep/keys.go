package sweep

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
)

// Keys are those at the top of a spec.
var Keys = []string{"name", "problem", "steps", "seeds", "grid", "delta", "exact", "store_theta", "priority", "$schema"}

const ourNames = "Here beta is the discount, gamma the step size, lambda the ridge and k the tail index; the λ of TD(λ) is `trace`."

// foreignKeys are what other RL code calls our axes.
var foreignKeys = map[string]string{
	"alpha": "gamma", "α": "gamma", "lr": "gamma", "learning_rate": "gamma", "step_size": "gamma", "stepsize": "gamma",
	"discount": "beta", "discount_factor": "beta", "ridge": "lambda", "l2": "lambda", "weight_decay": "lambda", "burn_in": "k",
	"lam": "trace", "lmbda": "trace", "td_lambda": "trace", "trace_decay": "trace", "eligibility": "trace", "traces": "trace",
	"algo": "algorithm", "method": "algorithm", "learner": "algorithm", "agent": "algorithm",
}

// keyNamer knows the keys' other spellings, and explains a foreign key or one that belongs elsewhere.
func keyNamer(elsewhere []string, place string) func(input.Node) (string, error) {
	return func(key input.Node) (string, error) {
		name := strings.ReplaceAll(strings.ToLower(key.Value), "-", "_")
		if ours, ok := foreignKeys[name]; ok {
			return "", key.Errorf("unknown key %q; write %s. %s", key.Value, ours, ourNames)
		}
		if axis, ok := FindAxis(name); ok {
			name = axis.Name
		} else if name == "δ" {
			name = "delta"
		}
		if match, ok := input.Match(name, elsewhere); ok && match != "steps" {
			return "", key.Errorf("%s belongs %s; check its indentation", key.Value, place)
		}
		return name, nil
	}
}

// commandLine stands where an error would name a file.
const commandLine = "command line"

// readOverrides reads KEY=V1,V2 arguments: the keys of a spec or a grid, and those of a problem as problem.KEY.
func readOverrides(arguments []string) (fields map[string]input.Node, problem []problemOverride, err error) {
	mapping := input.Node{Node: &yaml.Node{Kind: yaml.MappingNode}, File: commandLine}
	seen := map[string]bool{}
	for _, argument := range arguments {
		key, text, ok := strings.Cut(argument, "=")
		if key = strings.TrimSpace(key); !ok || key == "" {
			return nil, nil, mapping.Errorf("%q is not KEY=VALUES; write, say, gamma=0.01,0.1 with no spaces, and give one spec at a time", usererr.Excerpt(argument))
		}
		name := strings.ToLower(key)
		if axis, ok := FindAxis(key); ok {
			name = axis.Name
		}
		if seen[name] {
			return nil, nil, mapping.Errorf("%s is given twice; separate values with commas, and quote a range: '%[1]s={from: 1, to: 9, count: 5}'", name)
		}
		seen[name] = true
		value, err := readOverride(name, text)
		if err != nil {
			return nil, nil, err
		}
		if path := strings.Split(key, "."); len(path) > 1 && strings.EqualFold(path[0], "problem") {
			problem = append(problem, problemOverride{path[1:], value})
		} else {
			mapping.Content = append(mapping.Content, literal(mapping, "", strings.TrimPrefix(key, "grid.")).Node, value)
		}
	}
	settings := slices.DeleteFunc(slices.Clone(Keys), func(key string) bool { return key == "grid" || key == "steps" || key == "$schema" })
	fields, err = mapping.FieldsFunc(keyNamer(nil, ""), append(GridKeys(), settings...)...)
	return fields, problem, err
}

func readOverride(name, text string) (*yaml.Node, error) {
	if text == "" {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, nil
	}
	if name == "name" || name == "label" || name == "where" {
		return literal(input.Node{}, name, text).Node, nil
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

// problemOverride is problem.features.dim=8.
type problemOverride struct {
	path  []string
	value *yaml.Node
}

// apply returns a copy of a mapping with the value at the path. Anchors may share the original.
func (o problemOverride) apply(n input.Node) input.Node {
	if len(o.path) == 0 {
		n.Node = o.value
		return n
	}
	changed, inner := &yaml.Node{Kind: yaml.MappingNode}, input.Node{}
	if n.Node != nil {
		changed.Line = n.Line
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
	changed.Content = append(changed.Content, literal(input.Node{}, "", o.path[0]).Node, problemOverride{o.path[1:], o.value}.apply(inner).Node)
	n.Node = changed
	return n
}
