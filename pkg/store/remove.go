package store

import (
	"fmt"
	"time"
)

// Remove deletes a sweep, and any that confirms it, with all their results. They vanish from the
// views at once; their rows then go in short transactions, so that other sweeps carry on. If that is
// cut short, the next Remove finishes it.
func (db *DB) Remove(sweepID int64) error {
	err := db.transact(durable, func(tx *tx) error {
		for _, id := range []int64{sweepID, tx.integer(`SELECT id FROM sweeps WHERE parent_id = ?`, sweepID)} {
			tx.forgetWork(id)
			tx.exec(`DELETE FROM sweeps WHERE id = ?`, id)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return db.purge()
}

// RemoveConfigs deletes some configurations of a sweep as it was read, with their runs, as Remove
// would. The sweep must not be running, and loses its plans: the next submission plans what it lacks.
func (db *DB) RemoveConfigs(s Sweep, ids []int64) error {
	err := db.transact(durable, func(tx *tx) error {
		// A submission that is under way may count on these, and starts again when `submitted` changes.
		if !tx.row(`UPDATE sweeps SET submitted = submitted + 1 WHERE id = ? AND submitted = ? RETURNING state`,
			[]any{s.ID, s.Submitted.UnixMilli()}, &s.State) {
			return fmt.Errorf("sweep %q changed just now, so nothing was removed: try again", s.Name)
		}
		if s.State == Active || s.State == Paused {
			return fmt.Errorf("sweep %q has work under way, so nothing was removed: let it finish, or `tdsweep cancel` it first", s.Name)
		}
		// A study of 0 is nobody's.
		tx.exec(`UPDATE configs SET study_id = 0 WHERE id IN (SELECT value FROM json_each(?))`, jsonOf(&ids))
		tx.exec(`INSERT INTO set_aside (sweep_id, seeds, configs) SELECT sweep_id, seeds, configs
			FROM plans p JOIN blocks b ON plan_id = p.id WHERE sweep_id = ? AND NOT b.exact`, s.ID)
		tx.endRace(s.ID)
		tx.dropPlans(s.ID, 0)
		tx.dropStaleCheckpoints(s.ID)
		tx.exec(`UPDATE set_aside SET configs = (SELECT json_group_array(c.id) FROM json_each(set_aside.configs) j
			CROSS JOIN configs c ON c.id = j.value WHERE study_id <> 0) WHERE sweep_id = ?`, s.ID)
		tx.countSetAside(s.ID)
		tx.recount(s.ID)
		tx.exec(`UPDATE studies SET sweep_id = 0 WHERE sweep_id = ? AND configs = 0 AND place = 0`, s.ID)
		return nil
	})
	if err != nil {
		return err
	}
	return db.purge()
}

// CountRuns returns how many runs some configurations have.
func (db *DB) CountRuns(configIDs []int64) (runs int64, err error) {
	err = db.each(`SELECT coalesce(sum(runs), 0) FROM json_each(?) wanted CROSS JOIN tallies ON config_id = wanted.value`,
		[]any{jsonOf(&configIDs)}, []any{&runs}, func() {})
	return runs, err
}

// recount sets a sweep's counts of configurations and runs from its rows.
func (t *tx) recount(sweepID int64) {
	t.exec(`UPDATE studies SET configs = (SELECT count(*) FROM configs WHERE study_id = studies.id) WHERE sweep_id = ?`, sweepID)
	t.exec(`UPDATE sweeps SET (runs, diverged) = (SELECT coalesce(sum(t.runs), 0), coalesce(sum(t.diverged), 0) FROM studies s
		CROSS JOIN configs c ON c.study_id = s.id CROSS JOIN tallies t ON t.config_id = c.id WHERE s.sweep_id = ?1) WHERE id = ?1`, sweepID)
}

// purge deletes whatever belongs to no sweep.
func (db *DB) purge() (err error) {
	for more := true; more && err == nil; {
		err = db.transact(lazy, func(tx *tx) error {
			more = tx.purgeConfigs() || tx.purgeStudies() || tx.shrink()
			return nil
		})
		time.Sleep(lockGap)
	}
	return err
}

// forgetWork deletes all that a sweep has planned or begun.
func (t *tx) forgetWork(sweepID int64) {
	t.dropPlans(sweepID, 0)
	for _, table := range []string{"checkpoints", "set_aside", "races"} {
		t.exec(`DELETE FROM `+table+` WHERE sweep_id = ?`, sweepID)
	}
}

const orphanStudies = `(SELECT id FROM studies WHERE sweep_id NOT IN (SELECT id FROM sweeps) UNION ALL SELECT 0)`

// purgeConfigs deletes some configurations of removed sweeps with their runs, and reports whether it
// found any.
func (t *tx) purgeConfigs() bool {
	const budget, spanCost = 500_000, 20 // in runs
	var id int64
	var ids []int64
	t.each(`SELECT id FROM configs WHERE study_id IN `+orphanStudies+` LIMIT ?`, []any{budget / spanCost}, []any{&id},
		func() { ids = append(ids, id) })
	type span struct{ config, firstSeed, firstRun, runs int64 }
	var s span
	var spans []span
	t.each(`SELECT config_id, first_seed, first_run, runs FROM json_each(?) doomed CROSS JOIN spans ON config_id = doomed.value LIMIT ?`,
		[]any{jsonOf(&ids), budget/spanCost + 1}, []any{&s.config, &s.firstSeed, &s.firstRun, &s.runs}, func() { spans = append(spans, s) })
	spent := int64(0)
	for _, s := range spans {
		if spent >= budget {
			return true
		}
		spent += s.runs + spanCost
		t.exec(`DELETE FROM runs WHERE id >= ? AND id < ?`, s.firstRun, s.firstRun+s.runs)
		t.exec(`DELETE FROM thetas WHERE run_id >= ? AND run_id < ?`, s.firstRun, s.firstRun+s.runs)
		t.exec(`DELETE FROM spans WHERE config_id = ? AND first_seed = ?`, s.config, s.firstSeed)
	}
	t.exec(`DELETE FROM tallies WHERE config_id IN (SELECT value FROM json_each(?))`, jsonOf(&ids))
	t.exec(`DELETE FROM configs WHERE id IN (SELECT value FROM json_each(?))`, jsonOf(&ids))
	return len(ids) > 0
}

// purgeStudies deletes the studies of removed sweeps and the problems that nothing else uses, and
// reports whether it found any.
func (t *tx) purgeStudies() bool {
	t.exec(`DELETE FROM discounts WHERE study_id IN ` + orphanStudies)
	found := t.exec(`DELETE FROM studies WHERE id IN `+orphanStudies) > 0
	t.dropUnusedProblems()
	return found
}

func (t *tx) dropUnusedProblems() {
	t.exec(`DELETE FROM problems WHERE id NOT IN (SELECT problem_id FROM studies)`)
	t.exec(`DELETE FROM problem_pieces WHERE problem_id NOT IN (SELECT id FROM problems)`)
}

// shrink gives some free pages back to the filesystem, and reports whether there were any.
func (t *tx) shrink() (found bool) {
	t.each(`PRAGMA incremental_vacuum(2048)`, nil, nil, func() { found = true }) // a row for each page
	return found
}
