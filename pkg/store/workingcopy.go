package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
)

// A workingCopy is the live database, on a local disk, while the named file is on a shared
// filesystem. The processes of one machine share it as they would any local database. The last writer
// to close ends the lease, and the last process deletes the folder. After a crash both stay, so that
// the next writer on this machine loses nothing.
type workingCopy struct {
	db             *DB
	lease          lease
	folder         string
	users, writers *flock.Flock // each holds its lock shared

	life     context.Context // of the loops that renew and save; nil for a reader
	end      context.CancelCauseFunc
	loops    sync.WaitGroup
	reported atomic.Bool // check has said that the database is lost, so closing need not
}

// saveRecord is a file in the working copy's folder, which exists from the checkout until the lease ends.
type saveRecord struct {
	Versions   []string // the named file has one of these, unless something else has replaced it
	Saved, Due time.Time
}

// saveInterval is the least time between copies.
var saveInterval = 5 * time.Second

func (db *DB) newWorkingCopy(l lease, folder string) *workingCopy {
	return &workingCopy{db: db, lease: l, folder: folder,
		users: flock.New(filepath.Join(folder, "users.lock")), writers: flock.New(filepath.Join(folder, "writers.lock"))}
}

func (w *workingCopy) recordPath() string { return filepath.Join(w.folder, "saved.json") }

func (w *workingCopy) record() (r saveRecord, err error) {
	text, err := os.ReadFile(w.recordPath())
	if err != nil {
		return r, err
	}
	err = json.Unmarshal(text, &r)
	return r, err
}

func (w *workingCopy) setRecord(r saveRecord) error {
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return renameio.WriteFile(w.recordPath(), text, 0o600, renameio.WithTempDir(w.folder))
}

// enter returns the working copy for reading, or nil if its lease has ended.
func (db *DB) enter(l lease, folder string) *workingCopy {
	w := db.newWorkingCopy(l, folder)
	if w.users.RLock() != nil || !exists(w.recordPath()) {
		_ = w.users.Close()
		return nil
	}
	return w
}

// leave deletes the folder if the lease has ended and nobody else is reading.
func (w *workingCopy) leave() {
	_ = errors.Join(w.writers.Close(), w.users.Close()) // the system frees them in any case
	if exists(w.recordPath()) {
		return
	}
	if last, _ := w.users.TryLock(); last {
		_ = errors.Join(os.RemoveAll(w.folder), w.users.Close()) // only scratch is left behind
	}
}

// checkOut takes the lease, and makes a working copy from the named file.
func (db *DB) checkOut(ctx context.Context, create bool) (err error) {
	folder, err := makeScratch(sizeOf(db.path))
	if err != nil {
		return err
	}
	w := db.newWorkingCopy("", folder)
	// Other writers on this machine wait for the exclusive lock.
	if err = errors.Join(w.users.RLock(), w.writers.Lock()); err == nil {
		w.lease, err = db.takeLease(w.holder())
	}
	if err != nil {
		w.leave()
		return err
	}
	w.startRenewing()
	err = w.fill(ctx, create)
	w.stopLoops()
	if err != nil {
		err = errors.Join(err, db.disconnect(), w.lease.end())
		w.leave()
		return err
	}
	defer w.leave()
	_ = w.writers.Unlock()
	if joined, err := db.join(w.lease, folder); joined || err != nil {
		return err
	}
	return kindError{errors.New("the lease ended as soon as it was taken"), fs.ErrExist}
}

func (w *workingCopy) fill(ctx context.Context, create bool) error {
	db := w.db
	if exists(db.path + "-wal") {
		return db.errOpenElsewhere()
	}
	made, err := db.makeIfAbsent()
	if err != nil {
		return err
	}
	if refresh(db.path); !made && sizeOf(db.path) == 0 {
		time.Sleep(3 * renewInterval) // to take a database for blank would lose it, so outwait what cache is left
	}
	start := time.Now()
	err = retryWhileStale(ctx, func() error {
		_ = os.Remove(copyIn(w.folder)) // of the last try
		format, err := db.connect(db.path, true)
		switch {
		case err != nil:
			return err
		case format == 0 && !create:
			return db.errAbsent()
		}
		return db.moveToCopy(ctx, w.folder)
	})
	if err != nil {
		return err
	}
	r := saveRecord{Versions: []string{db.source.version}, Saved: start, Due: time.Now().Add(copyingShare * time.Since(start))}
	db.source = nil
	return w.setRecord(r)
}

// join writes to a working copy that is on this machine. It declines one whose lease has ended, and
// one that a crash left if the named file has been replaced since.
func (db *DB) join(l lease, folder string) (joined bool, err error) {
	w := db.newWorkingCopy(l, folder)
	alone, _ := w.writers.TryLock() // an error will recur
	usable := !alone || w.checkNamedFile() == nil
	if errors.Join(w.writers.Unlock(), w.users.RLock(), w.writers.RLock()) != nil || !usable || !exists(w.recordPath()) {
		w.leave()
		return false, nil
	}
	db.working = w
	w.startRenewing()
	w.every(func() error { return w.save(w.life, false) })
	return true, db.connectToCurrent(copyIn(folder))
}

