// Package store keeps sweeps, their plans and their results in SQLite, the only durable state
// there is.
package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"tdsweep/pkg/usererr"
)

// DB is an open database. It is safe for concurrent use, also by several processes on one machine,
// and reading never waits for writing.
type DB struct {
	name        string // as the user gave it, for messages
	path        string // absolute, with links resolved
	id          string
	shared      bool          // other machines may use the file, so SQLite must not lock or write it
	readOnly    error         // why the database cannot be written, if it cannot
	lockTimeout time.Duration // how long to wait for another process's lock

	file             string // what SQLite has open: path, or a copy on a local disk
	unlocked         bool   // SQLite reads it without locks, so it must not change
	read             *sql.DB
	writer           *sql.DB // a single connection
	connected, wrote atomic.Bool
	marked           bool // a transaction has raised coordinator.changed; the writer's connection guards it

	folding logFolding

	working *workingCopy // on a shared filesystem, while this machine writes
	private *privateCopy // while reading what cannot be read in place

	mu       sync.Mutex
	pinned   []pinnedFile // SQLite's file comes first
	source   *fingerprint // of path, where the reader would not see a change to it
	lock     *flock.Flock // held while this process is the coordinator
	lockFile *os.File
}

// Open opens a database that exists, for reading. The error for one that is absent or blank wraps
// fs.ErrNotExist.
func Open(path string) (*DB, error) {
	db, err := locate(path)
	if err != nil {
		return nil, err
	}
	return db.openToRead()
}

func (db *DB) openToRead() (*DB, error) {
	switch {
	case !exists(db.path):
		return nil, db.errAbsent()
	case db.shared:
		return db.openedUnless(db.readShared())
	}
	return db.openedUnless(db.readLocal())
}

// Create opens a database to run sweeps in, making it if it does not exist.
func Create(path string) (*DB, error) {
	return OpenToWrite(context.Background(), path, true, func(string) {})
}

// OpenToWrite opens a database, and with create makes it if need be. It says why whenever it waits.
// On a shared filesystem no other machine can write until Close, which saves the last changes.
func OpenToWrite(ctx context.Context, path string, create bool, say func(string)) (*DB, error) {
	db, err := locate(path)
	switch {
	case err != nil:
		return nil, err
	case !create && !exists(db.path):
		return nil, db.errAbsent()
	case db.readOnly != nil:
		return nil, db.readOnly
	case db.shared:
		return db.openedUnless(db.writeShared(ctx, create, say))
	}
	if err = db.writeLocal(ctx, create, say); err == nil && exists(db.leaseFolder()) {
		err = fmt.Errorf("another machine has just begun to write to %s: try again when it has finished", db.name)
	}
	return db.openedUnless(err)
}

func (db *DB) openedUnless(err error) (*DB, error) {
	if err == nil {
		err = db.explain(db.read.QueryRow(`SELECT database_id FROM coordinator`).Scan(&db.id))
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// readLocal upgrades an old file where it can, and otherwise reads an upgraded copy.
func (db *DB) readLocal() error {
	format, err := db.connect(db.path, db.readOnly != nil && !exists(db.path+"-wal"))
	if errors.Is(err, errUnusable) { // as when a full disk has no room for the log's index
		db.readOnly = err
		format, err = db.connect(db.path, true)
	}
	switch {
	case err != nil || format == currentFormat:
		return err
	case format == 0:
		return db.errAbsent()
	}
	if err = db.migrate(format); err == nil {
		return nil
	}
	return db.readPrivateCopy(err)
}

func (db *DB) writeLocal(ctx context.Context, create bool, say func(string)) error {
	if !exists(db.path) {
		if err := db.makeBlank(); err != nil {
			return err
		}
	}
	format, err := db.connect(db.path, false)
	switch {
	case err != nil:
		return err
	case format == 0 && !create:
		return db.errAbsent()
	}
	if err := db.startLog(ctx, say); err != nil {
		return err
	}
	return db.migrate(format)
}

// makeBlank makes the file. The log's index of a deleted database must not serve the new one, since
// a process may still be using it.
func (db *DB) makeBlank() error {
	folder := flock.New(filepath.Dir(db.path), flock.SetFlag(os.O_RDONLY))
	if err := folder.Lock(); err != nil {
		return fmt.Errorf("cannot make %s: %w", db.name, err)
	}
	defer func() { _ = folder.Close() }()
	if exists(db.path) {
		return nil
	}
	_ = os.Remove(db.path + "-shm") // there is seldom one
	_, err := db.makeIfAbsent()
	return err
}

// makeIfAbsent asks the filesystem itself, and not its client's cache.
func (db *DB) makeIfAbsent() (made bool, err error) {
	file, err := os.OpenFile(db.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		return true, file.Close()
	}
	if exists(db.path) { // sshfs reports that as EPERM
		return false, nil
	}
	return false, fmt.Errorf("cannot make %s: %w", db.name, errors.Unwrap(err))
}

func locate(name string) (*DB, error) {
	if errNoSQLite != nil {
		return nil, errNoSQLite
	}
	if name == "" {
		return nil, usererr.Errorf("", 0, "the database's file name is empty: give one with --db")
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	db := &DB{name: name, path: resolveLinks(path), lockTimeout: 30 * time.Second}
	if info, err := os.Stat(db.path); err == nil && info.IsDir() {
		return nil, usererr.Errorf(name, 0, "this is a folder: --db takes a file, such as %s", filepath.Join(name, "tdsweep.db"))
	}
	// A folder that is local here may be mounted elsewhere, and a lease shows that it is.
	db.shared = !isLocal(filepath.Dir(db.path)) || exists(db.leaseFolder())
	db.readOnly = db.checkWritable()
	return db, nil
}

// resolveLinks gives every name of one file the same path, and so the same lock, before the file
// exists as after.
func resolveLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(folder, filepath.Base(path))
	}
	target, err := os.Readlink(path)
	switch {
	case err != nil:
		return path
	case filepath.IsAbs(target):
		return target
	}
	return filepath.Join(filepath.Dir(path), target)
}

// Close ends this process's time as coordinator, if any, and closes the database.
func (db *DB) Close() error {
	var err error
	if db.working != nil {
		err = db.working.stopWriting()
	}
	err = errors.Join(err, db.disconnect(), db.Resign())
	if db.working != nil {
		db.working.leave()
	}
	return errors.Join(err, db.dropPrivateCopy())
}

// Path returns the named file's absolute path, with links resolved.
func (db *DB) Path() string { return db.path }

// ID returns 16 hexadecimal digits that tell this database from any other, its own copies included.
func (db *DB) ID() string {
	sum := sha256.Sum256([]byte(db.id + db.path))
	return hex.EncodeToString(sum[:8])
}
