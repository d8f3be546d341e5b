package delimited

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"tdsweep/pkg/usererr"
)

// maxTitleRows is how far down the header may lie.
const maxTitleRows = 100

// Column is a column that a table may have.
type Column struct {
	Name     string
	Aliases  string // other names, as Fold writes them, between spaces
	Optional bool
}

// Table reads rows by the names of their columns.
type Table struct {
	*Reader
	Ignored []string // the names of the other columns

	positions map[*Column]int
	width     int
	inTitles  bool // the columns were named from outside, and no row has held a number yet
	row       []string
	err       error
}

// NewTable finds the header, below any titles. If names are given, they stand
// in its place.
func NewTable(r *Reader, columns []*Column, names []string) (*Table, error) {
	t := &Table{Reader: r}
	if names != nil {
		t.inTitles = true
		if missing := t.locate(columns, names); len(missing) > 0 {
			return nil, usererr.Errorf(r.File, 0, "`columns` lacks %s", strings.Join(missing, ", "))
		}
		return t, t.err
	}
	required := t.locate(columns, nil)
	failure := usererr.Errorf(r.File, 0, "no header names the columns %[1]s: add one, or list the columns in their order, as in `columns: [%[1]s]`",
		strings.Join(required, ", "))
	fewest := len(required)
	for range maxTitleRows {
		cells, err := r.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		missing := t.locate(columns, cells)
		if len(missing) == 0 {
			return t, t.err
		}
		if len(missing) < fewest {
			fewest = len(missing)
			failure = r.Errorf("the header %.100q lacks %s: add or rename a column, or name them all in their order under `columns`",
				strings.Join(cells, ","), strings.Join(missing, ", "))
		}
	}
	return nil, failure
}

// locate takes names as the header, and returns the required columns that it
// lacks. A column's own name goes before its aliases.
func (t *Table) locate(columns []*Column, names []string) (missing []string) {
	t.positions, t.width, t.Ignored, t.err = map[*Column]int{}, len(names), nil, nil
	folded := make([]string, len(names))
	for i, name := range names {
		folded[i] = Fold(name)
	}
	used := make([]bool, len(names))
	for _, c := range columns {
		accepted := []string{Fold(c.Name)}
		if !slices.Contains(folded, accepted[0]) {
			accepted = strings.Fields(c.Aliases)
		}
		for i, name := range folded {
			if !slices.Contains(accepted, name) {
				continue
			}
			if first, twice := t.positions[c]; twice {
				t.err = t.Errorf("the columns %q and %q may both be %s: remove or rename one", names[first], names[i], c.Name)
			}
			t.positions[c], used[i] = i, true
		}
		if !t.Has(c) && !c.Optional {
			missing = append(missing, c.Name)
		}
	}
	for i, name := range names {
		if !used[i] && !IsIndexName(name) {
			t.Ignored = append(t.Ignored, name)
		}
	}
	return missing
}

// Fold reduces a name to its letters and digits in lower case, without any
// unit in brackets: "Next State" and "next_state" are both "nextstate".
func Fold(name string) string {
	var folded strings.Builder
	for _, c := range name {
		switch {
		case c == '(' || c == '[':
			return folded.String()
		case c == '\'' || c == '′' || c == '’':
			folded.WriteString("prime")
		case unicode.IsLetter(c) || unicode.IsDigit(c):
			folded.WriteRune(unicode.ToLower(c))
		}
	}
	return folded.String()
}

// IsIndexName reports whether pandas gives this name to a column of row labels.
func IsIndexName(name string) bool {
	folded := Fold(name)
	return name == "" || folded == "index" || folded == "unnamed0"
}

// Next moves to the next row. It returns false at the end, or once there is an error.
func (t *Table) Next() bool {
	for t.err == nil {
		t.row, t.err = t.Reader.Next()
		if t.err != nil || t.Comment || t.inTitles && !slices.ContainsFunc(t.row, IsNumber) {
			continue
		}
		t.inTitles = false
		if len(t.row) <= t.width {
			return true
		}
		t.err = t.Errorf("the row has %d cells but %d columns are named: name them all, and quote any cell that holds the separator", len(t.row), t.width)
	}
	return false
}

// Has reports whether the table has the column.
func (t *Table) Has(c *Column) bool {
	_, ok := t.positions[c]
	return ok
}

// Text returns a cell of the current row, which is empty if there is none.
func (t *Table) Text(c *Column) string {
	if i, ok := t.positions[c]; ok && i < len(t.row) {
		return t.row[i]
	}
	return ""
}

// Float returns a cell of the current row. A fault ends the reading: see Err.
func (t *Table) Float(c *Column) float64 {
	x, err := t.Number(t.Text(c))
	if fault, ok := errors.AsType[*usererr.Error](err); ok {
		t.Fail(t.Errorf("%s: %s", c.Name, fault.Message))
	}
	return x
}

// Flag is like Float for true and false. An absent column is false.
func (t *Table) Flag(c *Column) bool {
	if !t.Has(c) {
		return false
	}
	cell := t.Text(c)
	switch strings.ToLower(cell) {
	case "1", "true", "t", "yes", "y":
		return true
	case "0", "false", "f", "no", "n":
		return false
	}
	x, ok := parse(cell)
	if !ok || x != 0 && x != 1 {
		t.Fail(t.Errorf("%s: %.40q is neither true nor false: write true, false, 1 or 0", c.Name, cell))
	}
	return x == 1
}

// Fail ends the reading with err, unless that is nil or an error came before.
func (t *Table) Fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// Err returns the first error.
func (t *Table) Err() error {
	if errors.Is(t.err, io.EOF) {
		return nil
	}
	return t.err
}
