package table

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/parquet-go/parquet-go"

	"tdsweep/pkg/usererr"
)

const (
	sampleRows = 1 << 14 // that settle the columns' types
	batchRows  = 1 << 10

	// A row group is held in memory, and ends at the first of these.
	groupRows  = 1 << 19
	groupBytes = 32 << 20
)

// kind is a column's type. Each can hold the values of those before it.
type kind int

const (
	kindUnknown kind = iota
	kindInteger
	kindReal
	kindText
)

func kindOf(value any) kind {
	switch value.(type) {
	case nil:
		return kindUnknown
	case int, int64:
		return kindInteger
	case float64:
		return kindReal
	}
	return kindText
}

type parquetWriter struct {
	out     io.Writer
	columns []string
	types   []string

	sample  [][]any
	kinds   []kind
	file    *parquet.GenericWriter[any] // nil while sampling
	batch   [][]parquet.Value
	batched int // rows; a column that repeats its cell lags behind
	rows    int // in the current group
	bytes   int // of text in it, or in the sample, that does not repeat the row before
	last    []any
	cells   []parquet.Value // of last
}

// NewParquetWriter starts a Parquet file. A column is an int64, a double or a string,
// whichever holds the values of its first rows. If those are all missing, it follows
// its entry in types if that is INTEGER or TEXT, and is a double otherwise.
func NewParquetWriter(w io.Writer, columns, types []string) Writer {
	n := len(columns)
	return &parquetWriter{
		out: w, columns: distinct(columns), types: types,
		kinds: make([]kind, n), batch: make([][]parquet.Value, n), last: unlike(n), cells: make([]parquet.Value, n),
	}
}

func (p *parquetWriter) Row(values ...any) error {
	if p.file != nil {
		return p.write(values)
	}
	row := slices.Clone(values)
	for i, value := range row {
		if p.kinds[i] = max(p.kinds[i], kindOf(value)); kindOf(value) == kindText {
			text := asText(value)
			row[i], p.bytes = text, p.bytes+len(text)
		}
	}
	if p.sample = append(p.sample, row); len(p.sample) < sampleRows && p.bytes < groupBytes {
		return nil
	}
	return p.start()
}

// orderedGroup keeps the columns in order, where parquet.Group sorts them by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

func (p *parquetWriter) start() error {
	schema := orderedGroup{Group: parquet.Group{}}
	for i, name := range p.columns {
		if i < len(p.types) {
			p.kinds[i] = cmp.Or(p.kinds[i], map[string]kind{"INTEGER": kindInteger, "TEXT": kindText}[p.types[i]])
		}
		p.kinds[i] = cmp.Or(p.kinds[i], kindReal)
		leaf := map[kind]parquet.Node{kindInteger: parquet.Int(64), kindReal: parquet.Leaf(parquet.DoubleType), kindText: parquet.String()}[p.kinds[i]]
		if p.repetitive(i) {
			leaf = parquet.Encoded(leaf, &parquet.RLEDictionary)
		}
		schema.Group[name] = parquet.Optional(leaf)
		schema.fields = append(schema.fields, parquet.Group{name: schema.Group[name]}.Fields()...)
	}
	p.file, p.bytes = parquet.NewGenericWriter[any](p.out, parquet.NewSchema("tdsweep", schema), parquet.Compression(&parquet.Snappy)), 0
	for _, row := range p.sample {
		if err := p.write(row); err != nil {
			return err
		}
	}
	p.sample = nil
	return nil
}

// repetitive reports whether most of a column's sample repeats the row above, as a configuration's columns do.
func (p *parquetWriter) repetitive(column int) bool {
	changes := 0
	for i := 1; i < len(p.sample); i++ {
		if !repeats(p.sample[i-1][column], p.sample[i][column]) {
			changes++
		}
	}
	return changes < len(p.sample)/4
}

func (p *parquetWriter) write(values []any) error {
	for i, value := range values {
		if !repeats(p.last[i], value) {
			if err := p.convert(i, value); err != nil {
				return err
			}
		}
	}
	p.batched++
	if p.rows++; p.rows < groupRows && p.bytes < groupBytes {
		if p.batched < batchRows {
			return nil
		}
		return p.flushBatch()
	}
	p.rows, p.bytes = 0, 0
	if err := p.flushBatch(); err != nil {
		return err
	}
	return p.file.Flush()
}

// catchUp repeats a column's last cell down to the end of the batch.
func (p *parquetWriter) catchUp(column int) {
	cells, cell := p.batch[column], p.cells[column]
	for len(cells) < p.batched {
		cells = append(cells, cell)
	}
	p.batch[column] = cells
}

func (p *parquetWriter) convert(column int, value any) error {
	p.catchUp(column)
	cell, ok := p.cell(column, value)
	if !ok {
		began := map[kind]string{kindInteger: "whole numbers", kindReal: "numbers or NULL"}[p.kinds[column]]
		return usererr.Errorf("", 0, "a Parquet column has one type, but %s began with %s and later has %s; settle it in the query with CAST(… AS REAL) or CAST(… AS TEXT)",
			p.columns[column], began, usererr.Excerpt(asText(value)))
	}
	defined := 1
	if cell.IsNull() {
		defined = 0
	}
	p.last[column], p.cells[column] = value, cell.Level(0, defined, column)
	return nil
}

func (p *parquetWriter) cell(column int, value any) (parquet.Value, bool) {
	if v, ok := value.(int); ok {
		value = int64(v)
	}
	if x, ok := value.(float64); value == nil || ok && math.IsNaN(x) {
		return parquet.NullValue(), true
	}
	if p.kinds[column] == kindText {
		text := asText(value)
		p.bytes += len(text)
		return parquet.ByteArrayValue([]byte(text)), true
	}
	switch v := value.(type) {
	case int64:
		if p.kinds[column] == kindInteger {
			return parquet.Int64Value(v), true
		}
		return parquet.DoubleValue(float64(v)), true
	case float64:
		if p.kinds[column] == kindReal {
			return parquet.DoubleValue(v), true
		}
		return parquet.Int64Value(int64(v)), v == math.Trunc(v) && math.Abs(v) < 1<<63
	}
	return parquet.Value{}, false
}

func asText(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case []byte:
		return fmt.Sprintf("%X", v)
	}
	return string(appendJSON(nil, value))
}

func (p *parquetWriter) flushBatch() error {
	for i, column := range p.file.ColumnWriters() {
		p.catchUp(i)
		if _, err := column.WriteRowValues(p.batch[i]); err != nil {
			return err
		}
		p.batch[i] = p.batch[i][:0]
	}
	p.batched = 0
	return nil
}

func (p *parquetWriter) Close() error {
	if p.file == nil {
		if err := p.start(); err != nil {
			return err
		}
	}
	if err := p.flushBatch(); err != nil {
		return err
	}
	return p.file.Close()
}
