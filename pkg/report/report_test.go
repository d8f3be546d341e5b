package report

import (
	"encoding/csv"
	"regexp"
	"strings"
	"testing"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/testutil/testsweep"
)

const garnet = "problem: {kind: garnet, states: 12, features: {kind: gaussian, dim: 3}}\n"

func written(t *testing.T, db *store.DB, request rank.Request, format table.Format) string {
	t.Helper()
	source, err := rank.Select(t.Context(), db, request)
	testsweep.Must(t, err)
	r, err := source.Rank(t.Context(), rank.Limits{})
	testsweep.Must(t, err)
	var out strings.Builder
	testsweep.Must(t, Of(r).Write(&out, format))
	return out.String()
}

// expect checks that each pattern matches or, after a "!", does not.
func expect(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if rest, negated := strings.CutPrefix(pattern, "!"); regexp.MustCompile("(?m)"+rest).MatchString(text) == negated {
			t.Errorf("%s does not hold of\n%s", pattern, text)
		}
	}
}

func TestDivergenceIsExplained(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 500\ngrid: {beta: 0.9, gamma: [80, 0.05, 40]}")
	expect(t, written(t, db, rank.Request{}, table.Text), "2 of 3 configurations, none below gamma = 40", "diverged in 10 of 10$")
	expect(t, written(t, db, rank.Request{Where: []string{"gamma>1"}}, table.Text), "Every configuration diverged, even at gamma = 40")
}

func TestTheLimitOfStabilityIsNamed(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: garnet, states: 50, features: {kind: gaussian, dim: 8}}\nsteps: 1e3\nseeds: 20\ngrid: {beta: 0.9, gamma: [1, 1.1]}")
	expect(t, written(t, db, rank.Request{}, table.Text),
		`^1 +1 .* none: near gamma_stable`, `^2 +1.1 .* none: past gamma_stable`, `The best is near the limit of stability \(gamma = 1, gamma_stable = 1\.0`, `!\d to \d`)
}

// Each case ends with the advice's own overrides, after which nothing may be short of seeds.
func TestTheCommandForMoreSeedsGivesThem(t *testing.T) {
	const spec = "problem: {kind: boyan}\nsteps: 1e4\nseeds: 30\ngrid: {beta: 1, gamma: [0.05, 0.2]}"
	for want, history := range map[string][]string{
		"gamma=0.1 seeds=30":             {"gamma=0.1 seeds=3"},
		"seeds=50":                       {"gamma=0.1 seeds=50"},
		"gamma=0.1,0.15 seeds=30":        {"gamma=0.1 seeds=2", "gamma=0.15 seeds=2", ""},
		"gamma=0.1 'seeds=[0-29,40-41]'": {"seeds=40-41", "gamma=0.1 seeds=3"},
	} {
		db := testsweep.New(t, spec)
		for _, overrides := range history {
			testsweep.Finish(t, db, testsweep.Submit(t, db, spec, strings.Fields(overrides)...))
		}
		expect(t, written(t, db, rank.Request{}, table.Text), "needs more seeds", "`tdsweep run test.yaml "+regexp.QuoteMeta(want)+"`")
		testsweep.Finish(t, db, testsweep.Submit(t, db, spec, strings.Fields(strings.ReplaceAll(want, "'", ""))...))
		expect(t, written(t, db, rank.Request{}, table.Text), "!more seeds")
	}
}

func TestARaceSaysWhyEachStopped(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 500\nseeds: 80\nrace: {tolerance: 0.3}\ngrid: {beta: 0.5, gamma: {from: 1e-3, to: 30, count: 40, scale: log}}")
	expect(t, written(t, db, rank.Request{}, table.Text),
		" 10 +worse, dropped after 10 seeds", `0 +dropped after \d0 seeds: cannot lead by more than the tolerance`, "!worse.*tolerance", `The race dropped \d+ of 40`, "!more seeds", "!another score")
	expect(t, written(t, db, rank.Request{Metric: "msve"}, table.Text), "The race went by another score")
}

func TestTablesForPapers(t *testing.T) {
	db := testsweep.New(t, `
problem: [{name: "a_1", kind: two-state}, {name: "b|2", kind: two-state, rewards: [1, 5]}]
steps: [500, 1000]
grid:
  - {label: "tail & 100%", beta: 0.5, gamma: [0.05, 0.1]}
  - {label: "*twin*", beta: 0.5, gamma: [0.05, 0.1]}
  - {label: '\slow', beta: 0.5, gamma: 1e-5}`)
	request := rank.Request{By: []string{"label"}, Over: []string{"steps"}}
	expect(t, written(t, db, request, table.LaTeX), `\A\\begin\{tabular\}`, `^a\\_1 +& tail \\& 100\\% .*\\textbf`, `\{\*\}twin\{\*\} .*\\underline`,
		`\\textbackslash\{\}slow +& \$1\\times10\^\{-5\}\$ .* worse`, `\\midrule\nb\\textbar`, `^% .*mean over 2 values of t from 500 to 1000`)
	expect(t, written(t, db, request, table.Markdown), `^\| b\\\|2 +\| tail &amp; 100% .* \*\*[\d.e-]+\*\* `, `\\\*twin\\\* .* \*[\d.e-]+\* `)

	request.Over = []string{"problem"}
	expect(t, written(t, db, request, table.Text), "mean over 2 problems", "those with the largest errors count most", `^steps +rank +label`)
	request.Relative = true
	expect(t, written(t, db, request, table.Text), "divided by the least mean on that problem", "!count most")
}

