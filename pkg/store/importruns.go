package store

import (
	"fmt"
	"math"
	"strings"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
)

// configIdentity is what makes two configurations of a study the same.
type configIdentity struct {
	sweep.Config
	miscomputed bool // by an earlier release, so that it has been, or will be, run anew
}

// eachConfig visits a study's configurations in the database `main` or `other`. It reuses its arguments.
func (t *tx) eachConfig(database string, studyID int64, visit func(configIdentity, *ConfigState)) {
	var s ConfigState
	var miscomputed bool
	t.each(fmt.Sprintf(`SELECT %s, id, superseded = 2, seeds, theta_seeds, mse_exact NOT NULL, config_id NOT NULL
		FROM %[2]s.configs LEFT JOIN %[2]s.tallies ON config_id = id WHERE study_id = ? ORDER BY id`, configColumns, database), []any{studyID},
		append(configFields(&s.Config), &s.ID, &miscomputed, &seedsColumn{value: &s.Seeds}, &seedsColumn{value: &s.ThetaSeeds}, &s.Exact, &s.Listed),
		func() { visit(configIdentity{s.Config, miscomputed}, &s) })
}

// storedRuns is what one database has of a configuration.
type storedRuns struct {
	id                int64
	seeds, thetaSeeds sweep.Seeds
	exact, listed     bool
}

// configs matches a study's configurations with ours, adds the rest, and then their runs.
func (in *importer) configs(their Study, ourStudy int64) error {
	tx := in.tx
	runsOf := func(s *ConfigState) storedRuns { return storedRuns{s.ID, s.Seeds, s.ThetaSeeds, s.Exact, s.Listed} }
	known := map[configIdentity]storedRuns{}
	tx.eachConfig("main", ourStudy, func(c configIdentity, s *ConfigState) { known[c] = runsOf(s) })
	var pairs [][2]storedRuns
	var fresh []int64
	lastID := tx.integer(`SELECT coalesce(max(id), 0) FROM configs`)
	tx.eachConfig("other", their.ID, func(c configIdentity, s *ConfigState) {
		ours, found := known[c]
		if !found {
			fresh = append(fresh, s.ID)
			ours = storedRuns{id: lastID + int64(len(fresh)), exact: s.Exact}
		}
		pairs, in.configIDs[s.ID] = append(pairs, [2]storedRuns{runsOf(s), ours}), ours.id
	})
	columns := tx.columnsBut("configs", "id", "study_id")
	tx.exec(`INSERT INTO configs (id, study_id, `+columns+`) SELECT ? + fresh.key + 1, ?, `+columns+`
		FROM json_each(?) fresh CROSS JOIN other.configs c ON c.id = fresh.value`, lastID, ourStudy, jsonOf(&fresh))

	var scale float64
	tx.row(`SELECT max(1, coalesce(r_max, 0), coalesce(r_max / phi_max, 0)) FROM problems WHERE id = ?`, []any{their.ProblemID}, &scale)
	for _, pair := range pairs {
		if err := in.ctx.Err(); err != nil {
			return err
		}
		if difference := in.compare(pair[0], pair[1], scale); difference != "" {
			return importConflict(fmt.Sprintf("in sweep %q, on problem %q, its config_id %d and this database's %d are one configuration, and %s: "+
				"`tdsweep rm --where` the one that is wrong", in.Name, their.Name, pair[0].id, pair[1].id, difference))
		}
		in.runs(pair[0], pair[1])
	}
	return nil
}

// pairedRuns joins their runs a of configuration ?1 with our runs b of configuration ?2, seed by seed.
const pairedRuns = `other.spans x CROSS JOIN main.spans y ON x.config_id = ?1 AND y.config_id = ?2
	CROSS JOIN other.runs a ON a.id >= x.first_run + max(0, y.first_seed - x.first_seed)
		AND a.id < x.first_run + min(x.runs, y.first_seed + y.runs - x.first_seed)
	CROSS JOIN main.runs b ON b.id = y.first_run + (x.first_seed + (a.id - x.first_run) - y.first_seed)`

var selectDifferingRuns = func() string {
	a, b := "a."+strings.Join(metric.RunColumns(), ", a."), "b."+strings.Join(metric.RunColumns(), ", b.")
	return fmt.Sprintf(`SELECT x.first_seed + (a.id - x.first_run), %s, %s FROM %s WHERE (%[1]s) IS NOT (%[2]s)`, a, b, pairedRuns)
}()

// compare describes a run that both have, if the two disagree by more than rounding. The same run
// rounds differently in another grid, and an error near 0 is all rounding, at the problem's scale.
func (in *importer) compare(theirs, ours storedRuns, scale float64) (difference string) {
	if len(ours.seeds) == 0 {
		return ""
	}
	var seed int64
	var a, b td.Errors
	in.tx.each(selectDifferingRuns, []any{theirs.id, ours.id}, append(append([]any{&seed}, errorFields(&a)...), errorFields(&b)...), func() {
		for i, field := range a.Fields() {
			x, y := *field, *b.Fields()[i]
			if difference == "" && math.Abs(math.Sqrt(x)-math.Sqrt(y)) > 1e-6*math.Sqrt(min(x, y))+1e-9*scale {
				difference = fmt.Sprintf("on seed %d its %s is %v there and %v here", seed, metric.RunColumns()[i], x, y)
			}
		}
	})
	return difference
}

// runs adds what we lack of one configuration. Its tally is left to be counted again.
func (in *importer) runs(theirs, ours storedRuns) {
	tx := in.tx
	if theirs.exact && !ours.exact {
		tx.exec(`UPDATE configs SET mse_exact = (SELECT mse_exact FROM other.configs WHERE id = ?) WHERE id = ?`, theirs.id, ours.id)
	}
	lacking, lackingTheta := theirs.seeds.Minus(ours.seeds), theirs.thetaSeeds.Minus(ours.thetaSeeds)
	for _, seeds := range lacking {
		firstRun := tx.integer(`SELECT coalesce(max(id), 0) + 1 FROM runs`)
		tx.exec(`INSERT INTO spans (config_id, first_seed, first_run, runs) VALUES (?, ?, ?, ?)`, ours.id, seeds.From, firstRun, seeds.Len())
		copied := tx.exec(`INSERT OR FAIL INTO runs (`+runColumns+`) SELECT `+runColumns+` FROM other.spans x CROSS JOIN other.runs a
				ON a.id >= first_run + max(0, ?2 - first_seed) AND a.id < first_run + min(x.runs, ?3 + 1 - first_seed)
			WHERE config_id = ?1 ORDER BY first_seed, a.id`, theirs.id, seeds.From, seeds.To)
		if copied != seeds.Len() {
			tx.fail(importConflict(fmt.Sprintf("it is damaged: its configuration %d lacks runs that it counts", theirs.id)))
		}
	}
	if len(lackingTheta) > 0 {
		tx.exec(`INSERT INTO thetas SELECT b.id, theta FROM `+pairedRuns+` CROSS JOIN other.thetas ON run_id = a.id
			WHERE true ON CONFLICT DO NOTHING`, theirs.id, ours.id)
	}
	if len(lacking) > 0 || len(lackingTheta) > 0 || theirs.listed && !ours.listed {
		tx.exec(`REPLACE INTO tallies (config_id, seeds, theta_seeds, sums) VALUES (?, ?, ?, x'')`,
			ours.id, ours.seeds.Union(theirs.seeds).String(), ours.thetaSeeds.Union(theirs.thetaSeeds).String())
	}
}
