package array

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/problem/internal/delimited"
)

// Options say what an array is for, and settle what a CSV file leaves open.
type Options struct {
	Name  string                            // what messages call the array
	Fits  func(shape []int) bool            // the shapes that it may have
	Words func(cell string) (float64, bool) // names that stand for numbers, or nil

	Header       *bool // whether the first row of numbers labels the columns
	Index        *bool // whether the first column labels the rows
	DecimalComma *bool // whether "1,5" alone on a line is one number

	AmongDecimalCommas bool // another file of the problem has them
}

// ReadCSV reads a matrix, without its titles, header and index column.
//
// Some files can be read in several ways: pandas labels rows and columns
// 0, 1, 2, …, which may as well be data. The reading whose shape fits is taken.
// If several fit, that is an error. If none does, the plainest is returned.
func ReadCSV(file string, r *io.SectionReader, o Options) (*Array, error) {
	separator := rune(0)
	if is(o.DecimalComma, true) && oneColumn(file, r, o) != nil {
		separator = ';'
	}
	g, err := readGrid(file, r, separator, o)
	var readings []reading
	if err == nil {
		readings = g.readings()
	}
	if o.DecimalComma == nil && g != nil && g.mayBeOneColumn(err) {
		if column := oneColumn(file, r, o); column != nil {
			for _, reading := range column.readings() {
				if reading.doubt = ""; g.pairs.doubtful(o.AmongDecimalCommas) {
					reading.doubt = "a line such as 1,5 may be one number or two: say which, as in `%s: {array: FILE, decimal_comma: true}` (or false)"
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
			return nil, fitting[0].Errorf(0, rival.doubt, o.Name)
		}
	}
	return fitting[0].array(), nil
}

// oneColumn reads a file as one column with decimal commas, or returns nil.
func oneColumn(file string, r *io.SectionReader, o Options) *grid {
	g, err := readGrid(file, r, ';', o)
	if err != nil {
		return nil
	}
	return g
}

func is(option *bool, value bool) bool { return option != nil && *option == value }

// grid is a file's numbers, with what is known of their labels.
type grid struct {
	builder
	options Options
	reader  *delimited.Reader
	header  []string // the last row above the numbers
	width   int      // of the rows, labels included
	indexed bool     // the first column is known to hold labels
	guessed bool     // only because it began with a name
	row     []float64

	topCounts  bool // the first row reads 0, 1, 2, …
	leftCounts bool // the first column counts up from its first cell
	pairs      pairs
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

// readGrid returns what it has read even with an error.
func readGrid(file string, r *io.SectionReader, separator rune, o Options) (*grid, error) {
	reader, err := delimited.NewReader(file, io.NewSectionReader(r, 0, r.Size()), separator)
	if err != nil {
		return nil, err
	}
	g := &grid{builder: builder{Array: &Array{File: file, Name: o.Name}}, options: o, reader: reader, leftCounts: true}
	for {
		cells, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF) && g.width == 0:
			return g, input.Errorf(file, 0, "the file holds no numbers: %s needs a row of them for each state", o.Name)
		case errors.Is(err, io.EOF):
			g.Shape, g.DecimalCommas = []int{len(g.lines), len(g.row)}, reader.DecimalCommas()
			return g, nil
		case err != nil:
			return g, err
		case reader.Comment:
		case g.width == 0 && g.isHeader(cells):
			g.header, g.Skipped = slices.Clone(cells), reader.Line
		default:
			if err := g.addRow(cells); err != nil {
				return g, err
			}
		}
	}
}

func (g *grid) isNumber(cell string) bool {
	if g.options.Words != nil {
		if _, ok := g.options.Words(cell); ok {
			return true
		}
	}
	return delimited.IsNumber(cell)
}

func namesIndex(cell string) bool {
	return delimited.IsIndexName(cell) || slices.Contains([]string{"state", "states", "id", "name"}, delimited.Fold(cell))
}

func (g *grid) isHeader(cells []string) bool {
	numbers := 0
	for _, cell := range cells {
		if g.isNumber(cell) {
			numbers++
		}
	}
	if 2*numbers < len(cells) {
		return true
	}
	if is(g.options.Header, true) {
		return len(g.header) != len(cells)
	}
	return len(cells) > 1 && namesIndex(cells[0]) && g.options.Header == nil
}

// begin settles the layout by the first row of numbers.
func (g *grid) begin(cells []string) {
	g.width = len(cells)
	declared := len(g.header) == g.width && namesIndex(g.header[0])
	switch {
	case g.width == 1:
	case g.options.Index != nil:
		g.indexed = *g.options.Index
	default:
		g.guessed = !declared && !g.isNumber(cells[0])
		g.indexed = declared || g.guessed
	}
	if g.indexed {
		cells = cells[1:]
	}
	if len(g.header) == g.width || g.indexed && len(g.header) == len(cells) {
		g.Labels[1] = g.header[len(g.header)-len(cells):]
	}
	g.row = make([]float64, len(cells))
	g.topCounts = Counts(cells, 0)
}

func (g *grid) addRow(cells []string) error {
	if g.width == 0 {
		g.begin(cells)
	}
	g.pairs.see(cells)
	if len(cells) != g.width {
		return g.reader.Errorf("the row has %d cells but line %d has %d: give every row the same number, zeros included", len(cells), g.lines[0], g.width)
	}
	if g.guessed && g.isNumber(cells[0]) {
		return input.Errorf(g.File, g.lines[0], "%.40q is not a number: write one, or if the first column names the rows, head it \"state\"", g.Labels[0][0])
	}
	if g.indexed {
		g.Labels[0], cells = append(g.Labels[0], strings.Clone(cells[0])), cells[1:]
	}
	for i, cell := range cells {
		if g.options.Words != nil {
			if x, ok := g.options.Words(cell); ok {
				g.row[i] = x
				continue
			}
		}
		var err error
		if g.row[i], err = g.reader.Number(cell); err != nil {
			return err
		}
	}
	g.lines = append(g.lines, g.reader.Line)
	g.leftCounts = g.leftCounts && !strings.ContainsAny(cells[0], ".,eE")
	return g.add(g.row)
}

// mayBeOneColumn reports whether the commas may have been decimal marks.
func (g *grid) mayBeOneColumn(failure error) bool {
	return g.reader.Separator == ',' && !g.pairs.ruledOut && (failure != nil || g.Labels[1] == nil)
}

// Counts reports whether the cells are first, first+1, … in plain digits.
func Counts(cells []string, first int) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// reading is a grid less its first row, its first column, both or neither.
type reading struct {
	*grid
	top, left int
	doubt     string // the message, if an earlier reading fits as well; "" yields to it
}

func (g *grid) readings() []reading {
	rows, columns := g.Shape[0], g.Shape[1]
	numbered := func(first float64) bool {
		if g.indexed || g.options.Index != nil || !g.leftCounts || rows < 2 || columns < 2 {
			return false
		}
		for i := range rows {
			if g.At(i*columns) != first+float64(i) {
				return false
			}
		}
		return true
	}
	if len(g.header) == columns-1 && numbered(1) { // R's write.table gives the index no name
		return []reading{{grid: g, left: 1}}
	}
	readings := []reading{{grid: g}}
	if numbered(0) {
		r := reading{grid: g, left: 1}
		if g.Labels[1] == nil {
			r.doubt = "the first column counts 0, 1, 2, … and may be an index or data: say which, as in `%s: {array: FILE, index: true}` (or false)"
		}
		readings = append(readings, r)
	}
	if g.topCounts && g.options.Header == nil && rows > 1 && (g.Labels[1] == nil || columns == 1) {
		readings = append(readings, reading{grid: g, top: 1,
			doubt: "the first row counts from 0 and may be a header or data: say which, as in `%s: {array: FILE, header: true}` (or false)"})
	}
	return readings
}

func (r reading) shape() []int { return []int{r.Shape[0] - r.top, r.Shape[1] - r.left} }

func (r reading) array() *Array {
	a := r.Array
	for axis, first := range []int{r.top, r.left} {
		if first == 0 {
			continue
		}
		rest := make([]int, a.Shape[axis]-1)
		for i := range rest {
			rest[i] = i + 1
		}
		a = a.Select(axis, rest)
		a.Reading = fmt.Sprintf("the first %s of %s only counts, so it was read as labels", []string{"row", "column"}[axis], a.File)
	}
	return a
}
