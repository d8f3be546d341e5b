package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tdsweep/pkg/td"
)

// wantError checks an error's text and, unless that is nil, its kind.
func wantError(t *testing.T, err, kind error, text string) {
	t.Helper()
	if err == nil || kind != nil && !errors.Is(err, kind) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

func filesIn(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	succeed(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	execute := func(path, statement string) {
		other := otherProgram(t, path)
		_, err := other.Exec(statement)
		succeed(t, errors.Join(err, other.Close()))
	}
	for name, c := range map[string]struct {
		make func(path string)
		want string
	}{
		"text":    {func(path string) { succeed(t, os.WriteFile(path, []byte("name: a spec\n"), 0o666)) }, "not a tdsweep database"},
		"foreign": {func(path string) { execute(path, `CREATE TABLE trials (x)`) }, "not a tdsweep database"},
		"newer": {func(path string) {
			succeed(t, createAt(t, path).Close())
			execute(path, `PRAGMA user_version = 99`)
		}, "format 99"},
	} {
		path := filepath.Join(t.TempDir(), "x.db")
		c.make(path)
		before, err := os.ReadFile(path)
		succeed(t, err)
		for _, open := range []func(string) (*DB, error){Open, Create} {
			_, err := open(path)
			wantError(t, err, nil, c.want)
		}
		after, err := os.ReadFile(path)
		if files := filesIn(t, filepath.Dir(path)); err != nil || !bytes.Equal(before, after) || len(files) != 1 {
			t.Errorf("%s: the file changed, or has company: %v, %v", name, files, err)
		}
	}
}

func TestPathsThatHoldNoDatabase(t *testing.T) {
	folder := t.TempDir()
	_, err := Open(filepath.Join(folder, "absent.db"))
	wantError(t, err, fs.ErrNotExist, "tdsweep run")
	_, err = Create(filepath.Join(folder, "absent", "x.db"))
	wantError(t, err, nil, "does not exist")
	_, err = Create(folder)
	wantError(t, err, nil, "is a folder")
	if files := filesIn(t, folder); len(files) > 0 {
		t.Errorf("made %v", files)
	}
	blank := filepath.Join(folder, "blank.db")
	succeed(t, os.WriteFile(blank, nil, 0o666))
	_, err = Open(blank)
	wantError(t, err, fs.ErrNotExist, "tdsweep run")
	_, err = createAt(t, blank).Sweep("")
	wantError(t, err, ErrNoSweep, "no sweeps yet")
}

func TestAnyFileNameIsTakenLiterally(t *testing.T) {
	for _, name := range []string{"a b?mode=ro#c.db", "100%25 β.db", ":memory:", "file:x.db", `it's "x".db`} {
		t.Chdir(t.TempDir())
		db := createAt(t, name)
		finished(t, db, "s", 1, 1, telling)
		wantRows(t, db, `SELECT runs FROM summary`, []any{int64(1)})
		succeed(t, db.Close())
		if files := filesIn(t, "."); len(files) != 1 || files[0] != name {
			t.Errorf("%q made %q", name, files)
		}
	}
}

func TestManyCreateOneDatabaseAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "x.db")
	ids := make([]string, 6)
	var group errgroup.Group
	for i := range ids {
		group.Go(func() error {
			db, err := Create(path)
			if err != nil {
				return err
			}
			ids[i] = db.ID()
			return db.Close()
		})
	}
	succeed(t, group.Wait())
	if strings.Join(ids, "") != strings.Repeat(ids[0], len(ids)) {
		t.Errorf("ids differ: %v", ids)
	}
}

func TestALockedDatabaseSaysSoAndRecovers(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(1), 1))
	job, other := m.open(1)[0], otherProgram(t, m.db.Path())
	_, err := other.Exec(`BEGIN IMMEDIATE`)
	succeed(t, err)
	m.db.lockTimeout = 20 * time.Millisecond
	_, err = m.db.Complete([]Outcome{invent(job, telling)})
	wantError(t, err, ErrLocked, "locked by another program")
	m.wantState("stopped") // reading goes on
	_, err = other.Exec(`ROLLBACK`)
	succeed(t, err)
	m.complete(telling, job)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 10)
	m.plan(false, m.block(m.ids, firstSeeds(1000), 500))
	jobs := m.open(2)
	m.complete(telling, jobs[0])
	limitPages := func(n int) {
		_, err := m.db.writer.ExecContext(context.Background(), fmt.Sprintf(`PRAGMA max_page_count = %d`, n))
		succeed(t, err)
	}
	const counts = `SELECT (SELECT count(*) FROM results), sum(runs), (SELECT * FROM pragma_integrity_check) FROM summary`
	limitPages(1) // SQLite takes that as the present size
	_, err := m.db.Complete([]Outcome{invent(jobs[1], telling)})
	wantError(t, err, ErrFull, "free some space")
	wantRows(t, m.db, counts, []any{int64(5000), int64(5000), "ok"})
	limitPages(1 << 30)
	m.complete(telling, jobs[1])
	wantRows(t, m.db, counts, []any{int64(10000), int64(10000), "ok"})
}

func TestASnapshotIsAWholeDatabaseOfItsOwn(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 2)
	m.plan(false, m.block(m.ids, firstSeeds(2), 1))
	m.complete(telling, m.open(1)...)
	wantError(t, m.db.Snapshot(t.Context(), m.db.Path()), nil, "itself")
	path := filepath.Join(t.TempDir(), "it's a copy.db")
	succeed(t, m.db.Snapshot(t.Context(), path))
	if files := filesIn(t, filepath.Dir(path)); len(files) != 1 {
		t.Errorf("made %v", files)
	}
	copied := &madeUp{t, createAt(t, path), m.id, m.ids}
	copied.complete(telling, copied.open(1)...)
	copied.wantState("done")
	m.wantState("stopped")
	wantRows(t, copied.db, `SELECT count(*) FROM results`, []any{int64(4)})
	wantError(t, m.db.Snapshot(t.Context(), path), nil, "in use")
	if copied.db.ID() == m.db.ID() {
		t.Error("the copy has the original's id")
	}
}

func TestPythonReadsBothViews(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("no python3")
	}
	db := finished(t, blankDB(t), "s", 2, 2, func(config int64, seed uint32) td.Errors {
		if config == 1 && seed == 1 {
			return infinite
		}
		return telling(config, seed)
	}).db
	out, err := exec.Command("python3", "-c", `import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
print(len(db.execute("SELECT * FROM results").fetchall()), len(db.execute("SELECT * FROM summary").fetchall()))
print(db.execute("SELECT config_id, mse, mse_stderr FROM summary ORDER BY mse").fetchall())
print(db.execute("SELECT status, AVG(sq_error) FROM results WHERE seed = 1 GROUP BY 1").fetchall())`, db.Path()).CombinedOutput()
	if want := "4 2\n[(2, 2001.0, 0.5), (1, inf, inf)]\n[('diverged', inf), ('ok', 2001.5)]\n"; err != nil || string(out) != want {
		t.Errorf("%v\n%s", err, out)
	}
}
