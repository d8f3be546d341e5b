package store

import "tdsweep/pkg/sweep"

// setAside remembers the runs of a plan that is about to be dropped, unless it is finished or was
// cancelled, so that a narrower spec does not make an interrupted sweep look whole.
func (t *tx) setAside(planID int64) {
	t.exec(`INSERT INTO set_aside (sweep_id, seeds, configs) SELECT s.id, b.seeds, b.configs
		FROM plans p JOIN sweeps s ON s.id = p.sweep_id JOIN blocks b ON b.plan_id = p.id
		WHERE p.id = ? AND runs_done < p.runs AND state <> 'cancelled' AND NOT b.exact`, planID)
}

// countSetAside records how many of the runs that were set aside are still missing, and forgets
// them once none is.
func (t *tx) countSetAside(sweepID int64) {
	var config, missing int64
	var asked, stored sweep.Seeds
	lacking := map[int64]sweep.Seeds{}
	t.each(`SELECT c.id, a.seeds, coalesce(t.seeds, '') FROM set_aside a, json_each(a.configs) j
		JOIN configs c ON c.id = j.value LEFT JOIN tallies t ON t.config_id = c.id WHERE a.sweep_id = ?`,
		[]any{sweepID}, []any{&config, &seedsColumn{value: &asked}, &seedsColumn{value: &stored}},
		func() { lacking[config] = lacking[config].Union(asked.Minus(stored)) })
	for _, seeds := range lacking {
		missing += seeds.Len()
	}
	t.exec(`UPDATE sweeps SET set_aside = ? WHERE id = ?`, missing, sweepID)
	if missing == 0 && len(lacking) > 0 {
		t.forgetSetAside(sweepID)
	}
}

func (t *tx) forgetSetAside(sweepID int64) {
	t.exec(`DELETE FROM set_aside WHERE sweep_id = ?`, sweepID)
	t.exec(`UPDATE sweeps SET set_aside = 0 WHERE id = ?`, sweepID)
}
