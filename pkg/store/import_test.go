package store

import (
	"math/rand/v2"
	"testing"

	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
)

// Databases that each hold random, overlapping parts of a sweep join to what one would hold had it run them all.
func TestImportingIsTheSameAsRunningInOnePlace(t *testing.T) {
	for trial := range uint64(4) {
		random := rand.New(rand.NewPCG(trial, 2))
		whole, joined := makeUp(t, blankDB(t), "s", 5), blankDB(t)
		for range 3 {
			part := makeUp(t, blankDB(t), "s", 3+random.IntN(3))
			for range 2 {
				var seeds []uint32
				for range 20 {
					seeds = append(seeds, random.Uint32N(30))
				}
				ids, keepTheta, each := part.ids[random.IntN(3):], random.IntN(2) == 0, 1+random.IntN(8)
				for _, m := range []*madeUp{part, whole} {
					m.plan(keepTheta, m.block(ids, sweep.SeedsOf(seeds), each))
					m.complete(inexact, m.open(100)...)
				}
			}
			for again := range 2 {
				imported, err := joined.Import(t.Context(), part.db.Path())
				succeed(t, err)
				if s := imported[0]; s.Added+s.Known != part.sweep().Runs || again == 1 && s.Added != 0 {
					t.Errorf("of %d runs: %+v", part.sweep().Runs, s)
				}
			}
		}
		for _, query := range []string{`SELECT * FROM results`, `SELECT * FROM summary`, `SELECT runs, (SELECT count(*) FROM runs), state FROM sweeps`} {
			wantRows(t, joined, query, answer(t, whole.db, query)...)
		}
	}
}

func TestImportAllowsForRoundingAndRefusesMore(t *testing.T) {
	scaled := func(factor float64) *DB {
		db := finished(t, blankDB(t), "first", 1, 1, telling).db
		return finished(t, db, "s", 2, 4, func(config int64, seed uint32) td.Errors {
			e := inexact(config-1, seed)
			if seed == 1 {
				e.MSPBE *= factor
			}
			return e
		}).db
	}
	db := finished(t, blankDB(t), "s", 2, 3, inexact).db
	before := answer(t, db, `SELECT * FROM results`)
	for _, factor := range []float64{1.001, infinite.MSPBE} {
		_, err := db.Import(t.Context(), scaled(factor).Path())
		wantError(t, err, nil, "on seed 1 its mspbe is")
		wantRows(t, db, `SELECT * FROM results`, before...)
	}
	_, err := db.Import(t.Context(), scaled(1+1e-12).Path())
	succeed(t, err)
	wantRows(t, db, `SELECT * FROM results WHERE sweep = 's' AND seed < 3`, before...)
	wantRows(t, db, `SELECT sweep, problem, sum(runs) FROM summary GROUP BY 1`, []any{"first", "walk@2", int64(1)}, []any{"s", "walk", int64(8)})
}

func TestRemovingConfigurationsKeepsTheRestAndWhatIsStillMissing(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 3)
	m.plan(true, m.block(m.ids, firstSeeds(10), 4))
	m.complete(telling, m.open(1)...)
	kept := answer(t, m.db, `SELECT * FROM results WHERE config_id = 2`)
	doomed := []int64{m.ids[0], m.ids[2]}
	wantError(t, m.db.RemoveConfigs(m.sweep(), doomed), nil, "cancel")
	succeed(t, m.db.Cancel(m.id))
	succeed(t, m.db.RemoveConfigs(m.sweep(), doomed))
	wantRows(t, m.db, `SELECT * FROM results`, kept...)
	wantRows(t, m.db, `SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM thetas), (SELECT count(*) FROM configs)`, []any{int64(4), int64(4), int64(1)})
	succeed(t, m.db.Resume(m.id))
	if s := m.sweep(); s.Configs != 1 || s.Runs != 4 || s.Status() != "partial" || s.RunsLeft() != 6 {
		t.Errorf("%s: %+v", s.Status(), s)
	}
}
