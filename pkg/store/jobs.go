package store

import (
	"context"
	"errors"
)

// Job is one block's configurations on some of its seeds, or their exact errors.
type Job struct {
	ID, SweepID int64
	Block       int64  // jobs of one block share their configurations; ids are never reused
	Nonce       int64  // random for each plan, since ids do repeat once a backup is restored
	Problem     string // its problem_id
	Dim         int
	Exact       bool
	Configs     int
	Seeds       []uint32
	KeepTheta   bool
	Seconds     float64 // estimated, on one core
	Attempts    int
	Begun       bool // some of it has been computed, so it may have a state

	configIDs []int64
	exactOnly bool
	cause     string
}

func (j *Job) planID() int64 { return j.ID >> 32 }

func (j *Job) work() Work {
	if j.Exact {
		return Work{Jobs: 1, Exact: int64(j.Configs), Seconds: j.Seconds}
	}
	return Work{Jobs: 1, Runs: int64(j.Configs) * int64(len(j.Seeds)), Seconds: j.Seconds}
}

func selectJobs(q querier, condition string, args ...any) ([]Job, error) {
	var all []Job
	var j Job
	var b Block
	var wave int64
	err := eachRow(context.Background(), q, `SELECT `+blockColumns+`, j.id, p.sweep_id, b.id, nonce, dim, keep_theta, exact_only, j.wave, attempts, cause, j.seconds_done > 0
		FROM jobs j CROSS JOIN blocks b ON b.id = j.block_id CROSS JOIN plans p ON p.id = b.plan_id
		CROSS JOIN problems ON problems.id = b.problem_id WHERE `+condition+` ORDER BY j.id`, args,
		append(b.fields(), &j.ID, &j.SweepID, &j.Block, &j.Nonce, &j.Dim, &j.KeepTheta, &j.exactOnly, &wave, &j.Attempts, &j.cause, &j.Begun),
		func() {
			job := j
			job.Problem, job.Exact, job.configIDs, job.Configs, job.Seconds = b.Problem, b.Exact, b.Configs, len(b.Configs), b.SecondsPerSeed
			if !b.Exact {
				job.Seeds = b.Seeds.Slice(wave*int64(b.SeedsPerJob), int64(b.SeedsPerJob))
				job.Seconds *= float64(len(job.Seeds))
			}
			all = append(all, job)
		})
	return all, err
}

func (t *tx) jobs(condition string, args ...any) []Job {
	if t.err != nil {
		return nil
	}
	jobs, err := selectJobs(t.conn, condition, args...)
	t.fail(err)
	return jobs
}

// Jobs returns the jobs of a sweep that are open: recorded, and neither completed nor failed.
func (db *DB) Jobs(sweepID int64) ([]Job, error) {
	jobs, err := selectJobs(db.read, `p.sweep_id = ? AND NOT failed`, sweepID)
	return jobs, db.explain(err)
}

// BlockConfigs returns the configurations of a job's block, in the order of its results.
func (db *DB) BlockConfigs(job Job) ([]StoredConfig, error) { return db.Configs(job.configIDs) }

// cursor is how far a plan has been cut into jobs.
type cursor struct{ planID, jobs, opened, wave, blockID int64 }

const selectCursor = `SELECT p.id, jobs, opened, wave, block_id FROM plans p JOIN sweeps s ON s.id = sweep_id
	WHERE sweep_id = ? AND state = 'active' AND opened < jobs ORDER BY p.id LIMIT 1`

func (c *cursor) fields() []any { return []any{&c.planID, &c.jobs, &c.opened, &c.wave, &c.blockID} }

// OpenJobs records and returns the next n jobs of an active sweep, or as many as are left. They come
// in waves: every block's first seeds, then every block's next.
func (db *DB) OpenJobs(sweepID int64, n int) ([]Job, error) {
	var c cursor
	if err := db.each(selectCursor, []any{sweepID}, c.fields(), func() {}); err != nil || c.planID == 0 || n <= 0 {
		return nil, err
	}
	var opened []Job
	// A job's id and content follow from its plan alone, so one lost to a power cut comes back the same.
	err := db.transact(lazy, func(tx *tx) error {
		for len(opened) < n && tx.row(selectCursor, []any{sweepID}, c.fields()...) {
			first := c.planID<<32 | c.opened
			tx.advance(&c, min(c.jobs, c.opened+int64(n-len(opened))))
			opened = append(opened, tx.jobs(`j.id >= ? AND j.id < ?`, first, c.planID<<32|c.opened)...)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return opened, nil
}

// advance records a plan's jobs until that many have been opened.
func (t *tx) advance(c *cursor, until int64) {
	for c.opened < until && t.err == nil {
		var blockID, waves int64
		t.row(`SELECT id, waves FROM blocks WHERE plan_id = ? AND id > ? ORDER BY id LIMIT 1`, []any{c.planID, c.blockID}, &blockID, &waves)
		switch {
		case waves > c.wave:
			t.exec(`INSERT INTO jobs (id, block_id, wave) VALUES (?, ?, ?)`, c.planID<<32|c.opened, blockID, c.wave)
			c.opened, c.blockID = c.opened+1, blockID
		case c.blockID == 0:
			t.fail(errors.New("the stored plan is damaged: it has fewer jobs than it counts"))
		default: // the later blocks have no more waves than this one
			c.wave, c.blockID = c.wave+1, 0
		}
	}
	t.exec(`UPDATE plans SET opened = ?, wave = ?, block_id = ? WHERE id = ?`, c.opened, c.wave, c.blockID, c.planID)
}

// Attempt counts a failed attempt at an open job, and fails the job once it has had limit of them.
// The error is ErrJobClosed if the job is not open.
func (db *DB) Attempt(jobID int64, cause string, limit int) (attempts int, failed bool, err error) {
	err = db.transact(durable, func(tx *tx) error {
		if !tx.row(`UPDATE jobs SET attempts = attempts + 1, failed = attempts + 1 >= ?, cause = ? WHERE id = ? AND NOT failed
			RETURNING attempts, failed`, []any{limit, cause, jobID}, &attempts, &failed) {
			return ErrJobClosed
		}
		tx.settle(tx.integer(`SELECT sweep_id FROM plans WHERE id = ? >> 32`, jobID))
		return nil
	})
	return attempts, failed, err
}

// Failure is a job that was given up.
type Failure struct {
	JobID, Runs int64
	Cause       string
}

// Failures returns the failed jobs of a sweep.
func (db *DB) Failures(sweepID int64) ([]Failure, error) {
	jobs, err := selectJobs(db.read, `p.sweep_id = ? AND failed`, sweepID)
	var failures []Failure
	for _, j := range jobs {
		failures = append(failures, Failure{j.ID, j.work().Runs, j.cause})
	}
	return failures, db.explain(err)
}
