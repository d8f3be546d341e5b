package td

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/kernel"
)

// countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

// checkResuming stops a job after every chunk, and goes on from its saved state alone.
func checkResuming(t *testing.T, m *Model, batch *Batch, seeds []uint32) {
	t.Helper()
	for _, layout := range layoutsOf(m, batch.Configs) {
		want, stops, progress := runIn(t, layout, kernel.Best, m, batch, seeds), 0, 0.0
		for saved := []byte(nil); ; stops++ {
			r := m.newRun(batch, seeds, true, kernel.Best)
			r.layouts = filled(len(r.groups), layout)
			if saved != nil {
				if err := r.load(saved); err != nil {
					t.Fatal(err)
				}
			}
			err := r.Advance(&countdown{t.Context(), 1})
			for _, c := range r.Finished() {
				if run := c*len(seeds) + len(seeds) - 1; r.Results().Errors[run] != want.Errors[run] {
					t.Fatalf("%s: %+v is called finished too early", layout.Name, batch.Configs[c])
				}
			}
			if r.Progress() < progress || r.Progress() > 1 {
				t.Fatalf("%s: progress went from %v to %v", layout.Name, progress, r.Progress())
			}
			if saved, progress = r.Save(), r.Progress(); err == nil {
				if !sameBits(r.Results(), want) || stops < 3 || len(r.Finished()) != len(batch.Configs) {
					t.Fatalf("%s, %+v: after %d stops, the results differ", layout.Name, batch.Configs[0], stops)
				}
				break
			}
		}
	}
}

func TestASavedRunGoesOnWithTheSameBits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][2]int{{1, 0}, {5, 0}, {20, 3}} {
		p := randomProcess(t, rng, 12, size[0], size[1])
		for _, base := range []Config{{}, {Markov: true, Decay: 0.5, Offset: 9}, {Radius: 0.3, Theta0: 1}, {Radius: 4}} {
			configs := append(grid(base, 5, 2, window{0, 10}, window{10, 6000}, window{100, 12_000}), grid(base, 6, 1, window{0, 900})[5])
			configs[0].Gamma = 100
			m, batch := solve(t, p, configs)
			checkResuming(t, m, batch, []uint32{4, 5})
		}
	}
}

func TestARunCanBeSavedBetweenTwoDistantSamples(t *testing.T) {
	m, batch := solve(t, randomProcess(t, rand.New(rand.NewPCG(2, 2)), 5, 2, 0), grid(Config{Markov: true, Skip: 600_000}, 1, 1, window{0, 5}))
	checkResuming(t, m, batch, []uint32{1, 2})
}

func TestEachStepCountIsFinishedOnceItIsPassed(t *testing.T) {
	m, batch := solve(t, randomProcess(t, rand.New(rand.NewPCG(3, 3)), 5, 2, 0), grid(Config{}, 2, 1, window{5, 10}, window{0, 1e12}))
	r, _ := m.Start(batch, []uint32{1}, false, nil)
	if err := r.Advance(&countdown{t.Context(), 5}); err == nil || !slices.Equal(r.Finished(), []int{0, 2}) || r.Progress() == 0 {
		t.Errorf("got %v, finished %v, progress %v", err, r.Finished(), r.Progress())
	}
}

func TestALongerRunContinuesAFinishedOneWhereItsWindowsAllow(t *testing.T) {
	p, seeds := randomProcess(t, rand.New(rand.NewPCG(4, 4)), 9, 4, 0), []uint32{3}
	base := Config{Markov: true, Decay: 0.3, Offset: 50}
	finish := func(saved []byte, windows ...window) (continued bool, state []byte) {
		configs := grid(base, 3, 1, windows...)
		m, batch := solve(t, p, configs)
		r, err := m.Start(batch, seeds, true, saved)
		if err != nil {
			t.Fatal(err)
		}
		continued = r.Progress() > 0
		_ = r.Advance(&countdown{t.Context(), 1})
		if r, _ = m.Start(batch, seeds, true, r.Save()); r.Advance(t.Context()) != nil {
			t.Fatal("not finished")
		}
		for i, c := range configs {
			if got, want := r.Results().Theta[4*i:][:4], naive(m, c, seeds[0]); !floats.EqualApprox(got, want, 1e-11) {
				t.Fatalf("%+v: got %v, want %v", c, got, want)
			}
		}
		return continued, r.Save()
	}
	_, first := finish(nil, window{0, 100}, window{200, 500}, window{400, 1000})
	for _, next := range []struct {
		window
		continues bool
	}{{window{1000, 2000}, true}, {window{1500, 9000}, true}, {window{200, 2000}, true}, {window{500, 2000}, true},
		{window{0, 2000}, false}, {window{300, 2000}, false}, {window{400, 900}, false}} {
		if continued, _ := finish(first, next.window); continued != next.continues {
			t.Errorf("%v: continued is %v", next.window, continued)
		}
	}
	_, second := finish(first, window{1000, 2000})
	if continued, _ := finish(second, window{200, 3000}); !continued {
		t.Error("the sums of the first run were lost in the second")
	}
	second[len(second)/2]++
	if continued, _ := finish(second, window{2000, 3000}); continued {
		t.Error("a damaged state was used")
	}
	base.Theta0 = 1
	if continued, _ := finish(first, window{1000, 2000}); continued {
		t.Error("the state of other trajectories was used")
	}
}

// The state of a job's first group has no θ for the other groups' trajectories.
func TestTheStateOfOneGroupDoesNotContinueSeveral(t *testing.T) {
	p, seeds := randomProcess(t, rand.New(rand.NewPCG(4, 4)), 9, 4, 0), []uint32{3}
	left := grid(Config{}, 4, 1, window{500, 1000})
	m, batch := solve(t, p, slices.Concat(grid(Config{}, 4, 1, window{0, 100})[1:], left[1:], grid(Config{}, 1, 1, window{0, 200})))
	r, _ := m.Start(batch, seeds, true, nil)
	if r.Advance(&countdown{t.Context(), 1}) == nil || r.at.Group != 0 || r.at.Segment != 1 {
		t.Fatalf("stopped at %+v", r.at)
	}
	m, batch = solve(t, p, left)
	if r, _ = m.Start(batch, seeds, true, r.Save()); r.Advance(t.Context()) != nil {
		t.Fatal("not finished")
	}
	if got, want := r.Results().Theta[:4], naive(m, left[0], seeds[0]); !floats.EqualApprox(got, want, 1e-11) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFewLongSeedsMakeSeveralJobs(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(5, 5)), 9, 4, 0)
	for seeds := int64(2); seeds < 9; seeds++ {
		if b := Partition(p, grid(Config{}, 1, 1, window{0, 1e10}), seeds, false); int64(b[0].SeedsPerJob) >= seeds {
			t.Errorf("%d long seeds make one job", seeds)
		}
	}
}
