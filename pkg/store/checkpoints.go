package store

// keptStates is how many states of other jobs are kept, and offered, for one trajectory.
const keptStates = 8

// A Checkpoint is the saved state of a long job.
type Checkpoint struct {
	Trajectory string  // the same for jobs that differ only in steps and k
	Progress   float64 // 1 once the job is finished
	State      []byte
}

// SaveCheckpoint stores the state of an open job, if it is further on than the last, and reports
// whether it was. The job's lost attempts are then forgiven, since it does advance.
func (db *DB) SaveCheckpoint(job Job, c Checkpoint) (advanced bool, err error) {
	err = db.transact(durable, func(tx *tx) error {
		advanced = tx.exec(`UPDATE jobs SET attempts = 0, seconds_done = max(seconds_done, ?3) WHERE id = ?1
			AND NOT EXISTS (SELECT 1 FROM checkpoints WHERE job_id = ?1 AND progress >= ?2)`, job.ID, c.Progress, c.Progress*job.Seconds) > 0
		if !advanced {
			return nil
		}
		tx.exec(`INSERT OR REPLACE INTO checkpoints (job_id, sweep_id, trajectory, progress, state) VALUES (?, ?, ?, ?, ?)`,
			job.ID, job.SweepID, c.Trajectory, c.Progress, c.State)
		tx.dropStaleCheckpoints(job.SweepID)
		tx.exec(`DELETE FROM checkpoints WHERE job_id IN (SELECT job_id FROM checkpoints WHERE sweep_id = ? AND trajectory = ?
			AND job_id NOT IN (SELECT id FROM jobs) ORDER BY job_id DESC LIMIT -1 OFFSET ?)`, job.SweepID, c.Trajectory, keptStates)
		return nil
	})
	return advanced, err
}

// Checkpoints returns the states that a job may start from: its own, or else those of the latest
// jobs of other plans with the same trajectory, finished or dropped.
func (db *DB) Checkpoints(job Job, trajectory string) (states [][]byte, err error) {
	var state []byte
	err = db.each(`SELECT state FROM checkpoints WHERE job_id IN (SELECT job_id FROM checkpoints WHERE sweep_id = ?1 AND trajectory = ?2
			AND (job_id = ?3 OR job_id >> 32 <> ?3 >> 32 AND job_id NOT IN (SELECT id FROM jobs)
				AND NOT EXISTS (SELECT 1 FROM checkpoints WHERE job_id = ?3)) ORDER BY job_id DESC LIMIT ?4) ORDER BY job_id`,
		[]any{job.SweepID, trajectory, job.ID, keptStates}, []any{&state}, func() { states = append(states, state) })
	return states, err
}

// dropStaleCheckpoints deletes the unfinished states of jobs that have since been completed. That of a
// job whose plan was dropped stays while any run is set aside, for a later plan's job to take up.
func (t *tx) dropStaleCheckpoints(sweepID int64) {
	t.exec(`DELETE FROM checkpoints WHERE sweep_id = ?1 AND progress < 1 AND job_id NOT IN (SELECT id FROM jobs)
		AND (job_id >> 32 IN (SELECT id FROM plans) OR (SELECT state = 'done' AND set_aside = 0 FROM sweeps WHERE id = ?1))`, sweepID)
}
