package coordinator_test

import (
	"context"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"tdsweep/coordinator"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
	"tdsweep/worker"
)

var discard = slog.New(slog.DiscardHandler)

func (l lab) rows(query string) (text string) {
	l.Helper()
	l.must(l.db.Query(l.Context(), query, func(rows *store.Rows) error {
		for rows.Next() {
			text += fmt.Sprintf("%#v\n", rows.Values())
		}
		return nil
	}))
	return text
}

func (l lab) sweep() store.Sweep {
	s, err := l.db.Sweep("")
	l.must(err)
	return s
}

func TestALongJobStoresEachTAndShowsProgress(t *testing.T) {
	t.Parallel()
	l := newLab(t, time.Second)
	l.hire(nil)
	l.submit("problem: {kind: two-state}\nsteps: [1e3, 1e5, 1e13]\nseeds: 1\ngrid: {beta: 0.9, gamma: 0.01}\n")
	l.await("two runs, progress and a time left", func() bool {
		s := l.sweep()
		_, known := s.TimeLeft()
		return s.Runs == 2 && s.RunsLeft() == 1 && s.Fraction() > 0 && known
	})
}

// The state is several times what a message holds, and passes through three workers.
func TestAStoppedWorkersJobGoesOnWithTheSameBits(t *testing.T) {
	t.Parallel()
	const spec = "problem: {kind: garnet, states: 2000, features: {kind: tabular}}\nsteps: [1e3, 2e7]\nseeds: 1\nstore_theta: true\n" +
		"grid: {beta: 0.9, sampling: markov, gamma: [0.01, 0.02, 0.03, 0.04]}\n"
	const results = `SELECT * FROM results ORDER BY config_id`
	s, _ := natsServer(t, limitedAccount(128<<10))
	endpoint := endpointOf(t, s, queue.External{})
	l := labWith(t, coordinator.Config{External: endpoint, Lease: 200 * time.Millisecond})
	l.submit(spec)
	var continued int
	for range 2 {
		before := l.sweep().Fraction()
		log, stop := l.employ(worker.Config{Endpoint: *endpoint})
		l.await("progress", func() bool { s := l.sweep(); return s.Fraction() > before || s.State == store.Done })
		if stop(); log.has("continuing a job") {
			continued++
		}
	}
	if size := l.rows(`SELECT max(length(state)) > 256 * 1024 FROM checkpoints`); size != "[]interface {}{1}\n" || continued == 0 {
		t.Fatalf("a large state was saved: %s; %d workers continued", size, continued)
	}
	l.employ(worker.Config{Endpoint: *endpoint})
	l.awaitEnd(store.Done)

	undisturbed := newLab(t, queue.DefaultLease)
	undisturbed.hire(nil)
	undisturbed.submit(spec)
	undisturbed.awaitEnd(store.Done)
	if l.rows(results) != undisturbed.rows(results) {
		t.Error("the results differ from an undisturbed sweep's")
	}
}

func TestRaisingStepsContinuesALongRun(t *testing.T) {
	t.Parallel()
	spec := func(steps string) string {
		return "problem: {kind: two-state}\nseeds: 1\ngrid: {beta: 0.9, gamma: 0.01}\nsteps: " + steps + "\n"
	}
	const results = `SELECT sq_error FROM results WHERE steps = 6e7`
	var answers [2]string
	for i, specs := range [][]string{{"3e7", "2e7", "6e7"}, {"6e7"}} {
		l := newLab(t, 200*time.Millisecond)
		log, _ := l.employ(worker.Config{Endpoint: l.Token().Endpoint()})
		for _, steps := range specs {
			l.submit(spec(steps))
			l.awaitEnd(store.Done)
		}
		if answers[i] = l.rows(results); len(specs) > 1 && !log.has("done=0.5\n") {
			t.Error("the longer run did not start half way")
		}
	}
	if answers[0] != answers[1] || answers[0] == "" {
		t.Errorf("continued, it gave %s; afresh, %s", answers[0], answers[1])
	}
}

func TestAnIdleWorkerFinishesALaggingJob(t *testing.T) {
	t.Parallel()
	l := newLab(t, time.Second)
	took, stopped := make(chan struct{}), make(chan struct{})
	l.hire(func(_ *worker.Job, ctx context.Context) ([]byte, error) {
		close(took)
		<-ctx.Done()
		close(stopped)
		return nil, ctx.Err()
	})
	l.submit(tinySpec)
	<-took
	l.hire(nil)
	l.awaitEnd(store.Done)
	<-stopped
	if stats := l.Stats(); stats.JobsCopied != 1 && stats.WorkersLost == 0 {
		t.Errorf("%+v", stats)
	}
}
