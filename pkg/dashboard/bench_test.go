package dashboard

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"tdsweep/pkg/testutil/testsweep"
)

// BenchmarkPages times each page on 1e7 runs in four shapes.
// Filling a database takes 1 GB of disk, and for the last shape minutes: -bench Pages/1e4x1e3 chooses one.
func BenchmarkPages(b *testing.B) {
	const common = "problem: {kind: two-state}\ngrid:\n  beta: 0.9\n"
	for _, shape := range []struct{ name, spec string }{
		{"10x1e6", common + "  gamma: {from: 0.01, to: 1, count: 10}\nsteps: 20\nseeds: 1e6"},
		{"1e4x1e3", common + "  gamma: {from: 0.01, to: 1, count: 100}\n  lambda: {from: 0, to: 1, count: 20}\nsteps: {from: 10, to: 50, count: 5}\nseeds: 1000"},
		{"1e5x100", common + "  gamma: {from: 0.01, to: 1, count: 100}\n  lambda: {from: 0, to: 1, count: 100}\nsteps: {from: 11, to: 20, count: 10}\nseeds: 100"},
		{"1e6x10", common + "  gamma: {from: 0.01, to: 1, count: 100}\n  lambda: {from: 0, to: 1, count: 100}\n  k: {from: 0, to: 9, count: 10}\nsteps: {from: 11, to: 20, count: 10}"},
	} {
		b.Run(shape.name, func(b *testing.B) {
			db := testsweep.New(b, shape.spec)
			handler := New(Config{DB: db})
			for _, page := range []string{"", "best", "summary", "summary?sort=gamma&page=999999", "figure", "figure?kind=sensitivity", "sql?q=SELECT+*+FROM+results"} {
				b.Run("page:"+page, func(b *testing.B) {
					for b.Loop() {
						response := httptest.NewRecorder()
						if handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost/"+page, nil)); response.Code != http.StatusOK {
							b.Fatal(response.Body)
						}
					}
				})
			}
		})
	}
}
