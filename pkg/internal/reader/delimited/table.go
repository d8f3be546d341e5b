package delimited

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tdsweep/pkg/usererr"
)

// maxTitleRows is how far down the header may lie.
const maxTitleRows = 100

// Column is a column that a table may have.
type Column struct {
	Name string
	// Aliases are other names, as Fold writes them, between spaces. Bars part
	// them into ranks, of which the first includes Name.
	Aliases  string
	Optional bool
}

// Find returns the positions of those names that stand for the column, in the
// first rank that has any.
func (c *Column) Find(names []string) (found []int) {
	folded := make([]string, len(names))
	for i, name := range names {
		folded[i] = Fold(name)
	}
	for rank := range strings.SplitSeq(Fold(c.Name)+" "+c.Aliases, "|") {
		accepted := strings.Fields(rank)
		for i, name := range folded {
			if slices.Contains(accepted, name) {
				found = append(found, i)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

// Table reads rows by the names of their columns.
type Table struct {
	*Reader
	Ignored []string // the names of the other columns

	Rows int // so far

	// Counts are the whole numbers on lines above the first row that are too
	// short for rows themselves, the last of which is CountLine.
	Counts    []int
	CountLine int

	positions []position // few, so faster than a map
	width     int
	needed    int  // cells, to reach every required column
	inTitles  bool // the columns were named from outside, and no row has come yet
	row       []string
	err       error
}

type position struct {
	column *Column
	cell   int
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

// locate takes names as the header, and returns the required columns that it lacks.
func (t *Table) locate(columns []*Column, names []string) (missing []string) {
	t.positions, t.width, t.needed, t.Ignored, t.err = nil, len(names), 0, nil, nil
	used := make([]bool, len(names))
	for _, c := range columns {
		found := c.Find(names)
		if len(found) > 1 {
			t.err = t.Errorf("the columns %q and %q may both be %s: remove or rename one", names[found[0]], names[found[1]], c.Name)
		}
		if len(found) > 0 {
			t.positions, used[found[0]] = append(t.positions, position{c, found[0]}), true
			if !c.Optional {
				t.needed = max(t.needed, found[0]+1)
			}
		} else if !c.Optional {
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
		if t.err != nil || t.Comment || t.inTitles && t.isTitle() {
			continue
		}
		t.inTitles = false
		t.Rows++
		if len(t.row) <= t.width {
			return true
		}
		t.err = t.Errorf("the row has %d cells but %d columns are named: name them all, and quote any cell that holds the separator", len(t.row), t.width)
	}
	return false
}

// isTitle reports whether the row has no numbers, or only counts.
func (t *Table) isTitle() bool {
	var counts []int
	for _, cell := range t.row {
		if !IsNumber(cell) {
			continue
		}
		n, err := strconv.Atoi(cell)
		if err != nil || len(t.row) >= t.needed {
			return false
		}
		counts, t.CountLine = append(counts, n), t.Line
	}
	t.Counts = append(t.Counts, counts...)
	return true
}

func (t *Table) cell(c *Column) (text string, ok bool) {
	for _, p := range t.positions {
		if p.column != c {
			continue
		}
		if p.cell < len(t.row) {
			text = t.row[p.cell]
		}
		return text, true
	}
	return "", false
}

// Has reports whether the table has the column.
func (t *Table) Has(c *Column) bool {
	_, ok := t.cell(c)
	return ok
}

// Text returns a cell of the current row, which is empty if there is none.
func (t *Table) Text(c *Column) string {
	text, _ := t.cell(c)
	return text
}

// Float returns a cell of the current row, or 0 if there is no such column. A
// fault ends the reading: see Err.
func (t *Table) Float(c *Column) float64 {
	text, ok := t.cell(c)
	if !ok {
		return 0
	}
	x, err := t.Number(text)
	if fault, ok := errors.AsType[*usererr.Error](err); ok {
		t.Fail(t.Errorf("%s: %s", c.Name, fault.Message))
	}
	return x
}

// printedFlag is what Python prints for a flag of NumPy or PyTorch, or an array of one.
var printedFlag = regexp.MustCompile(`^(?:np\.(true|false)_|(?:tensor\(|array\()?\[* *([\w.]+) *\]*\)?)$`)

// Flag is like Float for true and false. A cell with no value is false.
func (t *Table) Flag(c *Column) bool {
	cell := t.Text(c)
	if cell == "False" || cell == "0" { // nearly every row of a log
		return false
	}
	word := strings.ToLower(cell)
	if strings.ContainsAny(word, "_[(") {
		word = printedFlag.ReplaceAllString(word, "$1$2")
	}
	switch word {
	case "1", "true", "t", "yes", "y":
		return true
	case "false", "f", "no", "n", "", "nan", "na", "<na>", "none", "null":
		return false
	}
	x, ok := parse(word)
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
