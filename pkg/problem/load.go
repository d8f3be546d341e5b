package problem

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/array"
	"tdsweep/pkg/problem/internal/param"
	"tdsweep/pkg/usererr"
)

// The keys of each form of problem. A built-in one takes its parameters too.
var (
	builtInKeys = []string{"kind", "name", "features", "start", "policy", "seed"}
	arrayKeys   = []string{"P", "R", "name", "features", "start", "terminal", "policy", "axes"}
	edgeKeys    = []string{"file", "name", "features", "start", "terminal", "policy", "states", "actions", "columns"}
	logKeys     = []string{"transitions", "name", "features", "terminal", "states", "columns"}
)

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
// that it names. An error is an [*usererr.Error].
func Load(n input.Node) (*Problem, error) {
	l := &loader{entry: n}
	defer l.closeFiles()
	p, err := l.load()
	if err != nil {
		return nil, locate(err, l.featureKeys, l.at("features"))
	}
	if name, ok := l.keys["name"]; ok {
		if p.Name, err = name.Text(); err != nil {
			return nil, err
		} else if p.Name == "" {
			return nil, name.Errorf("`name` is empty: give one, or remove the key")
		}
	}
	return p, nil
}

// loader reads one entry.
type loader struct {
	entry       input.Node
	keys        map[string]input.Node
	featureKeys map[string]input.Node
	archive     *array.Archive // whose arrays stand for the keys that the entry lacks
	files       []*file

	decimalCommas bool // in a file so far
}

func (l *loader) load() (*Problem, error) {
	m, err := l.readSource()
	if err != nil {
		return nil, locate(err, l.keys, l.entry)
	}
	for part, key := range map[mrp.Part]string{mrp.InStart: "start", mrp.InTerminal: "terminal", mrp.InFeatures: "features", inPolicy: "policy"} {
		m.setOrigin(part, placeOf(l.at(key)))
	}
	if m.file == "" {
		m.setOrigin(mrp.InChain, placeOf(l.entry))
		m.setOrigin(mrp.InRewards, placeOf(l.at("rewards")))
	}
	for _, read := range []func(*model) error{l.readTerminal, l.readStart, l.readPolicy, l.readFeatures} {
		if err := read(m); err != nil {
			return nil, err
		}
	}
	return m.build()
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
	if !l.entry.IsMap() { // `problem: boyan` or `problem: taxi.json`
		text, err := l.entry.Text()
		if err != nil {
			return nil, err
		}
		if filepath.Ext(text) == "" {
			return l.readBuiltIn(l.entry)
		}
		return l.readFile(l.entry)
	}
	var forms []string
	var value input.Node
	for _, form := range []string{"kind", "transitions", "file", "P"} {
		if n, ok := lookup(l.entry, form); ok {
			if forms = append(forms, form); len(forms) == 1 {
				value = n
			}
		}
	}
	switch {
	case len(forms) == 0:
		if _, err := fields(l.entry, allKeys()...); err != nil {
			return nil, err
		}
		return nil, l.entry.Errorf("the problem needs one of `kind` (%s), `P` and `R`, `file` or `transitions`", list(kindNames(environmentKinds)))
	case len(forms) > 1 && forms[0] != "file":
		return nil, l.entry.Errorf("the problem has both `%s` and `%s`: keep one", forms[0], forms[1])
	case forms[0] == "kind":
		return l.readBuiltIn(value)
	case forms[0] == "transitions":
		return l.readLog(value)
	case forms[0] == "file":
		return l.readFile(value)
	}
	if err := l.readKeys(arrayKeys...); err != nil {
		return nil, err
	}
	return l.readArrays()
}

func allKeys() []string {
	keys := slices.Concat(builtInKeys, arrayKeys, edgeKeys, logKeys)
	for _, k := range environmentKinds {
		keys = append(keys, param.Keys(k.zero)...)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (l *loader) readKeys(valid ...string) (err error) {
	if l.entry.IsMap() {
		l.keys, err = fields(l.entry, valid...)
	}
	return err
}

func (l *loader) readBuiltIn(name input.Node) (*model, error) {
	k, err := readKind(environmentKinds, name)
	if err != nil {
		return nil, err
	}
	keys := slices.Concat(param.Keys(k.zero), builtInKeys)
	slices.Sort(keys)
	if err := l.readKeys(slices.Compact(keys)...); err != nil {
		return nil, err
	}
	if seed, ok := l.keys["seed"]; ok { // it may serve the features alone
		if _, err := seed.Int(); err != nil {
			return nil, err
		}
	}
	env, err := k.decode(l.keys)
	if err != nil {
		return nil, err
	}
	return env.model()
}

func (l *loader) readFile(name input.Node) (*model, error) {
	f, err := l.open(name)
	if err != nil {
		return nil, err
	}
	var m *model
	switch f.extension() {
	case ".npy":
		return nil, name.Errorf("a .npy file holds one array: give it as `P`, and the rewards as `R`")
	case ".npz":
		if err := l.readKeys(append([]string{"file"}, arrayKeys...)...); err != nil {
			return nil, err
		}
		if l.archive, err = f.archive(); err == nil {
			m, err = l.readArrays()
		}
	default:
		if err := l.readKeys(edgeKeys...); err != nil {
			return nil, err
		}
		if f.extension() == ".json" {
			m, err = l.readGymnasium(f)
		} else {
			m, err = l.readEdgeList(f)
		}
	}
	if err != nil {
		return nil, err
	}
	m.name = nameAfter(f.path)
	return m, nil
}

// has reports whether the entry or its archive gives a key.
func (l *loader) has(key string) bool {
	_, ok := l.keys[key]
	return ok || l.archive != nil && l.archive.Find(key) != ""
}

// at returns a key's value for the sake of its line, or else the whole entry.
func (l *loader) at(key string) input.Node {
	if n, ok := l.keys[key]; ok {
		return n
	}
	return l.entry
}

// lookup finds a key before it is known which keys are valid.
func lookup(n input.Node, key string) (input.Node, bool) {
	for k, value := range n.Entries() {
		if _, ok := input.Match(k.Value, []string{key}); ok {
			return value, true
		}
	}
	return input.Node{}, false
}

func placeOf(n input.Node) place {
	return func(int) (string, int) { return n.File, n.Line }
}

// rowsOf places states at the rows of a matrix.
func rowsOf(a *array.Array) place {
	return func(state int) (string, int) { return a.File, a.Line(max(0, state) * a.Shape[1]) }
}

func isWord(n input.Node, word string) bool {
	text, err := n.Text()
	return err == nil && strings.EqualFold(text, word)
}

func list(words []string) string { return strings.Join(words, ", ") }
