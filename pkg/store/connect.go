package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/mattn/go-sqlite3"
)

// pageSize is larger than SQLite's default because the log costs two system calls a page.
const pageSize = 16 << 10

// blankSettings take effect only on a blank file, before the log is turned on. Turning it on syncs
// the same page, so these need not.
var blankSettings = fmt.Sprintf(`PRAGMA page_size = %d; PRAGMA synchronous = OFF; PRAGMA auto_vacuum = INCREMENTAL; %s;`, pageSize, lazy)

// The log is folded into the file every 16 MiB, and cut back to 64 MiB after a long reader has grown it.
var writerSettings = fmt.Sprintf(`PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = %d; PRAGMA journal_size_limit = %d;
	PRAGMA cache_size = -16384; PRAGMA temp_store = MEMORY; SELECT count(*) FROM sqlite_schema`, 16<<20/pageSize, 64<<20)

// beginReading starts a transaction and fixes its moment.
const beginReading = `BEGIN; SELECT count(*) FROM sqlite_schema`

// connect points the connections at a file, and returns its format.
func (db *DB) connect(file string, unlocked bool) (format int, err error) {
	if err := db.disconnect(); err != nil {
		return 0, err
	}
	db.file, db.unlocked, db.pinned = file, unlocked, nil
	if unlocked {
		db.source = db.fingerprint()
	}
	if err := db.pin(file, "the database"); err != nil {
		return 0, err
	}
	db.read = sql.OpenDB(db.reader(""))
	db.read.SetMaxIdleConns(8)
	db.read.SetConnMaxIdleTime(time.Second) // an idle reader would keep the log from ending
	settings := writerSettings
	if sizeOf(file) == 0 {
		settings = blankSettings + settings
	}
	// The writer waits for locks itself, in transact.
	db.writer = sql.OpenDB(connector{uri(file, "mode=rw&_busy_timeout=0&_stmt_cache_size=96"), settings, db.pinned[0].check})
	db.writer.SetMaxOpenConns(1)
	db.connected.Store(true)
	if format, err = db.format(db.read); err == nil && format > 0 {
		err = db.checkLength()
	}
	return format, err
}

// checkLength refuses a file that was cut short within its last page, which SQLite would fill with zeros.
func (db *DB) checkLength() error {
	var pages, size, short int64
	// While the row is open the moment is fixed, so with an empty log every page must be in the file.
	err := db.each(`SELECT page_count, page_size FROM pragma_page_count, pragma_page_size, coordinator`, nil,
		[]any{&pages, &size}, func() {
			if sizeOf(db.file+"-wal") == 0 {
				short = pages*size - sizeOf(db.file)
			}
		})
	if err == nil && short > 0 {
		return db.errDamaged(fmt.Errorf("its last %d bytes are missing", short))
	}
	return err
}

// startLog turns the write-ahead log on. A file at rest has none, and a query that began then must end first.
func (db *DB) startLog(ctx context.Context, say func(string)) error {
	for said := false; ; said = true {
		err := retryWhileLocked(ctx, time.Second, func() error { return db.writer.PingContext(ctx) })
		if faultOf(err) != faultLocked {
			return db.explain(err)
		}
		if err := retryWhileLocked(ctx, db.lockTimeout, func() error { return db.runAlone("BEGIN IMMEDIATE") }); err != nil {
			return db.explain(err)
		}
		if !said {
			say(fmt.Sprintf("Waiting for another program's query on %s to end (an export, a pager, or a notebook's open cursor?).", db.name))
		}
	}
}

// disconnect closes the connections. The last process to do so leaves a single file with no log,
// which any client can open in a read-only folder.
func (db *DB) disconnect() error {
	if !db.connected.Swap(false) {
		return nil
	}
	db.folding.running.Lock()
	defer db.folding.running.Unlock()
	if db.wrote.Swap(false) {
		// SQLite would not fold the log into a file that has been renamed. If this fails, the log stays.
		_, _ = db.writer.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	err := errors.Join(db.read.Close(), db.writer.Close())
	if db.id != "" && db.readOnly == nil && db.file == db.path && !exists(db.file+"-wal") {
		_ = db.runAlone(`PRAGMA journal_mode = MEMORY`) // fails if another process has opened it since
	}
	return err
}

// runAlone runs statements on a connection of their own, which waits for no lock.
func (db *DB) runAlone(statements string) error {
	conn, err := connector{uri(db.file, "mode=rw&_busy_timeout=0"), statements, db.pinned[0].check}.Connect(context.Background())
	if err != nil {
		return err
	}
	return conn.Close()
}

func retryWhileLocked(ctx context.Context, timeout time.Duration, try func() error) error {
	return retry(ctx, lockPoll, timeout, try, func(err error) bool { return faultOf(err) == faultLocked })
}

// retry calls try at intervals, for as long as its error may pass.
func retry(ctx context.Context, interval, timeout time.Duration, try func() error, mayPass func(error) bool) error {
	_, err := backoff.Retry(ctx, func() (_ struct{}, err error) {
		if err = try(); err != nil && !mayPass(err) {
			err = backoff.Permanent(err)
		}
		return
	}, backoff.WithBackOff(backoff.NewConstantBackOff(interval)), backoff.WithMaxElapsedTime(timeout))
	return err
}

// reader makes connections that only read. They ask for write access all the same, so that the last
// to close can fold the log into the file.
func (db *DB) reader(settings string) connector {
	options := fmt.Sprintf("mode=rw&_busy_timeout=%d", db.lockTimeout.Milliseconds())
	switch {
	case db.unlocked && sizeOf(db.file+"-wal") == 0:
		options = immutable
	case db.unlocked: // this keeps the log's index in memory
		options = "mode=ro&vfs=unix-none&_locking_mode=EXCLUSIVE"
	}
	if freeBytes(filepath.Dir(db.file)) < 1<<24 {
		settings = "PRAGMA temp_store = MEMORY; " + settings // sorting may have no disk to spill to
	}
	return connector{uri(db.file, options+"&_stmt_cache_size=48&_query_only=1"), settings, db.pinned[0].check}
}

const immutable = "mode=ro&immutable=1"

// uri returns a data source name. database/sql never shares a connection between goroutines, so
// SQLite needs no mutex.
func uri(file, options string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(file), RawQuery: options + "&_mutex=no"}).String()
}

type connector struct {
	uri      string
	settings string       // statements that each new connection runs
	check    func() error // that the name still means the same file, if it matters
}

func (c connector) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	if c.check != nil {
		if err := c.check(); err != nil {
			return nil, err
		}
	}
	conn, err := c.Driver().Open(c.uri)
	if err != nil {
		return nil, err
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(context.Background(), c.settings, nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

// sizeOf is 0 for a file that is absent.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
