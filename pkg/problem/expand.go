package problem

import (
	"cmp"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader"
	"tdsweep/pkg/problem/internal/param"
)

// MaxProblems is the most that the entries of one spec may stand for.
const MaxProblems = 100_000

// variant is a value with one choice made from each list or range in it.
type variant struct {
	node   input.Node
	chosen []setting
}

// singleValued holds the keys that take one value, so that a list under them
// can only be a sweep. It says whether the value is a whole number.
type singleValued map[string]bool

func parametersOf[T any](kinds []kind[T], others ...string) singleValued {
	keys := singleValued{"seed": true}
	for _, key := range others {
		keys[key] = false
	}
	for _, k := range kinds {
		for _, f := range param.Fields(k.zero) {
			if f.Value.Kind() != reflect.Slice {
				keys[f.Key] = f.Value.CanInt()
			}
		}
	}
	return keys
}

var (
	builtInParameters = parametersOf(environmentKinds, "kind")
	featureParameters = parametersOf(featureKinds, "kind", "bias", "normalize", "array")
	fileParameters    = singleValued{"file": false, "transitions": false}
)

// expand returns the problems that an entry stands for. Its first key varies slowest.
func expand(entry input.Node) ([]variant, error) {
	if _, builtIn := reader.Lookup(entry, "kind"); builtIn {
		return expandMap(entry, "", builtInParameters)
	}
	return expandMap(entry, "", fileParameters)
}

func expandMap(n input.Node, prefix string, parameters singleValued) ([]variant, error) {
	var options [][]variant // for each key
	count, swept := 1, false
	for key, value := range n.Entries() {
		name := keyName(key)
		values, err := expandValue(value, prefix+name, name, parameters)
		if err != nil {
			return nil, err
		}
		if count *= len(values); count > MaxProblems {
			return nil, tooManyProblems(value)
		}
		options, swept = append(options, values), swept || values[0].chosen != nil
	}
	if !swept {
		return []variant{{node: n}}, nil
	}
	variants := make([]variant, count)
	for i := range variants {
		mapping := *n.Node
		mapping.Content = slices.Clone(n.Content)
		v, stride := variant{node: n}, count
		for k, values := range options {
			stride /= len(values)
			value := values[i/stride%len(values)]
			mapping.Content[2*k+1], v.chosen = value.node.Node, append(v.chosen, value.chosen...)
		}
		v.node.Node = &mapping
		variants[i] = v
	}
	return variants, nil
}

func keyName(key input.Node) string { return input.Fold(reader.Respell(key.Value)) }

func tooManyProblems(at input.Node) error {
	return at.Errorf("this makes more than the limit of %d problems: shorten a list or range", MaxProblems)
}

func expandValue(n input.Node, path, key string, parameters singleValued) ([]variant, error) {
	alternatives, swept, err := alternativesOf(n, key, parameters)
	if err != nil {
		return nil, err
	}
	if len(alternatives) == 0 {
		return nil, n.Errorf("%s: the list is empty: give a value, or remove the key", n.Key)
	}
	var variants []variant
	for i, alternative := range alternatives {
		inner := []variant{{node: alternative}}
		if path == "features" {
			if inner, err = expandMap(alternative, "features.", featureParameters); err != nil {
				return nil, err
			}
		}
		if len(variants)+len(inner) > MaxProblems {
			return nil, tooManyProblems(n)
		}
		for _, v := range inner {
			if swept {
				v.chosen = append([]setting{choice(path, v, i)}, v.chosen...)
			}
			variants = append(variants, v)
		}
	}
	return variants, nil
}

// alternativesOf returns the values that a key is swept over, or else n alone.
func alternativesOf(n input.Node, key string, parameters singleValued) (values []input.Node, swept bool, err error) {
	if each, ok := reader.Lookup(n, "each"); ok && len(n.Content) == 2 && each.IsList() {
		return each.Items(), true, nil
	}
	items := n.Items()
	isNumber := func(item input.Node) bool {
		_, notNumber := item.Float()
		_, notFlag := item.Bool()
		return notNumber == nil || notFlag == nil
	}
	notList := func(item input.Node) bool { return !item.IsList() }
	whole, single := parameters[key]
	switch {
	case key == "features" || key == "array":
		// An array's items are numbers, or lists of them.
		if swept = n.IsList() && slices.ContainsFunc(items, notList) && !slices.ContainsFunc(items, isNumber); swept {
			return items, true, nil
		}
	case key == "rewards" && parameters["states"]: // of a built-in problem, where they are one flat list
		if len(items) > 0 && !slices.ContainsFunc(items, notList) {
			return items, true, nil
		}
	case single:
		for _, item := range items {
			points, isRange, err := readRange(item, whole)
			if err != nil {
				return nil, false, err
			}
			if values, swept = append(values, points...), swept || isRange; len(values) > MaxProblems {
				return nil, false, tooManyProblems(n)
			}
		}
		return values, swept || n.IsList(), nil
	}
	return []input.Node{n}, false, nil
}

var wholeRange = regexp.MustCompile(`^(\d+) *(?:-|\.\.) *(\d+)$`)

// readRange returns the points of 0-19 or of {from, to, count or step, scale}, or else n alone.
func readRange(n input.Node, whole bool) (points []input.Node, isRange bool, err error) {
	var span input.Span
	if ends := wholeRange.FindStringSubmatch(input.Spelled(n.Value)); ends != nil && whole {
		span.From, _ = strconv.ParseFloat(ends[1], 64) // digits
		span.To, _ = strconv.ParseFloat(ends[2], 64)
		if span.From > span.To {
			return nil, false, n.Errorf("%s: %s may be a range or a difference: write %s-%s, or %s", n.Key, n.Value, ends[2], ends[1], input.Decimal(span.From-span.To))
		}
	} else if !n.IsMap() {
		return []input.Node{n}, false, nil
	} else if span, err = readSpan(n); err != nil {
		return nil, false, err
	}
	if span.Count == 0 && (!whole || span.Log) {
		return nil, false, n.Errorf("%s: this range needs `count` or `step`", n.Key)
	} else if span.Count == 0 {
		err = span.SetStep(n, 1)
	}
	if err != nil || span.Count > MaxProblems {
		return nil, false, cmp.Or(err, tooManyProblems(n))
	}
	for j := range int(span.Count) {
		x := span.Rounded(j)
		if whole {
			x = math.Round(span.Point(j))
		}
		if text := input.Decimal(x); j == 0 || text != points[len(points)-1].Value {
			point := n
			point.Node = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text, Line: n.Line}
			points = append(points, point)
		}
	}
	return points, true, nil
}

func readSpan(n input.Node) (span input.Span, err error) {
	fields, err := n.SpanFields(input.SpanKeys...)
	if err != nil {
		return span, err
	}
	var fromErr, toErr error
	span.From, fromErr = fields["from"].Float()
	span.To, toErr = fields["to"].Float()
	err = cmp.Or(fromErr, toErr, span.ReadScale(fields), span.CheckEnd(n, span.From), span.CheckEnd(n, span.To), span.ReadSpacing(n, fields))
	return span, err
}
