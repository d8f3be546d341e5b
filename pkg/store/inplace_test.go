package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func atRest(t *testing.T, sweep string) string {
	db := finished(t, blankDB(t), sweep, 3, 500, telling).db
	succeed(t, db.Close())
	return db.Path()
}

func openAt(t *testing.T, path string) *DB {
	t.Helper()
	db, err := Open(path)
	succeed(t, err)
	t.Cleanup(func() { succeed(t, db.Close()) })
	return db
}

func TestAWriterNoticesWhatHappensToItsFiles(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells where an open file went")
	}
	for name, c := range map[string]struct {
		do         func(path string) error
		want, rows string // where the rows are afterwards, from the folder
	}{
		"rename":        {func(p string) error { return os.Rename(p, p+".old") }, "was moved to /", "test.db.old"},
		"delete":        {os.Remove, "was deleted:", ""},
		"replace":       {func(p string) error { return os.Rename(atRest(t, "other"), p) }, "another file has taken its name", ""},
		"delete lock":   {func(p string) error { return os.Remove(p + ".lock") }, "the coordinator's lock", "test.db"},
		"delete log":    {func(p string) error { return os.Remove(p + "-wal") }, "the database's log", "test.db"},
		"rename folder": {func(p string) error { return os.Rename(filepath.Dir(p), filepath.Dir(p)+"x") }, "x/test.db", "../ax/test.db"},
		"delete folder": {func(p string) error { return os.RemoveAll(filepath.Dir(p)) }, "was deleted", ""},
	} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "a")
			succeed(t, os.Mkdir(folder, 0o777))
			db := createAt(t, filepath.Join(folder, "test.db"))
			succeed(t, db.Lead(Coordinator{}))
			finished(t, db, "s", 1, 2, telling)
			succeed(t, errors.Join(db.CheckInPlace(), c.do(db.Path())))
			wantError(t, db.CheckInPlace(), ErrMoved, c.want)
			succeed(t, db.Close())
			if c.rows != "" {
				wantSweeps(t, openAt(t, filepath.Join(folder, c.rows)), "s")
			}
		})
	}
}

func TestANewDatabaseOutlivesTheOneWhoseNameItTook(t *testing.T) {
	old := finished(t, blankDB(t), "old", 1, 2, telling).db
	succeed(t, os.Rename(old.Path(), old.Path()+".old"))
	fresh := finished(t, createAt(t, old.Path()), "new", 1, 2, telling).db
	succeed(t, errors.Join(old.Close(), fresh.CheckInPlace(), fresh.Close()))
	wantSweeps(t, openAt(t, old.Path()), "new")
	wantSweeps(t, openAt(t, old.Path()+".old"), "old")
}

func TestAReaderNoticesAnOverwrittenFile(t *testing.T) {
	db := openAt(t, atRest(t, "s"))
	data, err := os.ReadFile(atRest(t, "other"))
	succeed(t, errors.Join(err, db.CheckInPlace(), os.WriteFile(db.Path(), data, 0o666)))
	wantError(t, db.CheckInPlace(), ErrMoved, "overwritten")
}

func TestAFileCutShortIsRefused(t *testing.T) {
	path := atRest(t, "s")
	size := sizeOf(path)
	for _, cut := range []int64{1, 20, 4096, pageSize, size / 2} {
		succeed(t, os.Truncate(path, size-cut))
		for _, open := range []func(string) (*DB, error){Open, Create} {
			_, err := open(path)
			wantError(t, err, nil, "is damaged")
		}
	}
}

func TestAFinishedDatabaseNeedsNoLogAndReadingLeavesItAlone(t *testing.T) {
	db := finished(t, blankDB(t), "s", 1, 2, telling).db
	reader := openAt(t, db.Path())
	succeed(t, errors.Join(db.Close(), reader.Close())) // the reader is the last
	before, err := os.ReadFile(db.Path())
	succeed(t, err)
	if files := filesIn(t, filepath.Dir(db.Path())); before[18] != 1 || before[19] != 1 || len(files) != 1 {
		t.Errorf("file format versions %v, files %v", before[18:20], files)
	}
	reader = openAt(t, db.Path())
	wantSweeps(t, reader, "s")
	succeed(t, reader.Close())
	if after, err := os.ReadFile(db.Path()); err != nil || !bytes.Equal(before, after) {
		t.Errorf("reading changed the file (%v)", err)
	}
}

func TestAWriterWaitsForAQueryThatBeganAtRest(t *testing.T) {
	path := atRest(t, "s")
	rows, err := otherProgram(t, path).Query(`SELECT * FROM results`)
	succeed(t, err)
	rows.Next()
	db, err := OpenToWrite(t.Context(), path, false, func(string) { succeed(t, rows.Close()) })
	succeed(t, err)
	finished(t, db, "next", 1, 1, telling)
	succeed(t, db.Close())
}

func TestAReaderWhoCannotWriteNeverSeesAChangingFile(t *testing.T) {
	path := atRest(t, "s")
	stranger := func() *DB {
		db, err := OpenWithoutRights(path)
		succeed(t, err)
		t.Cleanup(func() { succeed(t, db.Close()) })
		return db
	}
	early := stranger()
	finished(t, createAt(t, path), "next", 1, 2, telling)
	_, err := early.Sweeps()
	wantError(t, err, ErrMoved, "try again")
	wantError(t, early.CheckInPlace(), ErrMoved, "changed")
	wantSweeps(t, stranger(), "s s s next")
}

func TestHeartbeatsWriteNoLog(t *testing.T) {
	db := blankDB(t)
	succeed(t, db.Lead(Coordinator{}))
	size, start := sizeOf(db.Path()+"-wal"), time.Now().Add(-time.Second)
	for n := 3; n > 0; n-- {
		succeed(t, db.Heartbeat(make([]Worker, n)))
	}
	c, err := openAt(t, db.Path()).Coordinator()
	if err != nil || len(c.workers) != 1 || c.Seen.Before(start) || sizeOf(db.Path()+"-wal") != size {
		t.Errorf("%+v, %v; the log went from %d to %d bytes", c, err, size, sizeOf(db.Path()+"-wal"))
	}
}
