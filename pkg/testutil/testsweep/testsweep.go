// Package testsweep fills databases for the tests of the packages that read them,
// with the real planner and kernels but no broker.
package testsweep

import (
	"path/filepath"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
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
func Submit(t testing.TB, db *store.DB, text string, overrides ...string) *plan.Submission {
	t.Helper()
	spec, err := sweep.Parse("test.yaml", []byte(text), overrides)
	Must(t, err)
	prepared, err := plan.Prepare(t.Context(), spec)
	Must(t, err)
	submission, err := prepared.Submit(t.Context(), db, "v-test")
	Must(t, err)
	return submission
}

// Finish computes and stores every job of a submission, and of a race all its rounds.
func Finish(t testing.TB, db *store.DB, submission *plan.Submission) {
	t.Helper()
	solve := Solver(db)
	for {
		Must(t, plan.NextRound(t.Context(), db, submission.SweepID, solve))
		jobs, err := db.OpenJobs(submission.SweepID, 64)
		Must(t, err)
		now, err := db.SweepByID(submission.SweepID)
		if Must(t, err); len(jobs) == 0 && !now.RoundDue {
			return
		}
		outcomes := make([]store.Outcome, len(jobs))
		for i, job := range jobs {
			outcomes[i] = Compute(t, db, solve, job)
		}
		refusals, err := db.Complete(outcomes)
		for _, err := range append(refusals, err) {
			Must(t, err)
		}
	}
}

// Solver solves each stored problem once.
func Solver(db *store.DB) plan.Solver {
	solved, solve := map[string]*mrp.Analysis{}, plan.StoredSolver(db)
	return func(id string) (_ *mrp.Analysis, err error) {
		if solved[id] == nil {
			solved[id], err = solve(id)
		}
		return solved[id], err
	}
}

// Compute does a job as a worker would.
func Compute(t testing.TB, db *store.DB, solve plan.Solver, job store.Job) store.Outcome {
	outcome := store.Outcome{JobID: job.ID}
	a, err := solve(job.Problem)
	Must(t, err)
	stored, err := db.BlockConfigs(job)
	Must(t, err)
	configs := make([]td.Config, len(stored))
	for i := range stored {
		configs[i] = stored[i].Config.Config
	}
	if job.Exact {
		task, err := theory.NewExactTask(a, configs)
		Must(t, err)
		outcome.Exact, err = task.Run(t.Context(), a.Process)
		Must(t, err)
		return outcome
	}
	batch, err := td.NewBatch(a, configs)
	Must(t, err)
	outcome.Results, err = td.NewModel(a).Run(t.Context(), batch, job.Seeds, job.KeepTheta)
	Must(t, err)
	return outcome
}
