package service_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"tdsweep/coordinator"
	"tdsweep/coordinator/service"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/worker"
)

// printer says only how a submission ended.
type printer struct{}

func (printer) Waiting(*store.Coordinator)           {}
func (printer) Leading(*coordinator.Coordinator)     {}
func (printer) Progress(store.Sweep, []store.Worker) {}
func (printer) Staying()                             {}

func (printer) Ended(o service.Outcome, err error) error {
	fmt.Printf("%s has %d runs; complete: %v\n", o.Sweep.Name, o.Sweep.Runs, o.Complete)
	return err
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// This does what `tdsweep run` does, on two threads.
func ExampleConfig_Follow() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "example")
	check(err)
	defer func() { check(os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "small.yaml")
	check(os.WriteFile(path, []byte("{problem: {kind: two-state}, steps: 1000, seeds: 3, grid: {beta: 0.9, gamma: [0.01, 0.1]}}"), 0o600))

	spec, err := sweep.Load(path, nil)
	check(err)
	prepared, err := plan.Prepare(ctx, spec)
	check(err)
	db, err := store.Create(filepath.Join(folder, "results.db"))
	check(err)
	defer func() { check(db.Close()) }()
	submission, err := prepared.Submit(ctx, db, "example")
	check(err)
	check(service.Config{Worker: worker.Config{Threads: 2}}.Follow(ctx, db, submission, printer{}))
	// Output: small has 6 runs; complete: true
}
