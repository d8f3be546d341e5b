package array

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader/delimited"
)

// Options say what an array is for, and settle what a CSV file leaves open.
type Options struct {
	Name      string                            // what messages call the array
	Fits      func(shape []int) bool            // the shapes that it may have
	AreStates func(cells []string) bool         // whether the cells name each state once; may be nil
	Words     func(cell string) (float64, bool) // names that stand for numbers, or nil

	Header       *bool  // whether the first row of numbers labels the columns
	Index        *bool  // whether a column labels the rows
	IndexName    string // its heading, if it may not be the first
	DecimalComma *bool  // whether "1,5" alone on a line is one number

	AmongDecimalCommas bool // another file of the problem has them
}

func is(option *bool, value bool) bool { return option != nil && *option == value }

// ReadCSV reads a matrix, without its titles, header and labels.
//
// Some files can be read in several ways, since numbers may be labels and a
// comma may be a decimal mark. The reading whose shape fits is taken. If several
// fit, the error names the option that decides. If none does, the plainest is returned.
func ReadCSV(file string, r *io.SectionReader, o Options) (*Array, error) {
	g, err := readGrid(file, r, 0, o)
	var readings []reading
	if err == nil {
		readings = g.readings()
	}
	if g != nil && (is(o.DecimalComma, true) || o.DecimalComma == nil && g.mayBeOneColumn(err)) {
		if column, err := readGrid(file, r, ';', o); err == nil && o.DecimalComma != nil {
			readings = column.readings()
		} else if err == nil {
			column.Reading = fmt.Sprintf("%s was read as one column with decimal commas", file)
			shuffled := slices.ContainsFunc(readings, func(r reading) bool { return !input.Counts(r.labels, 0) && o.Fits(r.shape()) })
			for _, reading := range column.readings() {
				if reading.doubt = ""; g.pairs.doubtful(o.AmongDecimalCommas || shuffled) {
					reading.doubt = column.ask("a line such as 1,5 may be one number or two", "decimal_comma: true", false)
				}
				readings = append(readings, reading)
			}
		}
	}
	if len(readings) == 0 {
		return nil, err
	}
	fitting := slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !o.Fits(r.shape()) })
	if len(fitting) == 0 {
		return readings[0].array(), nil
	}
	for _, rival := range fitting[1:] {
		if rival.doubt != "" {
			return nil, fitting[0].Errorf(0, "%s", rival.doubt)
		}
	}
	return fitting[0].array(), nil
}

// reading is a grid of which a row or a column of numbers may be labels.
type reading struct {
	*grid
	topLabels bool
	labels    []string // of the rows, from the numbers in column; nil if none are
	column    int
	doubt     string // the error, if an earlier reading fits as well; "" yields to it
}

func (g *grid) ask(doubt, option string, otherwise bool) string {
	return fmt.Sprintf("%s: say which, as in `%s: {array: FILE, %s}` (or %t)", doubt, g.Name, option, otherwise)
}

// readings lists the plainest first.
func (g *grid) readings() []reading {
	readings := []reading{{grid: g}}
	// The row numbers of pandas and R say nothing of the states, so another column still may.
	unlabelled := g.label < 0 || g.header != nil && g.header[g.label] == "" && (input.Counts(g.Labels[0], 0) || input.Counts(g.Labels[0], 1))
	for column := 0; column < g.Shape[1] && unlabelled && g.options.Index == nil && min(g.Shape[0], g.Shape[1]) > 1; column++ {
		r, ok := g.labelledBy(column)
		if ok && g.data[column] == 0 && len(g.shortHeader()) > 1 {
			return []reading{r}
		} else if ok {
			readings = append(readings, r)
		}
	}
	if g.options.Header == nil && g.Shape[0] > 1 && (g.Labels[1] == nil || g.Shape[1] == 1) && input.Counts(pick(g.first.cells, g.data), 0) {
		readings = append(readings, reading{grid: g, topLabels: true, doubt: g.ask("the first row counts from 0 and may be a header or data", "header: true", false)})
	}
	return readings
}

