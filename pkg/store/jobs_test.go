package store

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"
)

func (m *madeUp) wantState(want string) {
	m.t.Helper()
	if got := m.sweep().Status(); got != want {
		m.t.Fatalf("the sweep is %s, want %s", got, want)
	}
}

func TestJobsComeInWaves(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 3)
	m.plan(false, m.block(m.ids[:1], firstSeeds(2), 2), m.block(m.ids[1:2], firstSeeds(5), 2), m.block(m.ids[2:], firstSeeds(2), 1))
	jobs := slices.Concat(m.open(2), m.open(3), m.open(100), m.open(1))
	var got []string
	for _, job := range jobs {
		got = append(got, fmt.Sprint(job.configIDs, job.Seeds))
	}
	if want := []string{"[2] [0 1]", "[3] [0]", "[1] [0 1]", "[2] [2 3]", "[3] [1]", "[2] [4]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	m.complete(telling, jobs[:2]...)
	if open, err := m.db.Jobs(m.id); err != nil || !reflect.DeepEqual(open, jobs[2:]) {
		t.Errorf("open jobs: %v, %v", open, err)
	}
	if s := m.sweep(); s.Finished != (Work{Jobs: 2, Runs: 3, Seconds: 3}) || s.Planned != (Work{Jobs: 6, Runs: 9, Seconds: 9}) {
		t.Errorf("finished %+v of %+v", s.Finished, s.Planned)
	}
}

func TestAFailedJobEndsTheSweepAndIsRetried(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 2)
	m.plan(false, m.block(m.ids, firstSeeds(2), 1))
	jobs := m.open(2)
	for want := 1; want <= 3; want++ {
		if attempts, failed, err := m.db.Attempt(jobs[0].ID, "out of memory", 3); err != nil || attempts != want || failed != (want == 3) {
			t.Fatalf("attempt %d: %d, %v, %v", want, attempts, failed, err)
		}
	}
	if _, _, err := m.db.Attempt(jobs[0].ID, "again", 3); !errors.Is(err, ErrJobClosed) {
		t.Errorf("an attempt at a failed job: %v", err)
	}
	m.wantState("stopped")
	m.complete(telling, jobs[1])
	m.wantState("failed")
	if failures, err := m.db.Failures(m.id); err != nil || !slices.Equal(failures, []Failure{{jobs[0].ID, 2, "out of memory"}}) || m.sweep().FailedJobs != 1 {
		t.Errorf("failures: %v, %v", failures, err)
	}

	succeed(t, m.db.Resume(m.id))
	open, err := m.db.Jobs(m.id)
	if err != nil || !reflect.DeepEqual(open, jobs[:1]) {
		t.Fatalf("open jobs: %v, %v", open, err)
	}
	m.complete(telling, open...)
	m.wantState("done")
}

func TestPausedAndCancelledSweepsOpenNoJobs(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(3), 1))
	for state, change := range map[string]func(int64) error{"paused": m.db.Pause, "cancelled": m.db.Cancel} {
		inFlight := m.open(1)
		succeed(t, change(m.id))
		m.complete(telling, inFlight...)
		m.wantState(state)
		if jobs := m.open(1); len(jobs) > 0 {
			t.Errorf("a %s sweep opened %v", state, jobs)
		}
		succeed(t, m.db.Resume(m.id))
	}
	m.complete(telling, m.open(1)...)
	if m.db.Pause(m.id) == nil {
		t.Error("paused a finished sweep")
	}
	m.wantState("done")
}

func TestAStaleSubmissionConflicts(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	stale := m.sweep()
	m.plan(false, m.block(m.ids, firstSeeds(3), 1))
	if err := m.db.Submit(stale, Submission{Definition: stale.Definition}); !errors.Is(err, ErrConflict) {
		t.Errorf("got %v", err)
	}
}

func TestAPlanIsWantedWhileItsSubmitterStartsUp(t *testing.T) {
	fresh := Sweep{State: Active, Submitted: time.Now(), submitter: os.Getppid()}
	old, own, dead := fresh, fresh, fresh
	old.Submitted, own.submitter, dead.submitter = time.Now().Add(-time.Hour), os.Getpid(), 1<<30
	if got := []bool{fresh.Wanted(), old.Wanted(), own.Wanted(), dead.Wanted()}; !slices.Equal(got, []bool{true, false, false, false}) {
		t.Errorf("got %v", got)
	}
}

