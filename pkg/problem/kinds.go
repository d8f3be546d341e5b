package problem

import (
	"reflect"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader"
	"tdsweep/pkg/problem/features"
	"tdsweep/pkg/problem/internal/param"
	"tdsweep/pkg/usererr"
)

// kind is a struct of parameters under its name in a spec.
type kind[T any] struct {
	name string
	zero T
}

// To add a problem or a feature map, write its struct and list it here. Its
// keys, their checks, its identity and the schema follow from the tags.
var (
	environmentKinds = []kind[Environment]{
		{"two-state", TwoState{}},
		{"garnet", Garnet{}},
		{"boyan", Boyan{}},
		{"random-walk", RandomWalk{}},
		{"gridworld", Gridworld{}},
		{"baird", Baird{}},
		{"collision", Collision{}},
	}
	featureKinds = []kind[features.Map]{
		{"tabular", features.Tabular{}},
		{"inverted", features.Inverted{}},
		{"dependent", features.Dependent{}},
		{"hat", features.Hat{}},
		{"aggregation", features.Aggregation{}},
		{"polynomial", features.Polynomial{}},
		{"fourier", features.Fourier{}},
		{"rbf", features.RBF{}},
		{"tiles", features.Tiles{}},
		{"gaussian", features.Gaussian{}},
		{"binary", features.Binary{}},
		{"conditioned", features.Conditioned{}},
	}
)

func kindNames[T any](kinds []kind[T]) []string {
	var names []string
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return names
}

func findKind[T any](kinds []kind[T], word string) (kind[T], bool) {
	names := kindNames(kinds)
	if name, ok := input.Match(reader.Respell(word), names); ok {
		return kinds[slices.Index(names, name)], true
	}
	return kind[T]{}, false
}

func readKind[T any](kinds []kind[T], n input.Node) (kind[T], error) {
	word, err := n.Text()
	if err != nil {
		return kind[T]{}, err
	}
	k, ok := findKind(kinds, word)
	if !ok {
		names := kindNames(kinds)
		return k, n.Errorf("unknown kind %q%s (valid here: %s)", usererr.Excerpt(word), usererr.DidYouMean(word, names), strings.Join(names, ", "))
	}
	return k, nil
}

// decode returns the struct that the keys describe.
func (k kind[T]) decode(keys map[string]input.Node) (T, error) {
	params := reflect.New(reflect.TypeOf(k.zero))
	params.Elem().Set(reflect.ValueOf(k.zero))
	err := param.Decode(keys, params.Interface())
	return params.Elem().Interface().(T), err
}

// kindOf returns the name of a value's kind and a pointer to a copy of it, or
// nil if it is of none.
func kindOf[T any](kinds []kind[T], value T) (name string, params any) {
	for _, k := range kinds {
		if t := reflect.TypeOf(k.zero); t == reflect.TypeOf(value) {
			copied := reflect.New(t)
			copied.Elem().Set(reflect.ValueOf(value))
			return k.name, copied.Interface()
		}
	}
	return "", nil
}
