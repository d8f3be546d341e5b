package array

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/usererr"
)

// grid is a file's numbers, with the labels that only its text can explain.
type grid struct {
	builder
	options Options
	reader  *delimited.Reader

	above   [][]string // titles, header and units
	header  []string   // the one of those with a cell for each column, or nil
	width   int        // of the rows, labels included
	data    []int      // the columns that hold numbers
	label   int        // the column that labels the rows, or −1
	guessed bool       // it does so only because it began with a word
	first   row
	values  []float64

	whole []bool // for each column of numbers, whether all are plain digits
	pairs pairs
}

type row struct {
	cells       []string
	line, width int // with the empty cells at its end
}

// readGrid returns what it has read even with an error.
func readGrid(file string, r *io.SectionReader, separator rune, o Options) (*grid, error) {
	reader, err := delimited.NewReader(file, io.NewSectionReader(r, 0, r.Size()), separator)
	if err != nil {
		return nil, err
	}
	g := &grid{builder: builder{Array: &Array{File: file, Name: o.Name}}, options: o, reader: reader}
	top, err := g.readTop()
	if err != nil {
		return g, err
	}
	if err := g.chooseColumns(top[0]); err != nil {
		return g, err
	}
	for _, early := range top {
		reader.Line, reader.Width = early.line, early.width
		if err := g.addRow(early.cells); err != nil {
			return g, err
		}
	}
	for {
		cells, err := reader.Next()
		if errors.Is(err, io.EOF) {
			g.Shape, g.DecimalCommas = []int{len(g.lines), len(g.data)}, reader.DecimalCommas()
			return g, nil
		}
		if err == nil && !reader.Comment {
			err = g.addRow(cells)
		}
		if err != nil {
			return g, err
		}
	}
}

// readTop reads what is above the numbers, and returns their first rows.
func (g *grid) readTop() (top []row, err error) {
	skip := func(r row) { g.above, g.Skipped = append(g.above[max(0, len(g.above)-4):], r.cells), r.line }
	for len(top) < 2 {
		cells, err := g.reader.Next()
		switch r := (row{slices.Clone(cells), g.reader.Line, g.reader.Width}); {
		case errors.Is(err, io.EOF) && top == nil:
			return nil, usererr.Errorf(g.File, 0, "the file holds no numbers: %s needs a row of them for each state", g.Name)
		case errors.Is(err, io.EOF):
			return top, nil
		case err != nil:
			return nil, err
		case g.reader.Comment:
		case top == nil && g.isText(cells):
			skip(r)
		default:
			top = append(top, r)
		}
	}
	// Numbers from 0 or 1 are a header if the cell before them is no row label:
	// a word above a number, or missing where spaces hid pandas's empty cell.
	a, b := top[0].cells, top[1].cells
	corner := len(a) == len(b) && len(a) > 2 && !g.isNumber(a[0]) && g.isNumber(b[0]) && (input.Counts(a[1:], 0) || input.Counts(a[1:], 1))
	hidden := len(a) == len(b)-1 && g.reader.Separator == ' ' && input.Counts(a, 0)
	// So are the names of actions above their chances.
	actions := len(a) == len(b) && len(a) > 1 && (len(a) > 2 || g.isWord(a[0])) && all(a[1:], g.isWord) && all(b[1:], delimited.IsNumber)
	if hidden {
		top[0].cells = append([]string{""}, a...)
	}
	if (corner || hidden || actions) && !is(g.options.Header, false) {
		skip(top[0])
		return top[1:], nil
	}
	return top, nil
}

func all(cells []string, are func(string) bool) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !are(cell) })
}

// isWord reports whether a cell is a name that stands for a number.
func (g *grid) isWord(cell string) (ok bool) {
	if g.options.Words != nil {
		_, ok = g.options.Words(cell)
	}
	return ok
}

func (g *grid) isNumber(cell string) bool { return g.isWord(cell) || delimited.IsNumber(cell) }

// stateHeadings head the column that labels the rows, the likeliest first.
var stateHeadings = strings.Fields("state states stateid stateno statenumber stateindex statename statelabel from id name")

// stateColumn returns the position of the likeliest of stateHeadings, or −1.
func stateColumn(header []string) int {
	for _, heading := range stateHeadings {
		if i := slices.IndexFunc(header, func(cell string) bool { return delimited.Fold(cell) == heading }); i >= 0 {
			return i
		}
	}
	return -1
}

func headsLabels(cell string) bool {
	return delimited.IsIndexName(cell) || slices.Contains(stateHeadings, delimited.Fold(cell))
}

// isText reports whether a row above the numbers is a title or a header.
func (g *grid) isText(cells []string) bool {
	numbers := 0
	for _, cell := range cells {
		if g.isNumber(cell) || cell != "" && delimited.IsMissing(cell) {
			numbers++
		}
	}
	switch {
	case 2*numbers < len(cells), len(cells) > 2 && stateColumn(cells) > 0 && !slices.ContainsFunc(cells, delimited.IsNumber):
		return true
	case is(g.options.Header, true):
		return len(g.above) == 0 || len(g.above[len(g.above)-1]) != len(cells)
	case g.options.Header != nil || len(cells) == 1:
		return false
	}
	// Numbers beside the heading of an index are labels, unless they have decimals.
	hasDecimals := func(cell string) bool { return g.isNumber(cell) && strings.ContainsAny(cell, ".,") }
	return headsLabels(cells[0]) && !slices.ContainsFunc(cells, hasDecimals)
}

