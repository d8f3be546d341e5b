package dashboard

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

// A database is whichever file is now at a path.
type database struct {
	mu       sync.Mutex
	db       *store.DB
	stale    bool      // db is no longer that file, and has been closed
	reopened time.Time // when it was last opened anew
	replaced time.Time // when it was last found to be another database
}

// open gives a visit the database, and notices of how it differs from what the reader may expect.
// With an error, the database is good only for its name.
func (d *database) open(v *visit) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if v.DB = d.db; d.stale || d.db.CheckInPlace() != nil {
		d.stale = true
		_ = d.db.Close() // it was only read
		db, err := store.Open(d.db.Path())
		if errors.Is(err, fs.ErrNotExist) {
			err = usererr.Errorf(d.db.Path(), 0, "this database has been deleted or moved; the dashboard will show whichever takes its place")
		}
		if err != nil {
			return err
		}
		if d.reopened = time.Now(); db.ID() != d.db.ID() {
			d.replaced = d.reopened
		}
		v.DB, d.db, d.stale = db, db, false
	}
	v.reopened = d.reopened
	if !d.replaced.IsZero() {
		v.Notices = append(v.Notices, fmt.Sprintf("%s has been replaced. This is the new database, first read on %s.", d.db.Path(), d.replaced.Format(time.DateTime)))
	}
	if info, copied := d.db.Copy(); copied {
		v.Notices = append(v.Notices, fmt.Sprintf("This is the copy that %s saved on %s, and lacks any later results.", info.Host, info.Saved.Format(time.DateTime)))
	}
	return nil
}

// Close closes the database that the dashboard has open, which may not be the one that it was given.
func (d *database) Close() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.db.Close()
}
