package array

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/usererr"
)

// grid is a file's numbers, with what is known of their labels.
type grid struct {
	builder
	options Options
	reader  *delimited.Reader
	header  []string // the last row above the numbers
	width   int      // of the rows, labels included
	data    []int    // the columns that hold numbers
	label   int      // the column that labels the rows, or −1
	guessed bool     // it does so only because it began with a name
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

func newGrid(reader *delimited.Reader, o Options) *grid {
	return &grid{builder: builder{Array: &Array{File: reader.File, Name: o.Name}}, options: o, reader: reader, leftCounts: true}
}

// readGrid returns what it has read even with an error.
func readGrid(file string, r *io.SectionReader, separator rune, o Options) (*grid, error) {
	reader, err := delimited.NewReader(file, io.NewSectionReader(r, 0, r.Size()), separator)
	if err != nil {
		return nil, err
	}
	g := newGrid(reader, o)
	for {
		cells, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF) && g.width == 0:
			return g, usererr.Errorf(file, 0, "the file holds no numbers: %s needs a row of them for each state", o.Name)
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

func namesStates(cell string) bool {
	return slices.Contains([]string{"state", "states", "id", "name"}, delimited.Fold(cell))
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
	if g.options.Header != nil || len(cells) == 1 {
		return false
	}
	// Numbers above an index are labels, unless they have decimals.
	hasDecimals := func(cell string) bool { return g.isNumber(cell) && strings.ContainsAny(cell, ".,") }
	return (delimited.IsIndexName(cells[0]) || namesStates(cells[0])) && !slices.ContainsFunc(cells, hasDecimals)
}

// begin settles the layout by the first row of numbers.
func (g *grid) begin(cells []string) {
	g.width, g.label = len(cells), -1
	headed := len(g.header) == g.width
	holdsLabels := func(i int) bool { return i == g.label }
	switch {
	case g.width == 1 || is(g.options.Index, false):
	case headed && slices.ContainsFunc(g.header, namesStates):
		g.label = slices.IndexFunc(g.header, namesStates)
		holdsLabels = func(i int) bool { return i == g.label || i == 0 && g.width > 2 && delimited.IsIndexName(g.header[0]) }
	case is(g.options.Index, true) || headed && delimited.IsIndexName(g.header[0]):
		g.label = 0
	case cells[0] != "" && !g.isNumber(cells[0]):
		g.label, g.guessed = 0, true
	}
	for i := range cells {
		if !holdsLabels(i) {
			g.data = append(g.data, i)
		}
	}
	if headed {
		g.Labels[1] = pick(g.header, g.data)
	} else if g.label == 0 && len(g.header) == len(g.data) {
		g.Labels[1] = g.header
	}
	g.row = make([]float64, len(g.data))
	g.topCounts = input.Counts(pick(cells, g.data), 0)
}

func (g *grid) addRow(cells []string) error {
	if len(g.lines) == 1 && len(cells) == g.width+1 && g.topCounts && g.reader.Separator == ' ' {
		// Spaces hid the empty cell with which pandas began its header.
		header := []string{""}
		for i := range g.width {
			header = append(header, strconv.Itoa(i))
		}
		*g = *newGrid(g.reader, g.options)
		g.header = header
	}
	if g.width == 0 {
		g.begin(cells)
	}
	g.pairs.see(cells)
	if len(cells) != g.width {
		return g.reader.Errorf("the row has %d cells but line %d has %d: give every row the same number, zeros included", len(cells), g.lines[0], g.width)
	}
	if g.guessed && g.isNumber(cells[0]) {
		return usererr.Errorf(g.File, g.lines[0], "%.40q is not a number: write one, or if the first column names the rows, head it \"state\"", g.Labels[0][0])
	}
	if g.label >= 0 {
		g.Labels[0] = append(g.Labels[0], strings.Clone(cells[g.label]))
	}
	for i, column := range g.data {
		cell := cells[column]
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
	if g.reader.Separator != ',' || g.pairs.ruledOut {
		return false
	}
	if failure != nil {
		return !g.pairs.zero // what writes 1,0 would not write a bare 1
	}
	return g.Labels[1] == nil
}
