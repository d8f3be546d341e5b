package store

import (
	"cmp"
	"fmt"
	"time"

	"tdsweep/pkg/mrp"
)

// Study is one problem within one sweep.
type Study struct {
	ID         int64
	ProblemID  string
	GivenName  string  // as in the spec
	Name       string  // as in the views: GivenName, with @2, @3, … where another problem had it first
	Delta      float64 // that its theory columns were computed with; 0 if they are out of date
	Configs    int64
	Superseded bool
}

const selectStudies = `SELECT id, problem_id, given_name, name, delta, configs, superseded FROM studies
	WHERE sweep_id IN (SELECT id FROM sweeps)`

func (s *Study) fields() []any {
	return []any{&s.ID, &s.ProblemID, &s.GivenName, &s.Name, &s.Delta, &s.Configs, &s.Superseded}
}

// Studies returns the studies of a sweep, in the order in which they were added.
func (db *DB) Studies(sweepID int64) (all []Study, err error) {
	var s Study
	err = db.each(selectStudies+` AND sweep_id = ? ORDER BY id`, []any{sweepID}, s.fields(), func() { all = append(all, s) })
	return all, err
}

// MatchStudies finds the study of each problem, or leaves it zero. A problem is known by its ID, so
// renaming one computes nothing again; names only tell apart entries that are the same problem.
func MatchStudies(stored []Study, problems []Problem) []Study {
	named, sameID := map[[2]string]int{}, map[string][]int{}
	for i, s := range stored {
		named[[2]string{s.ProblemID, s.GivenName}], sameID[s.ProblemID] = i, append(sameID[s.ProblemID], i)
	}
	matches, taken := make([]Study, len(problems)), make([]bool, len(stored))
	for i, p := range problems {
		if at, ok := named[[2]string{p.ID, p.Name}]; ok && !taken[at] {
			matches[i], taken[at] = stored[at], true
		}
	}
	for i, p := range problems {
		for free := sameID[p.ID]; matches[i].ID == 0 && len(free) > 0; sameID[p.ID] = free {
			if !taken[free[0]] {
				matches[i] = stored[free[0]]
			}
			free = free[1:]
		}
	}
	return matches
}

// Enrol makes sure that a sweep exists and has a study of each problem. It returns the sweep's id
// and those studies. A process may be nil where its problem is stored already.
func (db *DB) Enrol(d Definition, problems []Problem, processes []*mrp.Process) (sweepID int64, studies []Study, err error) {
	err = db.transact(lazy, func(tx *tx) error {
		if sweepID = tx.integer(`SELECT id FROM sweeps WHERE name = ?`, d.Name); sweepID == 0 {
			now := time.Now().UnixMilli()
			sweepID = tx.integer(`INSERT INTO sweeps (name, parent_id, spec, overrides, version, priority, delta, state, created, submitted)
				VALUES (?, ?, ?, ?, ?, ?, ?, 'planning', ?, ?) RETURNING id`,
				d.Name, d.Parent, d.Spec, jsonOf(&d.Overrides), d.Version, d.Priority, d.Delta, now, now)
		}
		var s Study
		var own []Study
		tx.each(selectStudies+` AND sweep_id = ? ORDER BY id`, []any{sweepID}, s.fields(), func() { own = append(own, s) })
		names := problemNames{owner: map[string]string{}, given: map[[2]string]string{}}
		tx.each(selectStudies, nil, s.fields(), func() { names.add(s) })

		studies = MatchStudies(own, problems)
		for i, p := range problems {
			tx.addProblem(p, processes[i])
			study := &studies[i]
			study.ProblemID, study.GivenName, study.Name = p.ID, p.Name, names.choose(p)
			names.add(*study)
			if study.ID == 0 {
				study.Delta = d.Delta
				study.ID = tx.integer(`INSERT INTO studies (sweep_id, problem_id, given_name, name, delta) VALUES (?, ?, ?, ?, ?) RETURNING id`,
					sweepID, p.ID, p.Name, study.Name, d.Delta)
			}
			tx.exec(`UPDATE studies SET given_name = ?, name = ?, family = ?, parameters = ? WHERE id = ?`,
				p.Name, study.Name, p.Family, cmp.Or(p.Parameters, "{}"), study.ID)
			for _, b := range p.Betas {
				tx.exec(`INSERT INTO discounts VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`, study.ID, b.Beta, b.Mu, b.GammaMax, b.ValueFloor)
			}
		}
		return nil
	})
	return sweepID, studies, err
}

// placeStudies records which studies a submission asks for. Any other that has one of their names is superseded.
func (t *tx) placeStudies(sweepID int64, ids []int64, whole bool) {
	t.exec(`UPDATE studies SET place = 0 WHERE sweep_id = ?`, sweepID)
	t.exec(`UPDATE studies SET place = asked.key + 1, superseded = 0 FROM json_each(?) asked WHERE studies.id = asked.value`, jsonOf(&ids))
	t.exec(`UPDATE studies SET superseded = 1 WHERE sweep_id = ?1 AND place = 0
		AND given_name IN (SELECT given_name FROM studies WHERE sweep_id = ?1 AND place > 0)`, sweepID)
	if whole {
		t.exec(`UPDATE configs SET in_spec = 0 WHERE in_spec AND study_id IN (SELECT id FROM studies WHERE sweep_id = ? AND place = 0)`, sweepID)
	}
}

// problemNames keeps one name to one problem throughout the database, so that GROUP BY problem
// never mixes two, with or without a filter on the sweep.
type problemNames struct {
	owner map[string]string    // name → problem id
	given map[[2]string]string // problem id and given name → name
}

func (n problemNames) add(s Study) {
	n.owner[s.Name] = s.ProblemID
	n.given[[2]string{s.ProblemID, s.GivenName}] = s.Name
}

func (n problemNames) choose(p Problem) string {
	if name, ok := n.given[[2]string{p.ID, p.Name}]; ok {
		return name
	}
	name := p.Name
	for i := 2; n.owner[name] != "" && (name != p.Name || n.owner[name] != p.ID); i++ {
		name = fmt.Sprintf("%s@%d", p.Name, i)
	}
	return name
}