func TestRecordsLeaveOutWhatDoesNotApply(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [300, 600]\ngrid: {beta: 0.9, algorithm: [td, lstd], gamma: 0.001}")
	rows, err := csv.NewReader(strings.NewReader(written(t, db, rank.Request{Over: []string{"steps"}}, table.CSV))).ReadAll()
	testsweep.Must(t, err)
	for i, want := range []map[string]string{
		{"algorithm": "lstd", "gamma": "", "k_rule": "", "theta0": "", "steps": "", "config_id": "", "verdict": "best", "gap": ""},
		{"algorithm": "td", "gamma": "0.001", "k": "", "k_rule": "t/2", "verdict": "worse", "paired_seeds": "10", "seeds": "0-9"},
	} {
		for j, column := range rows[0] {
			if value, checked := want[column]; checked && rows[i+1][j] != value {
				t.Errorf("rank %d has %s %q, want %q", i+1, column, rows[i+1][j], value)
			}
			delete(want, column)
		}
		if len(want) > 0 {
			t.Errorf("there is no column for %v", want)
		}
	}
}

func TestTheRankingAfterARunStaysShort(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [10, 20, 30]\nseeds: 2\ngrid: {beta: {from: 0.1, to: 0.9, count: 30}, gamma: {from: 0.01, to: 0.1, count: 20}}")
	source, err := rank.Select(t.Context(), db, rank.Request{})
	testsweep.Must(t, err)
	words, err := AfterRun(t.Context(), source, table.Text)
	testsweep.Must(t, err)
	var out strings.Builder
	if testsweep.Must(t, words.Write(&out, table.Text)); strings.Count(out.String(), "\n") > 25 || len(words.Groups)+words.Omitted != 30 {
		t.Errorf("%d rankings are omitted from\n%s", words.Omitted, &out)
	}
	expect(t, out.String(), "steps 30")
}

const smallGarnet = "problem: {kind: garnet, states: 50, features: {kind: gaussian, dim: 8}}\nsteps: 1e3\n"

// The race keeps its leader's other k for free, which must not pass for the best with that k.
func TestARaceThatRankedOtherwiseIsNotTakenAtItsWord(t *testing.T) {
	db := testsweep.New(t, smallGarnet+"seeds: 160\nrace: true\ngrid: {beta: 0.9, gamma: {from: 1e-3, to: 1, count: 7, scale: log}, lambda: [0, 1e-3, 1e-2], k: [0, t/2]}")
	filtered := written(t, db, rank.Request{Where: []string{"k=t/2"}}, table.Text)
	if expect(t, filtered, `one is ahead on \d+ seeds.*race=false`); regexp.MustCompile(`worse.*: -`).MatchString(filtered) {
		t.Errorf("one that is ahead is called worse:\n%s", filtered)
	}
	expect(t, written(t, db, rank.Request{By: []string{"k"}}, table.Text), `one is ahead on \d+ seeds.*race=false`)
	if text := written(t, db, rank.Request{Where: []string{"beta=0.9"}}, table.Text); strings.Contains(text, "race=false") {
		t.Errorf("the race's own ranking is doubted:\n%s", text)
	}
}

func TestALimitOfStabilityThatWasNotComputedIsNotPassedOver(t *testing.T) {
	const spec = "problem: {kind: garnet, states: 100, features: {kind: gaussian, dim: 64}}\nsteps: 10\ngrid: {beta: 0.9, gamma: 1.1, lambda: {from: 1e-9, to: 1e-6, scale: log, count: 40}}"
	expect(t, written(t, testsweep.New(t, spec), rank.Request{}, table.Text), "no gamma_stable stored")
}

func TestLSTDKeepsItsIntervalAndIsNotFilteredOutInSilence(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: boyan}\nsteps: [100, 1000]\ngrid: {beta: 1, algorithm: [td, lstd], gamma: 0.1}")
	expect(t, written(t, db, rank.Request{Over: []string{"steps"}}, table.Text), `lstd .* \d\S* to \d`)
	expect(t, written(t, db, rank.Request{Where: []string{"k=t/2"}}, table.Text), "lstd has no k")
	expect(t, written(t, db, rank.Request{Where: []string{"k=t/2,none"}}, table.Text), `\d +lstd `)
}

func TestTheCommandForMoreSeedsIgnoresALaterOverride(t *testing.T) {
	const spec = smallGarnet + "seeds: 20\ngrid: {beta: 0.9, gamma: [0.05, 0.2]}"
	db := testsweep.New(t, spec)
	testsweep.Finish(t, db, testsweep.Submit(t, db, spec, "gamma=0.1", "seeds=2"))
	testsweep.Finish(t, db, testsweep.Submit(t, db, spec, "steps=2e3", "gamma=0.1", "seeds=2"))
	expect(t, written(t, db, rank.Request{}, table.Text), `steps=1000 gamma=0.1 seeds=20`)
}
