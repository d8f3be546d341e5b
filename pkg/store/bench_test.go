package store

import (
	"fmt"
	"os"
	"slices"
	"testing"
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
