package store

import "testing"

func TestAJobResumesItsOwnStateOrAFinishedOne(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(3), 1))
	jobs := m.open(3)
	save := func(job int, progress float64, state string) {
		_, err := m.db.SaveCheckpoint(jobs[job], Checkpoint{Trajectory: "a", Progress: progress, State: []byte(state)})
		succeed(t, err)
	}
	want := func(job int, trajectory, want string) {
		t.Helper()
		if got, err := m.db.Checkpoint(jobs[job], trajectory); err != nil || string(got) != want {
			t.Fatalf("job %d starts from %q (%v), want %q", job, got, err, want)
		}
	}
	save(0, 0.5, "half")
	save(0, 0.2, "a slower copy's")
	want(0, "a", "half")
	want(1, "a", "")

	save(1, 0.1, "own")
	save(0, 1, "last")
	m.complete(telling, jobs[0])
	save(0, 1, "too late")
	want(1, "a", "own")
	want(2, "a", "last")
	want(2, "b", "")

	save(2, 1, "longer")
	m.complete(telling, jobs[1:]...)
	want(0, "a", "longer")
	want(1, "a", "longer")
}
