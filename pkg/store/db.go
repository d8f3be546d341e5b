// Package store keeps sweeps, their plans and their results in SQLite, the only durable state
// there is.
package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/mattn/go-sqlite3"

	"tdsweep/pkg/usererr"
)

// DB is an open database. It is safe for concurrent use, also by several processes on one machine,
// and reading never waits for writing.
type DB struct {
	name     string // as the user gave it, for messages
	path     string // absolute, with links resolved
	id       string
	readOnly error // why the database cannot be written, if it cannot
	read     *sql.DB
	writer   *sql.DB       // a single connection
	patience time.Duration // how long to wait for another process's lock

	mu      sync.Mutex
	lock    *flock.Flock // held while this process is the coordinator
	history map[int64][]progressSample
}

// Create opens a database to run sweeps in, making it if it does not exist.
func Create(path string) (*DB, error) {
	db, err := locate(path)
	if err != nil {
		return nil, err
	}
	return db.create()
}

func (db *DB) create() (*DB, error) {
	if db.readOnly != nil {
		return nil, db.readOnly
	}
	return db.connect(true)
}

// Open opens a database that exists. The error for one that is absent or blank wraps fs.ErrNotExist.
func Open(path string) (*DB, error) {
	db, err := locate(path)
	if err != nil {
		return nil, err
	}
	return db.open()
}

func (db *DB) open() (*DB, error) {
	if !exists(db.path) {
		return nil, db.errAbsent()
	}
	if exists(db.path+"-wal") && errors.Is(db.readOnly, errNetwork) {
		return nil, db.readOnly
	}
	return db.connect(false)
}

func locate(name string) (*DB, error) {
	if name == "" {
		return nil, usererr.Errorf("", 0, "the database's file name is empty: give one with --db")
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	db := &DB{name: name, path: resolveLinks(path), patience: 30 * time.Second}
	if info, err := os.Stat(db.path); err == nil && info.IsDir() {
		return nil, usererr.Errorf(name, 0, "this is a folder: --db takes a file, such as %s", filepath.Join(name, "tdsweep.db"))
	}
	db.readOnly = checkFolder(name, filepath.Dir(db.path))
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

func (db *DB) connect(create bool) (*DB, error) {
	if errNoSQLite != nil {
		return nil, errNoSQLite
	}
	db.read = sql.OpenDB(db.reader(""))
	db.read.SetMaxIdleConns(8)
	settings := writerSettings
	if info, err := os.Stat(db.path); err != nil || info.Size() == 0 {
		settings = blankSettings + settings
	}
	// The writer waits for locks itself, in transact.
	db.writer = sql.OpenDB(connector{source: db.source("mode=rwc&_busy_timeout=0&_stmt_cache_size=96"), settings: settings})
	db.writer.SetMaxOpenConns(1)
	err := db.migrate(create)
	if err == nil {
		err = db.explain(db.read.QueryRow(`SELECT database_id FROM coordinator`).Scan(&db.id))
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// source returns the data source name. database/sql never shares a connection between goroutines,
// so SQLite needs no mutex.
func (db *DB) source(options string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(db.path), RawQuery: options + "&_mutex=no"}).String()
}

// readSource is for connections that only read. They ask for write access all the same, so that the
// last to close can fold the write-ahead log into the file and leave that file alone in its folder.
func (db *DB) readSource() string {
	options := fmt.Sprintf("mode=rw&_busy_timeout=%d&_stmt_cache_size=16", db.patience.Milliseconds())
	if !exists(db.path+"-wal") && db.readOnly != nil {
		options += "&immutable=1" // nobody is writing, and SQLite could not make its index file here
	}
	return db.source(options)
}

func (db *DB) reader(settings string) connector {
	return connector{source: db.readSource() + "&_query_only=1", settings: settings}
}

type connector struct {
	source   string
	settings string // statements that each new connection runs
}

func (c connector) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(c.source)
	if err != nil {
		return nil, err
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(context.Background(), c.settings, nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

// Close ends this process's time as coordinator, if any, and closes the database.
func (db *DB) Close() error {
	return errors.Join(db.read.Close(), db.writer.Close(), db.Resign())
}

// Path returns the file's absolute path, with links resolved.
func (db *DB) Path() string { return db.path }

// ID returns 16 hexadecimal digits that tell this database from any other, its own copies included.
func (db *DB) ID() string {
	sum := sha256.Sum256([]byte(db.id + db.path))
	return hex.EncodeToString(sum[:8])
}
