package td

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

type workload struct {
	states, dim, active int
	lanes, betas, seeds int
	base                Config
	windows             []window
}

// run times Model.Run on one core. fma/s counts 2·dim multiplications an update.
func (w workload) run(b *testing.B) {
	p := randomProcess(b, rand.New(rand.NewPCG(1, 2)), w.states, w.dim, w.active)
	if w.windows == nil {
		w.windows = []window{{50_000, 100_000}}
	}
	configs := grid(w.base, w.lanes, max(1, w.betas), w.windows...)
	for i := range configs {
		configs[i].Beta = 0.9 + configs[i].Beta/20
		if w.base.Trace > 0 || w.base.Algorithm != TD {
			configs[i].Gamma /= 10
		}
	}
	m, batch := solve(b, p, configs)
	seeds := make([]uint32, max(1, w.seeds))
	for i := range seeds {
		seeds[i] = uint32(i)
	}
	for b.Loop() {
		if _, err := m.Run(b.Context(), batch, seeds, false); err != nil {
			b.Fatal(err)
		}
	}
	perSecond := float64(b.N*w.lanes*len(seeds)) * float64(w.windows[len(w.windows)-1].t) / b.Elapsed().Seconds()
	b.ReportMetric(perSecond/1e6, "Mupdates/s")
	if w.active == 0 {
		b.ReportMetric(perSecond*2*float64(w.dim)/1e9, "Gfma/s")
	}
}

func BenchmarkShape(b *testing.B) {
	b.Run("scalar", workload{states: 2, dim: 1, lanes: 256, betas: 4, seeds: 4}.run)
	b.Run("dense-8", workload{states: 50, dim: 8, lanes: 64, seeds: 4}.run)
	b.Run("dense-32", workload{states: 200, dim: 32, lanes: 64}.run)
	b.Run("dense-128", workload{states: 500, dim: 128, lanes: 64}.run)
	b.Run("dense-512", workload{states: 600, dim: 512, lanes: 64}.run)
	b.Run("sparse-512", workload{states: 1000, dim: 512, active: 8, lanes: 64}.run)
	b.Run("sparse-1000", workload{states: 1000, dim: 1000, active: 2, lanes: 64}.run)
	b.Run("seeds-only", workload{states: 50, dim: 8, lanes: 1, seeds: 32}.run)
	b.Run("seeds-only-sparse", workload{states: 200, dim: 100, active: 2, lanes: 1, seeds: 32}.run)
	b.Run("many-short", workload{states: 20, dim: 4, lanes: 100, seeds: 240, windows: []window{{500, 1000}}}.run)
	b.Run("many-states", workload{states: 100_000, dim: 32, lanes: 64}.run)
}

func BenchmarkAxis(b *testing.B) {
	var many []window
	for t := int64(50_000); t <= 1_000_000; t += 50_000 {
		for i := range int64(10) {
			many = append(many, window{t * i / 10, t})
		}
	}
	for _, axis := range []struct {
		name    string
		base    Config
		betas   int
		windows []window
	}{
		{name: "plain"},
		{name: "64-betas", betas: 64},
		{name: "markov", base: Config{Markov: true}},
		{name: "skip-100", base: Config{Markov: true, Skip: 100}},
		{name: "loose-radius", base: Config{Radius: 100}},
		{name: "tight-radius", base: Config{Radius: 0.1}},
		{name: "decay", base: Config{Decay: 0.7, Offset: 1000}},
		{name: "200-windows", windows: many},
	} {
		b.Run(axis.name, workload{states: 200, dim: 32, lanes: 64, betas: axis.betas, base: axis.base, windows: axis.windows}.run)
	}
}

func BenchmarkLearner(b *testing.B) {
	for _, a := range []Algorithm{TD, ETD, GTD2, TDC, TDRC} {
		for _, trace := range []float64{0, 0.8} {
			base := Config{Algorithm: a, Trace: trace, Markov: true}
			b.Run(fmt.Sprintf("%v/trace=%v/dense-32", a, trace), workload{states: 200, dim: 32, lanes: 32, base: base}.run)
			b.Run(fmt.Sprintf("%v/trace=%v/sparse-1000", a, trace), workload{states: 1000, dim: 1000, active: 2, lanes: 32, base: base}.run)
		}
	}
}

// BenchmarkLSTD times one run of 1e5 samples on 2·d states, with its solution.
func BenchmarkLSTD(b *testing.B) {
	for _, dim := range []int{8, 128, 1024} {
		for _, trace := range []float64{0, 0.8} {
			b.Run(fmt.Sprintf("d=%d/trace=%v", dim, trace), workload{states: 2 * dim, dim: dim, lanes: 1, base: Config{Algorithm: LSTD, Trace: trace, Markov: true}}.run)
		}
	}
}

func BenchmarkRagged(b *testing.B) {
	for _, dim := range []int{3, 13, 47} {
		for _, lanes := range []int{1, 3, 5, 17, 64} {
			b.Run(fmt.Sprintf("d=%d/configs=%d", dim, lanes), workload{states: 100, dim: dim, lanes: lanes, seeds: 16}.run)
		}
	}
}
