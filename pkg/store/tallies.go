package store

import (
	"slices"

	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
)

// tally is the running account of one configuration's runs.
type tally struct {
	runs, diverged    int64
	metrics           [4]sums // in the order of td.Errors
	seeds, thetaSeeds sweep.Seeds
}

func (t *tally) add(e td.Errors) {
	t.runs++
	if e.Diverged() {
		t.diverged++
	}
	t.metrics[0].add(e.SqError)
	t.metrics[1].add(e.SqErrorReg)
	t.metrics[2].add(e.MSVE)
	t.metrics[3].add(e.MSPBE)
}

// tallies holds those that a transaction changes, each read and written once however many of its
// jobs touch it.
type tallies struct {
	byConfig map[int64]*tally
	order    []int64
}

func (ts *tallies) load(tx *tx, jobs []Job) {
	ts.byConfig = map[int64]*tally{}
	for _, job := range jobs {
		if job.Exact {
			continue
		}
		for _, id := range job.configIDs {
			if ts.byConfig[id] == nil {
				ts.byConfig[id] = new(tally)
				ts.order = append(ts.order, id)
			}
		}
	}
	if len(ts.order) == 0 {
		return
	}
	slices.Sort(ts.order)
	var id int64
	var t tally
	var encoded []byte
	tx.each(`SELECT config_id, runs, diverged, seeds, theta_seeds, sums
		FROM json_each(?) wanted CROSS JOIN tallies ON config_id = wanted.value WHERE length(sums) = ?`,
		[]any{jsonOf(&ts.order), len(t.metrics) * sumsBytes},
		[]any{&id, &t.runs, &t.diverged, &seedsColumn{value: &t.seeds}, &seedsColumn{value: &t.thetaSeeds}, &encoded},
		func() {
			for i := range t.metrics {
				t.metrics[i] = decodeSums(encoded[i*sumsBytes:])
			}
			*ts.byConfig[id] = t
		})
}

var replaceTallies = newBulkInsert("REPLACE INTO tallies", `config_id, runs, diverged, seeds, theta_seeds,
	mse, mse_stderr, mse_reg, mse_reg_stderr, msve, msve_stderr, mspbe, mspbe_stderr, sums`)

func (ts *tallies) save(tx *tx) {
	rows := tx.inserter(replaceTallies)
	values := make([]any, 0, replaceTallies.columns)
	for _, id := range ts.order {
		t := ts.byConfig[id]
		values = append(values[:0], id, t.runs, t.diverged, t.seeds.String(), t.thetaSeeds.String())
		encoded := make([]byte, 0, len(t.metrics)*sumsBytes)
		for i := range t.metrics {
			mean, stderr := t.metrics[i].statistics(t.runs)
			values = append(values, mean, stderr)
			encoded = t.metrics[i].appendTo(encoded)
		}
		rows.add(append(values, encoded)...)
	}
	rows.flush()
}
