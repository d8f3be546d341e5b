package coordinator_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/td"
	"tdsweep/worker"
)

// BenchmarkSleepingWorkers measures one coordinator with 200 workers over TLS,
// whose computing is a sleep. With no sleep at all it finds the coordinator's
// ceiling: in jobs with the smallest jobs, and in rows with the largest.
//
//	go test ./coordinator -run '^$' -bench SleepingWorkers -benchtime 1x
func BenchmarkSleepingWorkers(b *testing.B) {
	const (
		workers = 200
		warmUp  = 2 * time.Second
		window  = 6 * time.Second
	)
	spec := func(steps float64, configs, seeds int) string {
		return fmt.Sprintf("problem: {kind: garnet, states: 200, features: {kind: gaussian, dim: 32}}\nsteps: %g\nseeds: %d\n"+
			"grid: {beta: 0.9, gamma: {from: 1e-3, to: 0.2, count: %d}}\n", steps, seeds, configs)
	}
	for _, c := range []struct {
		name, spec string
		sleep      time.Duration
	}{
		{"jobs-of-500ms", spec(250_000, 64, 1e6), 500 * time.Millisecond},
		{"jobs-of-100ms", spec(1_000_000, 64, 1e6), 100 * time.Millisecond},
		{"job-ceiling", spec(1e8, 2, 1e7), 0},
		{"row-ceiling", spec(10, 64, 1e7), 0},
	} {
		b.Run(c.name, func(b *testing.B) {
			l := newLab(b, queue.DefaultLease)
			var sleeping atomic.Int64
			for range workers {
				l.hire(func(j *worker.Job, _ context.Context) ([]byte, error) {
					sleeping.Add(1)
					defer sleeping.Add(-1)
					time.Sleep(c.sleep/2 + rand.N(c.sleep+1))
					results := td.Results{Errors: make([]td.Errors, len(j.Batch.Configs)*len(j.Seeds))}
					for i := range results.Errors { // whole numbers would be cheaper to store
						x := rand.Float64()
						results.Errors[i] = td.Errors{SqError: x, SqErrorReg: x, MSVE: x, MSPBE: x}
					}
					return queue.EncodeRuns(&results), nil
				})
			}
			l.await("the workers", func() bool { return l.Stats().Threads == workers })
			l.submit(c.spec)
			time.Sleep(warmUp)

			before, start := l.Stats(), time.Now()
			var busy, samples int64
			for ; time.Since(start) < window; samples++ {
				time.Sleep(5 * time.Millisecond)
				busy += sleeping.Load()
			}
			after, seconds := l.Stats(), time.Since(start).Seconds()
			if after.Sweeps != 1 || after.WorkersLost > 0 {
				b.Fatalf("the fleet did not last: %+v", after)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(after.Jobs-before.Jobs)/seconds, "jobs/s")
			b.ReportMetric(float64(after.Runs-before.Runs)/seconds, "rows/s")
			if c.sleep > 0 {
				b.ReportMetric(100*float64(busy)/float64(samples*workers), "%busy")
			}
		})
	}
}
