package store

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/internal/subset"
	"tdsweep/pkg/metric"
	"tdsweep/pkg/td"
)

// Outcome is what a worker computed for a job: Results, or Exact for an exact job.
type Outcome struct {
	JobID   int64
	Results *td.Results
	Exact   []float64

	// Finished, unless it is nil, lists the places in the job of the only configurations whose entries
	// of Results are final. They are stored, and the job stays open.
	Finished []int
}

// Complete stores the outcomes of jobs and closes them, in one durable transaction. For each it
// returns nil if it was stored, ErrJobClosed if it came twice or too late, or why it is malformed, in
// which case its job stays open. A run that is stored already is never stored or counted again.
func (db *DB) Complete(outcomes []Outcome) ([]error, error) {
	verdicts := make([]error, len(outcomes))
	var runs int64
	err := db.transact(durable, func(tx *tx) error {
		var jobs []Job
		var accepted []Outcome
		var configIDs []int64
		for i, o := range outcomes {
			open := tx.jobs(`j.id = ?`, o.JobID) // a failed job's late results are as good as any
			if len(open) == 0 {
				verdicts[i] = ErrJobClosed
				continue
			}
			job := open[0]
			if verdicts[i] = o.accept(&job); verdicts[i] != nil {
				continue
			}
			if o.Finished == nil {
				tx.exec(`DELETE FROM jobs WHERE id = ?`, o.JobID)
			}
			jobs, accepted = append(jobs, job), append(accepted, o)
			if !job.Exact {
				configIDs = append(configIDs, job.configIDs...)
			}
		}
		w := newRunWriter(tx, configIDs)
		var sweeps []int64
		for i := range jobs {
			job := &jobs[i]
			if job.Exact {
				tx.storeExact(job, accepted[i].Exact)
			} else {
				w.store(job, accepted[i].Results)
			}
			if accepted[i].Finished != nil {
				tx.exec(`UPDATE jobs SET early_runs = max(early_runs, ?) WHERE id = ?`, job.work().Runs, job.ID)
				continue
			}
			done := job.work()
			runs += done.Runs
			tx.exec(`UPDATE plans SET jobs_done = jobs_done + 1, runs_done = runs_done + ?, exact_done = exact_done + ?,
				seconds_done = seconds_done + ? WHERE id = ?`, done.Runs, done.Exact, done.Seconds, job.planID())
			if !slices.Contains(sweeps, job.SweepID) {
				sweeps = append(sweeps, job.SweepID)
			}
		}
		w.flush()
		for _, id := range sweeps {
			tx.settle(id)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	db.foldLogAfter(runs)
	return verdicts, nil
}

// narrow cuts the job and its results down to the finished configurations.
func (o *Outcome) narrow(job *Job) error {
	if o.Finished == nil {
		return nil
	}
	if slices.ContainsFunc(o.Finished, func(place int) bool { return place < 0 || place >= job.Configs }) {
		return errors.New("the results are of configurations that the job does not run")
	}
	var part td.Results
	runs, thetas := len(job.Seeds), len(o.Results.Theta)/job.Configs
	for _, place := range o.Finished {
		part.Errors = append(part.Errors, o.Results.Errors[place*runs:][:runs]...)
		part.Theta = append(part.Theta, o.Results.Theta[place*thetas:][:thetas]...)
	}
	o.Results, job.configIDs, job.Configs = &part, subset.Of(job.configIDs, o.Finished), len(o.Finished)
	return nil
}

// accept refuses what would break the views' rules: a NaN would be stored as NULL and rank first.
func (o *Outcome) accept(job *Job) error {
	if job.Exact {
		if len(o.Exact) != job.Configs || o.Finished != nil {
			return fmt.Errorf("%d exact errors for %d configurations", len(o.Exact), job.Configs)
		}
		if slices.ContainsFunc(o.Exact, math.IsNaN) {
			return errors.New("an exact error is not a number")
		}
		return nil
	}
	runs, thetas := job.Configs*len(job.Seeds), 0
	if job.KeepTheta {
		thetas = runs * job.Dim
	}
	if o.Results == nil || len(o.Results.Errors) != runs || len(o.Results.Theta) != thetas {
		return fmt.Errorf("the results do not hold the job's %d runs and %d coordinates of θ", runs, thetas)
	}
	if err := o.narrow(job); err != nil {
		return err
	}
	for i := range o.Results.Errors {
		e := &o.Results.Errors[i]
		for place, x := range e.Fields() {
			if *x < 0 || math.IsNaN(*x) && !metric.Sampled[slices.Index(averaged, place)].OfValues {
				return fmt.Errorf("a run's errors are negative or not numbers: %v", *e)
			}
		}
		if job.KeepTheta && !e.Diverged() && slices.ContainsFunc(o.Results.Theta[i*job.Dim:][:job.Dim], func(x float64) bool { return x-x != 0 }) {
			return errors.New("θ is not finite in a run that did not diverge")
		}
	}
	return nil
}

func (t *tx) storeExact(job *Job, values []float64) {
	for i, id := range job.configIDs {
		t.exec(`UPDATE configs SET mse_exact = ? WHERE id = ? AND mse_exact IS NULL`, values[i], id)
	}
	if job.exactOnly {
		t.listConfigs(job.configIDs)
	}
}
