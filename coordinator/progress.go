package coordinator

import (
	"context"
	"time"

	"tdsweep/pkg/store"
)

// A sweep's rate looks back over rateWindow, and further if it has advanced fewer than fewestSamples times in that.
const (
	rateWindow    = 20 * time.Second
	fewestSamples = 8
)

type sample struct {
	at       time.Time
	finished store.Work
}

// rate adds the sweep's progress to its history, and returns how fast it has lately advanced.
func (w *sweep) rate(now time.Time) (rate store.Rate) {
	if n := len(w.history); n > 0 && w.Finished.Seconds < w.history[n-1].finished.Seconds {
		w.history = nil // a new plan, or a job that went back to its saved state
	}
	if n := len(w.history); n == 0 || w.Finished != w.history[n-1].finished {
		w.history = append(w.history, sample{now, w.Finished})
	}
	for len(w.history) > fewestSamples && now.Sub(w.history[1].at) > rateWindow {
		w.history = w.history[1:]
	}
	if first := w.history[0]; now.After(first.at) {
		seconds := now.Sub(first.at).Seconds()
		rate = store.Rate{Runs: float64(w.Finished.Runs-first.finished.Runs) / seconds, Seconds: (w.Finished.Seconds - first.finished.Seconds) / seconds}
	}
	return rate
}

// progress returns the rates of the sweeps that are being computed, and the seconds done of each long job.
func (s *schedule) progress() (sweeps map[int64]store.Rate, jobs map[int64]float64) {
	sweeps, jobs = map[int64]store.Rate{}, map[int64]float64{}
	for _, w := range s.sweeps {
		if w.State == store.Active && s.threads > 0 {
			sweeps[w.ID] = w.rate(s.now)
		} else {
			w.history = nil
		}
	}
	for _, j := range s.jobs {
		if j.phase == running && j.done > 0 {
			jobs[j.ID] = j.done * j.Seconds
		}
	}
	return sweeps, jobs
}

// recordProgress writes the rates and the progress within jobs that `status` and the dashboard show.
func (c *Coordinator) recordProgress(ctx context.Context) error {
	var sweeps map[int64]store.Rate
	var jobs map[int64]float64
	if c.look(func(s *schedule) { sweeps, jobs = s.progress() }); len(sweeps)+len(jobs) == 0 {
		return nil
	}
	return c.retryWhileLocked(ctx, func() error { return c.db.RecordProgress(sweeps, jobs) })
}

// publishWorkers shows other processes that the coordinator is awake, and who works for it.
func (c *Coordinator) publishWorkers(context.Context) error {
	var workers []store.Worker
	c.look(func(s *schedule) {
		for _, m := range s.members {
			if m.Threads > 0 {
				workers = append(workers, m.Worker)
			}
		}
	})
	return c.db.Heartbeat(workers)
}
