package array

import (
	"fmt"
	"io"
	"slices"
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
			column.Reading = fmt.Sprintf("%s was read as one column with decimal commas", file)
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

// reading is a grid less its first row, its first column, both or neither.
type reading struct {
	*grid
	top, left int
	doubt     string // the message, if an earlier reading fits as well; "" yields to it
}

func (g *grid) readings() []reading {
	rows, columns := g.Shape[0], g.Shape[1]
	numbered := func(first float64) bool {
		if g.label >= 0 || g.options.Index != nil || !g.leftCounts || rows < 2 || columns < 2 {
			return false
		}
		for i := range rows {
			if g.At(i*columns) != first+float64(i) {
				return false
			}
		}
		return true
	}
	if len(g.header) == columns-1 && (numbered(1) || numbered(0) && g.reader.Separator == ' ') { // the header has no cell for the index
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
