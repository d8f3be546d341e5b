// Package table writes rows for people (aligned text, Markdown and LaTeX) and for programs
// (CSV, JSON, JSON Lines and Parquet), in constant memory. Text stays text: it can
// neither steer a terminal nor become markup or a spreadsheet's formula.
package table

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
)

// Format is a way to write a table. It is a pflag.Value.
type Format string

// The formats.
const (
	Text      Format = "table"
	Markdown  Format = "markdown"
	LaTeX     Format = "latex"
	CSV       Format = "csv"
	JSON      Format = "json"
	JSONLines Format = "jsonl"
	Parquet   Format = "parquet"
)

// FormatNames lists the formats that can be printed, which are all but Parquet.
var FormatNames = []string{string(Text), string(CSV), string(JSON), string(JSONLines), string(Markdown), string(LaTeX)}

// ForPeople reports whether the format rounds numbers, and is read by people, not programs.
func (f Format) ForPeople() bool { return f == "" || f == Text || f == Markdown || f == LaTeX }

func (f Format) String() string { return string(f) }

// Type names the flag's argument in help.
func (Format) Type() string { return "FORMAT" }

// Set accepts FormatNames.
func (f *Format) Set(name string) error {
	match, ok := input.Match(name, FormatNames)
	if !ok {
		return fmt.Errorf("use one of %s%s", strings.Join(FormatNames, ", "), usererr.DidYouMean(name, FormatNames))
	}
	*f = Format(match)
	return nil
}

// Writer takes a table row by row.
type Writer interface {
	// Row takes a value for each column: nil, a bool, int, int64, float64 (NaN
	// is the same as nil), string, []byte or []float64. It keeps none of them.
	Row(values ...any) error
	// Close completes the table. It leaves the underlying writer open.
	Close() error
}

// NewWriter starts a table. The zero Format is Text.
func NewWriter(w io.Writer, format Format, columns []string) Writer {
	switch format {
	case CSV:
		return newCSVWriter(w, columns)
	case Parquet:
		return NewParquetWriter(w, columns, nil)
	case JSON, JSONLines:
		return newJSONWriter(w, distinct(columns), format == JSON)
	}
	return NewPrinter(w, format, columns)
}

// repeats reports whether a value is the one above it. Most of a sweep's are, and are encoded once.
func repeats(above, value any) bool {
	switch v := value.(type) {
	case nil:
		return above == nil
	case int64:
		return holds(above, v)
	case float64:
		return holds(above, v)
	case string:
		return holds(above, v)
	}
	return false
}

// holds is boxed == v, without the runtime's call.
func holds[T comparable](boxed any, v T) bool {
	held, ok := boxed.(T)
	return ok && held == v
}

// unlike returns a row that no value repeats.
func unlike(columns int) []any { return slices.Repeat([]any{struct{}{}}, columns) }

// distinct renames repeated columns, as in a join, so that no reader drops one: x, x_2.
func distinct(columns []string) []string {
	names, taken := make([]string, len(columns)), map[string]bool{}
	for i, column := range columns {
		name := column
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s_%d", column, n)
		}
		names[i], taken[strings.ToLower(name)] = name, true
	}
	return names
}
