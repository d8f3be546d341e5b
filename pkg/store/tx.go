package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"math"
	"time"
)

// durability says whether a commit waits for the disk. Any commit survives the death of the process,
// and a durable one makes all before it durable too.
type durability string

const (
	durable durability = "PRAGMA synchronous = FULL"   // survives a power cut
	lazy    durability = "PRAGMA synchronous = NORMAL" // for what can be done again with the same effect
)

const (
	// lockPoll is how often a writer tries a lock that is taken. SQLite's own handler backs off to
	// 100 ms, and would miss the pauses that long tasks leave.
	lockPoll = 2 * time.Millisecond
	// lockGap is the pause between the transactions of a long task, in which others get the lock.
	lockGap = 4 * lockPoll
)

// tx is a write transaction. After its first error its methods do nothing, and transact returns
// that error, so that a sequence of statements reads as one.
type tx struct {
	conn *sql.Conn
	err  error
}

// transact runs body in a write transaction, and commits unless something failed.
func (db *DB) transact(d durability, body func(*tx) error) error {
	if db.readOnly != nil {
		return db.readOnly
	}
	var t *tx
	err := retryWhileLocked(context.Background(), db.lockTimeout, func() (err error) {
		t, err = db.begin(d)
		return err
	})
	if err != nil {
		return db.explain(err)
	}
	if !db.wrote.Swap(true) {
		t.fail(errors.Join(db.pin(db.file+"-wal", "the database's log"), db.pin(db.file+"-shm", "the index of the database's log")))
	}
	// Copies are told apart by `changed`. Only a working copy needs that for each transaction.
	mark, before := db.shared || !db.marked, t.integer(`SELECT total_changes()`)
	if t.fail(body(t)); mark {
		db.marked = t.exec(`UPDATE coordinator SET changed = max(changed + 1, ?) WHERE total_changes() > ?`, time.Now().UnixMilli(), before) > 0
	}
	t.exec("COMMIT")
	if t.err != nil {
		// This fails only where SQLite has rolled back by itself, as on a full disk.
		_, _ = t.conn.ExecContext(context.Background(), "ROLLBACK")
	}
	t.fail(t.conn.Close())
	return db.explain(t.err)
}

func (db *DB) begin(d durability) (*tx, error) {
	conn, err := db.writer.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	t := &tx{conn: conn}
	t.exec(string(d) + "; BEGIN IMMEDIATE")
	if t.err == nil && !db.wrote.Load() && t.integer(`SELECT journal_mode <> 'wal' FROM pragma_journal_mode`) == 1 {
		// Another process turned the log off as it closed. A new connection will turn it on again.
		_ = conn.Raw(func(any) error { return driver.ErrBadConn })
		return db.begin(d)
	}
	if t.err != nil {
		return nil, errors.Join(t.err, conn.Close())
	}
	return t, nil
}

func (t *tx) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// exec runs a statement and returns how many rows it changed.
func (t *tx) exec(query string, args ...any) int64 {
	if t.err != nil {
		return 0
	}
	result, err := t.conn.ExecContext(context.Background(), query, args...)
	if err != nil {
		t.fail(err)
		return 0
	}
	changed, err := result.RowsAffected()
	t.fail(err)
	return changed
}

// each calls visit after scanning each row of a query into the fields.
func (t *tx) each(query string, args, fields []any, visit func()) {
	if t.err == nil {
		t.fail(eachRow(context.Background(), t.conn, query, args, fields, visit))
	}
}

// row scans the one row of a query into the fields, and reports whether there was one.
func (t *tx) row(query string, args []any, fields ...any) (found bool) {
	t.each(query, args, fields, func() { found = true })
	return found && t.err == nil
}

// integer returns the one value of a query, or 0 if it has no row.
func (t *tx) integer(query string, args ...any) (value int64) {
	t.row(query, args, &value)
	return value
}

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func eachRow(ctx context.Context, q querier, query string, args, fields []any, visit func()) (err error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}

// each calls visit after scanning each row of a query into the fields, outside any transaction.
func (db *DB) each(query string, args, fields []any, visit func()) error {
	return db.explain(eachRow(context.Background(), db.read, query, args, fields, visit))
}

// asJSON stores the value that it points to in a TEXT column. Each scan makes a new value.
type asJSON[T any] struct{ value *T }

func jsonOf[T any](value *T) asJSON[T] { return asJSON[T]{value} }

func (j asJSON[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func (j asJSON[T]) Scan(column any) error {
	text, _ := column.(string)
	*j.value = *new(T)
	return json.Unmarshal([]byte(text), j.value)
}

// orNaN scans NULL as NaN, which is how SQLite stores NaN.
type orNaN struct{ value *float64 }

func (n orNaN) Scan(column any) error {
	value, ok := column.(float64)
	if !ok {
		value = math.NaN()
	}
	*n.value = value
	return nil
}

// asTime scans Unix milliseconds.
type asTime struct{ value *time.Time }

func (t asTime) Scan(column any) error {
	milliseconds, _ := column.(int64)
	*t.value = time.UnixMilli(milliseconds)
	return nil
}
