package store

import (
	"fmt"
	"slices"
	"strings"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
)

// tally is the running account of one configuration's runs.
type tally struct {
	runs, diverged    int64
	metrics           []metric.Sums // in the order of metric.Sampled
	seeds, thetaSeeds sweep.Seeds
}

// fewRuns are as quick to count again as their sums are to store, which would be most of a row.
const fewRuns = 10

var (
	runColumns = strings.Join(metric.RunColumns(), ", ")
	// averaged gives, for each of metric.Sampled, the place of its error in td.Errors.Fields.
	averaged = func() (places []int) {
		for _, m := range metric.Sampled {
			places = append(places, slices.Index(metric.RunColumns(), m.Run))
		}
		return places
	}()
	tallyBytes = len(metric.Sampled) * metric.SumsBytes
	// noSums stands in for the sums of few runs. It too tells how many metrics were counted.
	noSums = []byte{byte(len(metric.Sampled))}
)

func (t *tally) count(runs []td.Errors) {
	t.runs += int64(len(runs))
	for i := range runs {
		if runs[i].Diverged() {
			t.diverged++
		}
	}
}

func (t *tally) sum(runs []td.Errors) {
	var errors [td.ErrorCount][32]float64
	var values [32]float64
	for some := range slices.Chunk(runs, len(values)) {
		for i := range some {
			for place, field := range some[i].Fields() {
				errors[place][i] = *field
			}
		}
		for m, place := range averaged {
			of := &metric.Sampled[m]
			for i, x := range errors[place][:len(some)] {
				values[i] = of.Of(x)
			}
			t.metrics[m].Add(values[:len(some)]...)
		}
	}
}

// tallies holds those that a transaction changes, each read and written once however many of its
// jobs touch it.
type tallies struct {
	byConfig map[int64]*tally
	order    []int64
}

// loadTallies reads the tallies of some configurations. One that lacks the sums of any metric
// is counted again from its runs.
func (t *tx) loadTallies(configIDs []int64) tallies {
	ts := tallies{order: slices.Compact(slices.Sorted(slices.Values(configIDs)))}
	ts.byConfig = make(map[int64]*tally, len(ts.order))
	all, metrics := make([]tally, len(ts.order)), make([]metric.Sums, len(ts.order)*len(averaged))
	for i, id := range ts.order {
		all[i].metrics = metrics[i*len(averaged):][:len(averaged)]
		ts.byConfig[id] = &all[i]
	}
	if len(ts.order) == 0 {
		return ts
	}
	var id int64
	var row tally
	var encoded []byte
	var outdated []int64
	t.each(`SELECT config_id, runs, diverged, seeds, theta_seeds, sums FROM json_each(?) wanted CROSS JOIN tallies ON config_id = wanted.value`,
		[]any{jsonOf(&ts.order)},
		[]any{&id, &row.runs, &row.diverged, &seedsColumn{value: &row.seeds}, &seedsColumn{value: &row.thetaSeeds}, &encoded},
		func() {
			own := ts.byConfig[id]
			own.seeds, own.thetaSeeds = row.seeds, row.thetaSeeds
			if len(encoded) != tallyBytes {
				outdated = append(outdated, id)
				return
			}
			own.runs, own.diverged = row.runs, row.diverged
			for i := range own.metrics {
				own.metrics[i] = metric.DecodeSums(encoded[i*metric.SumsBytes:])
			}
		})
	if len(outdated) > 0 {
		var run [1]td.Errors
		t.each(`SELECT config_id, `+runColumns+` FROM json_each(?) wanted CROSS JOIN spans s ON config_id = wanted.value
			CROSS JOIN runs r ON r.id >= first_run AND r.id < first_run + s.runs`, []any{jsonOf(&outdated)},
			append([]any{&id}, errorFields(&run[0])...), func() {
				ts.byConfig[id].count(run[:])
				ts.byConfig[id].sum(run[:])
			})
	}
	return ts
}

func errorFields(e *td.Errors) (fields []any) {
	for _, field := range e.Fields() {
		fields = append(fields, orNaN{field})
	}
	return fields
}

var replaceTallies = func() bulkInsert {
	columns := "config_id, runs, diverged, seeds, theta_seeds, sums"
	for _, m := range metric.Sampled {
		columns += fmt.Sprintf(", %s, %s", m.Name, m.StdErr())
	}
	return newBulkInsert("REPLACE INTO tallies", columns)
}()

func (ts *tallies) save(tx *tx) {
	rows := tx.inserter(replaceTallies)
	values := make([]any, 0, replaceTallies.columns)
	for _, id := range ts.order {
		t := ts.byConfig[id]
		encoded := noSums
		if t.runs > fewRuns {
			encoded = make([]byte, 0, tallyBytes)
			for i := range t.metrics {
				encoded = t.metrics[i].AppendTo(encoded)
			}
		}
		values = append(values[:0], id, t.runs, t.diverged, t.seeds.String(), t.thetaSeeds.String(), encoded)
		for i := range t.metrics {
			mean, stderr := t.metrics[i].Statistics(t.runs)
			values = append(values, mean, stderr)
		}
		rows.add(values...)
	}
	rows.flush()
}

// updateTallies fills in the metrics that are newer than the tallies.
func (t *tx) updateTallies() {
	var id int64
	var outdated []int64
	t.each(`SELECT config_id FROM tallies WHERE length(sums) <> ? AND sums <> ?`, []any{tallyBytes, noSums}, []any{&id},
		func() { outdated = append(outdated, id) })
	for ids := range slices.Chunk(outdated, 1<<12) {
		ts := t.loadTallies(ids)
		ts.save(t)
	}
}
