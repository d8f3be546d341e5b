package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"math/bits"
	"strings"
	"sync"
)

// bulkDoublings bounds a statement at 2^bulkDoublings rows. More gains nothing.
const bulkDoublings = 7

// bulkInsert is an INSERT written out for 1, 2, 4, … rows, so that a few prepared statements serve
// any number of them.
type bulkInsert struct {
	columns    int
	statements func() []string
}

func newBulkInsert(head, columns string) bulkInsert {
	n := strings.Count(columns, ",") + 1
	return bulkInsert{n, sync.OnceValue(func() []string {
		row := "(?" + strings.Repeat(",?", n-1) + ")"
		statements := make([]string, bulkDoublings+1)
		for i := range statements {
			statements[i] = head + " (" + columns + ") VALUES " + row + strings.Repeat(","+row, 1<<i-1)
		}
		return statements
	})}
}

// inserter gathers rows and inserts them many at a time.
type inserter struct {
	bulkInsert
	tx   *tx
	args []driver.NamedValue
}

func (t *tx) inserter(b bulkInsert) *inserter {
	return &inserter{bulkInsert: b, tx: t}
}

// add appends one row of int64, float64, bool, string, []byte or nil values.
func (in *inserter) add(values ...any) {
	for _, value := range values {
		in.args = append(in.args, driver.NamedValue{Ordinal: len(in.args) + 1, Value: value})
	}
	if len(in.args) == in.columns<<bulkDoublings {
		in.flush()
	}
}

// flush inserts the rows gathered so far.
func (in *inserter) flush() {
	for args := in.args; len(args) > 0; {
		args = args[in.insertSome(args):]
		for i := range args {
			args[i].Ordinal = i + 1
		}
	}
	in.args = in.args[:0]
}

// insertSome inserts as many of the first rows as one statement can, and returns how many values that took.
func (in *inserter) insertSome(args []driver.NamedValue) int {
	doublings := bits.Len(uint(len(args)/in.columns)) - 1
	args = args[:in.columns<<doublings]
	if in.tx.err == nil {
		in.tx.err = in.tx.conn.Raw(func(conn any) error {
			// The driver's Query binds every value and steps in one call into C; Exec makes a call a value.
			rows, err := conn.(driver.QueryerContext).QueryContext(context.Background(), in.statements()[doublings], args)
			if err != nil {
				return err
			}
			if err = rows.Next(nil); err == io.EOF {
				err = nil
			}
			return errors.Join(err, rows.Close())
		})
	}
	return len(args)
}
