package problem

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
	"math"
	"slices"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
	"tdsweep/pkg/problem/internal/param"
)

// An identity must be the same on every machine. So it covers only numbers that
// were read, or that come from those by single IEEE operations in a fixed
// order. A feature map enters by its parameters, never by its values.
type identity struct {
	hash    hash.Hash
	pending []byte
}

func newIdentity() *identity { return &identity{hash: sha256.New()} }

func (id *identity) add(key int, x float64) {
	if x == 0 {
		x = 0 // not −0
	}
	id.pending = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(id.pending, uint64(key)), math.Float64bits(x))
	if len(id.pending) >= 1<<14 {
		id.hash.Write(id.pending)
		id.pending = id.pending[:0]
	}
}

func (id *identity) printf(format string, args ...any) {
	id.pending = fmt.Appendf(id.pending, format+"\n", args...)
}

func (id *identity) addMatrix(f mrp.Features) {
	id.printf("matrix %d %d", f.Rows, f.Dim)
	for i := range f.Rows {
		columns, values := f.Row(i)
		for j, x := range values {
			if f.Starts != nil {
				j = int(columns[j])
			}
			if x != 0 {
				id.add(i*f.Dim+j, x)
			}
		}
	}
}

// addUnusual adds nothing if every value is the usual one.
func (id *identity) addUnusual(name string, values []float64, usual float64) {
	if slices.ContainsFunc(values, func(x float64) bool { return x != usual }) {
		id.printf("%s", name)
		for i, x := range values {
			id.add(i, x)
		}
	}
}

func (id *identity) String() string {
	id.hash.Write(id.pending)
	return hex.EncodeToString(id.hash.Sum(nil)[:8])
}

func (m *model) chainID() string {
	id := newIdentity()
	id.printf("chain %d %d %t", m.States.Count, len(m.Transitions), m.Logged)
	for _, t := range m.Transitions {
		id.add(int(t.From), t.Prob)
		id.add(int(t.To), t.Reward)
	}
	for s, prob := range m.Start {
		if prob != 0 {
			id.add(s, prob)
		}
	}
	id.addUnusual("ratios", m.Ratios, 1)
	for row, truncated := range m.Truncated {
		if truncated {
			id.printf("truncated %d", row)
		}
	}
	return id.String()
}

// problemID needs the features that were built for their dimension, and for
// their values if the map is not one of ours.
func problemID(chainID string, phi features.Map, built, coordinates mrp.Features, initial []float64) string {
	id := newIdentity()
	id.printf("problem %s %d", chainID, built.Dim)
	id.addUnusual("initial", initial, 0)
	id.addMatrix(coordinates)
	for {
		adjusted, ok := phi.(features.Adjusted)
		if !ok {
			break
		}
		if phi = adjusted.Map; adjusted.Bias || adjusted.Normalize != features.AsGiven {
			id.printf("adjusted %t %s", adjusted.Bias, adjusted.Normalize)
		}
	}
	name, params := kindOf(featureKinds, phi)
	if params == nil {
		id.addMatrix(built)
		return id.String()
	}
	id.printf("%s", name)
	_ = param.Complete(params) // Build has checked them
	for _, f := range param.Fields(params) {
		if f.Key != "dim" { // covered above, whether given or worked out
			id.printf("%s %v", f.Key, f.Value)
		}
	}
	return id.String()
}
