package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"
)

// SQLite's log needs shared memory and working locks, so it is never used on a filesystem that is
// not known to be local. There the named file is a whole copy, which the machine that holds the
// lease replaces from its working copy.

// CopyInfo describes the copy that is being read in place of a database that is being written.
type CopyInfo struct {
	Saved time.Time // when the copy was last known to hold everything
	Host  string    // that writes
	Live  bool      // it is still at work
}

func (c CopyInfo) String() string {
	age := max(time.Since(c.Saved), 0).Round(time.Second)
	if c.Live {
		return fmt.Sprintf("this is a copy from %v ago of a database that %s is writing", age, c.Host)
	}
	return fmt.Sprintf("this is the last copy that %s saved, %v ago, before it fell silent", c.Host, age)
}

// Copy reports whether this process reads a copy that may lack the latest results.
func (db *DB) Copy() (CopyInfo, bool) {
	if db.private == nil || db.private.info == nil {
		return CopyInfo{}, false
	}
	if db.shared && db.checkUnchanged() == nil {
		return db.leaseInfo()
	}
	return *db.private.info, true
}

func (db *DB) leaseInfo() (CopyInfo, bool) {
	l := db.currentLease()
	if l == "" {
		return CopyInfo{}, false
	}
	_, h, err := l.read()
	return CopyInfo{Saved: h.Saved, Host: h.Host, Live: time.Since(h.Renewed) < leaseTimeout}, err == nil
}

// readShared reads the working copy if it is on this machine, a private copy if it is on another,
// and otherwise the named file.
func (db *DB) readShared() error {
	readOnly := fmt.Errorf("%s is on a shared filesystem, and was opened only for reading", db.name)
	if l := db.currentLease(); l != "" {
		if _, h, err := l.read(); err == nil && db.isHere(l, h) && time.Since(h.Renewed) < leaseTimeout {
			if db.working = db.enter(l, h.Working); db.working != nil {
				db.readOnly = readOnly
				return db.connectToCurrent(copyIn(h.Working))
			}
		}
	}
	if sizeOf(db.path+"-wal") > 0 {
		return db.errOpenElsewhere()
	}
	return retryWhileStale(context.Background(), func() error {
		info, isCopy := db.leaseInfo()
		format, err := db.connect(db.path, true)
		switch db.readOnly = readOnly; {
		case err != nil || format == currentFormat && !isCopy:
			return err
		case format == 0:
			return db.errAbsent()
		}
		if err := db.readPrivateCopy(readOnly); err != nil {
			return errors.Join(err, db.dropPrivateCopy())
		}
		if isCopy {
			db.private.info = &info
		}
		return nil
	})
}

// retryWhileStale allows for a client that still has the size or the handle of the file's last version.
func retryWhileStale(ctx context.Context, try func() error) error {
	return retry(ctx, renewInterval/4, 3*renewInterval, try, func(err error) bool {
		return errors.Is(err, ErrMoved) || errors.Is(err, errDamaged) || errors.Is(err, errUnusable)
	})
}

func (db *DB) connectToCurrent(file string) error {
	format, err := db.connect(file, false)
	if err == nil && format != currentFormat {
		err = db.errServedByOlder()
	}
	return err
}

// isHere reports whether a lease's working copy is on this machine, and this user's.
func (db *DB) isHere(l lease, h holder) bool {
	return h.Path == db.path && filepath.Base(h.Working) == filepath.Base(string(l)) && isOwn(h.Working)
}

// writeShared joins this machine's working copy, or makes one once no other machine is writing.
func (db *DB) writeShared(ctx context.Context, create bool, say func(string)) error {
	return retry(ctx, renewInterval/4, 3*leaseTimeout, func() (err error) {
		l := db.currentLease()
		if l == "" {
			return db.checkOut(ctx, create)
		}
		if _, h, err := l.read(); err == nil && db.isHere(l, h) {
			if joined, err := db.join(l, h.Working); joined || err != nil {
				return err
			}
		} else if err := db.awaitExpiry(ctx, l, say); err != nil {
			return err
		}
		if err := l.end(); err != nil {
			return kindError{fmt.Errorf("cannot end the lease of a machine that has stopped writing to %s: %w", db.name, err), fs.ErrExist}
		}
		return db.checkOut(ctx, create)
	}, func(err error) bool { return errors.Is(err, fs.ErrExist) })
}

func (db *DB) awaitExpiry(ctx context.Context, l lease, say func(string)) error {
	h, err := l.awaitExpiry(ctx, func(h holder, left time.Duration) {
		say(fmt.Sprintf("%s was writing to %s and has fallen silent: taking over in %v unless it returns.", h.Host, db.name, left.Round(time.Second)))
	})
	if h != nil {
		return fmt.Errorf("%s is being written by process %d on %s, as %s, and on a shared filesystem only one machine can: "+
			"run this command there, wait until it ends, or choose another --db", db.name, h.PID, h.Host, h.Path)
	}
	return err
}

func (db *DB) errOpenElsewhere() error {
	return fmt.Errorf("%s is on a shared filesystem and has a log, %s-wal, so a program has it open or did not close it: end that program, "+
		"or copy both files to a local disk and from there `tdsweep export -o FILE.db`", db.name, filepath.Base(db.path))
}
