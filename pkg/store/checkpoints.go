package store

// A Checkpoint is the saved state of a long job.
type Checkpoint struct {
	Trajectory string  // the same for jobs that differ only in steps and k
	Progress   float64 // 1 once the job is finished
	State      []byte
}

// SaveCheckpoint stores the state of an open job, if it is further on than the last, and reports
// whether it was. The job's lost attempts are then forgiven, since it does advance. A finished state
// replaces the other finished ones of its trajectory.
func (db *DB) SaveCheckpoint(job Job, c Checkpoint) (advanced bool, err error) {
	err = db.transact(durable, func(tx *tx) error {
		advanced = tx.exec(`UPDATE jobs SET attempts = 0, seconds_done = max(seconds_done, ?3) WHERE id = ?1
			AND NOT EXISTS (SELECT 1 FROM checkpoints WHERE job_id = ?1 AND progress >= ?2)`, job.ID, c.Progress, c.Progress*job.Seconds) > 0
		if !advanced {
			return nil
		}
		if c.Progress == 1 {
			tx.exec(`DELETE FROM checkpoints WHERE sweep_id = ? AND trajectory = ? AND progress = 1`, job.SweepID, c.Trajectory)
		}
		tx.exec(`INSERT OR REPLACE INTO checkpoints (job_id, sweep_id, trajectory, progress, state) VALUES (?, ?, ?, ?, ?)`,
			job.ID, job.SweepID, c.Trajectory, c.Progress, c.State)
		return nil
	})
	return advanced, err
}

// Checkpoint returns the state that a job starts from: its own, or else the last of a finished job
// with the same trajectory, or else nil.
func (db *DB) Checkpoint(job Job, trajectory string) (state []byte, err error) {
	err = db.each(`SELECT state FROM checkpoints WHERE job_id = (SELECT job_id FROM checkpoints
			WHERE sweep_id = ?1 AND trajectory = ?2 AND (job_id = ?3 OR progress = 1) ORDER BY job_id = ?3 DESC LIMIT 1)`,
		[]any{job.SweepID, trajectory, job.ID}, []any{&state}, func() {})
	return state, err
}

// dropStaleCheckpoints deletes the unfinished states of jobs that are no longer there.
func (t *tx) dropStaleCheckpoints(sweepID int64) {
	t.exec(`DELETE FROM checkpoints WHERE sweep_id = ? AND progress < 1 AND job_id NOT IN (SELECT id FROM jobs)`, sweepID)
}
