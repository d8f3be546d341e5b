package reader

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// file is an open file that a spec names.
type file struct {
	*io.SectionReader
	io.Closer
	path   string
	member string // what follows # in FILE.npz#NAME
}

func (f *file) extension() string { return strings.ToLower(filepath.Ext(f.path)) }

func (f *file) archive() (*array.Archive, error) { return array.OpenNPZ(f.path, f, f.Size()) }

// open opens a file until the entry has been read.
func (l *Entry) open(n input.Node) (*file, error) {
	path, err := n.Path()
	if err != nil {
		return nil, err
	}
	f := &file{path: path}
	if i := strings.LastIndexByte(path, '#'); i >= 0 && strings.EqualFold(filepath.Ext(path[:i]), ".npz") {
		f.path, f.member = path[:i], path[i+1:]
	}
	info, err := os.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, n.Errorf("there is no file %q: correct its path, which is relative to the spec's folder", f.path)
	case err != nil:
		return nil, n.Errorf("%v", err)
	case !info.Mode().IsRegular():
		return nil, n.Errorf("%q is not an ordinary file: name the file that holds the data", f.path)
	}
	opened, err := os.Open(f.path)
	if err != nil {
		return nil, n.Errorf("%v", err)
	}
	f.SectionReader, f.Closer = io.NewSectionReader(opened, 0, info.Size()), opened
	l.files = append(l.files, f)
	return f, nil
}

// CloseFiles closes all that the entry opened.
func (l *Entry) CloseFiles() {
	for _, f := range l.files {
		_ = f.Close() // only read
	}
}

// LayoutKeys give an array together with what its CSV file leaves open.
var LayoutKeys = []string{"array", "header", "index", "decimal_comma"}

// isByName tells {state: …} from {array: …}.
func isByName(n input.Node) bool {
	_, isArray := Lookup(n, "array")
	return n.IsMap() && !isArray
}

// IsPath tells a file's name from a number or the name of a state.
func IsPath(n input.Node) bool {
	text, err := n.Text()
	if err != nil || !strings.ContainsAny(text, `./\`) {
		return false
	}
	_, err = n.Float()
	return err != nil
}

// array reads the array that the entry, or else its archive, gives for a key.
func (l *Entry) array(m *mdp.Model, key string, o array.Options) (*array.Array, error) {
	if o.Name = key; m.States != nil {
		o.AreStates = areLabels(m.States)
	}
	return l.readArray(m, l.Keys[key], o)
}

func (l *Entry) readArray(m *mdp.Model, n input.Node, o array.Options) (*array.Array, error) {
	if n.Node == nil {
		return l.archive.Read(l.member(o.Name))
	}
	if n.IsMap() {
		keys, err := n.Fields(LayoutKeys...)
		if err != nil {
			return nil, err
		}
		if n, err = readLayout(n, keys, &o); err != nil {
			return nil, err
		}
	}
	if !IsPath(n) {
		return array.FromYAML(n, o)
	}
	f, err := l.open(n)
	if err != nil {
		return nil, err
	}
	switch f.extension() {
	case ".npy":
		return array.ReadNPY(f.path, o.Name, f, f.Size())
	case ".npz":
		z, err := f.archive()
		if err != nil {
			return nil, err
		}
		if f.member != "" {
			return z.Read(f.member)
		}
		return z.Only(o.Name)
	}
	o.AmongDecimalCommas = l.decimalCommas
	a, err := array.ReadCSV(f.path, f.SectionReader, o)
	if err != nil {
		return nil, err
	}
	if l.decimalCommas = l.decimalCommas || a.DecimalCommas; a.Reading != "" {
		m.Notef("%s", a.Reading)
	}
	return a, nil
}

// readLayout puts layoutKeys into o, and returns the value of `array`.
func readLayout(n input.Node, keys map[string]input.Node, o *array.Options) (input.Node, error) {
	for i, option := range []**bool{&o.Header, &o.Index, &o.DecimalComma} {
		value, ok := keys[LayoutKeys[i+1]]
		if !ok {
			continue
		}
		flag, err := value.Bool()
		if err != nil && option == &o.Index {
			flag = true
			o.IndexName, err = value.Text()
		}
		if *option = &flag; err != nil {
			return n, err
		}
	}
	if keys["array"].Node == nil {
		return n, n.Errorf("%s needs `array`: a file, or a list of numbers", o.Name)
	}
	return keys["array"], nil
}

// noteUnused shows up a misspelt name, which would otherwise change the problem unseen.
func noteUnused(m *mdp.Model, what, path string, names []string) {
	if len(names) > 0 {
		m.Notef("these %s of %s are not used: %q", what, path, usererr.Excerpt(strings.Join(names, ", ")))
	}
}

func noteUnusedArrays(m *mdp.Model, z *array.Archive, used []string) {
	noteUnused(m, "arrays", z.File, slices.DeleteFunc(slices.Clone(z.Names), func(name string) bool { return slices.Contains(used, name) }))
}

// NameAfter names a problem after its file.
func NameAfter(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

func size(shape []int) int { return (&array.Array{Shape: shape}).Size() }

// FeatureArray reads the array at n, or else the archive's. It returns nil if there is neither.
func (l *Entry) FeatureArray(m *mdp.Model, n input.Node, layout map[string]input.Node) (*mrp.Features, error) {
	if n.Node == nil && l.member("features") == "" {
		return nil, nil
	}
	a, err := l.Matrix(m, "features", n, layout)
	if err != nil {
		return nil, err
	}
	m.SetOrigin(mrp.InFeatures, rowsOf(a))
	return new(a.Features()), nil
}

// Matrix reads an array with a row for each state, or a vector with an entry for each.
func (l *Entry) Matrix(m *mdp.Model, name string, n input.Node, layout map[string]input.Node) (*array.Array, error) {
	o := array.Options{Name: name, AreStates: areLabels(m.States), Fits: func(shape []int) bool { return m.States.Fits(shape[0]) || shape[0] == 1 && m.States.Fits(shape[1]) }}
	if layout != nil && n.Node != nil {
		if _, err := readLayout(n, layout, &o); err != nil {
			return nil, err
		}
	}
	a, err := l.readArray(m, n, o)
	if err != nil {
		return nil, err
	}
	if array.IsVector(a.Shape) && (len(a.Shape) < 2 || m.States.Count > 1) {
		a = a.Column()
	}
	wanted := fmt.Sprintf("it must have a row for each of the %d states", m.States.Count)
	if len(a.Shape) != 2 || a.Shape[1] == 0 {
		return nil, a.Misfit("%s", wanted)
	}
	if a.Shape[1] == m.States.Count {
		wanted += ": transpose it"
	}
	return l.align(m, a, stateRows(m), wanted)
}
