package sweep

import (
	"hash/maphash"
	"iter"
	"maps"
	"slices"
)

// List is a sequence of configurations, at four bytes for each axis that varies. The zero List is empty.
type List struct {
	first    Config
	length   int
	capacity int      // the length expected
	columns  []column // for each of listed; nil until there are two configurations
}

// listed is what a List keeps of a configuration: the axes, and the label as the rule of one more.
var listed = append(slices.Clone(Axes), Axis{
	field: field{func(*Config) float64 { return 0 }, func(*Config, float64) {}},
	rule:  func(c *Config) *string { return &c.Label },
})

type level struct {
	value float64
	rule  string
}

// column holds one axis of a List. It has no rows while all are the same.
type column struct {
	levels []level
	recent map[level]uint32
	rows   []uint32 // indexes into levels
	last   uint32
}

// recentLevels bounds the search for a level. One that is forgotten is merely kept twice.
const recentLevels = 1 << 16

// Len is the number of configurations.
func (l *List) Len() int { return l.length }

// Append adds a configuration.
func (l *List) Append(c *Config) {
	if l.length == 0 {
		l.first, l.length = *c, 1
		return
	}
	if l.columns == nil {
		l.columns = make([]column, len(listed))
		for i := range listed {
			l.columns[i].levels = []level{{listed[i].Value(&l.first), listed[i].Rule(&l.first)}}
		}
	}
	for i := range listed {
		col := &l.columns[i]
		if v := (level{listed[i].Value(c), listed[i].Rule(c)}); v != col.levels[col.last] {
			if col.rows == nil {
				col.rows = make([]uint32, l.length, max(l.length+1, l.capacity))
			}
			col.last = col.find(v)
		}
		if col.rows != nil {
			col.rows = append(col.rows, col.last)
		}
	}
	l.length++
}

func (c *column) find(v level) uint32 {
	if next := (c.last + 1) % uint32(len(c.levels)); c.levels[next] == v { // a grid repeats its values in order
		return next
	}
	index, known := c.recent[v]
	if !known {
		if c.recent == nil || len(c.recent) == recentLevels {
			c.recent = map[level]uint32{c.levels[0]: 0}
		}
		index = uint32(len(c.levels))
		c.levels, c.recent[v] = append(c.levels, v), index
	}
	return index
}

// Read copies configuration number i into c.
func (l *List) Read(i int, c *Config) {
	*c = l.first
	for axis := range l.columns {
		if col := &l.columns[axis]; col.rows != nil {
			v := &col.levels[col.rows[i]]
			listed[axis].Set(c, v.value, v.rule)
		}
	}
}

// All yields the configurations in order. It reuses the Config.
func (l *List) All() iter.Seq2[int, *Config] {
	return func(yield func(int, *Config) bool) {
		c := new(Config)
		for i := range l.length {
			if l.Read(i, c); !yield(i, c) {
				return
			}
		}
	}
}

// Clone returns a list that can grow apart from this one.
func (l *List) Clone() *List {
	clone := *l
	clone.columns = slices.Clone(l.columns)
	for i := range clone.columns {
		col := &clone.columns[i]
		col.levels, col.rows, col.recent = slices.Clip(col.levels), slices.Clip(col.rows), maps.Clone(col.recent)
	}
	return &clone
}

// Index finds configurations in a List, which may grow meanwhile, at a few bytes for each.
type Index struct {
	List *List

	slots   []int32 // a hash table of index + 1, by how a configuration is written
	entered int
	seed    maphash.Seed

	found, key Config // here, so that no call allocates them
}

// Find returns the place of c in the list, or −1. In that case anew says whether the list has
// a configuration that is written like c, but whose rules came to other values.
func (x *Index) Find(c *Config) (index int, anew bool) {
	x.catchUp()
	at := x.home(c)
	for written := x.key; x.slots[at] != 0; at = (at + 1) % len(x.slots) {
		index := int(x.slots[at]) - 1
		if x.List.Read(index, &x.found); x.found == *c {
			return index, false
		}
		if !anew && x.found.Rules == c.Rules {
			x.home(&x.found)
			anew = x.key == written
		}
	}
	return -1, anew
}

// Add appends c to the list, unless it is there already.
func (x *Index) Add(c *Config) {
	if index, _ := x.Find(c); index < 0 {
		x.List.Append(c)
	}
}

func (x *Index) catchUp() {
	if n := x.List.Len(); 2*n >= len(x.slots) {
		x.slots, x.entered, x.seed = make([]int32, max(3*n, 2*x.List.capacity)+8), 0, maphash.MakeSeed()
	}
	for ; x.entered < x.List.Len(); x.entered++ {
		x.List.Read(x.entered, &x.found)
		at := x.home(&x.found)
		for x.slots[at] != 0 {
			at = (at + 1) % len(x.slots)
		}
		x.slots[at] = int32(x.entered + 1)
	}
}

// home returns the first slot to try for c. It leaves in x.key how c is written: with no value where there is a rule.
func (x *Index) home(c *Config) int {
	x.key = *c
	for i := range Axes {
		if a := &Axes[i]; a.rule != nil {
			a.field.set(&x.key, 0)
		}
	}
	return int(maphash.Comparable(x.seed, x.key) % uint64(len(x.slots)))
}