// findHeader chooses among the rows above that are as wide as the first row of
// numbers: the one that names the states, or else the last that is not units.
func (g *grid) findHeader() {
	if g.reader.Separator == ' ' && len(g.shortHeader()) > 1 { // a title may have as many words as there are columns
		return
	}
	rank := -1
	for _, cells := range g.above {
		if len(cells) != g.width {
			continue
		}
		r := 0
		if stateColumn(cells) >= 0 || slices.Contains(cells, g.options.IndexName) && g.options.IndexName != "" {
			r = 2
		} else if !g.areUnits(cells) {
			r = 1
		}
		if r >= rank {
			g.header, rank = cells, r
		}
	}
}

// areUnits reports whether a row repeats a cell, or leaves blank the heading of
// a first column that has one and does not begin like an index.
func (g *grid) areUnits(cells []string) bool {
	first := g.first.cells[0]
	return len(slices.Compact(slices.Sorted(slices.Values(cells)))) < len(cells) ||
		cells[0] == "" && g.header != nil && g.header[0] != "" && first != "0" && g.isNumber(first)
}

// chooseColumns tells labels from numbers, by the header and the first row.
func (g *grid) chooseColumns(first row) error {
	g.first, g.width, g.label = first, len(first.cells), -1
	if g.findHeader(); g.header == nil && g.Skipped > 0 && len(g.above[len(g.above)-1]) > g.width && len(g.above[len(g.above)-1]) <= first.width {
		return g.emptyCell(first.line, g.width)
	}
	o, named := g.options, stateColumn(g.header)
	switch {
	case o.IndexName != "":
		if g.label = slices.IndexFunc(g.header, func(cell string) bool { return strings.EqualFold(cell, o.IndexName) }); g.label < 0 {
			return usererr.Errorf(g.File, g.Skipped, "`index` is %q, but no column has that heading: name one, or write true for the first", o.IndexName)
		}
	case g.width == 1 || is(o.Index, false):
	case named >= 0 && !all(g.header, headsLabels):
		g.label = named
	case is(o.Index, true) || g.header != nil && headsLabels(g.header[0]):
		g.label = 0
	case first.cells[0] != "" && !g.isNumber(first.cells[0]):
		g.label, g.guessed = 0, true
	}
	for i := range g.width {
		if spareLabels := g.label >= 0 && g.header != nil && g.width > 2 && headsLabels(g.header[i]) && (i == 0 || g.header[i] != ""); i != g.label && !spareLabels {
			g.data = append(g.data, i)
		}
	}
	if len(g.data) == 0 {
		return usererr.Errorf(g.File, g.Skipped, "every column is headed as labels: head those that hold %s otherwise", g.Name)
	}
	if g.Labels[1] = pick(g.header, g.data); g.label == 0 && g.header == nil {
		g.Labels[1] = g.shortHeader()
	}
	if g.label == 0 && len(g.header) > 1 && !delimited.IsIndexName(g.header[0]) && all(g.header[1:], delimited.IsNumber) {
		g.Reading = fmt.Sprintf("the numbers after %.40q in %s were read as the labels of the columns, and those below it as the labels of the rows", g.header[0], g.File)
	}
	g.values, g.whole = make([]float64, len(g.data)), slices.Repeat([]bool{true}, len(g.data))
	return nil
}

// shortHeader returns a header with no cell for the first column, as R writes it, or nil.
func (g *grid) shortHeader() []string {
	if n := len(g.above); n > 0 && g.header == nil && len(g.above[n-1]) == g.width-1 {
		return g.above[n-1]
	}
	return nil
}

func (g *grid) emptyCell(line, column int) error {
	return usererr.Errorf(g.File, line, "the cell in column %d is empty: write its number, 0 included, or remove the column", column+1)
}

func (g *grid) addRow(cells []string) error {
	g.pairs.see(cells)
	switch {
	case len(cells) > g.width && len(cells) <= g.first.width:
		return g.emptyCell(g.first.line, g.width)
	case len(cells) < g.width && g.reader.Separator != ' ' && g.reader.Width >= g.width:
		return g.emptyCell(g.reader.Line, len(cells))
	case len(cells) != g.width:
		return g.reader.Errorf("the row has %d cells but line %d has %d: give every row the same number, zeros included", len(cells), g.first.line, g.width)
	case g.guessed && g.isNumber(cells[0]):
		return usererr.Errorf(g.File, g.first.line, "%.40q is not a number: write one, or if the first column names the rows, head it \"state\"", g.Labels[0][0])
	case g.label >= 0:
		g.Labels[0] = append(g.Labels[0], strings.Clone(cells[g.label]))
	}
	for i, column := range g.data {
		cell := cells[column]
		if g.options.Words != nil {
			if x, ok := g.options.Words(cell); ok {
				g.values[i], g.whole[i] = x, false
				continue
			}
		}
		var err error
		if g.values[i], err = g.reader.Number(cell); err != nil {
			if fault, ok := errors.AsType[*usererr.Error](err); ok && g.header != nil && len(g.lines) == 0 {
				fault.Message += fmt.Sprintf(", or remove the column %.40q", g.header[column])
			}
			return err
		}
		g.whole[i] = g.whole[i] && (len(cell) == 1 || strings.TrimLeft(cell, "0123456789") == "")
	}
	g.lines = append(g.lines, g.reader.Line)
	return g.add(g.values)
}
