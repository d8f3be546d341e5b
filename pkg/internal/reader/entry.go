// Package reader reads a problem's arrays, edge lists, Gymnasium dumps and logs,
// and the keys of a spec's entry that go with them.
package reader

import (
	"cmp"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/mrp"
)

// The keys of each form of problem.
var (
	CommonKeys    = []string{"name", "features", "initial"}
	PolicyKeys    = []string{"policy", "behavior"}
	ArrayKeys     = slices.Concat([]string{"P", "R", "start", "terminal", "axes"}, PolicyKeys, CommonKeys)
	dumpKeys      = slices.Concat([]string{"file", "start", "terminal", "states", "actions"}, PolicyKeys, CommonKeys)
	EdgeKeys      = slices.Concat(dumpKeys, []string{"R", "columns"})
	vectorLogKeys = slices.Concat([]string{"transitions", "ratio"}, CommonKeys)
	LogKeys       = slices.Concat(vectorLogKeys, []string{"terminal", "states", "columns"})
)

// Entry reads one entry of a spec.
type Entry struct {
	Node    input.Node
	Keys    map[string]input.Node
	archive *array.Archive // whose arrays stand for the keys that the entry lacks
	files   []*file

	layout        layout // of P, if that is the form
	edgeList      bool   // whose probabilities may include the policy
	decimalCommas bool   // in a file so far
	namedBy       map[*mdp.Labels]naming
}

// NewEntry returns a reader whose files stay open until CloseFiles.
func NewEntry(n input.Node) *Entry { return &Entry{Node: n, namedBy: map[*mdp.Labels]naming{}} }

// ReadKeys sets Keys, once the form of the problem is known.
func (l *Entry) ReadKeys(valid ...string) (err error) {
	if l.Node.IsMap() {
		l.Keys, err = Fields(l.Node, valid...)
	}
	return err
}

// ReadFile reads the transitions of the file that `file` names.
func (l *Entry) ReadFile(name input.Node) (*mdp.Model, error) {
	f, err := l.open(name)
	if err != nil {
		return nil, err
	}
	var m *mdp.Model
	switch f.extension() {
	case ".npy":
		return nil, name.Errorf("a .npy file holds one array: give it as `P`, and the rewards as `R`")
	case ".npz":
		if err := l.ReadKeys(append([]string{"file"}, ArrayKeys...)...); err != nil {
			return nil, err
		}
		if l.archive, err = f.archive(); err == nil {
			m, err = l.ReadArrays()
		}
	case ".json":
		if err = l.ReadKeys(dumpKeys...); err == nil {
			m, err = l.readGymnasium(f)
		}
	default:
		if err = l.ReadKeys(EdgeKeys...); err == nil {
			m, err = l.readEdgeList(f)
		}
	}
	if err != nil {
		return nil, err
	}
	m.Name = NameAfter(f.path)
	return m, nil
}

// has reports whether the entry or its archive gives a key.
func (l *Entry) has(key string) bool {
	_, ok := l.Keys[key]
	return ok || l.member(key) != ""
}

// member returns the name of the archive's array for a key, or "". An array
// called initial is more often where episodes start than θ_0, so it is left alone.
func (l *Entry) member(key string) string {
	switch {
	case l.archive == nil || key == "initial":
		return ""
	case key == "behavior":
		return l.archive.Find(key, "behaviour")
	}
	return l.archive.Find(key)
}

// At returns a key's value for the sake of its line, or else the whole entry.
func (l *Entry) At(key string) input.Node {
	if n, ok := l.Keys[key]; ok {
		return n
	}
	return l.Node
}

// Lookup finds a key before it is known which keys are valid.
func Lookup(n input.Node, key string) (input.Node, bool) {
	for k, value := range n.Entries() {
		if _, ok := input.Match(Respell(k.Value), []string{key}); ok {
			return value, true
		}
	}
	return input.Node{}, false
}

func placeOf(n input.Node) mdp.Place {
	return func(int) (string, int) { return n.File, n.Line }
}

// rowsOf places states at the rows of a matrix.
func rowsOf(a *array.Array) mdp.Place {
	a = a.Lines()
	return func(state int) (string, int) { return a.File, a.Line(max(0, state) * a.Shape[1]) }
}

func isWord(n input.Node, word string) bool {
	text, err := n.Text()
	return err == nil && strings.EqualFold(text, word)
}

// otherSpellings maps what users may write, for a key or a kind, to ours.
var otherSpellings = map[string]string{
	"behaviour": "behavior", "normalise": "normalize", "centres": "centers", "reward": "rewards", "r": "rewards", "degree": "order",
	"tile_coding": "tiles", "radial_basis": "rbf", "one_hot": "tabular", "random_binary": "binary",
}

// Respell returns our spelling of a key or a kind.
func Respell(word string) string { return cmp.Or(otherSpellings[input.Fold(word)], word) }

// Fields is [input.Node.Fields] with the other spellings.
func Fields(n input.Node, valid ...string) (map[string]input.Node, error) {
	return n.FieldsFunc(func(key input.Node) (string, error) {
		name := Respell(key.Value)
		if input.Fold(name) == "rewards" && !slices.Contains(valid, "rewards") {
			name = "R"
		}
		return name, nil
	}, valid...)
}

// Complete reads the keys that go with any form of transitions, except `features`.
func (l *Entry) Complete(m *mdp.Model) error {
	for part, key := range map[mrp.Part]string{
		mrp.InStart: "start", mrp.InTerminal: "terminal", mrp.InFeatures: "features", mrp.InInitial: "initial", mdp.InPolicy: "policy",
	} {
		m.SetOrigin(part, placeOf(l.At(key)))
	}
	if m.File == "" {
		m.SetOrigin(mrp.InChain, placeOf(l.Node))
		m.SetOrigin(mrp.InRewards, placeOf(l.At("rewards")))
	}
	for _, read := range []func(*mdp.Model) error{l.readTerminal, l.readRewards, l.readStart, l.readPolicies, l.readInitial} {
		if err := read(m); err != nil {
			return err
		}
	}
	return nil
}