// labelledBy returns the reading in which a column of numbers labels the rows,
// if it holds each state's number once.
func (g *grid) labelledBy(column int) (r reading, ok bool) {
	rows, leftmost := g.Shape[0], g.data[column] == 0
	if !leftmost && (g.header == nil || delimited.IsNumber(g.header[g.data[column]])) {
		return r, false
	}
	labels, low, high := g.distinctIntegers(column)
	if labels == nil {
		return r, false
	}
	r = reading{grid: g, column: column, labels: labels}
	headed, consecutive, inOrder := g.header != nil || g.shortHeader() != nil, high-low == rows-1, input.Counts(labels, low)
	key, doubt := "index: true", "the first column"
	if !leftmost {
		heading := g.header[g.data[column]]
		key, doubt = "index: "+strconv.Quote(heading), fmt.Sprintf("the column %.40q", heading)
	}
	switch {
	case consecutive && (low == 0 || low == 1 && (headed && column == 0 || rows >= longCount)):
	case g.options.AreStates != nil && g.options.AreStates(labels):
	case leftmost && g.header != nil && all(g.header[1:], delimited.IsNumber) && !g.options.Fits(g.Shape): // as the columns are
	case consecutive && low == 1 && leftmost && rows > 2:
		g.noteData(r, doubt, key)
		fallthrough
	default:
		return r, false
	}
	switch {
	case !g.whole[column] && (inOrder || rows == 2): // written as decimals, which a position often is
		if rows > 2 {
			g.noteData(r, doubt, key)
		}
		return r, false
	case rows == 2 && (column > 0 || !g.twoRowsAreDoubtful(inOrder && (low == 0 || headed))):
	case column > 0 && inOrder: // a state's position, after other features
		g.noteData(r, doubt, key)
	default:
		r.doubt = g.ask(doubt+" holds each state's number once, and may be an index or data", key, g.label >= 0)
	}
	return r, true
}

// distinctIntegers returns a column's cells and their range, or nil if they are not such.
func (g *grid) distinctIntegers(column int) (cells []string, low, high int) {
	seen := map[int]bool{}
	for i := range g.Shape[0] {
		value := g.At(i*g.Shape[1] + column)
		x := int(max(-1, min(value, 1<<53)))
		if x < 0 || float64(x) != value && !g.whole[column] || seen[x] {
			return nil, 0, 0
		}
		if i == 0 {
			low = x
		}
		seen[x], low, high, cells = true, min(low, x), max(high, x), append(cells, strconv.Itoa(x))
	}
	return cells, low, high
}

// noteData tells of a reading that fits, but is too unlikely to ask about.
func (g *grid) noteData(r reading, column, key string) {
	if g.options.Fits(r.shape()) {
		g.Reading = fmt.Sprintf("%s of %s was read as data; if it numbers the rows, write `%s: {array: FILE, %s}`", column, g.File, g.Name, key)
	}
}

// longCount is how many rows must count from 1 before that is unlikely to be chance.
const longCount = 5

// twoRowsAreDoubtful leaves out what is usually data, such as the rows 1,0 and 0,1.
func (g *grid) twoRowsAreDoubtful(counting bool) bool {
	if g.header == nil {
		return counting
	}
	return len(g.above) > 1 || slices.Contains(g.whole, false)
}

func (r reading) shape() []int {
	shape := slices.Clone(r.Shape)
	if r.topLabels {
		shape[0]--
	} else if r.labels != nil {
		shape[1]--
	}
	return shape
}

func (r reading) array() *Array {
	without := func(axis, dropped int) *Array {
		var rest []int
		for i := range r.Shape[axis] {
			if i != dropped {
				rest = append(rest, i)
			}
		}
		a := r.Select(axis, rest)
		a.Reading = fmt.Sprintf("%s %d of %s only numbers things, so it was read as labels", []string{"row", "column"}[axis], dropped+1, a.File)
		return a
	}
	switch {
	case r.topLabels:
		return without(0, 0)
	case r.labels == nil:
		return r.Array
	}
	a := without(1, r.column)
	if a.Labels[0] = r.labels; a.Labels[1] == nil {
		a.Labels[1] = r.shortHeader()
	}
	return a
}

// pairs is the evidence on whether rows such as 1,5 hold one number or two.
type pairs struct {
	ruledOut bool // some row is neither "digits" nor "digits,digits"
	zero     bool // some second part is 0, which a spreadsheet would have left out
	beyond   bool // some second part is neither 0 nor 1
	padded   bool // some second part is like 05, or too long for a likely integer
}

func (p *pairs) see(cells []string) {
	if p.ruledOut = p.ruledOut || len(cells) > 2 || strings.ContainsAny(strings.Join(cells, ""), "./"); p.ruledOut || len(cells) < 2 {
		return
	}
	second := cells[1]
	p.zero = p.zero || second == "0"
	p.beyond = p.beyond || second != "0" && second != "1"
	p.padded = p.padded || len(second) > 1 && second[0] == '0' || len(second) > 5
}

// doubtful reports whether two columns of integers are not the plain reading.
func (p pairs) doubtful(amongDecimalCommas bool) bool {
	return p.padded || p.beyond && (!p.zero || amongDecimalCommas)
}

// mayBeOneColumn reports whether the commas may have been decimal marks.
func (g *grid) mayBeOneColumn(failure error) bool {
	if g.reader.Separator != ',' || g.pairs.ruledOut {
		return false
	}
	if failure != nil {
		return !g.pairs.zero // what writes 1,0 would not write a bare 1
	}
	return g.Labels[1] == nil
}
