package problem_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tdsweep/pkg/testutil/testnpy"
)

func BenchmarkLoad(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	spread := func(rows, columns, nonZeros int) []float64 {
		values := make([]float64, rows*columns)
		for i := range rows * nonZeros {
			values[i/nonZeros*columns+rng.IntN(columns)] += 1 / float64(nonZeros)
		}
		return values
	}
	table := func(header string, rows int, row func(i int) string) string {
		var text strings.Builder
		text.WriteString(header)
		for i := range rows {
			text.WriteString(row(i))
		}
		return text.String()
	}
	for _, c := range []struct {
		name, entry string
		files       func() files
	}{
		{"two-state", "two-state", func() files { return nil }},
		{"npz-1000x1000", "file: a.npz", func() files {
			return files{"a.npz": npz(arrays{
				"P": testnpy.NPY(spread(1000, 1000, 5), 1000, 1000), "R": vector(spread(1, 1000, 999)...),
				"features": testnpy.NPY(spread(1000, 512, 8), 1000, 512),
			})}
		}},
		{"csv-1000x1000", "{P: P.csv, R: 1}", func() files {
			p := spread(1000, 1000, 50)
			return files{"P.csv": table("", len(p), func(i int) string { return fmt.Sprintf("%v%c", p[i], ",\n"[i%1000/999]) })}
		}},
		{"edges-1e6", "{file: e.csv, features: {kind: aggregation, groups: 256}}", func() files {
			return files{"e.csv": table("s,sp,p,r\n", 1e6, func(i int) string { return fmt.Sprintf("%d,%d,0.1,%v\n", i/10, rng.IntN(1e5), rng.Float64()) })}
		}},
		{"log-1e6", "transitions: log.csv", func() files {
			return files{"log.csv": table("s,r,sp,done\n", 1e6, func(i int) string { return fmt.Sprintf("%d,%v,%d,False\n", i%1000, rng.Float64(), rng.IntN(1000)) })}
		}},
		{"csv-1e5x32", "{kind: boyan, states: 1e5, features: phi.csv}", func() files {
			return files{"phi.csv": table("", 32e5, func(i int) string { return fmt.Sprintf("%.18e%c", rng.NormFloat64(), ",\n"[i%32/31]) })}
		}},
		{"gymnasium-3e5", "{file: env.json, policy: uniform, features: {kind: aggregation, groups: 256}}", func() files {
			return files{"env.json": table(`{`, 1e5, func(i int) string {
				return fmt.Sprintf(`"%d": {"0": [[0.5, %d, 0.0, false], [0.5, %d, 1.0, false]], "1": [[1.0, %d, -1, false]]}%c`, i, rng.IntN(1e5), rng.IntN(1e5), rng.IntN(1e5), ",}"[i/99_999])
			})}
		}},
		{"npz-log-1e6", "transitions: log.npz", func() files {
			phi := make([]float64, 4e6+4)
			for i := range phi {
				phi[i] = rng.Float64()
			}
			return files{"log.npz": npz(arrays{"phi": testnpy.NPY(phi[:4e6], 1e6, 4), "phi_next": testnpy.NPY(phi[4:], 1e6, 4), "reward": vector(phi[:1e6]...)})}
		}},
		{"garnet-1e5x256", "{kind: garnet, states: 1e5, features: {kind: gaussian, dim: 256}}", func() files { return nil }},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir := newFolder(b, c.files())
			b.ReportAllocs()
			for b.Loop() {
				dir.mustLoad(b, c.entry)
			}
		})
	}
}

func BenchmarkTenThousandProblems(b *testing.B) {
	dir := newFolder(b, nil)
	for b.Loop() {
		if _, err := dir.loadAll(b, "{kind: garnet, states: 10, seed: 1-10000, features: {kind: gaussian, dim: 4}}"); err != nil {
			b.Fatal(err)
		}
	}
}
