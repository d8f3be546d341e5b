package store

import (
	"fmt"
	"slices"
)

// Pause stops new jobs of a sweep from starting.
func (db *DB) Pause(sweepID int64) error {
	return db.changeState(sweepID, Paused, []State{Active, Paused})
}

// Cancel ends a sweep. Its results and its plan stay, so that it can be taken up again.
func (db *DB) Cancel(sweepID int64) error {
	return db.changeState(sweepID, Cancelled, []State{Active, Paused, Cancelled})
}

// Resume makes an unfinished sweep active, retries its failed jobs and offers it to the coordinator.
func (db *DB) Resume(sweepID int64) error {
	return db.changeState(sweepID, Active, []State{Active, Paused, Cancelled, Failed})
}

func (db *DB) changeState(sweepID int64, to State, from []State) error {
	return db.transact(durable, func(tx *tx) error {
		var name string
		var state State
		var partial bool
		if !tx.row(`SELECT name, state, state = 'done' AND set_aside > 0 FROM sweeps WHERE id = ?`, []any{sweepID}, &name, &state, &partial) {
			return db.errRemoved()
		}
		if to == Cancelled {
			tx.forgetSetAside(sweepID)
		}
		switch {
		case partial && to == Cancelled:
		case !slices.Contains(from, state):
			return fmt.Errorf("sweep %q is %s, so nothing was changed: `tdsweep run SPEC` computes whatever it lacks", name, state)
		case to == Active:
			tx.activate(sweepID)
		default:
			tx.exec(`UPDATE sweeps SET state = ? WHERE id = ?`, to, sweepID)
		}
		return nil
	})
}

func (t *tx) activate(sweepID int64) {
	t.exec(`UPDATE jobs SET attempts = 0, failed = 0, cause = '' WHERE failed AND id >> 32 IN (SELECT id FROM plans WHERE sweep_id = ?)`, sweepID)
	t.exec(`UPDATE sweeps SET state = 'active' WHERE id = ?`, sweepID)
	t.exec(offerSweep, sweepID)
	t.settle(sweepID)
}

// settle ends a sweep whose every job has ended, and whose strategy has no more.
func (t *tx) settle(sweepID int64) {
	var left, unopened, followUps int64
	t.row(`SELECT coalesce(sum(jobs - jobs_done), 0), coalesce(sum(jobs - opened), 0), coalesce(sum(follow_up), 0) FROM plans WHERE sweep_id = ?`,
		[]any{sweepID}, &left, &unopened, &followUps)
	switch {
	case left == 0 && followUps > 0:
	case left == 0:
		t.exec(`UPDATE sweeps SET state = 'done' WHERE id = ?`, sweepID)
		t.exec(`DELETE FROM blocks WHERE plan_id IN (SELECT id FROM plans WHERE sweep_id = ?)`, sweepID)
		t.countSetAside(sweepID)
		t.dropStaleCheckpoints(sweepID)
	case unopened == 0:
		t.exec(`UPDATE sweeps SET state = 'failed' WHERE id = ?1 AND state <> 'cancelled'
			AND NOT EXISTS (SELECT 1 FROM plans p, jobs j ON `+jobsOfPlan+` WHERE p.sweep_id = ?1 AND NOT j.failed)`, sweepID)
	}
}
