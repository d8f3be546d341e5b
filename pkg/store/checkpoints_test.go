package store

import (
	"bytes"
	"testing"
)

func TestAJobResumesItsOwnStateOrAnotherJobs(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(3), 1))
	jobs := m.open(3)
	save := func(job int, progress float64, state string) {
		_, err := m.db.SaveCheckpoint(jobs[job], Checkpoint{Trajectory: "a", Progress: progress, State: []byte(state)})
		succeed(t, err)
	}
	want := func(job Job, trajectory, want string) {
		t.Helper()
		if got, err := m.db.Checkpoints(job, trajectory); err != nil || string(bytes.Join(got, []byte(" "))) != want {
			t.Fatalf("job %d starts from %q (%v), want %q", job.ID, got, err, want)
		}
	}
	save(0, 0.5, "half")
	save(0, 0.2, "slower")
	save(1, 0.1, "own")
	want(jobs[0], "a", "half")
	want(jobs[1], "a", "own")
	want(jobs[2], "b", "")

	save(0, 1, "long")
	m.complete(telling, jobs[0])
	save(0, 1, "late")
	want(jobs[2], "a", "")
	want(Job{SweepID: m.id}, "a", "long")

	save(2, 1, "short")
	m.complete(telling, jobs[1:]...)
	want(Job{SweepID: m.id}, "a", "long short")
}

func TestOnlySavedProgressOutlastsACoordinator(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(100), 50))
	succeed(t, m.db.Lead(Coordinator{ServesAll: true}))
	jobs := m.open(2)
	_, err := m.db.SaveCheckpoint(jobs[0], Checkpoint{Progress: 0.2, State: []byte{1}})
	succeed(t, err)
	succeed(t, m.db.RecordProgress(nil, map[int64]float64{jobs[0].ID: 20, jobs[1].ID: 30}))
	served := m.sweep().Fraction()
	succeed(t, m.db.Resign())
	if stopped := m.sweep().Fraction(); served != 0.5 || stopped != 0.1 {
		t.Errorf("%v while served, and %v once stopped", served, stopped)
	}
}
