package reader

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"slices"

	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

var (
	phiArray     = &delimited.Column{Name: "phi", Aliases: "| obs | observations | observation phis"}
	nextPhiArray = &delimited.Column{Name: "phi_next", Aliases: "| nextphi | nextobs | nextobservations | nextobservation obsnext newobs obs2 nextphis"}
)

// readVectorLog reads the arrays phi, reward and phi_next. Each distinct vector becomes a state.
func (l *Entry) readVectorLog(f *file) (*mdp.Model, error) {
	z, err := f.archive()
	if err != nil {
		return nil, err
	}
	m := &mdp.Model{Name: NameAfter(f.path), File: f.path, Logged: true}
	log := vectorLog{archive: z}
	phi, next, rewards := log.matrix(phiArray), log.matrix(nextPhiArray), log.vector(rewardColumn)
	var flags endings
	for i, c := range flagColumns {
		flags.flags[i] = log.flags(c)
	}
	episodes := log.vector(episodeColumn)
	for i, episode := range episodes {
		flags.newEpisode = append(flags.newEpisode, i > 0 && episode != episodes[i-1])
	}
	m.Ratios = log.vector(l.ratioColumn())
	if log.err != nil {
		return nil, log.err
	}
	noteUnusedArrays(m, z, append(log.used, z.Find("action", "actions")))

	// Each step may bring two new vectors, which are hashed and copied.
	if err := memory.Check("this log", int64(phi.Rows)*160+int64(len(phi.Values)+len(next.Values))*8); err != nil {
		return nil, usererr.Errorf(f.path, 0, "%v", err)
	}
	m.Truncated = flags.breaks(phi.Rows)
	distinct := vectorSet{seed: maphash.MakeSeed(), first: make(map[uint64]int32, min(phi.Rows, 1<<20))}
	m.Edges = make([]mdp.Edge, phi.Rows)
	for i, terminated := range flags.terminations(m, phi.Rows) {
		m.Edges[i] = mdp.Edge{From: distinct.number(&phi, i), To: mrp.End, Prob: 1, Reward: rewards[i]}
		if !terminated {
			m.Edges[i].To = distinct.number(&next, i)
		}
	}
	m.Vectors = distinct.matrix()
	m.States = mdp.Numbered("state", m.Vectors.Rows)
	return m, nil
}

// vectorLog reads the arrays of a log, until the first error.
type vectorLog struct {
	archive   *array.Archive
	rows, dim int // set by the first matrix
	used      []string
	err       error
}

func (v *vectorLog) read(c *delimited.Column) *array.Array {
	names := v.archive.Names
	found := c.Find(names)
	switch {
	case v.err != nil || len(found) == 0 && c.Optional:
		return nil
	case len(found) == 0:
		v.err = v.archive.Missing(c.Name, "a log needs phi, reward and phi_next")
		return nil
	case len(found) > 1:
		v.err = usererr.Errorf(v.archive.File, 0, "the arrays %q and %q may both be %s: remove or rename one", names[found[0]], names[found[1]], c.Name)
		return nil
	}
	v.used = append(v.used, names[found[0]])
	a, err := v.archive.Read(names[found[0]])
	v.err = err
	return a
}

func (v *vectorLog) matrix(c *delimited.Column) mrp.Features {
	a := v.read(c)
	if a == nil {
		return mrp.Features{}
	}
	if len(a.Shape) == 1 {
		a = a.Column()
	}
	switch {
	case len(a.Shape) != 2 || a.Size() == 0:
		v.err = a.Misfit("it must have a row of features for each step")
	case a.Shape[0] > mrp.MaxStates/2 || a.Shape[1] > mrp.MaxDim:
		v.err = a.Misfit("the limits are %d steps and %d features", mrp.MaxStates/2, mrp.MaxDim)
	case v.rows > 0 && !a.Is(v.rows, v.dim):
		v.err = a.Misfit("it must be %d × %d, like phi", v.rows, v.dim)
	default:
		v.rows, v.dim = a.Shape[0], a.Shape[1]
		return a.Features()
	}
	return mrp.Features{}
}

func (v *vectorLog) vector(c *delimited.Column) []float64 {
	a := v.read(c)
	if a == nil {
		return nil
	}
	if !array.IsVector(a.Shape) || a.Size() != v.rows {
		v.err = a.Misfit("it must have an entry for each of the %d rows of phi", v.rows)
		return nil
	}
	return a.Dense()
}

func (v *vectorLog) flags(c *delimited.Column) []bool {
	var flags []bool
	for i, x := range v.vector(c) {
		if x != 0 && x != 1 {
			v.err = usererr.Errorf(v.archive.File, 0, "%s holds %v at [%d]: it must be true or false for each step", c.Name, x, i)
			return nil
		}
		flags = append(flags, x == 1)
	}
	return flags
}

// vectorSet numbers distinct rows of matrices, dense or sparse, as they come.
type vectorSet struct {
	seed  maphash.Seed
	first map[uint64]int32 // by hash; a collision moves on to the next key
	rows  []vectorRow
	last  int32     // the number of the last vector
	a     []nonZero // its entries

	b     []nonZero // scratch
	bytes []byte
}

type vectorRow struct {
	of  *mrp.Features
	row int
}

type nonZero struct {
	column int32
	value  float64
}

func (r vectorRow) appendTo(entries []nonZero) []nonZero {
	columns, values := r.of.Row(r.row)
	for j, x := range values {
		if r.of.Starts != nil {
			j = int(columns[j])
		}
		if x != 0 {
			entries = append(entries, nonZero{int32(j), x})
		}
	}
	return entries
}

func (v *vectorSet) number(f *mrp.Features, row int) int32 {
	r := vectorRow{f, row}
	v.a, v.b = r.appendTo(v.b[:0]), v.a
	if len(v.rows) == 0 || !slices.Equal(v.a, v.b) { // a step mostly begins where the last one ended
		v.last = v.find(r)
	}
	return v.last
}

// find returns the number of r, whose entries are in v.a.
func (v *vectorSet) find(r vectorRow) int32 {
	v.bytes = v.bytes[:0]
	for _, e := range v.a {
		v.bytes = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint32(v.bytes, uint32(e.column)), math.Float64bits(e.value))
	}
	for key := maphash.Bytes(v.seed, v.bytes); ; key++ {
		s, taken := v.first[key]
		if !taken {
			v.first[key], v.rows = int32(len(v.rows)), append(v.rows, r)
			return int32(len(v.rows) - 1)
		}
		if v.b = v.rows[s].appendTo(v.b[:0]); slices.Equal(v.a, v.b) {
			return s
		}
	}
}

// matrix returns the distinct rows, in the form of the first.
func (v *vectorSet) matrix() mrp.Features {
	first := v.rows[0].of
	out := mrp.Features{Rows: len(v.rows), Dim: first.Dim}
	if first.Starts == nil {
		out.Values = make([]float64, out.Rows*out.Dim)
		for s, r := range v.rows {
			_, into := out.Row(s)
			r.of.AddTo(into, 1, r.row)
		}
		return out
	}
	out.Starts = make([]int, out.Rows+1)
	for s, r := range v.rows {
		v.a = r.appendTo(v.a[:0])
		for _, e := range v.a {
			out.Columns, out.Values = append(out.Columns, e.column), append(out.Values, e.value)
		}
		out.Starts[s+1] = len(out.Values)
	}
	return out
}
