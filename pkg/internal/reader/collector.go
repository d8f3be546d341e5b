package reader

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// bytesPerName covers a name, its entries in two maps, and sorting.
const bytesPerName = 200

// collector numbers the names in a file as they come.
type collector struct {
	kind    string
	given   *mdp.Labels // from the spec, or nil
	numbers map[string]int32
	byValue []int32 // 1 more than the number of each small integer, or 0: a cache that is faster than the map
	names   []string
	lines   []int // where each name first came
}

func (l *Entry) collector(kind string) (*collector, error) {
	c := &collector{kind: kind, numbers: map[string]int32{}}
	n, ok := l.Keys[kind+"s"]
	if !ok {
		return c, nil
	}
	if !n.IsList() {
		count, err := n.Int()
		if err != nil || count < 1 || count > mrp.MaxStates {
			return nil, n.Errorf("`%ss` must be a list of their names, or how many there are (1 to %d)", kind, mrp.MaxStates)
		}
		c.given = mdp.Numbered(kind, int(count))
		return c, nil
	}
	var names []string
	for _, item := range n.Items() {
		name, err := item.Text()
		if err != nil {
			return nil, err
		}
		names = append(names, mdp.Canonical(name))
	}
	c.given = mdp.Named(kind, names)
	if _, twice := match(names, names, nil); twice >= 0 {
		return nil, n.Errorf("`%ss` lists %s twice: keep one", kind, c.given.Quote(twice))
	}
	return c, nil
}

// number returns the provisional number of a name on a line of a file.
func (c *collector) number(cell, file string, line int) (int32, error) {
	value := smallInteger(cell)
	if value >= 0 && value < len(c.byValue) && c.byValue[value] > 0 {
		return c.byValue[value] - 1, nil
	}
	i, err := c.lookUp(cell, file, line)
	if value >= 0 && value < 1<<20+4*line && err == nil { // the cache grows no faster than the file
		c.byValue = append(c.byValue, make([]int32, max(0, value+1-len(c.byValue)))...)
		c.byValue[value] = i + 1
	}
	return i, err
}

// smallInteger returns the value of up to eight digits, or −1.
func smallInteger(cell string) (value int) {
	if cell == "" || len(cell) > 8 {
		return -1
	}
	for _, c := range []byte(cell) {
		if c < '0' || c > '9' {
			return -1
		}
		value = 10*value + int(c-'0')
	}
	return value
}

func (c *collector) lookUp(cell, file string, line int) (int32, error) {
	if i, ok := c.numbers[cell]; ok {
		return i, nil
	}
	name := mdp.Canonical(cell)
	i, known := c.numbers[name]
	switch {
	case delimited.IsMissing(name):
		return 0, usererr.Errorf(file, line, "the %s is missing (%q): give its number or name", c.kind, usererr.Excerpt(cell))
	case strings.ContainsRune(name, '\uFFFD'):
		return 0, usererr.Errorf(file, line, "the %s %q is in an unknown encoding: save the file as UTF-8", c.kind, usererr.Excerpt(cell))
	case c.given != nil:
		at, ok := c.given.Find(name)
		if i = int32(at); !ok {
			return 0, usererr.Errorf(file, line, "the %s %q is not under `%ss`: %s", c.kind, usererr.Excerpt(cell), c.kind, c.given.Describe())
		}
	case len(c.names) >= mrp.MaxStates:
		return 0, usererr.Errorf(file, line, "there are more than the limit of %d %ss", mrp.MaxStates, c.kind)
	case !known:
		if n := len(c.names); n&(n-1) == 0 { // the map doubles
			if err := memory.Check(fmt.Sprintf("numbering more than %d %ss", n, c.kind), int64(n)*bytesPerName); err != nil {
				return 0, usererr.Errorf(file, line, "%v", err)
			}
		}
		name = strings.Clone(name) // cells share the memory of their row
		i = int32(len(c.names))
		c.numbers[name], c.names, c.lines = i, append(c.names, name), append(c.lines, line)
	}
	if name != cell || c.given != nil {
		c.numbers[strings.Clone(cell)] = i
	}
	return i, nil
}

// finish sorts the names, numbers by value and then words as a file manager
// would, and returns the final position of each provisional number.
func (c *collector) finish() (*mdp.Labels, func(int32) int32) {
	if c.given != nil {
		return c.given, func(i int32) int32 { return i }
	}
	type key struct {
		value  float64 // +Inf for a word
		text   string
		number int32
	}
	keys := make([]key, len(c.names))
	whole := true
	for i, name := range c.names {
		x, numeric := mdp.NumericValue(name)
		if keys[i] = (key{x, name, int32(i)}); !numeric {
			keys[i] = key{math.Inf(1), padDigits(name) + "\x00" + name, int32(i)}
		}
		whole = whole && numeric && x >= 0 && x < mrp.MaxStates && x == math.Trunc(x)
	}
	slices.SortFunc(keys, func(a, b key) int {
		if a.value != b.value {
			return cmp.Compare(a.value, b.value)
		}
		return strings.Compare(a.text, b.text)
	})
	names, final := make([]string, len(keys)), make([]int32, len(keys))
	for i, k := range keys {
		names[i], final[k.number] = c.names[k.number], int32(i)
	}
	l := mdp.Named(c.kind, names)
	l.Ordered = !l.Words
	if whole && len(keys) > 0 {
		l.Span = int(keys[len(keys)-1].value) + 1
	}
	return l, func(i int32) int32 { return final[i] }
}

// padDigits makes s2 sort before s10.
func padDigits(name string) string {
	var padded strings.Builder
	for name != "" {
		rest := strings.TrimLeft(name, "0123456789")
		if digits := len(name) - len(rest); digits > 0 {
			padded.WriteString(strings.Repeat("0", max(0, 20-digits)))
		} else {
			rest = name[1:]
		}
		padded.WriteString(name[:len(name)-len(rest)])
		name = rest
	}
	return padded.String()
}
