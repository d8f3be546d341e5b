package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

// A cluster is a folder that is taken for shared. Each node reaches it by a name of its own, as
// through a mount, and so keeps a working copy of its own. cmd/tdsweep tests real mounts.
type cluster struct {
	t             *testing.T
	root, scratch string
}

func newCluster(t *testing.T) cluster {
	c := cluster{t, t.TempDir(), t.TempDir()}
	t.Setenv("TMPDIR", c.scratch)
	succeed(t, os.Mkdir(filepath.Join(c.root, "disk"), 0o777))
	renew, timeout, save := renewInterval, leaseTimeout, saveInterval
	renewInterval, leaseTimeout, saveInterval = 20*time.Millisecond, 20*time.Second, time.Hour
	t.Cleanup(func() { renewInterval, leaseTimeout, saveInterval = renew, timeout, save })
	return c
}

func (c cluster) file() string { return filepath.Join(c.root, "disk", "x.db") }

func (c cluster) locate(node string) *DB {
	_ = os.Symlink("disk", filepath.Join(c.root, node)) // it may be there
	path := filepath.Join(c.root, node, "x.db")
	return &DB{name: "x.db", path: path, shared: true, lockTimeout: time.Minute}
}

func (c cluster) tryWriting(node string) (*DB, error) {
	db := c.locate(node)
	return db.openedUnless(db.writeShared(context.Background(), true, func(string) {}))
}

func (c cluster) write(node string) *DB {
	c.t.Helper()
	db, err := c.tryWriting(node)
	succeed(c.t, err)
	succeed(c.t, db.working.save(context.Background(), true)) // so that the next is due in an hour
	return db
}

func (c cluster) read(node string) *DB {
	c.t.Helper()
	db := c.locate(node)
	db, err := db.openedUnless(db.readShared())
	succeed(c.t, err)
	c.t.Cleanup(func() { succeed(c.t, db.Close()) })
	return db
}

// crash leaves the files as kill -9 would, with a lease that was last renewed long ago.
func (c cluster) crash(db *DB) {
	c.freeze(db)
	succeed(c.t, db.disconnect())
	db.working.leave()
}

func (c cluster) freeze(db *DB) {
	db.working.stopLoops()
	succeed(c.t, os.WriteFile(db.working.lease.record(), c.aged(db.working.lease), 0o666))
}

func (c cluster) aged(l lease) []byte {
	_, h, err := l.read()
	succeed(c.t, err)
	h.Renewed = h.Renewed.Add(-time.Hour)
	text, err := jsonOf(&h).Value()
	succeed(c.t, err)
	return []byte(text.(string))
}

func wantSweeps(t *testing.T, db *DB, want string) {
	t.Helper()
	wantRows(t, db, `SELECT group_concat(sweep, ' ') FROM summary`, []any{want})
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never saw %s", what)
		}
	}
}

func TestASharedDatabaseEndsAsOneFile(t *testing.T) {
	c := newCluster(t)
	for _, node := range []string{"a", "b"} {
		db := c.write(node)
		finished(t, db, node, 1, 2, telling)
		if exists(c.file() + "-wal") {
			t.Error("there is a log on the shared filesystem")
		}
		succeed(t, db.Close())
	}
	db := c.read("c")
	wantSweeps(t, db, "a b")
	wantRows(t, db, `SELECT * FROM pragma_page_size, pragma_auto_vacuum, pragma_integrity_check`, []any{int64(pageSize), int64(2), "ok"})
	if _, isCopy := db.Copy(); isCopy || len(filesIn(t, filepath.Dir(c.file()))) != 1 || len(filesIn(t, c.scratch)) != 0 {
		t.Errorf("a copy: %v; left %v and %v", isCopy, filesIn(t, filepath.Dir(c.file())), filesIn(t, c.scratch))
	}
}

