package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

// Coordinator describes the process that serves a database.
type Coordinator struct {
	Host      string
	PID       int
	Address   string // where workers join; empty if none can
	Version   string
	ServesAll bool      // every active sweep, and not only those offered to it
	Seen      time.Time // its last heartbeat, or its start

	term    int64
	workers []Worker
}

// Worker is what the coordinator last heard from a worker.
type Worker struct {
	ID, Host, Kernel, Version string
	Threads, Busy             int
	Jobs                      int64 // finished
	Seen                      time.Time
}

// The coordinator holds this file's lock exclusively, and the system frees it however the process
// ends. Others take it shared, for an instant, to see whether there is a coordinator. Each heartbeat
// writes the workers into it, which costs the database's log nothing.
func (db *DB) lockPath() string { return db.file + ".lock" }

// Lead makes this process the database's one coordinator, until Resign or Close.
// If there is another, the error is ErrServed.
func (db *DB) Lead(c Coordinator) error {
	if db.readOnly != nil {
		return db.readOnly
	}
	lock := flock.New(db.lockPath(), flock.SetPermissions(0o666))
	errProbed := fmt.Errorf("another program keeps %s locked", db.lockPath())
	err := retry(context.Background(), lockPoll, db.lockTimeout, func() error {
		if taken, err := lock.TryLock(); taken || err != nil {
			return err
		}
		if held, err := db.lockHeld(); held || err != nil {
			return cmp.Or(err, db.errServed())
		}
		return errProbed
	}, func(err error) bool { return err == errProbed })
	if err != nil {
		return err
	}
	file, err := os.OpenFile(db.lockPath(), os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return errors.Join(err, lock.Unlock())
	}
	db.mu.Lock()
	db.lock, db.lockFile = lock, file
	db.mu.Unlock()
	err = errors.Join(db.pin(db.lockPath(), "the coordinator's lock"), db.transact(lazy, func(tx *tx) error {
		tx.exec(`UPDATE coordinator SET term = term + 1, serving = 1, serves_all = ?, host = ?, pid = ?, address = ?, version = ?`,
			c.ServesAll, c.Host, c.PID, c.Address, c.Version)
		tx.exec(`UPDATE sweeps SET run_rate = 0, work_rate = 0`)
		return nil
	}))
	if err != nil {
		return errors.Join(err, db.Resign())
	}
	return nil
}

func (db *DB) errServed() error {
	who := ""
	if c, err := db.Coordinator(); err == nil && c != nil {
		who = fmt.Sprintf(" (process %d on %s)", c.PID, c.Host)
	}
	return kindError{fmt.Errorf("%s already has a coordinator%s: give it work with `tdsweep run SPEC`, "+
		"stop it, or choose another --db", db.name, who), ErrServed}
}

func (db *DB) lockHeld() (bool, error) {
	db.mu.Lock()
	own := db.lock != nil
	db.mu.Unlock()
	if own || db.shared && db.working == nil {
		return own, nil
	}
	probe, held, err := db.probeLock()
	return held, errors.Join(err, probe.Unlock())
}

// probeLock takes the lock shared, if it exists and no coordinator holds it.
func (db *DB) probeLock() (probe *flock.Flock, held bool, err error) {
	probe = flock.New(db.lockPath(), flock.SetFlag(os.O_RDONLY))
	free, err := probe.TryRLock()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return probe, false, fmt.Errorf("look for a coordinator of %s: %w", db.name, err)
	}
	return probe, err == nil && !free, nil
}

// RetireIfIdle stops this coordinator from being offered sweeps, unless an active one has been
// offered already. It reports whether it did. The lock stays until Resign or Close.
func (db *DB) RetireIfIdle() (retired bool, err error) {
	err = db.transact(lazy, func(tx *tx) error {
		retired = tx.exec(`UPDATE coordinator SET serving = 0
			WHERE NOT EXISTS (SELECT 1 FROM sweeps WHERE state = 'active' AND term = coordinator.term)`) > 0
		return nil
	})
	return retired, err
}

// Resign lets another process become the coordinator.
func (db *DB) Resign() error {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.lock == nil {
		return nil
	}
	lock := db.lock
	db.lock = nil
	db.pinned = slices.DeleteFunc(db.pinned, func(f pinnedFile) bool { return f.path == db.lockPath() })
	return errors.Join(db.lockFile.Truncate(0), db.lockFile.Close(), lock.Unlock())
}

// Coordinator returns the live coordinator, or nil if there is none.
func (db *DB) Coordinator() (*Coordinator, error) {
	if held, err := db.lockHeld(); err != nil || !held {
		return nil, err
	}
	var c Coordinator
	var live *Coordinator
	err := db.each(`SELECT term, serves_all, host, pid, address, version FROM coordinator WHERE serving`, nil,
		[]any{&c.term, &c.ServesAll, &c.Host, &c.PID, &c.Address, &c.Version}, func() { live = &c })
	if live != nil {
		c.Seen, c.workers = db.lastHeartbeat()
	}
	return live, err
}

// Heartbeat records that the coordinator is at work, and its workers.
func (db *DB) Heartbeat(workers []Worker) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	text, err := json.Marshal(workers)
	if err == nil {
		_, err = db.lockFile.WriteAt(append(text, '\n'), 0) // a reader stops before what is left of a longer list
	}
	return err
}

func (db *DB) lastHeartbeat() (seen time.Time, workers []Worker) {
	info, err := os.Stat(db.lockPath())
	if err != nil {
		return time.Now(), nil
	}
	for range 3 { // a read can overlap a write
		text, _ := os.ReadFile(db.lockPath())
		if json.NewDecoder(bytes.NewReader(text)).Decode(&workers) == nil {
			break
		}
	}
	return info.ModTime(), workers
}

// Workers returns the live coordinator's workers as of its last heartbeat.
func (db *DB) Workers() ([]Worker, error) {
	c, err := db.Coordinator()
	if c == nil {
		return nil, err
	}
	return c.workers, err
}

const offerSweep = `UPDATE sweeps SET term = (SELECT term FROM coordinator) WHERE id = ?`

// Offer hands a sweep to the live coordinator. It writes nothing if that has been done already.
func (db *DB) Offer(sweepID int64) error {
	needed := false
	err := db.each(`SELECT s.term <> c.term FROM sweeps s, coordinator c WHERE s.id = ?`, []any{sweepID}, []any{&needed}, func() {})
	if err != nil || !needed {
		return err
	}
	return db.transact(lazy, func(tx *tx) error {
		tx.exec(offerSweep, sweepID)
		return nil
	})
}
