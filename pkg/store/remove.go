package store

import (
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
	for more := true; more && err == nil; {
		err = db.transact(lazy, func(tx *tx) error {
			more = tx.purgeConfigs() || tx.purgeStudies() || tx.shrink()
			return nil
		})
		time.Sleep(breather)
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

const orphanStudies = `(SELECT id FROM studies WHERE sweep_id NOT IN (SELECT id FROM sweeps))`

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
	t.exec(`DELETE FROM problems WHERE id NOT IN (SELECT problem_id FROM studies)`)
	t.exec(`DELETE FROM problem_pieces WHERE problem_id NOT IN (SELECT id FROM problems)`)
	return found
}

// shrink gives some free pages back to the filesystem, and reports whether there were any.
func (t *tx) shrink() (found bool) {
	t.each(`PRAGMA incremental_vacuum(2048)`, nil, nil, func() { found = true }) // a row for each page
	return found
}
