package store

import (
	"sync"
	"sync/atomic"
)

// foldRuns take about 4 MiB of the log.
const foldRuns = 100_000

// logFolding copies the log into the file while results go on being stored. The writer would
// do so itself every 16 MiB, and wait for the disk meanwhile; now it finds little left.
type logFolding struct {
	runs    atomic.Int64 // stored since the last fold began
	running sync.Mutex
}

func (db *DB) foldLogAfter(runs int64) {
	if f := &db.folding; f.runs.Add(runs) >= foldRuns && f.running.TryLock() {
		f.runs.Store(0)
		go func() {
			defer f.running.Unlock()
			_, _ = db.read.Exec(`PRAGMA wal_checkpoint(PASSIVE)`) // the writer meets and reports the same faults
		}()
	}
}
