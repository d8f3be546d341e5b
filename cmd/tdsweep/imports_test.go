package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each part of the project, the other parts that it may import
// directly. A part includes the packages below it, and anything may use pkg/internal
// and pkg/usererr.
var mayImport = map[string]string{
	"pkg/fastblas":        "",
	"pkg/usererr":         "",
	"pkg/input":           "pkg/memory",
	"pkg/memory":          "",
	"pkg/metric":          "",
	"pkg/stats":           "",
	"schema":              "",
	"examples":            "",
	"pkg/internal":        "pkg/fastblas",
	"pkg/internal/mdp":    "pkg/input pkg/memory pkg/mrp",
	"pkg/internal/reader": "pkg/input pkg/memory pkg/mrp",
	"pkg/mrp":             "pkg/fastblas",
	"pkg/td":              "pkg/fastblas pkg/mrp",
	"pkg/theory":          "pkg/fastblas pkg/mrp pkg/td",
	"pkg/table":           "pkg/input",
	"pkg/problem":         "pkg/input pkg/memory pkg/mrp",
	"pkg/sweep":           "pkg/input pkg/memory pkg/td",
	"pkg/queue":           "pkg/td",
	"pkg/store":           "pkg/metric pkg/stats pkg/mrp pkg/td pkg/theory pkg/sweep schema",
	"pkg/sqlconsole":      "pkg/metric pkg/stats pkg/sweep pkg/store",
	"pkg/rank":            "pkg/input pkg/memory pkg/metric pkg/stats pkg/td pkg/sweep pkg/store pkg/table",
	"pkg/plan":            "pkg/input pkg/memory pkg/metric pkg/stats pkg/mrp pkg/td pkg/theory pkg/sweep pkg/problem pkg/store pkg/rank pkg/table",
	"pkg/report":          "pkg/input pkg/metric pkg/stats pkg/sweep pkg/store pkg/rank pkg/table",
	"pkg/dashboard":       "pkg/input pkg/metric pkg/sweep pkg/store pkg/sqlconsole pkg/rank pkg/table pkg/report",
	"worker":              "pkg/td pkg/theory pkg/queue",
	"coordinator":         "pkg/mrp pkg/td pkg/theory pkg/queue pkg/store pkg/plan worker",
}

// onlyImporter keeps each kind of I/O behind one part.
var onlyImporter = map[string]string{
	"database/sql":                   "pkg/store",
	"github.com/mattn/go-sqlite3":    "pkg/store pkg/sqlconsole",
	"github.com/nats-io/nats.go":     "pkg/queue coordinator",
	"github.com/nats-io/nats-server": "coordinator",
	"github.com/spf13/cobra":         "cmd",
}

// testHelpers may import anything, and only tests may import them.
const testHelpers = "pkg/testutil"

var numerical = []string{"pkg/fastblas", "pkg/mrp", "pkg/td", "pkg/theory", "pkg/stats"}

func within(path string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.HasPrefix(path+"/", part+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "../../...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		importer, allowed := strings.TrimPrefix(fields[0], "tdsweep/"), []string(nil)
		if strings.HasPrefix(importer, testHelpers) {
			continue
		}
		for part, others := range mayImport {
			if within(importer, part) {
				allowed = slices.Concat(allowed, strings.Fields(others), []string{part, "pkg/internal", "pkg/usererr"})
			}
		}
		if allowed == nil && !within(importer, "cmd", "bench") {
			t.Errorf("%s has no place in the order of imports", importer)
		}
		for _, imported := range fields[1:] {
			ours, ok := strings.CutPrefix(imported, "tdsweep/")
			if ok && (allowed != nil && !within(ours, allowed...) || strings.HasPrefix(ours, testHelpers)) {
				t.Errorf("%s must not import %s", importer, ours)
			}
			for library, owners := range onlyImporter {
				if within(imported, library) && !within(importer, strings.Fields(owners)...) {
					t.Errorf("%s imports %s, which is for %s", importer, imported, owners)
				}
			}
			if within(importer, numerical...) && within(imported, "os", "net", "log", "io/fs") {
				t.Errorf("%s imports %s, but numerical packages do no I/O", importer, imported)
			}
		}
	}
}
