package coordinator

import (
	"log/slog"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// A bench drives a schedule as the loops and the workers would.
type bench struct {
	*schedule
	stored []store.Sweep
	queue  []queue.Offer
}

func newBench() *bench {
	return &bench{schedule: newSchedule(slog.New(slog.DiscardHandler), queue.DefaultLease)}
}

func (b *bench) submit(priority, jobs int, seconds float64) *sweep {
	id := int64(len(b.stored) + 1)
	b.stored = append(b.stored, store.Sweep{ID: id, State: store.Active, Served: true, Definition: store.Definition{Priority: priority}})
	b.follow(b.stored)
	w := b.sweeps[len(b.sweeps)-1]
	for i := range jobs {
		b.add(w, store.Job{ID: id<<32 + int64(i), Exact: true, Configs: 1, Seconds: seconds}, ready)
	}
	return w
}

func (b *bench) beat(worker string, beat queue.Heartbeat) queue.Orders {
	return b.heartbeat(b.hear(worker), beat)
}

// take claims the next job in the queue.
func (b *bench) take(worker string) (*job, queue.Assignment) {
	b.queue = append(b.queue, b.dispatch()...)
	for len(b.queue) > 0 {
		key := b.queue[0].Job
		b.queue = b.queue[1:]
		if a, err := b.claim(b.hear(worker), queue.Claim{Job: key}); err == nil {
			return b.jobs[key], a
		}
	}
	return nil, queue.Assignment{}
}

func (b *bench) finish(worker string, j *job, seconds float64) error {
	return b.report(b.hear(worker), queue.Report{Job: j.key, Seconds: seconds, Floats: make([]byte, 8)}, func(error) {})
}

// commit does what the database would.
func (b *bench) commit() {
	for len(b.writes) > 0 {
		for _, w := range b.takeWrites() {
			b.unstored -= w.bytes
			if w.job.Attempts++; w.cause != "" && w.job.Attempts < w.limit {
				b.move(w.job, ready)
			} else {
				b.move(w.job, closed)
			}
		}
	}
}

func (b *bench) waitOutLease() {
	for range queue.BeatsPerLease + 1 {
		b.tick()
	}
	b.commit()
}

func TestTimeIsSharedByPriorityWhateverTheEstimates(t *testing.T) {
	b := newBench()
	b.beat("w", queue.Heartbeat{Threads: 1})
	low, high, misjudged := b.submit(0, 3000, 0.1), b.submit(2, 3000, 0.7), b.submit(0, 3000, 0.1)
	truly := map[*sweep]float64{low: 0.1, high: 0.7, misjudged: 0.5}
	spent := map[*sweep]float64{}
	for range 2000 {
		j, _ := b.take("w")
		spent[j.sweep] += truly[j.sweep]
		if err := b.finish("w", j, truly[j.sweep]); err != nil {
			t.Fatal(err)
		}
		b.commit()
	}
	if math.Abs(spent[high]/spent[low]-4) > 0.2 || math.Abs(spent[misjudged]/spent[low]-1) > 0.05 {
		t.Errorf("seconds: priority 0 had %.1f and %.1f, priority 2 had %.1f", spent[low], spent[misjudged], spent[high])
	}
}

func TestSmallSweepDoesNotWaitBehindAHugeOne(t *testing.T) {
	for _, c := range []struct {
		seconds float64
		ahead   int // jobs that may start first
	}{{0.5, 1}, {3600, 0}} {
		b := newBench()
		b.beat("w", queue.Heartbeat{Threads: 1})
		b.submit(0, 1000, c.seconds)
		var j *job
		var small *sweep
		for started := -100; j == nil || j.sweep != small; started++ {
			if started > c.ahead {
				t.Fatalf("behind jobs of %v s, the small sweep waited for more than %d", c.seconds, c.ahead)
			}
			if j, _ = b.take("w"); started == -1 {
				b.queue = append(b.queue, b.dispatch()...)
				small = b.submit(0, 1, 0.01)
			}
			_ = b.finish("w", j, c.seconds)
			b.commit()
		}
	}
}

func TestLostWorkersTightenTheWatchAndCountOnlyWhenAlone(t *testing.T) {
	b := newBench()
	b.submit(0, 1, 1)
	for loss := range 3 * maxAttempts {
		b.beat("w", queue.Heartbeat{Threads: 1})
		j, a := b.take("w")
		if j == nil || a.Isolate != (loss >= isolateAfter) || a.Alone != (loss >= aloneAfter) {
			t.Fatalf("after %d losses: %+v", loss, a)
		}
		b.waitOutLease() // without ever having said that the job ran alone
	}
	for loss := aloneAfter; loss < maxAttempts; loss++ {
		b.beat("w", queue.Heartbeat{Threads: 1})
		j, _ := b.take("w")
		b.beat("w", queue.Heartbeat{Threads: 1, Jobs: []queue.Key{j.key}, Alone: j.key})
		b.waitOutLease()
	}
	if len(b.jobs) != 0 {
		t.Error("a job that kills every worker was not given up")
	}
}

func TestHandBacksAndLostClaimsCountForNothing(t *testing.T) {
	b := newBench()
	b.submit(0, 1, 1)
	for i := range 3 * maxAttempts {
		b.beat("w", queue.Heartbeat{Threads: 1})
		if j, _ := b.take("w"); j == nil || j.Attempts != 0 {
			t.Fatalf("round %d: %+v", i, j)
		}
		for range 3 {
			b.beat("w", queue.Heartbeat{Threads: 1, Leaving: i%2 == 0})
		}
		b.commit()
	}
}

func TestRestartedCoordinatorAdoptsRunningJobs(t *testing.T) {
	b := newBench()
	w := b.submit(0, 0, 0)
	held, dropped := store.Job{ID: 1}, store.Job{ID: 2}
	b.reload(w, []store.Job{held, dropped}, awaited)
	b.beat("idle", queue.Heartbeat{Threads: 4})
	if offers := b.dispatch(); len(offers) != 0 {
		t.Fatal("offered jobs that may be running")
	}
	orders := b.beat("busy", queue.Heartbeat{Threads: 2, Jobs: []queue.Key{keyOf(held), "of-another-database"}})
	for range 3 {
		b.tick()
	}
	if offers := b.dispatch(); !slices.Equal(offers, []queue.Offer{{Job: keyOf(dropped)}}) || !slices.Equal(orders.Stop, []queue.Key{"of-another-database"}) {
		t.Errorf("offered %v and stopped %v", offers, orders.Stop)
	}
}

func TestNothingIsOfferedWhileTheDatabaseIsBehind(t *testing.T) {
	b := newBench()
	b.beat("w", queue.Heartbeat{Threads: 1})
	b.submit(0, 10, 0.1)
	j, _ := b.take("w")
	b.unstored = refuseBytes + 1
	if err := b.finish("w", j, 0); !queue.Refused(err, queue.Busy) {
		t.Errorf("the report got %v", err)
	}
	b.beat("more", queue.Heartbeat{Threads: 8})
	if offers := b.dispatch(); len(offers) > 0 {
		t.Errorf("offered %v", offers)
	}
}

func TestLargeFleetIsNotOfferedMoreThanSQLiteCanTake(t *testing.T) {
	for seconds, want := range map[float64]int{0.01: 64, 0.5: 64, 60: 1000} {
		b := newBench()
		b.beat("w", queue.Heartbeat{Threads: 1000})
		w := b.submit(0, 0, 0)
		for id := range int64(2000) {
			b.add(w, store.Job{ID: id, Configs: 24 << 10, Seeds: []uint32{0}, Seconds: seconds}, ready)
		}
		if got := len(b.dispatch()); got != want {
			t.Errorf("offered %d of the largest jobs of %v s, want %d", got, seconds, want)
		}
	}
}

// Whatever is lost, repeated or late, each job is stored once in the end.
func TestEveryJobIsStoredOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := newBench()
		const jobs = 12
		b.submit(0, jobs, 0.1)
		stored := map[queue.Key]int{}
		held := map[string][]*job{}
		commit := func() {
			for _, w := range b.writes {
				if w.cause == "" {
					stored[w.job.key]++
				}
			}
			b.commit()
		}
		worker := func(t *rapid.T) string { return rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "worker") }
		t.Repeat(map[string]func(*rapid.T){
			"take": func(t *rapid.T) {
				w := worker(t)
				if j, _ := b.take(w); j != nil {
					held[w] = append(held[w], j)
				}
			},
			"beat": func(t *rapid.T) {
				w, beat := worker(t), queue.Heartbeat{Threads: 2}
				for _, j := range held[w] {
					beat.Jobs = append(beat.Jobs, j.key)
				}
				b.beat(w, beat)
			},
			"report": func(t *rapid.T) {
				if w := worker(t); len(held[w]) > 0 {
					_ = b.finish(w, rapid.SampledFrom(held[w]).Draw(t, "job"), 0.1)
				}
			},
			"forget": func(t *rapid.T) { delete(held, worker(t)) },
			"wait":   func(*rapid.T) { b.now = b.now.Add(time.Second) },
			"wipe":   func(*rapid.T) { b.queue = nil },
			"commit": func(*rapid.T) { commit() },
			"ticks": func(*rapid.T) {
				for range 4 {
					b.tick()
				}
			},
		})
		for range 100 {
			b.beat("last", queue.Heartbeat{Threads: 1})
			again, _ := b.tick()
			b.queue = append(b.queue, again...)
			if j, _ := b.take("last"); j != nil {
				_ = b.finish("last", j, 0.1)
			}
			commit()
		}
		for key, n := range stored {
			if n != 1 {
				t.Fatalf("%s was stored %d times", key, n)
			}
		}
		if len(stored) != jobs || b.count != [closed + 1]int{closed: jobs} || b.threads != 1 {
			t.Fatalf("%d stored; phases %v; %d threads", len(stored), b.count, b.threads)
		}
	})
}

func TestRateLooksBackOverAWindow(t *testing.T) {
	var steady, rare sweep
	var rates [2]store.Rate
	for second := range 200 {
		now := time.Time{}.Add(time.Duration(second) * time.Second)
		steady.Finished.Seconds += float64(1 + second/100*2)
		rare.Finished.Seconds = float64(second / 60 * 60)
		rates = [...]store.Rate{steady.rate(now), rare.rate(now)}
	}
	if rates[0].Seconds != 3 || math.Abs(rates[1].Seconds-1) > 0.1 {
		t.Errorf("rates %v, want 3 and about 1", rates)
	}
}

func TestParseAddress(t *testing.T) {
	for text, want := range map[string]string{
		":80": ":80", "80": ":80", "head": "head:7", "head:0": "head:0", "::1": "[::1]:7", "[::1]": "[::1]:7", "[::1]:80": "[::1]:80",
		"": "", "head:": "", "head:http": "", "-1": "", "70000": "", "nats://head:80": "", "a b": "", "a:1:2": "",
	} {
		if got, err := ParseAddress(text, 7); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q gave %v, %v; want %q", text, got, err, want)
		}
	}
}