func (w *workingCopy) holder() holder {
	host, _ := os.Hostname() // only shown
	h := holder{Host: host, PID: os.Getpid(), Path: w.db.path, Working: w.folder, Saved: time.Now()}
	if r, err := w.record(); err == nil {
		h.Saved = r.Saved
	}
	return h
}

// startRenewing keeps the lease, and watches for the loss of it or of the named file.
func (w *workingCopy) startRenewing() {
	w.life, w.end = context.WithCancelCause(context.Background())
	misses := 0
	w.every(func() error {
		// Other errors may pass, and if they last then saving reports them.
		if misses++; !isGone(w.lease.write(w.holder(), 0)) && (exists(w.db.path) || !exists(w.recordPath())) {
			misses = 0
		}
		if misses < 2 { // a name can vanish for an instant while it is replaced
			return nil
		}
		return w.errLost()
	})
}

func (w *workingCopy) every(step func() error) {
	w.loops.Go(func() {
		for {
			select {
			case <-w.life.Done():
				return
			case <-time.After(renewInterval):
			}
			if err := step(); err != nil {
				w.end(err)
			}
		}
	})
}

func (w *workingCopy) stopLoops() {
	w.end(nil)
	w.loops.Wait()
}

// check says why the working copy is no longer the database, if it is not.
func (w *workingCopy) check() error {
	if w.life != nil {
		err := context.Cause(w.life)
		w.reported.Store(errors.Is(err, ErrMoved))
		return err
	}
	if !exists(w.recordPath()) || !exists(w.lease.record()) {
		return errMoved("%s is no longer being written on this machine", w.db.name)
	}
	return nil
}

func (w *workingCopy) errLost() error {
	cause := "was deleted, moved or replaced while in use"
	if _, err := os.ReadFile(w.lease.record()); exists(w.db.path) && isGone(err) {
		cause = fmt.Sprintf("was taken over by another machine, or %s was deleted", filepath.Base(w.db.leaseFolder()))
	}
	return errMoved("%s %s: it is left as it is, and this machine's results are in %s, which `tdsweep import` can add to it",
		w.db.name, cause, copyIn(w.folder))
}

func (w *workingCopy) checkNamedFile() error {
	r, err := w.record()
	if err != nil {
		return err
	}
	return retryWhileStale(context.Background(), func() error {
		if named, err := versionOf(w.db.path); err != nil || !slices.Contains(r.Versions, named) || exists(w.db.path+"-wal") {
			return w.errLost()
		}
		return nil
	})
}

// save replaces the named file if it lacks anything, and if that is due or this is the end.
func (w *workingCopy) save(ctx context.Context, final bool) error {
	saving := flock.New(filepath.Join(w.folder, "saving.lock"))
	if _, err := saving.TryLockContext(ctx, lockPoll); err != nil {
		return err
	}
	defer func() { _ = saving.Close() }()
	r, err := w.record()
	start := time.Now()
	if err != nil || !final && start.Before(r.Due) {
		return err
	}
	live, err := version(w.db.read)
	if err != nil {
		return w.db.explain(err)
	}
	if slices.Equal(r.Versions, []string{live}) {
		err = w.checkNamedFile()
	} else {
		err = w.db.replace(ctx, w.db, string(w.lease), func(copied string) (err error) {
			if live, err = versionOf(copied); err != nil {
				return err
			}
			r.Versions = append(r.Versions, live)
			return errors.Join(w.checkNamedFile(), w.setRecord(r))
		})
	}
	switch {
	case err == nil:
		return w.setRecord(saveRecord{[]string{live}, start, time.Now().Add(max(saveInterval, copyingShare*time.Since(start)))})
	case isGone(w.lease.write(w.holder(), 0)):
		return w.errLost()
	case errors.Is(err, ErrMoved):
		return err
	}
	return fmt.Errorf("%w; the latest results are safe in %s, and the same command on this machine saves them", err, copyIn(w.folder))
}

// stopWriting saves the database, and ends the lease unless another process here is still writing.
func (w *workingCopy) stopWriting() error {
	if w.life == nil {
		return nil
	}
	w.stopLoops()
	w.startRenewing() // a large copy outlasts a lease
	defer func() { w.life = nil }()
	err := w.save(context.Background(), true)
	_ = w.writers.Unlock()
	last, _ := w.writers.TryLock()
	if last && err == nil {
		err = w.save(context.Background(), true) // whatever a killed process wrote meanwhile
	}
	w.stopLoops()
	if errors.Is(err, ErrMoved) && w.reported.Load() {
		return nil
	}
	if !last || err != nil {
		return err
	}
	return errors.Join(os.Remove(w.recordPath()), w.lease.end())
}
