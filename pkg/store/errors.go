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
	// ErrConflict means that another submission changed the sweep since it was read: plan again.
	ErrConflict = errors.New("another submission changed the sweep")

	errNetwork = errors.New("network filesystem")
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
	switch faultOf(err) {
	case faultStatement:
		return kindError{err, ErrStatement}
	case faultLocked:
		return kindError{fmt.Errorf("%s has been locked by another program for %v: end its open transaction "+
			"(an sqlite3 shell, a notebook or a database browser?) and try again; nothing stored is lost", db.name, db.patience), ErrLocked}
	case faultFull:
		return kindError{fmt.Errorf("%s: the disk or your quota is full (%v): free some space and run the same "+
			"command again; the results stored so far are whole", db.name, err), ErrFull}
	case faultForeign:
		return db.errForeign()
	case faultCorrupt:
		return fmt.Errorf("%s is damaged (%v): if it was copied while in use, copy it again with "+
			"`tdsweep export -o copy.db`; otherwise try the sqlite3 shell's .recover", db.name, err)
	case faultAccess:
		return fmt.Errorf("%s: %v: check the permissions of the file and its folder, or choose another with --db", db.name, err)
	case faultIO:
		return fmt.Errorf("%s: %v: check the disk and its free space, then run the same command again", db.name, err)
	}
	return err
}

func (db *DB) errForeign() error {
	return usererr.Errorf(db.name, 0, "not a tdsweep database (it was left untouched): choose another file with --db")
}

func (db *DB) errAbsent() error {
	return kindError{usererr.Errorf(db.name, 0, "no database here yet: make one with `tdsweep run SPEC`, "+
		"or name yours with --db or TDSWEEP_DB"), fs.ErrNotExist}
}

// checkFolder says why a database cannot be written in the folder, if it cannot.
func checkFolder(name, folder string) error {
	if !exists(folder) {
		return usererr.Errorf(name, 0, "the folder %s does not exist: make it, or choose another file with --db", folder)
	}
	if system := networkFilesystem(folder); system != "" {
		return errOnNetwork(name, system)
	}
	if !writable(folder) {
		return fmt.Errorf("%s: the folder %s is read-only: choose another file with --db", name, folder)
	}
	return nil
}

func errOnNetwork(name, system string) error {
	return kindError{fmt.Errorf("%s is on a network filesystem (%s), where SQLite's write-ahead log can lose data: "+
		"put it on a local disk, as with --db /var/tmp/tdsweep.db, and copy it back with `tdsweep export -o FILE.db`; "+
		"workers need no access to it", name, system), errNetwork}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
