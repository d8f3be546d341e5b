package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// CheckInPlace returns nil while the database's name still means what this process has open. Otherwise
// the error is ErrMoved and says what is where: a reader should open the database again, and a writer
// must stop.
func (db *DB) CheckInPlace() error {
	if db.working != nil {
		if err := db.working.check(); err != nil {
			return err
		}
	}
	if db.private != nil && time.Now().Before(db.private.goodUntil) {
		return nil
	}
	if err := db.checkUnchanged(); err != nil {
		return err
	}
	db.mu.Lock()
	pinned := slices.Clone(db.pinned)
	db.mu.Unlock()
	for _, file := range pinned {
		if err := file.check(); err != nil {
			return err
		}
	}
	// A file that is overwritten keeps its inode, and a new one may be given that of a deleted one.
	// Only a new connection is sure to have no page of the old one in its cache.
	same := false
	err := db.Read(context.Background(), func(r *Reader) error {
		return r.Query(context.Background(), `SELECT 1 FROM coordinator WHERE database_id = ?`, func(rows *Rows) error {
			same = rows.Next()
			return nil
		}, db.id)
	})
	if !same && (err == nil || errors.Is(err, errDamaged) || errors.Is(err, ErrStatement) || errors.Is(err, errForeign)) {
		return errMoved("%s has been overwritten", db.name)
	}
	return nil
}

func errMoved(format string, args ...any) error {
	return kindError{fmt.Errorf(format, args...), ErrMoved}
}

// A pinnedFile must keep its name for as long as it is in use.
type pinnedFile struct {
	path, role string
	info       fs.FileInfo // nil on a shared filesystem, whose inode numbers mean nothing
}

func (db *DB) pin(path, role string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", db.name, err)
	}
	if db.shared && path == db.path {
		info = nil
	}
	db.mu.Lock()
	defer db.mu.Unlock()
	db.pinned = append(slices.DeleteFunc(db.pinned, func(f pinnedFile) bool { return f.path == path }), pinnedFile{path, role, info})
	return nil
}

func (f pinnedFile) check() error {
	now, err := os.Stat(f.path)
	if f.info == nil || err == nil && os.SameFile(now, f.info) {
		return nil
	}
	fate := "was deleted or moved"
	switch place, known := whereIs(f.info); {
	case place != "":
		fate = "was moved to " + place
	case known:
		fate = "was deleted"
	}
	if err == nil {
		fate += ", and another file has taken its name"
	}
	return errMoved("%s %s, while in use, %s: run the command again, with --db naming the database that you mean", f.role, f.path, fate)
}

// whereIs finds the present name of a file that this process has open, where the system tells.
func whereIs(file fs.FileInfo) (path string, known bool) {
	descriptors, _ := filepath.Glob("/proc/self/fd/*") // the pattern is valid
	for _, link := range descriptors {
		if open, err := os.Stat(link); err == nil && os.SameFile(open, file) {
			if path, _ = os.Readlink(link); !exists(path) {
				path = ""
			}
			return path, true
		}
	}
	return "", false
}

// A fingerprint tells whether the named file has changed.
type fingerprint struct {
	sizes, times [2]int64 // of the file and its log
	version      string   // on a shared filesystem, where those may come from a stale cache
}

func (db *DB) statFingerprint() (f fingerprint) {
	for i, path := range []string{db.path, db.path + "-wal"} {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			f.sizes[i], f.times[i] = info.Size(), info.ModTime().UnixNano()
		}
	}
	return f
}

func (db *DB) fingerprint() *fingerprint {
	version := ""
	if db.shared {
		version, _ = versionOf(db.path) // what cannot be read will fail to connect
	}
	f := db.statFingerprint()
	f.version = version
	return &f
}

// checkUnchanged is for a reader that SQLite's locks do not protect, or that reads a copy.
func (db *DB) checkUnchanged() error {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.source == nil {
		return nil
	}
	if now := db.statFingerprint(); now.sizes == db.source.sizes && now.times == db.source.times {
		return nil
	}
	if now := db.fingerprint(); now.version != "" && now.version == db.source.version {
		db.source = now
		return nil
	}
	return errMoved("%s changed while it was being read: try again", db.name)
}
