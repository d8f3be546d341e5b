package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"tdsweep/pkg/usererr"
)

// Kinds of error, for errors.Is. The errors returned also name the file and the remedy.
var (
	ErrLocked    = errors.New("the database is locked")
	ErrFull      = errors.New("the disk is full")
	ErrServed    = errors.New("the database already has a coordinator")
	ErrNoSweep   = errors.New("no such sweep")
	ErrJobClosed = errors.New("the job is no longer open")
	ErrStatement = errors.New("the SQL is mistaken")
	ErrMoved     = errors.New("the database's name no longer means what was opened")
	// ErrConflict means that another submission changed the sweep since it was read: plan again.
	ErrConflict = errors.New("another submission changed the sweep")

	errForeign  = errors.New("the file is another program's")
	errDamaged  = errors.New("the file is damaged")
	errUnusable = errors.New("a file cannot be opened, read or written")
)

// kindError has the message of its error, and is also of its kind.
type kindError struct {
	error
	kind error
}

func (e kindError) Unwrap() []error { return []error{e.error, e.kind} }

// fault is what went wrong in SQLite, where there is a remedy to offer.
type fault int

const (
	faultOther fault = iota
	faultStatement
	faultLocked
	faultFull
	faultForeign
	faultCorrupt
	faultAccess
	faultIO
)

// explain adds the file and the remedy to an error from SQLite.
func (db *DB) explain(err error) error {
	if db.unlocked { // then any answer may be wrong
		if err := db.checkUnchanged(); err != nil {
			return err
		}
	}
	switch faultOf(err) {
	case faultStatement:
		return kindError{err, ErrStatement}
	case faultLocked:
		if pid := db.suspendedCoordinator(); pid != 0 {
			return kindError{fmt.Errorf("%s is locked by its coordinator, process %d, which is suspended: continue it with `kill -CONT %[2]d` "+
				"or end it with `kill -KILL %[2]d`, and try again; nothing stored is lost", db.name, pid), ErrLocked}
		}
		return kindError{fmt.Errorf("%s has been locked by another program for %v: end its open transaction "+
			"(an sqlite3 shell, a notebook or a database browser?) and try again; nothing stored is lost", db.name, db.lockTimeout), ErrLocked}
	case faultFull:
		return kindError{fmt.Errorf("%s: the disk or your quota is full (%v): free some space and run the same "+
			"command again; the results stored so far are whole", db.name, err), errors.Join(ErrFull, errUnusable)}
	case faultForeign:
		return db.errForeign()
	case faultCorrupt:
		return db.errDamaged(err)
	case faultAccess:
		return kindError{fmt.Errorf("%s: %v: check the permissions of the file and its folder, or choose another with --db", db.name, err), errUnusable}
	case faultIO:
		return kindError{fmt.Errorf("%s: %v: check the disk and its free space, then run the same command again", db.name, err), errUnusable}
	}
	return err
}

// suspendedCoordinator returns the process id of one that is, or 0. It cannot use Coordinator, whose
// errors are explained in their turn.
func (db *DB) suspendedCoordinator() (pid int) {
	var c Coordinator
	if held, _ := db.lockHeld(); held {
		if c.Seen, _ = db.lastHeartbeat(); c.Suspended() {
			_ = db.read.QueryRow(`SELECT pid FROM coordinator`).Scan(&pid) // else the plain message will do
		}
	}
	if pid == os.Getpid() {
		return 0
	}
	return pid
}

func (db *DB) errDamaged(cause error) error {
	return kindError{fmt.Errorf("%s is damaged (%v): if its copying was cut short, or it was in use then, copy it again with "+
		"`tdsweep export -o copy.db`; otherwise try the sqlite3 shell's .recover", db.name, cause), errDamaged}
}

func (db *DB) errForeign() error {
	return kindError{usererr.Errorf(db.name, 0, "not a tdsweep database (it was left untouched): choose another file with --db"), errForeign}
}

func (db *DB) errAbsent() error {
	return kindError{usererr.Errorf(db.name, 0, "no database here yet: make one with `tdsweep run SPEC`, "+
		"or name yours with --db or TDSWEEP_DB"), fs.ErrNotExist}
}
