package problem

import (
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
	"tdsweep/pkg/problem/internal/param"
)

// adjustmentKeys go with any features.
var adjustmentKeys = []string{"bias", "normalize"}

// readFeatures reads an array, a kind's name, or a mapping with `kind`, `array`
// or neither, which adjusts the features that the problem has anyway.
func (l *loader) readFeatures(m *model) error {
	n, inSpec := l.Keys["features"]
	if inSpec && !n.IsList() && !n.IsMap() && !reader.IsPath(n) {
		k, err := readKind(featureKinds, n)
		m.setFeatures(k.zero)
		return err
	}
	if !n.IsMap() {
		return l.readFeatureArray(m, n, nil)
	}
	var err error
	_, isArray := reader.Lookup(n, "array")
	if name, ok := reader.Lookup(n, "kind"); ok {
		var k kind[features.Map]
		if k, err = readKind(featureKinds, name); err == nil {
			err = l.readFeatureKind(m, n, k)
		}
	} else if usual, _ := kindOf(featureKinds, m.features); usual != "" && !isArray {
		err = l.readFeatureKind(m, n, kind[features.Map]{usual, m.features})
	} else if l.featureKeys, err = reader.Fields(n, slices.Concat([]string{"kind"}, reader.LayoutKeys, adjustmentKeys)...); err == nil {
		err = l.readFeatureArray(m, l.featureKeys["array"], l.featureKeys)
	}
	if err != nil {
		return err
	}
	return m.adjustFeatures(l.featureKeys)
}

func (l *loader) readFeatureArray(m *model, n input.Node, layout map[string]input.Node) error {
	phi, err := l.FeatureArray(m.Model, n, layout)
	if phi != nil {
		m.setFeatures(features.Matrix(*phi))
	}
	return err
}

func (l *loader) readFeatureKind(m *model, n input.Node, k kind[features.Map]) (err error) {
	if l.featureKeys, err = reader.Fields(n, featureKeys(k)...); err != nil {
		return err
	}
	if seed, ok := l.Keys["seed"]; ok && l.featureKeys["seed"].Node == nil {
		l.featureKeys["seed"] = seed
	}
	phi, err := k.decode(l.featureKeys)
	if m.setFeatures(phi); err != nil {
		return err
	}
	if given, ok := l.featureKeys["coordinates"]; ok {
		a, err := l.Matrix(m.Model, "coordinates", given, nil)
		m.coordinates = func() (mrp.Features, error) { return unitCoordinates(a.Features()) }
		return err
	}
	return nil
}

func featureKeys(k kind[features.Map]) []string {
	keys := slices.Concat([]string{"kind"}, param.Keys(k.zero), adjustmentKeys)
	switch k.zero.(type) {
	case features.Aggregation, features.Polynomial, features.Fourier, features.RBF, features.Tiles:
		keys = append(keys, "coordinates")
	}
	return keys
}

func (m *model) adjustFeatures(keys map[string]input.Node) (err error) {
	adjusted := features.Adjusted{Map: m.features}
	if m.features == nil {
		adjusted.Map = features.Tabular{}
	}
	if n, ok := keys["bias"]; ok {
		if adjusted.Bias, err = n.Bool(); err != nil {
			return err
		}
	}
	if n, ok := keys["normalize"]; ok {
		if on, err := n.Bool(); on {
			adjusted.Normalize = features.UnitRows
		} else if err != nil {
			scaling, err := n.Choice(string(features.UnitRows), string(features.UnitMax))
			if adjusted.Normalize = features.Scaling(scaling); err != nil {
				return err
			}
		}
	}
	m.features = adjusted
	return nil
}

// unitCoordinates maps each column's range onto [0, 1].
func unitCoordinates(f mrp.Features) (mrp.Features, error) {
	// Two features along each of 13 coordinates are already too many.
	const maxCoordinates = 12
	if f.Dim > maxCoordinates {
		return f, fmt.Errorf("these features take at most %d coordinates, not %d", maxCoordinates, f.Dim)
	}
	x := mrp.Dense(f.Rows, f.Dim, make([]float64, f.Rows*f.Dim))
	for s := range f.Rows {
		_, point := x.Row(s)
		f.AddTo(point, 1, s)
	}
	for k := range x.Dim {
		low, high := math.Inf(1), math.Inf(-1)
		for i := k; i < len(x.Values); i += x.Dim {
			low, high = min(low, x.Values[i]), max(high, x.Values[i])
		}
		if math.IsInf(high-low, 0) {
			return x, fmt.Errorf("coordinate %d runs from %g to %g: scale it down", k, low, high)
		}
		for i := k; i < len(x.Values); i += x.Dim {
			if x.Values[i] -= low; high > low {
				x.Values[i] /= high - low
			}
		}
	}
	return x, nil
}
