package store

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"tdsweep/pkg/td"
)

// BenchmarkComplete stores a million runs durably, one job to a commit, and closes the database.
func BenchmarkComplete(b *testing.B) {
	const configs, seeds = 1000, 1000
	for _, shape := range []struct{ configs, seeds int }{{25, 250}, {100, 100}, {1000, 20}} {
		b.Run(fmt.Sprintf("%dx%d", shape.configs, shape.seeds), func(b *testing.B) {
			for b.Loop() {
				m := makeUp(b, blankDB(b), "bench", configs)
				var blocks []Block
				for ids := range slices.Chunk(m.ids, shape.configs) {
					blocks = append(blocks, m.block(ids, firstSeeds(seeds), shape.seeds))
				}
				m.plan(false, blocks...)
				for jobs := m.open(1); len(jobs) > 0; jobs = m.open(1) {
					m.complete(inexact, jobs...)
				}
				succeed(b, m.db.Close())
				file, err := os.Stat(m.db.Path())
				succeed(b, err)
				b.ReportMetric(float64(file.Size())/(configs*seeds), "bytes/run")
			}
		})
	}
}

// BenchmarkInsertRuns sets insertRuns beside a plain inserter, which allocates for each float.
func BenchmarkInsertRuns(b *testing.B) {
	runs := make([]td.Errors, 100_000)
	for i := range runs {
		runs[i] = inexact(1, uint32(i))
	}
	for name, insert := range map[string]func(*tx){
		"unsafe": func(tx *tx) { tx.insertRuns([][]td.Errors{runs}) },
		"plain": func(tx *tx) {
			rows := tx.inserter(insertErrors)
			for _, e := range runs {
				rows.add(e.SqError, e.SqErrorReg, e.MSVE, e.MSPBE)
			}
			rows.flush()
		},
	} {
		b.Run(name, func(b *testing.B) {
			db := blankDB(b)
			for b.Loop() {
				succeed(b, db.transact(durable, func(tx *tx) error {
					insert(tx)
					return nil
				}))
			}
		})
	}
}

func BenchmarkAddMillionConfigs(b *testing.B) {
	for b.Loop() {
		makeUp(b, blankDB(b), "bench", 1e6)
	}
}

func BenchmarkTinySweep(b *testing.B) {
	for b.Loop() {
		succeed(b, finished(b, blankDB(b), "bench", 4, 3, telling).db.Close())
	}
}

func BenchmarkQueryResults(b *testing.B) {
	db := finished(b, blankDB(b), "bench", 100, 1000, inexact).db
	for b.Loop() {
		succeed(b, db.Query(b.Context(), `SELECT * FROM results`, func(rows *Rows) error {
			for rows.Next() {
			}
			return nil
		}))
	}
}
