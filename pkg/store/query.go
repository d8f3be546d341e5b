package store

import (
	"cmp"
	"context"
	"database/sql/driver"
	"errors"
	"io"

	"github.com/mattn/go-sqlite3"
)

// Rows streams the result of one statement.
type Rows struct {
	Columns  []string
	Declared []string // each column's type, where it comes straight from a table

	next   func(values []any) error
	values []any
	err    error
}

// NewRows returns the rows that next fills in, until it returns io.EOF.
func NewRows(columns []string, next func(values []any) error) *Rows {
	return &Rows{Columns: columns, next: next, values: make([]any, len(columns))}
}

// Next moves to the next row, and reports whether there is one.
func (r *Rows) Next() bool {
	if r.err == nil {
		r.err = r.next(r.values)
	}
	return r.err == nil
}

// Values returns the row's nil, int64, float64, string and []byte values, in a slice that Next reuses.
func (r *Rows) Values() []any { return r.values }

// A Reader is a connection of its own, whose statements all see the database at one moment.
type Reader struct {
	SQLite *sqlite3.SQLiteConn
	db     *DB
}

// Read lends a Reader for the length of a call.
func (db *DB) Read(ctx context.Context, use func(*Reader) error) error {
	conn, err := db.reader("PRAGMA cache_size = -16384; BEGIN").Connect(ctx)
	if err != nil {
		return db.explain(err)
	}
	return errors.Join(use(&Reader{any(conn).(*sqlite3.SQLiteConn), db}), conn.Close())
}

// Query runs one of the program's own statements, with less cost for a row than database/sql has.
// A user's go through package sqlconsole.
func (db *DB) Query(ctx context.Context, statement string, read func(*Rows) error, args ...any) error {
	conn, err := db.read.Conn(ctx)
	if err != nil {
		return db.explain(err)
	}
	return errors.Join(conn.Raw(func(raw any) error {
		return (&Reader{raw.(*sqlite3.SQLiteConn), db}).Query(ctx, statement, read, args...)
	}), conn.Close())
}

// Compile checks a statement without running it.
func (r *Reader) Compile(statement string) error {
	compiled, err := any(r.SQLite).(driver.Conn).Prepare(statement)
	if err != nil {
		return r.db.explain(err)
	}
	return compiled.Close()
}

// Query calls read with the result of one statement. A mistake in the SQL is ErrStatement, and the
// error is the context's if that ends first.
func (r *Reader) Query(ctx context.Context, statement string, read func(*Rows) error, args ...any) (err error) {
	named := make([]driver.NamedValue, len(args))
	for i, arg := range args {
		named[i].Ordinal = i + 1
		if named[i].Value, err = driver.DefaultParameterConverter.ConvertValue(arg); err != nil {
			return err
		}
	}
	source, err := any(r.SQLite).(driver.QueryerContext).QueryContext(ctx, statement, named)
	if err != nil {
		return r.db.explain(err)
	}
	raw := make([]driver.Value, len(source.Columns()))
	rows := NewRows(source.Columns(), func(values []any) error {
		err := source.Next(raw)
		for i, value := range raw {
			values[i] = value
		}
		return err
	})
	for i := range raw {
		rows.Declared = append(rows.Declared, source.(driver.RowsColumnTypeDatabaseTypeName).ColumnTypeDatabaseTypeName(i))
	}
	err = errors.Join(read(rows), source.Close())
	if rows.err != nil && rows.err != io.EOF {
		return r.db.explain(rows.err)
	}
	return cmp.Or(r.db.explain(nil), err)
}