func TestOtherNodesReadTheLastCopyAndCannotWrite(t *testing.T) {
	c := newCluster(t)
	db := c.write("a")
	finished(t, db, "saved", 1, 2, telling)
	before := time.Now()
	succeed(t, db.working.save(t.Context(), true))
	finished(t, db, "unsaved", 1, 2, telling)

	here, there := c.read("a"), c.read("b")
	wantSweeps(t, here, "saved unsaved")
	wantSweeps(t, there, "saved")
	eventually(t, "the copy's age", func() bool {
		info, isCopy := there.Copy()
		return isCopy && info.Live && !info.Saved.Before(before)
	})
	_, err := c.tryWriting("b")
	wantError(t, err, nil, "is being written by process")
	wantError(t, there.Remove(1), nil, "only for reading")

	second := c.write("a")
	succeed(t, db.Close())
	finished(t, second, "later", 1, 2, telling)
	succeed(t, errors.Join(here.CheckInPlace(), second.Close()))
	wantError(t, here.CheckInPlace(), ErrMoved, "no longer")
	eventually(t, "that the copy is out of date", func() bool { return errors.Is(there.CheckInPlace(), ErrMoved) })
	wantSweeps(t, here, "saved unsaved later")
	wantSweeps(t, c.read("b"), "saved unsaved later")
}

func TestCopiesAreSavedAtIntervals(t *testing.T) {
	c := newCluster(t)
	saveInterval = 0
	db := c.write("a")
	finished(t, db, "s", 1, 2, telling)
	live, err := version(db.read)
	succeed(t, err)
	eventually(t, "a copy", func() bool { named, _ := versionOf(c.file()); return named == live })
	succeed(t, db.Close())
}

func TestACrashLosesNothingOnItsNodeAndOnlyTheUnsavedOnAnother(t *testing.T) {
	for node, want := range map[string]string{"a": "saved unsaved", "b": "saved"} {
		c := newCluster(t)
		db := c.write("a")
		finished(t, db, "saved", 1, 2, telling)
		succeed(t, db.working.save(t.Context(), true))
		finished(t, db, "unsaved", 1, 2, telling)
		c.crash(db)
		if info, isCopy := c.read("c").Copy(); !isCopy || info.Live {
			t.Errorf("after a crash: %+v, %v", info, isCopy)
		}
		succeed(t, c.write(node).Close())
		wantSweeps(t, c.read("c"), want)
	}
}

func TestANodeThatWasTakenForDeadCannotSave(t *testing.T) {
	c := newCluster(t)
	frozen := c.write("a")
	finished(t, frozen, "stale", 1, 2, telling)
	c.freeze(frozen)
	heir := c.write("b") // the named file is still the one that a saved, so only the lease stops it
	frozen.working.startRenewing()
	eventually(t, "the loss of the lease", func() bool { return errors.Is(frozen.CheckInPlace(), ErrMoved) })
	wantError(t, frozen.working.save(t.Context(), true), ErrMoved, "taken over")
	succeed(t, frozen.Close())
	finished(t, heir, "heir", 1, 2, telling)
	succeed(t, heir.Close())
	wantSweeps(t, c.read("c"), "heir")
	wantSweeps(t, createAt(t, frozen.file), "stale")
}

func TestOneOfManyNodesTakesAnExpiredLease(t *testing.T) {
	c := newCluster(t)
	c.crash(c.write("old"))
	writing := 0
	var group errgroup.Group
	writers := make([]*DB, 5)
	for i := range writers {
		group.Go(func() error {
			writers[i], _ = c.tryWriting(string(rune('a' + i)))
			return nil
		})
	}
	succeed(t, group.Wait())
	for _, db := range writers {
		if db != nil {
			writing++
			succeed(t, db.Close())
		}
	}
	if writing != 1 {
		t.Errorf("%d nodes were writing", writing)
	}
}

func TestASharedFileThatWasReplacedIsNotOverwritten(t *testing.T) {
	other := finished(t, blankDB(t), "other", 1, 2, telling).db
	for _, crashed := range []bool{false, true} {
		c := newCluster(t)
		db := c.write("a")
		finished(t, db, "s", 1, 2, telling)
		succeed(t, other.Snapshot(t.Context(), c.file()+".new"))
		succeed(t, os.Rename(c.file()+".new", c.file()))
		if crashed {
			c.crash(db)
		} else {
			wantError(t, db.Close(), ErrMoved, "replaced")
		}
		succeed(t, c.write("a").Close())
		wantSweeps(t, c.read("b"), "other")
	}
}

func TestTheFileServerAndItsClientsExcludeEachOther(t *testing.T) {
	c := newCluster(t)
	server := createAt(t, c.file())
	_, err := c.tryWriting("a")
	wantError(t, err, nil, "has it open")
	succeed(t, server.Close())
	client := c.write("a")
	_, err = Create(c.file())
	wantError(t, err, nil, "is being written by process")
	succeed(t, client.Close())
}
