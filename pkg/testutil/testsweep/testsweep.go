// Package testsweep fills databases for the tests of the packages that read them,
// with the real planner and kernels but no broker.
package testsweep

import (
	"path/filepath"
	"testing"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
)

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// New returns a database in which each spec has been run.
func New(t testing.TB, specs ...string) *store.DB {
	t.Helper()
	db, err := store.Create(filepath.Join(t.TempDir(), "test.db"))
	Must(t, err)
	t.Cleanup(func() { Must(t, db.Close()) })
	for _, spec := range specs {
		Finish(t, db, Submit(t, db, spec))
	}
	return db
}

// Submit plans a spec, whose name is "test" unless it gives one.
func Submit(t testing.TB, db *store.DB, text string) *plan.Submission {
	t.Helper()
	spec, err := sweep.Parse("test.yaml", []byte(text), nil)
	Must(t, err)
	prepared, err := plan.Prepare(t.Context(), spec)
	Must(t, err)
	submission, err := prepared.Submit(t.Context(), db, "v-test")
	Must(t, err)
	return submission
}

// Finish computes and stores every job of a submission.
func Finish(t testing.TB, db *store.DB, submission *plan.Submission) {
	t.Helper()
	catalog := plan.NewCatalog(db)
	for {
		jobs, err := db.OpenJobs(submission.SweepID, 64)
		if Must(t, err); len(jobs) == 0 {
			return
		}
		outcomes := make([]store.Outcome, len(jobs))
		for i, job := range jobs {
			outcomes[i] = Compute(t, catalog, job)
		}
		refusals, err := db.Complete(outcomes)
		for _, err := range append(refusals, err) {
			Must(t, err)
		}
	}
}

// Compute does a job as a worker would.
func Compute(t testing.TB, catalog *plan.Catalog, job store.Job) store.Outcome {
	outcome := store.Outcome{JobID: job.ID}
	model, err := catalog.Model(job)
	Must(t, err)
	if job.Exact {
		task, err := catalog.Exact(job)
		Must(t, err)
		outcome.Exact, err = task.Run(t.Context(), model.Process)
		Must(t, err)
		return outcome
	}
	batch, err := catalog.Batch(job)
	Must(t, err)
	outcome.Results, err = model.Run(t.Context(), batch, job.Seeds, job.KeepTheta)
	Must(t, err)
	return outcome
}