func TestOneCoordinatorServesWhatItIsOffered(t *testing.T) {
	first := blankDB(t)
	link := first.Path() + ".link"
	succeed(t, os.Symlink(first.Path(), link))
	second := createAt(t, link)
	m := makeUp(t, second, "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(2), 1))

	succeed(t, first.Lead(Coordinator{Host: "lab1", PID: 42}))
	wantError(t, second.Lead(Coordinator{}), ErrServed, "process 42 on lab1")
	m.wantState("stopped")
	succeed(t, second.Offer(m.id))
	m.wantState("running")
	succeed(t, first.Heartbeat([]Worker{{ID: "w", Threads: 4}}))
	if workers, err := second.Workers(); err != nil || len(workers) != 1 || workers[0].Threads != 4 {
		t.Errorf("workers: %v, %v", workers, err)
	}
	if retired, err := first.RetireIfIdle(); retired || err != nil {
		t.Errorf("retired with work to do: %v, %v", retired, err)
	}
	succeed(t, first.Resign())
	m.wantState("stopped")

	succeed(t, second.Lead(Coordinator{ServesAll: true}))
	m.wantState("running")
	succeed(t, second.Cancel(m.id))
	if retired, err := second.RetireIfIdle(); !retired || err != nil {
		t.Errorf("idle, but: %v, %v", retired, err)
	}
	if live, err := first.Coordinator(); live != nil || err != nil {
		t.Errorf("a retired coordinator is live: %v, %v", live, err)
	}
}

func TestTimeLeftCountsWhatOpenJobsHaveDone(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(100), 50))
	succeed(t, m.db.Lead(Coordinator{ServesAll: true}))
	succeed(t, m.db.RecordProgress(map[int64]Rate{m.id: {Seconds: 2}}, map[int64]float64{m.open(1)[0].ID: 40}))
	if _, known := m.sweep().TimeLeft(); known || m.sweep().Stalled() == "" {
		t.Error("with no worker, there is a time left")
	}
	succeed(t, m.db.Heartbeat([]Worker{{ID: "w", Threads: 1}}))
	if left, known := m.sweep().TimeLeft(); left != 30*time.Second || !known || m.sweep().Fraction() != 0.4 {
		t.Errorf("time left: %v, %v", left, known)
	}
}

func TestRemoveTakesOneSweepAndFreesItsSpace(t *testing.T) {
	db := blankDB(t)
	pages := func() int64 { return answer(t, db, `PRAGMA page_count`)[0][0].(int64) }
	finished(t, db, "before", 3, 5, telling)
	small := pages()
	doomed := makeUp(t, db, "doomed", 30)
	doomed.plan(true, doomed.block(doomed.ids, firstSeeds(1000), 300))
	jobs := doomed.open(4)
	doomed.complete(inexact, jobs[1:]...)
	finished(t, db, "after", 3, 5, telling)
	kept := answer(t, db, `SELECT * FROM results WHERE sweep <> 'doomed'`)
	if pages() < 2*small {
		t.Fatal("the sweep is too small to tell")
	}

	succeed(t, db.Remove(doomed.id))
	wantRows(t, db, `SELECT * FROM results`, kept...)
	wantRows(t, db, `SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM thetas), (SELECT count(*) FROM tallies),
		(SELECT count(*) FROM problem_pieces), (SELECT count(*) FROM jobs)`, []any{int64(30), int64(0), int64(6), int64(2), int64(0)})
	if now := pages(); now > small+4 {
		t.Errorf("%d pages, from %d", now, small)
	}
	if verdicts, err := db.Complete([]Outcome{invent(jobs[0], telling)}); err != nil || !errors.Is(verdicts[0], ErrJobClosed) {
		t.Errorf("a late result: %v, %v", verdicts, err)
	}
	_, err := db.Sweep("doomed")
	wantError(t, err, ErrNoSweep, "no sweep is named")
}
