package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"tdsweep/pkg/usererr"
)

// Snapshot writes a compact copy of the database as it is at one moment, while sweeps carry on.
// The copy is a single file, which appears whole or not at all and replaces any of that name.
func (db *DB) Snapshot(ctx context.Context, file string) (err error) {
	target, err := locate(file)
	if err != nil {
		return err
	}
	if target.path == db.path {
		return usererr.Errorf(file, 0, "this is the database itself: choose another name for the copy")
	}
	if exists(target.path + "-wal") { // SQLite would apply that log to the copy
		return usererr.Errorf(file, 0, "this database is in use, or was not closed: choose another name for the copy")
	}
	folder, err := os.MkdirTemp(filepath.Dir(target.path), ".tdsweep-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	source := sql.OpenDB(connector{source: db.readSource()})
	defer func() { err = errors.Join(err, source.Close()) }()
	partial := filepath.Join(folder, "copy.db")
	if _, err := source.ExecContext(ctx, `VACUUM INTO ?`, partial); err != nil {
		return target.explain(err)
	}
	return os.Rename(partial, target.path)
}
