package store

import (
	"context"
	"fmt"

	"tdsweep/pkg/usererr"
	"tdsweep/schema"
)

// pageSize is larger than SQLite's default because the log costs two system calls a page.
const pageSize = 16 << 10

const selectFormat = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
	FROM pragma_application_id, pragma_user_version`

// migrationSteps lists, by format, what SQL alone cannot do. They follow that format's script.
var migrationSteps = map[int][]func(*tx){}

// migrate brings the database to the current format. It writes nothing to a file that is not ours.
func (db *DB) migrate(create bool) error {
	scripts := schema.Migrations()
	format := 0
	if exists(db.path) {
		var err error
		if format, err = db.format(db.read, len(scripts)); err != nil {
			return err
		}
	}
	switch {
	case format == len(scripts):
		return nil
	case format == 0 && !create:
		return db.errAbsent()
	}
	return db.transact(lazy, func(tx *tx) error {
		format, err := db.format(tx.conn, len(scripts)) // another process may have come first
		if err != nil {
			return err
		}
		tx.exec(dropViews)
		for ; format < len(scripts); format++ {
			tx.exec(scripts[format])
			for _, step := range migrationSteps[format+1] {
				step(tx)
			}
		}
		tx.updateTallies()
		tx.createViews()
		tx.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", schema.ApplicationID, len(scripts)))
		return nil
	})
}

// format returns the format of the database, or 0 if it is blank.
func (db *DB) format(q querier, newest int) (int, error) {
	var application, format, objects int
	err := q.QueryRowContext(context.Background(), selectFormat).Scan(&application, &format, &objects)
	switch {
	case err != nil:
		return 0, db.explain(err)
	case application == 0 && format == 0 && objects == 0:
		return 0, nil
	case application != schema.ApplicationID || format < 1:
		return 0, db.errForeign()
	case format > newest:
		return 0, usererr.Errorf(db.name, 0, "the database has format %d, and this tdsweep knows formats up to %d: "+
			"upgrade tdsweep (the file was left untouched)", format, newest)
	}
	return format, nil
}
