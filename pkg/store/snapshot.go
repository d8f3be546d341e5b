package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"tdsweep/pkg/usererr"
)

// Snapshot writes a copy of the database as it is at one moment, while sweeps carry on.
// The copy is a single file, which appears whole or not at all and replaces any of that name.
func (db *DB) Snapshot(ctx context.Context, file string) error {
	target, err := locate(file)
	switch {
	case err != nil:
		return err
	case target.path == db.path:
		return usererr.Errorf(file, 0, "this is the database itself: choose another name for the copy")
	case exists(target.path+"-wal") || exists(target.leaseFolder()): // SQLite would apply that log to the copy
		return usererr.Errorf(file, 0, "this database is in use, or was not closed: choose another name for the copy")
	}
	return db.replace(ctx, target, filepath.Dir(target.path), func(string) error { return nil })
}

// replace copies the database into a folder, and once that copy is approved renames it to the target.
func (db *DB) replace(ctx context.Context, target *DB, folder string, approve func(copied string) error) error {
	pending, err := renameio.NewPendingFile(target.path, renameio.WithTempDir(folder), renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", target.name, err)
	}
	defer func() { _ = pending.Cleanup() }() // after an error, which says more
	if err := db.copyTo(ctx, pending.Name()); err != nil {
		return target.explain(err)
	}
	if err := errors.Join(db.explain(nil), approve(pending.Name())); err != nil {
		return err
	}
	return pending.CloseAtomicallyReplace()
}

// copyTo copies the pages of one moment into a new file, which needs no lock and has no log.
func (db *DB) copyTo(ctx context.Context, path string) (err error) {
	if db.unlocked && sizeOf(db.file) == 0 {
		return os.WriteFile(path, nil, 0o600) // a copied page would fix the page size
	}
	from, err := db.reader(beginReading).Connect(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	to, err := connector{uri: uri(path, "mode=rwc&nolock=1&_journal_mode=OFF&_sync=OFF")}.Connect(ctx)
	if err != nil {
		return err
	}
	if err := errors.Join(copyPages(ctx, to, from), to.Close()); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteAt([]byte{1, 1}, 18) // the header's "file format version numbers": 2 asks for a log
	return errors.Join(err, file.Close())
}

// versionOf identifies the contents of a file that nothing writes to, or is empty for a blank one.
func versionOf(path string) (string, error) {
	refresh(path)
	file := sql.OpenDB(connector{uri: uri(path, immutable)})
	defer func() { _ = file.Close() }() // it only read
	return version(file)
}

// version identifies a database's contents by its coordinator's row, which every writer changes.
func version(q querier) (string, error) {
	var objects int
	if err := q.QueryRowContext(context.Background(), `SELECT count(*) FROM sqlite_schema`).Scan(&objects); err != nil || objects == 0 {
		return "", err
	}
	rows, err := q.QueryContext(context.Background(), `SELECT * FROM coordinator`)
	if err != nil {
		return "", err
	}
	columns, err := rows.Columns() // they differ between formats
	values, fields := make([]string, len(columns)), make([]any, len(columns))
	for i := range values {
		fields[i] = &values[i]
	}
	if rows.Next() {
		err = rows.Scan(fields...)
	}
	return fmt.Sprint(values), errors.Join(err, rows.Err(), rows.Close())
}
