package array

import (
	"strings"

	"tdsweep/pkg/input"
)

// maxInline bounds a list in a spec, which aliases can make far larger than its text.
const maxInline = 10_000_000

// FromYAML reads a number, or lists of numbers nested to any depth.
func FromYAML(n input.Node, o Options) (*Array, error) {
	a := &Array{File: n.File, Name: o.Name, dense: []float64{}}
	for first := n; first.IsList(); {
		items := first.Items()
		if a.Shape = append(a.Shape, len(items)); a.Size() > maxInline {
			return nil, n.Errorf("%s has more than the limit of %d numbers for a list: save it as a .npy file", o.Name, maxInline)
		}
		if len(items) == 0 {
			break
		}
		first = items[0]
	}
	if err := a.fill(n, a.Shape, o); err != nil {
		return nil, err
	}
	if len(a.lines) == 0 {
		a.lines = []int{n.Line}
	}
	return a, nil
}

func (a *Array) fill(n input.Node, shape []int, o Options) error {
	if len(shape) == 0 {
		x, err := element(n, o)
		a.dense = append(a.dense, x)
		return err
	}
	if !n.IsList() {
		return n.Errorf("%s: this should be a list of %d, like the first row", o.Name, shape[0])
	}
	items := n.Items()
	if len(items) != shape[0] {
		return n.Errorf("%s: this row has %d entries but the first has %d: give every row the same number, zeros included", o.Name, len(items), shape[0])
	}
	if len(shape) == 1 {
		a.lines = append(a.lines, n.Line)
	}
	for _, item := range items {
		if err := a.fill(item, shape[1:], o); err != nil {
			return err
		}
	}
	return nil
}

func element(n input.Node, o Options) (float64, error) {
	if o.Words != nil {
		if x, ok := o.Words(n.Value); ok {
			return x, nil
		}
	}
	switch strings.ToLower(n.Value) {
	case "true":
		return 1, nil
	case "false":
		return 0, nil
	}
	return n.Float()
}
