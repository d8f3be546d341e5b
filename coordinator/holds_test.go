package coordinator

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tdsweep/pkg/queue"
)

// A machine is a worker whose threads compute at a fixed speed.
type machine struct {
	threads int
	speed   float64
}

// simulate runs equal jobs on a simulated clock, with a heartbeat a second and a
// queue that serves idle threads in turn. It returns the seconds taken and the copies made.
func simulate(t *rapid.T, jobs int, seconds float64, fleet []machine) (float64, int64) {
	const step = 10 * time.Millisecond
	b := newBench()
	b.now = time.Unix(0, 0)
	w := b.submit(0, jobs, seconds)
	done := make([]map[queue.Key]float64, len(fleet))
	var idle []int // machines, once for each free thread
	for i, m := range fleet {
		done[i], idle = map[queue.Key]float64{}, append(slices.Repeat([]int{i}, m.threads), idle...)
	}
	end := func(i int, key queue.Key) {
		delete(done[i], key)
		idle = append(idle, i)
	}
	for n := 0; ; n++ {
		for i, m := range fleet {
			beat := queue.Heartbeat{Threads: m.threads}
			for _, key := range slices.Sorted(maps.Keys(done[i])) {
				if done[i][key] += step.Seconds() * m.speed / seconds; done[i][key] < 1 {
					beat.Jobs = append(beat.Jobs, key)
					beat.Progress = append(beat.Progress, queue.Progress{Job: key, Done: done[i][key], Seconds: seconds / m.speed})
					continue
				}
				if j := b.jobs[key]; j != nil {
					_ = b.finish(fmt.Sprint(i), j, seconds/m.speed)
				}
				end(i, key)
			}
			if n%100 == 0 {
				for _, key := range b.beat(fmt.Sprint(i), beat).Stop {
					end(i, key)
				}
			}
		}
		if b.commit(); w.open == 0 {
			return float64(n) * step.Seconds(), b.totals.JobsCopied
		}
		if n%100 == 50 {
			again, _ := b.tick()
			b.queue = append(b.queue, again...)
		}
		for b.queue = append(b.queue, b.dispatch()...); len(b.queue) > 0 && len(idle) > 0; b.queue = append(b.queue[1:], b.dispatch()...) {
			i, key := idle[0], b.queue[0].Job
			idle = idle[1:]
			_, err := b.claim(b.hear(fmt.Sprint(i)), queue.Claim{Job: key})
			if _, held := done[i][key]; err != nil || held {
				idle = append(idle, i)
			} else {
				done[i][key] = 0
			}
		}
		if b.now = b.now.Add(step); n > 1e6 {
			t.Fatal("the sweep does not end")
		}
	}
}

func TestAnExtraWorkerCostsAtMostAFifth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jobs, seconds := rapid.IntRange(1, 12).Draw(t, "jobs"), rapid.SampledFrom([]float64{0.3, 1.2, 8}).Draw(t, "seconds")
		fast := machine{rapid.IntRange(1, 4).Draw(t, "threads"), rapid.SampledFrom([]float64{0.5, 1, 3}).Draw(t, "speed")}
		slow := machine{rapid.IntRange(1, 4).Draw(t, "slow threads"), fast.speed * rapid.SampledFrom([]float64{0.01, 0.05, 0.5, 0.8, 1}).Draw(t, "slowness")}
		alone, _ := simulate(t, jobs, seconds, []machine{fast})
		if both, _ := simulate(t, jobs, seconds, []machine{fast, slow}); both > 1.2*alone+0.021 {
			t.Fatalf("%.2f s alone, and %.2f s with the extra worker", alone, both)
		}
	})
}

func TestEqualWorkersOfKnownPaceCopyNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fleet := slices.Repeat([]machine{{2, rapid.Float64Range(0.3, 3).Draw(t, "speed")}}, rapid.IntRange(2, 4).Draw(t, "workers"))
		if _, copies := simulate(t, rapid.IntRange(9, 30).Draw(t, "jobs"), 0.5, fleet); copies > 0 {
			t.Fatalf("%d copies", copies)
		}
	})
}
