package problem

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
	"tdsweep/pkg/problem/internal/param"
	"tdsweep/pkg/usererr"
)

// builtInKeys lists what a built-in problem takes, its parameters included.
func builtInKeys(k kind[Environment]) []string {
	keys := slices.Concat([]string{"kind", "start", "seed"}, param.Keys(k.zero), reader.CommonKeys)
	if m, err := k.zero.model(); err == nil && m.Actions != nil {
		keys = append(keys, reader.PolicyKeys...)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Parse builds the problem that a spec's `problem` entry describes, such as
// "{file: taxi.json, policy: uniform}". Paths are relative to the working folder.
func Parse(text string) (*Problem, error) {
	n, err := input.Parse("problem", []byte(text))
	if err != nil {
		return nil, err
	}
	return Load(n)
}

// Load builds the problem that one entry of a spec describes, reading the files
// that it names. Lists and ranges of parameters are for [LoadAll]. An error is an [*usererr.Error].
func Load(n input.Node) (*Problem, error) {
	l := &loader{Entry: reader.NewEntry(n)}
	defer l.CloseFiles()
	p, err := l.load()
	if err != nil {
		return nil, locate(err, l.featureKeys, l.At("features"))
	}
	if name, ok := l.Keys["name"]; ok {
		if p.Name, err = name.Text(); err != nil {
			return nil, err
		} else if p.Name == "" {
			return nil, name.Errorf("`name` is empty: give one, or remove the key")
		}
		p.Family = p.Name
	}
	return p, nil
}

// loader builds the problem of one entry.
type loader struct {
	*reader.Entry
	featureKeys map[string]input.Node
}

func (l *loader) load() (*Problem, error) {
	m, err := l.readSource()
	if err != nil {
		return nil, locate(err, l.Keys, l.Node)
	}
	if err := l.Complete(m.Model); err != nil {
		return nil, err
	}
	if err := l.readFeatures(m); err != nil {
		return nil, err
	}
	return m.build()
}

// given wraps what was read from files. A log's vectors are its features, or their coordinates.
func given(read *mdp.Model, err error) (*model, error) {
	m := &model{Model: read}
	if err == nil && read.Vectors.Rows > 0 {
		m.features = features.Matrix(read.Vectors)
		m.coordinates = func() (mrp.Features, error) { return unitCoordinates(read.Vectors) }
	}
	return m, err
}

// locate places an error that has no file at its parameter's key, or else at n.
func locate(err error, keys map[string]input.Node, n input.Node) error {
	var located *usererr.Error
	if errors.As(err, &located) && located.File != "" {
		return err
	}
	var fault *param.Error
	if errors.As(err, &fault) && keys[fault.Key].Node != nil {
		n = keys[fault.Key]
	}
	return n.Errorf("%v", err)
}

// readSource reads the transitions, in whichever form the entry has them.
func (l *loader) readSource() (*model, error) {
	if !l.Node.IsMap() { // `problem: boyan` or `problem: taxi.json`
		text, err := l.Node.Text()
		if err != nil {
			return nil, err
		}
		if filepath.Ext(text) == "" {
			return l.readBuiltIn(l.Node)
		}
		return given(l.ReadFile(l.Node))
	}
	var forms []string
	var value input.Node
	for _, form := range []string{"kind", "transitions", "file", "P"} {
		if n, ok := reader.Lookup(l.Node, form); ok {
			if forms = append(forms, form); len(forms) == 1 {
				value = n
			}
		}
	}
	switch {
	case len(forms) == 0:
		if _, err := reader.Fields(l.Node, allKeys()...); err != nil {
			return nil, err
		}
		return nil, l.Node.Errorf("the problem needs one of `kind` (%s), `P` and `R`, `file` or `transitions`", strings.Join(kindNames(environmentKinds), ", "))
	case len(forms) > 1 && forms[0] != "file":
		return nil, l.Node.Errorf("the problem has both `%s` and `%s`: keep one", forms[0], forms[1])
	case forms[0] == "kind":
		return l.readBuiltIn(value)
	case forms[0] == "transitions":
		return given(l.ReadLog(value))
	case forms[0] == "file":
		return given(l.ReadFile(value))
	}
	if err := l.ReadKeys(reader.ArrayKeys...); err != nil {
		return nil, err
	}
	return given(l.ReadArrays())
}

func allKeys() []string {
	keys := slices.Concat(reader.ArrayKeys, reader.EdgeKeys, reader.LogKeys)
	for _, k := range environmentKinds {
		keys = append(keys, builtInKeys(k)...)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (l *loader) readBuiltIn(name input.Node) (*model, error) {
	k, err := readKind(environmentKinds, name)
	if err != nil {
		return nil, err
	}
	if err := l.ReadKeys(builtInKeys(k)...); err != nil {
		return nil, err
	}
	if seed, ok := l.Keys["seed"]; ok { // it may serve the features alone
		if _, err := seed.Int(); err != nil {
			return nil, err
		}
	}
	env, err := k.decode(l.Keys)
	if err != nil {
		return nil, err
	}
	return env.model()
}
