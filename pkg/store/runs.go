package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
)

// OR FAIL spares SQLite a journal for each statement: any failure ends the transaction anyway.
var (
	insertErrors = newBulkInsert("INSERT OR FAIL INTO runs", runColumns)
	insertSpans  = newBulkInsert("INSERT OR FAIL INTO spans", "config_id, first_seed, first_run, runs")
	insertThetas = newBulkInsert("INSERT OR FAIL INTO thetas", "run_id, theta")
)

// runWriter appends runs within one transaction.
type runWriter struct {
	tx            *tx
	spans, thetas *inserter
	tallies       tallies
	runs          [][]td.Errors // of each new span
	owners        []*tally      // of each new span
	nextRun       int64         // SQLite gives each new row the greatest id plus one
}

func newRunWriter(tx *tx, configIDs []int64) *runWriter {
	return &runWriter{tx: tx, spans: tx.inserter(insertSpans), thetas: tx.inserter(insertThetas),
		tallies: tx.loadTallies(configIDs), nextRun: tx.integer(`SELECT coalesce(max(id), 0) + 1 FROM runs`)}
}

// addSpan appends the runs of consecutive seeds, and returns the id of the first.
func (w *runWriter) addSpan(configID int64, firstSeed uint32, runs []td.Errors) int64 {
	t, first := w.tallies.byConfig[configID], w.nextRun
	w.spans.add(configID, int64(firstSeed), first, int64(len(runs)))
	t.count(runs)
	w.runs, w.owners, w.nextRun = append(w.runs, runs), append(w.owners, t), first+int64(len(runs))
	return first
}

func (w *runWriter) store(job *Job, results *td.Results) {
	seeds := sweep.SeedsOf(job.Seeds)
	var added, addedDiverged int64
	for _, c := range ascending(job.configIDs) {
		configID := job.configIDs[c]
		t := w.tallies.byConfig[configID]
		runsBefore, divergedBefore := t.runs, t.diverged
		// at is the place in the results of this configuration's run with that seed.
		at := func(seed uint32) int {
			i, _ := slices.BinarySearch(job.Seeds, seed)
			return c*len(job.Seeds) + i
		}
		for _, span := range seeds.Minus(t.seeds) {
			first, n := at(span.From), int(span.Len())
			firstRun := w.addSpan(configID, span.From, results.Errors[first:][:n])
			for i := 0; job.KeepTheta && i < n; i++ {
				w.addTheta(firstRun+int64(i), results, first+i, job.Dim)
			}
		}
		if job.KeepTheta {
			for _, span := range seeds.Minus(t.thetaSeeds).Minus(seeds.Minus(t.seeds)) {
				w.eachRunID(configID, span, func(seed uint32, runID int64) { w.addTheta(runID, results, at(seed), job.Dim) })
			}
			t.thetaSeeds = t.thetaSeeds.Union(seeds)
		}
		t.seeds = t.seeds.Union(seeds)
		added, addedDiverged = added+t.runs-runsBefore, addedDiverged+t.diverged-divergedBefore
	}
	w.tx.exec(`UPDATE sweeps SET runs = runs + ?, diverged = diverged + ? WHERE id = ?`, added, addedDiverged, job.SweepID)
}

// eachRunID visits the stored runs of a configuration for a range of seeds.
func (w *runWriter) eachRunID(configID int64, seeds sweep.SeedRange, visit func(seed uint32, runID int64)) {
	w.spans.flush()
	for seed := int64(seeds.From); seed <= int64(seeds.To); {
		var firstSeed, firstRun, runs int64
		w.tx.row(`SELECT first_seed, first_run, runs FROM spans WHERE config_id = ? AND first_seed <= ? ORDER BY first_seed DESC LIMIT 1`,
			[]any{configID, seed}, &firstSeed, &firstRun, &runs)
		if seed >= firstSeed+runs {
			w.tx.fail(fmt.Errorf("the database is damaged: configuration %d lacks the run with seed %d", configID, seed))
			return
		}
		for ; seed < firstSeed+runs && seed <= int64(seeds.To); seed++ {
			visit(uint32(seed), firstRun+seed-firstSeed)
		}
	}
}

// addTheta stores the i-th θ of the results, in the shortest decimals that read back exactly.
func (w *runWriter) addTheta(runID int64, results *td.Results, i, dim int) {
	if results.Errors[i].Diverged() {
		return
	}
	text, err := json.Marshal(results.Theta[i*dim:][:dim])
	w.tx.fail(err)
	w.thetas.add(runID, string(text))
}

func (w *runWriter) flush() {
	var summing sync.WaitGroup // SQLite uses one core, and bounds a sweep of short runs
	summing.Go(func() {
		for i, t := range w.owners {
			t.sum(w.runs[i])
		}
	})
	w.tx.insertRuns(w.runs)
	summing.Wait()
	w.spans.flush()
	w.thetas.flush()
	w.tallies.save(w.tx)
}
