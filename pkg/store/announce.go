package store

import "time"

// Announce records where workers join this coordinator, which is known only once it listens.
func (db *DB) Announce(address string) error {
	return db.update(`UPDATE coordinator SET address = ?`, address)
}

// Suspended reports whether the coordinator, which is heard from every second, has been silent for several.
func (c *Coordinator) Suspended() bool { return time.Since(c.Seen) > 3*time.Second }

// Relieve asks a coordinator to step down, so that this process can take its place.
func (db *DB) Relieve(c *Coordinator) error {
	return db.update(`UPDATE coordinator SET relieved = ?`, c.term)
}

// Relieved reports whether the present coordinator has been asked to step down.
func (db *DB) Relieved() (relieved bool, err error) {
	err = db.each(`SELECT relieved = term FROM coordinator`, nil, []any{&relieved}, func() {})
	return relieved, err
}

// Inherit offers to the present coordinator whatever was offered to an earlier one.
func (db *DB) Inherit(from *Coordinator) error {
	return db.update(`UPDATE sweeps SET term = (SELECT term FROM coordinator) WHERE term = ?`, from.term)
}

// update runs one statement, whose effect a power cut may undo.
func (db *DB) update(statement string, args ...any) error {
	return db.transact(lazy, func(tx *tx) error {
		tx.exec(statement, args...)
		return nil
	})
}

// A Rate is how fast a sweep advances, in a second.
type Rate struct {
	Runs    float64
	Seconds float64 // of estimated work
}

// RecordProgress stores the rates of sweeps, and how many of their estimated seconds long jobs have done.
func (db *DB) RecordProgress(sweeps map[int64]Rate, jobs map[int64]float64) error {
	return db.transact(lazy, func(tx *tx) error {
		for id, rate := range sweeps {
			tx.exec(`UPDATE sweeps SET run_rate = ?, work_rate = ? WHERE id = ?`, rate.Runs, rate.Seconds, id)
		}
		for id, seconds := range jobs {
			tx.exec(`UPDATE jobs SET seconds_done = ? WHERE id = ?`, seconds, id)
		}
		return nil
	})
}
