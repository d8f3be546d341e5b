package store

import (
	"database/sql"
	"path/filepath"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func createAt(t testing.TB, path string) *DB {
	t.Helper()
	db, err := Create(path)
	succeed(t, err)
	t.Cleanup(func() { succeed(t, db.Close()) })
	return db
}

func blankDB(t testing.TB) *DB { return createAt(t, filepath.Join(t.TempDir(), "test.db")) }

// otherProgram opens the file as any SQLite client would.
func otherProgram(t testing.TB, path string) *sql.DB {
	t.Helper()
	other, err := sql.Open("sqlite3", path)
	succeed(t, err)
	other.SetMaxOpenConns(1)
	t.Cleanup(func() { succeed(t, other.Close()) })
	return other
}

func firstSeeds(n uint32) sweep.Seeds { return sweep.Seeds{{From: 0, To: n - 1}} }

// madeUp is a sweep whose results the test invents.
type madeUp struct {
	t   testing.TB
	db  *DB
	id  int64
	ids []int64 // of its configurations
}

const madeUpDim = 3

func makeUp(t testing.TB, db *DB, name string, configs int) *madeUp {
	t.Helper()
	problem := Problem{Name: "walk", ID: "id-of-" + name, Dim: madeUpDim}
	id, studies, err := db.Enrol(Definition{Name: name, Delta: 0.05}, []Problem{problem}, []*mrp.Process{{States: 2}})
	succeed(t, err)
	m := &madeUp{t, db, id, make([]int64, configs)}
	all, fresh := make([]sweep.Config, configs), make([]int32, configs)
	for i := range all {
		fresh[i] = int32(i)
		all[i] = sweep.Config{Config: td.Config{Beta: 0.9, Gamma: float64(i+1) / 1000, Steps: 100, K: 50, Skip: 1, Offset: 1},
			Rules: sweep.Rules{Gamma: "0.00123456789012", Lambda: "0", K: "t/2", Skip: "1", Radius: "none"}}
	}
	succeed(t, db.StoreConfigs(t.Context(), &studies[0], true, fresh, m.ids, func(i int, c *sweep.Config, _ *theory.Prediction) error {
		*c = all[i]
		return nil
	}))
	return m
}

func (m *madeUp) sweep() Sweep {
	m.t.Helper()
	s, err := m.db.SweepByID(m.id)
	succeed(m.t, err)
	return s
}

func (m *madeUp) block(ids []int64, seeds sweep.Seeds, seedsPerJob int) Block {
	return Block{Problem: "id-of-" + m.sweep().Name, Configs: ids, Seeds: seeds, SeedsPerJob: seedsPerJob, SecondsPerSeed: 1}
}

// plan adds a plan to those that the sweep has.
func (m *madeUp) plan(keepTheta bool, blocks ...Block) {
	m.t.Helper()
	s := m.sweep()
	succeed(m.t, m.db.Submit(s, Submission{Definition: s.Definition, Keep: 1 << 20, Plan: &Plan{KeepTheta: keepTheta, Blocks: blocks}}))
}

func (m *madeUp) open(n int) []Job {
	m.t.Helper()
	jobs, err := m.db.OpenJobs(m.id, n)
	succeed(m.t, err)
	return jobs
}

type errorsOf func(config int64, seed uint32) td.Errors

// telling gives each run errors that say whose they are.
func telling(config int64, seed uint32) td.Errors {
	x := float64(config)*1000 + float64(seed) + 0.5
	return td.Errors{SqError: x, SqErrorReg: 2 * x, MSVE: 3 * x, MSPBE: 4 * x}
}

func thetaOf(config int64, seed uint32) []float64 {
	return []float64{float64(config) / 3, -float64(seed) * 1e-300 / 7, 5e-324}
}

func invent(job Job, errors errorsOf) Outcome {
	results := &td.Results{Errors: make([]td.Errors, 0, job.Configs*len(job.Seeds))}
	for _, config := range job.configIDs {
		for _, seed := range job.Seeds {
			results.Errors = append(results.Errors, errors(config, seed))
			if job.KeepTheta {
				results.Theta = append(results.Theta, thetaOf(config, seed)...)
			}
		}
	}
	return Outcome{JobID: job.ID, Results: results}
}

func (m *madeUp) complete(errors errorsOf, jobs ...Job) {
	m.t.Helper()
	var outcomes []Outcome
	for _, job := range jobs {
		outcomes = append(outcomes, invent(job, errors))
	}
	verdicts, err := m.db.Complete(outcomes)
	for _, err := range append(verdicts, err) {
		succeed(m.t, err)
	}
}

// finished returns a sweep in which every configuration has run on the seeds.
func finished(t testing.TB, db *DB, name string, configs int, seeds uint32, errors errorsOf) *madeUp {
	t.Helper()
	m := makeUp(t, db, name, configs)
	m.plan(false, m.block(m.ids, firstSeeds(seeds), int(seeds+2)/3))
	m.complete(errors, m.open(3)...)
	return m
}

// answer returns the rows of a user's query.
func answer(t testing.TB, db *DB, query string) (all [][]any) {
	t.Helper()
	succeed(t, db.Query(t.Context(), query, func(rows *Rows) error {
		for rows.Next() {
			all = append(all, append([]any(nil), rows.Values()...))
		}
		return nil
	}))
	return all
}
