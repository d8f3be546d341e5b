package table

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// pageRows is how many rows are aligned together. Later pages only widen the columns.
const pageRows = 1000

type textWriter struct {
	out     *bufio.Writer
	page    [][]string
	widths  []int
	numeric []bool // aligned to the right
}

func newTextWriter(w io.Writer, columns []string) *textWriter {
	t := &textWriter{out: bufio.NewWriter(w), widths: make([]int, len(columns)), numeric: make([]bool, len(columns))}
	header := make([]string, len(columns))
	for i, column := range columns {
		header[i] = Printable(column)
	}
	t.add(header)
	return t
}

func (t *textWriter) add(cells []string) {
	for i, cell := range cells {
		t.widths[i] = max(t.widths[i], uniseg.StringWidth(cell))
	}
	t.page = append(t.page, cells)
}

func (t *textWriter) Row(values ...any) error {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = Cell(value)
		switch value.(type) {
		case int, int64, float64:
			t.numeric[i] = true
		}
	}
	t.add(cells)
	if len(t.page) < pageRows {
		return nil
	}
	return t.Close()
}

func (t *textWriter) Close() error {
	for _, cells := range t.page {
		for i, cell := range cells {
			padding := strings.Repeat(" ", t.widths[i]-uniseg.StringWidth(cell))
			if t.numeric[i] {
				cells[i] = padding + cell
			} else {
				cells[i] = cell + padding
			}
		}
		if _, err := t.out.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n"); err != nil {
			return err
		}
	}
	t.page = t.page[:0]
	return t.out.Flush()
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
