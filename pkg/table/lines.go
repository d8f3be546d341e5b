package table

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
)

// lineWriter writes the formats that have a line for each row.
type lineWriter struct {
	out         *bufio.Writer
	appendValue func(line []byte, value any) []byte
	prefixes    []string // what stands before each column's value
	before      string   // what stands before the next row
	between     string   // … and before each row after the first
	rowEnd      string
	end         string

	last  []any
	cells [][]byte // of last
}

func newLineWriter(w io.Writer, columns int, appendValue func([]byte, any) []byte) *lineWriter {
	return &lineWriter{
		out: bufio.NewWriterSize(w, 64<<10), appendValue: appendValue,
		prefixes: make([]string, columns), last: unlike(columns), cells: make([][]byte, columns),
	}
}

func newCSVWriter(w io.Writer, columns []string) *lineWriter {
	l := newLineWriter(w, len(columns), appendCSV)
	var header []byte
	for i, column := range columns {
		if i > 0 {
			l.prefixes[i] = ","
		}
		header = appendCSV(append(header, l.prefixes[i]...), column)
	}
	l.before, l.rowEnd = string(header)+"\n", "\n"
	if len(columns) == 1 {
		l.appendValue = appendLoneCSV
	}
	return l
}

func newJSONWriter(w io.Writer, columns []string, array bool) *lineWriter {
	l := newLineWriter(w, len(columns), appendJSON)
	for i, column := range columns {
		l.prefixes[i] = "," + string(appendJSON(nil, column)) + ":"
		if i == 0 {
			l.prefixes[i] = "{" + l.prefixes[i][1:]
		}
	}
	l.rowEnd = "}\n"
	if array {
		l.before, l.between, l.rowEnd, l.end = "[", ",\n", "}", "]\n"
	}
	return l
}

func (l *lineWriter) Row(values ...any) error {
	line := append(l.out.AvailableBuffer(), l.before...)
	l.before = l.between
	for i, value := range values {
		if !repeats(l.last[i], value) {
			l.last[i], l.cells[i] = value, l.appendValue(append(l.cells[i][:0], l.prefixes[i]...), value)
		}
		line = append(line, l.cells[i]...)
	}
	_, err := l.out.Write(append(line, l.rowEnd...))
	return err
}

func (l *lineWriter) Close() error {
	end := l.end
	if l.before != l.between { // there was no row
		end = l.before + end
	}
	if _, err := l.out.WriteString(end); err != nil {
		return err
	}
	return l.out.Flush()
}

// appendFloat writes every digit, and keeps the point so that readers see a real column as real.
func appendFloat(line []byte, x float64, missing, infinity string) []byte {
	switch {
	case math.IsNaN(x):
		return append(line, missing...)
	case math.IsInf(x, 1):
		return append(line, infinity...)
	case math.IsInf(x, -1):
		return append(append(line, '-'), infinity...)
	case x == math.Trunc(x) && math.Abs(x) < 1e21:
		return append(input.AppendDecimal(line, x), ".0"...)
	}
	return input.AppendDecimal(line, x)
}

func appendJSON(line []byte, value any) []byte {
	switch v := value.(type) {
	case int64:
		return strconv.AppendInt(line, v, 10)
	case float64:
		return appendFloat(line, v, "null", "9e999")
	case []float64:
		if v == nil {
			return append(line, "null"...)
		}
		line = append(line, '[')
		for i, x := range v {
			if i > 0 {
				line = append(line, ',')
			}
			line = appendFloat(line, x, "null", "9e999")
		}
		return append(line, ']')
	case []byte:
		return fmt.Appendf(line, `"%X"`, v)
	}
	text, err := json.Marshal(value)
	if err != nil {
		return appendJSON(line, fmt.Sprint(value))
	}
	return append(line, text...)
}

func appendCSV(line []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return line
	case int64:
		return strconv.AppendInt(line, v, 10)
	case float64:
		return appendFloat(line, v, "", "Inf")
	case []float64:
		if v == nil {
			return line
		}
		return appendCSV(line, string(appendJSON(nil, v)))
	case []byte:
		return fmt.Appendf(line, "%X", v)
	case string:
		if isFormula(v) {
			v = "'" + v
		}
		// Spreadsheets in many countries split at semicolons or tabs.
		if strings.ContainsAny(v, "\",;\t\r\n") {
			v = `"` + strings.ReplaceAll(v, `"`, `""`) + `"`
		}
		return append(line, v...)
	}
	return appendCSV(line, fmt.Sprint(value))
}

// appendLoneCSV writes an empty value as "", since readers skip blank lines.
func appendLoneCSV(line []byte, value any) []byte {
	if line = appendCSV(line, value); len(line) == 0 {
		return append(line, `""`...)
	}
	return line
}

// isFormula reports whether a spreadsheet would compute the text instead of showing it.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, " \t\r\n")
	if text == "" || !strings.Contains("=+-@", text[:1]) {
		return false
	}
	x, err := strconv.ParseFloat(text, 64)
	return err != nil || math.IsInf(x, 0)
}
