package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// Coordinator describes the process that serves a database.
type Coordinator struct {
	Host      string
	PID       int
	Address   string // where workers join; empty if none can
	Version   string
	ServesAll bool // every active sweep, and not only those offered to it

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
// ends. Others take it shared, for an instant, to see whether there is a coordinator.
func (db *DB) lockPath() string { return db.path + ".lock" }

// Lead makes this process the database's one coordinator, until Resign or Close.
// If there is another, the error is ErrServed.
func (db *DB) Lead(c Coordinator) error {
	lock := flock.New(db.lockPath(), flock.SetPermissions(0o644))
	for deadline := time.Now().Add(db.patience); ; time.Sleep(lockPoll) {
		taken, err := lock.TryLock()
		if err != nil {
			return fmt.Errorf("lock %s: %w", db.name, err)
		}
		if taken {
			break
		}
		held, err := db.lockHeld()
		if err != nil {
			return err
		}
		if held || time.Now().After(deadline) {
			return db.errServed()
		}
	}
	err := db.transact(lazy, func(tx *tx) error {
		tx.exec(`UPDATE coordinator SET term = term + 1, serving = 1, serves_all = ?, host = ?, pid = ?, address = ?,
			version = ?, workers = '[]'`, c.ServesAll, c.Host, c.PID, c.Address, c.Version)
		tx.exec(`UPDATE sweeps SET run_rate = 0, work_rate = 0`)
		return nil
	})
	if err != nil {
		return errors.Join(err, lock.Unlock())
	}
	db.mu.Lock()
	defer db.mu.Unlock()
	db.lock, db.history = lock, nil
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
	probe := flock.New(db.lockPath(), flock.SetFlag(os.O_RDONLY))
	free, err := probe.TryRLock()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil:
		return false, fmt.Errorf("look for a coordinator of %s: %w", db.name, err)
	}
	return !free, probe.Unlock()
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
	return lock.Unlock()
}

// Coordinator returns the live coordinator, or nil if there is none.
func (db *DB) Coordinator() (*Coordinator, error) {
	if held, err := db.lockHeld(); err != nil || !held {
		return nil, err
	}
	var c Coordinator
	var live *Coordinator
	err := db.each(`SELECT term, serves_all, host, pid, address, version, workers FROM coordinator WHERE serving`, nil,
		[]any{&c.term, &c.ServesAll, &c.Host, &c.PID, &c.Address, &c.Version, jsonOf(&c.workers)}, func() { live = &c })
	return live, err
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

// rateWindow is how far back a sweep's rate looks, unless its jobs finish more rarely than that.
const rateWindow = 20 * time.Second

type progressSample struct {
	at       time.Time
	finished Work
}

// Heartbeat records the coordinator's workers, and the rate at which each sweep has advanced over
// the recent heartbeats.
func (db *DB) Heartbeat(workers []Worker) error {
	sweeps, err := db.sweeps(`state = 'active'`)
	if err != nil {
		return err
	}
	history := db.recordProgress(sweeps, time.Now())
	return db.transact(lazy, func(tx *tx) error {
		tx.exec(`UPDATE coordinator SET workers = ?`, jsonOf(&workers))
		for id, samples := range history {
			first, last := samples[0], samples[len(samples)-1]
			if seconds := last.at.Sub(first.at).Seconds(); seconds > 0 {
				tx.exec(`UPDATE sweeps SET run_rate = ?, work_rate = ? WHERE id = ?`,
					float64(last.finished.Runs-first.finished.Runs)/seconds, (last.finished.Seconds-first.finished.Seconds)/seconds, id)
			}
		}
		return nil
	})
}

// recordProgress adds a sample to each sweep's history, and drops those too old to matter.
func (db *DB) recordProgress(sweeps []Sweep, now time.Time) map[int64][]progressSample {
	const fewestJobs = 8 // that a window must hold to give a steady rate
	db.mu.Lock()
	defer db.mu.Unlock()
	history := map[int64][]progressSample{}
	for _, s := range sweeps {
		samples := db.history[s.ID]
		if n := len(samples); n > 0 && s.Finished.Jobs < samples[n-1].finished.Jobs {
			samples = nil // a new plan
		}
		samples = append(samples, progressSample{now, s.Finished})
		for len(samples) > 1 && now.Sub(samples[1].at) > rateWindow && s.Finished.Jobs-samples[1].finished.Jobs >= fewestJobs {
			samples = samples[1:]
		}
		history[s.ID] = samples
	}
	db.history = history
	return history
}
