package page

import (
	"bytes"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testbrowser"
	"tdsweep/pkg/testutil/testsweep"
)

const (
	markup = `</pre><script>alert("x")</script>`
	spec   = `
name: '` + markup + `'
problem: {name: '` + markup + `', kind: two-state}
steps: [100, 300]
seeds: 5
grid: {label: '` + markup + `', beta: 0.9, gamma: {from: 0.01, to: 100, count: 9, scale: log}, lambda: [0, 0.01, 0.1]}`
)

func written(t *testing.T, db *store.DB, filters ...string) string {
	t.Helper()
	source, err := rank.Select(t.Context(), db, rank.Request{Where: filters})
	testsweep.Must(t, err)
	var page bytes.Buffer
	testsweep.Must(t, Write(t.Context(), &page, source, "v-writer"))
	return page.String()
}

func expect(t *testing.T, page string, texts ...string) {
	t.Helper()
	for _, want := range texts {
		if !strings.Contains(html.UnescapeString(page), want) {
			t.Errorf("the report lacks %q", want)
		}
	}
}

func TestReportStandsAlone(t *testing.T) {
	page := written(t, testsweep.New(t, spec))
	for _, link := range regexp.MustCompile(`(?:href|src|srcset)="([^"]*)"|url\(|@import|<script`).FindAllStringSubmatch(page, -1) {
		if !strings.HasPrefix(link[1], "data:") {
			t.Errorf("the report needs %.80s", link[0])
		}
	}
	expect(t, page, spec, "v-test", "v-writer", "phi_max", "54 configurations and 270 runs", "shaded</span> rows are the best",
		"mse against steps", "mse against gamma", "mse over gamma")
}

func TestReportSaysWhatItLeavesOut(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: two-state}\nsteps: 20\nseeds: 2\ngrid: {beta: {from: 0.5, to: 0.94, count: 45}, gamma: [0.1, 0.2]}")
	expect(t, written(t, db), "Rankings left out: 5.", "not drawn: 37.")
	page := written(t, db, "beta=0.5")
	if expect(t, page, "covers only <code>beta=0.5"); strings.Contains(page, "left out") || strings.Contains(page, "not drawn") {
		t.Error("a report of one β leaves something out")
	}
}

func TestReportOpensFromAFile(t *testing.T) {
	t.Parallel()
	b, path := testbrowser.Open(t), filepath.Join(t.TempDir(), "report.html")
	testsweep.Must(t, os.WriteFile(path, []byte(written(t, testsweep.New(t, spec))), 0o600))
	for _, width := range []int64{1000, 375} {
		b.Do(chromedp.EmulateViewport(width, 700), chromedp.Navigate("file://"+path))
		b.Await(`$("h1").textContent == '` + markup + `' && !$("script") && $$("tr.best").length == 1 && document.documentElement.scrollWidth <= innerWidth &&
			$$("img").length == 3 && $$("img").every(img => img.naturalWidth > 0 && img.naturalWidth < innerWidth) &&
			performance.getEntriesByType("resource").length == 0`)
	}
}
