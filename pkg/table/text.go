package table

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/rivo/uniseg"
)

// pageRows is how many rows are aligned together. Later pages only widen the columns.
const pageRows = 1000

// A Printer writes a table for people, with its columns aligned: as plain text, Markdown or LaTeX.
type Printer struct {
	markup  *markup
	out     *bufio.Writer
	page    [][]string // a nil row is a rule
	widths  []int
	numeric []bool // aligned to the right
	begun   bool
}

// A Number is a number, or a phrase of them, that is already rounded.
type Number string

// Bold and Underlined are values that stand out, in the formats that can show it.
type (
	Bold       struct{ Value any }
	Underlined struct{ Value any }
)

// NewPrinter starts a table in one of the formats for people. Beyond what a Writer takes, its rows take Number, Bold and Underlined.
func NewPrinter(w io.Writer, format Format, columns []string) *Printer {
	p := &Printer{markup: format.markup(), out: bufio.NewWriter(w), widths: make([]int, len(columns)), numeric: make([]bool, len(columns))}
	header := make([]string, len(columns))
	for i, column := range columns {
		header[i] = p.markup.escape(Printable(column))
	}
	p.add(header)
	return p
}

func (p *Printer) add(cells []string) {
	for i, cell := range cells {
		p.widths[i] = max(p.widths[i], uniseg.StringWidth(cell))
	}
	p.page = append(p.page, cells)
}

// Row adds a row.
func (p *Printer) Row(values ...any) error {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = p.cell(i, value)
	}
	if p.add(cells); len(p.page) < pageRows {
		return nil
	}
	return p.flush()
}

func (p *Printer) cell(column int, value any) string {
	switch v := value.(type) {
	case Bold:
		return fmt.Sprintf(p.markup.bold, p.cell(column, v.Value))
	case Underlined:
		return fmt.Sprintf(p.markup.underlined, p.cell(column, v.Value))
	case Number:
		return p.markup.number(string(v))
	case int, int64, float64:
		p.numeric[column] = true
		return p.markup.number(Cell(value))
	}
	return p.markup.escape(Cell(value))
}

// Rule parts the rows so far from those to come, in the formats that can show it.
func (p *Printer) Rule() { p.page = append(p.page, nil) }

// Close completes the table.
func (p *Printer) Close() error {
	if err := p.flush(); err != nil {
		return err
	}
	_, _ = p.out.WriteString(p.markup.foot)
	return p.out.Flush()
}

func (p *Printer) flush() error {
	for _, cells := range p.page {
		text := p.markup.rule
		if cells != nil {
			text = p.line(cells)
		}
		if !p.begun {
			text, p.begun = p.markup.head(text, p.widths, p.numeric), true
		}
		_, _ = p.out.WriteString(text) // Flush reports the error
	}
	p.page = p.page[:0]
	return p.out.Flush()
}

func (p *Printer) line(cells []string) string {
	for i, cell := range cells {
		padding := strings.Repeat(" ", p.widths[i]-uniseg.StringWidth(cell))
		if p.numeric[i] {
			cells[i] = padding + cell
		} else {
			cells[i] = cell + padding
		}
	}
	return strings.TrimRight(p.markup.start+strings.Join(cells, p.markup.between)+p.markup.end, " ") + "\n"
}

// Cell writes a value for people: six significant digits, and - where there is none.
func Cell(value any) string {
	switch v := value.(type) {
	case nil:
		return "-"
	case float64:
		return roundedFloat(v)
	case []float64:
		return string(appendJSON(nil, v))
	case []byte:
		return fmt.Sprintf("%X", v)
	}
	return Printable(fmt.Sprint(value))
}

func roundedFloat(x float64) string {
	switch {
	case math.IsNaN(x):
		return "-"
	case math.IsInf(x, 1):
		return "Inf"
	case x == math.Trunc(x) && math.Abs(x) < 1e12:
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	text := strconv.FormatFloat(x, 'g', 6, 64)
	if text == "1" { // a discount of 0.9999999 is not 1
		return strconv.FormatFloat(x, 'g', 12, 64)
	}
	return text
}

// Digits writes v with at most n significant digits, in the usual spelling: 0.00316, 2500, 1e-5, 1.5e6.
func Digits(v float64, n int) string {
	switch {
	case math.IsNaN(v):
		return ""
	case math.IsInf(v, 0):
		return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(v, 'g', -1, 64), "+"))
	case v == 0:
		return "0"
	}
	scientific := strconv.FormatFloat(v, 'e', n-1, 64)
	mantissa, exponent, _ := strings.Cut(scientific, "e")
	e, _ := strconv.Atoi(exponent)
	if e >= -3 && e < 5 {
		rounded, _ := strconv.ParseFloat(scientific, 64)
		return strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	if n > 1 {
		mantissa = strings.TrimRight(strings.TrimRight(mantissa, "0"), ".")
	}
	return mantissa + "e" + strconv.Itoa(e)
}

// Count gives a number with its noun, such as "1 run" or "2,000 runs".
func Count[N int | int64](n N, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(int(n), noun, "")
}

// ShellWord quotes text, if it needs that, for a POSIX shell.
func ShellWord(text string) string {
	if text != "" && strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/@") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(Printable(text), "'", `'\''`) + "'"
}

// Printable escapes the characters that would steer a terminal, line breaks included.
func Printable(text string) string {
	if !strings.ContainsFunc(text, steers) {
		return text
	}
	var escaped strings.Builder
	for _, r := range text {
		if steers(r) {
			escaped.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// PrintableLines is Printable for a message, which keeps its line breaks and tabs.
func PrintableLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "  "), "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}

func steers(r rune) bool {
	return unicode.IsControl(r) || r == unicode.ReplacementChar || unicode.Is(unicode.Bidi_Control, r)
}
