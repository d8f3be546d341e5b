package store

import (
	"context"
	"errors"
	"fmt"

	"tdsweep/pkg/usererr"
	"tdsweep/schema"
)

var (
	migrations    = schema.Migrations()
	currentFormat = len(migrations)
)

// migrationSteps lists, by format, what SQL alone cannot do. They follow that format's script.
var migrationSteps = map[int][]func(*tx){}

// migrate brings the database from a format to the current one, in one transaction.
func (db *DB) migrate(format int) error {
	if format == currentFormat {
		return nil
	}
	// While this is held no coordinator can start.
	probe, served, err := db.probeLock()
	if err != nil {
		return err
	}
	if served {
		if format, err = db.format(db.read); err != nil || format == currentFormat {
			return err
		}
		return db.errServedByOlder()
	}
	return errors.Join(db.transact(lazy, func(tx *tx) error {
		format, err := db.format(tx.conn) // another process may have come first
		if err != nil || format == currentFormat {
			return err
		}
		tx.exec(dropViews)
		if format == 0 {
			tx.exec(schema.Tables)
			format = schema.TablesFormat
		}
		for ; format < currentFormat; format++ {
			tx.exec(migrations[format])
			for _, step := range migrationSteps[format+1] {
				step(tx)
			}
		}
		tx.updateTallies()
		tx.createViews()
		tx.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", schema.ApplicationID, currentFormat))
		return nil
	}), probe.Unlock())
}

func (db *DB) errServedByOlder() error {
	return kindError{fmt.Errorf("an older tdsweep is serving %s, which can therefore only be read: let it finish or stop it, "+
		"and this command will upgrade the file", db.name), ErrServed}
}

// format returns the format of the database, or 0 if it is blank. A file that is not ours is an error.
func (db *DB) format(q querier) (int, error) {
	var application, format, objects int
	err := q.QueryRowContext(context.Background(), `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &format, &objects)
	switch {
	case err != nil:
		return 0, db.explain(err)
	case application == 0 && format == 0 && objects == 0:
		return 0, nil
	case application != schema.ApplicationID || format < 1:
		return 0, db.errForeign()
	case format > currentFormat:
		return 0, usererr.Errorf(db.name, 0, "the database has format %d, and this tdsweep knows formats up to %d: "+
			"upgrade tdsweep (the file was left untouched)", format, currentFormat)
	}
	return format, nil
}
