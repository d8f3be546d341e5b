package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"tdsweep/pkg/usererr"
)

// Imported is what Import did with one sweep.
type Imported struct {
	Name         string
	New          bool              // this database had no sweep of that name
	Added, Known int64             // runs that it lacked, and that it had
	Missing      int64             // runs that were asked for, and that neither has
	Renamed      map[string]string // problems whose names mean others here
}

// Import adds another database's sweeps and runs to this one, all or none. Sweeps of one name are
// joined, and a run that both have is kept once. The other file is only read.
func (db *DB) Import(ctx context.Context, path string) (all []Imported, err error) {
	folder, err := db.copyToImport(ctx, path)
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if err != nil {
		return nil, err
	}
	if _, err := db.writer.ExecContext(ctx, `ATTACH ? AS other`, uri(copyIn(folder), immutable)); err != nil {
		return nil, db.explain(err)
	}
	err = db.transact(durable, func(tx *tx) error {
		tx.exec(`INSERT INTO problem_pieces (problem_id, data) SELECT problem_id, data FROM other.problem_pieces
			WHERE problem_id NOT IN (SELECT id FROM main.problems) ORDER BY id`)
		tx.exec(`INSERT INTO problems SELECT * FROM other.problems WHERE true ON CONFLICT DO NOTHING`)
		var id int64
		var ids []int64
		tx.each(`SELECT id FROM other.sweeps WHERE state <> 'planning' ORDER BY parent_id, id`, nil, []any{&id}, func() { ids = append(ids, id) })
		for _, id := range ids {
			in := importer{tx: tx, ctx: ctx, theirs: id, configIDs: map[int64]int64{}}
			if err := in.sweep(); err != nil {
				return err
			}
			all = append(all, in.Imported)
		}
		tx.dropUnusedProblems()
		return nil
	})
	if conflict, ok := errors.AsType[importConflict](err); ok {
		err = usererr.Errorf(path, 0, "nothing was imported, because %s", conflict)
	}
	_, detachErr := db.writer.Exec(`DETACH other`)
	return all, errors.Join(err, detachErr)
}

type importConflict string

func (c importConflict) Error() string { return string(c) }

// copyToImport puts one moment of a database, in the current format, in a new local folder.
func (db *DB) copyToImport(ctx context.Context, path string) (folder string, err error) {
	other, err := locate(path)
	switch {
	case err != nil:
		return "", err
	case other.path == db.path:
		return "", usererr.Errorf(path, 0, "this is the database itself: name another to import, or the one to add to with --db")
	case !exists(other.path):
		return "", usererr.Errorf(path, 0, "no such file")
	}
	other.readOnly = errors.New("it is being imported")
	if other, err = other.openToRead(); err != nil {
		return "", err
	}
	if folder, err = makeScratch(sizeOf(other.file) + sizeOf(other.file+"-wal")); err == nil {
		err = other.explain(other.copyTo(ctx, copyIn(folder)))
	}
	return folder, errors.Join(err, other.Close())
}

// An importer brings one sweep over from the database that is attached as `other`.
type importer struct {
	Imported
	tx           *tx
	ctx          context.Context
	theirs, ours int64           // the sweep's ids
	configIDs    map[int64]int64 // theirs → ours
}

// columnsBut lists a table's columns, but for some.
func (t *tx) columnsBut(table string, omitted ...string) string {
	var column string
	var columns []string
	t.each(`SELECT name FROM pragma_table_info(?, 'main')`, []any{table}, []any{&column}, func() {
		if !slices.Contains(omitted, column) {
			columns = append(columns, quoteName(column))
		}
	})
	return strings.Join(columns, ", ")
}

func (in *importer) sweep() error {
	tx := in.tx
	var theirs, ours Sweep
	tx.row(`SELECT name, state, delta, seeds FROM other.sweeps WHERE id = ?`, []any{in.theirs},
		&in.Name, &theirs.State, &theirs.Delta, &seedsColumn{value: &theirs.Seeds})
	in.New = !tx.row(`SELECT id, delta, seeds, runs FROM sweeps WHERE name = ?`, []any{in.Name},
		&in.ours, &ours.Delta, &seedsColumn{value: &ours.Seeds}, &ours.Runs)
	if in.New {
		columns := tx.columnsBut("sweeps", "id", "parent_id", "state", "term", "submitter")
		in.ours = tx.integer(`INSERT INTO sweeps (parent_id, state, `+columns+`)
			SELECT coalesce((SELECT id FROM main.sweeps WHERE name = (SELECT name FROM other.sweeps WHERE id = s.parent_id)), 0), 'done', `+columns+`
			FROM other.sweeps s WHERE id = ? RETURNING id`, in.theirs)
	} else if ours.Delta != theirs.Delta {
		return importConflict(fmt.Sprintf("its sweep %q has delta %v, and the one here %v: run either again with the other's", in.Name, theirs.Delta, ours.Delta))
	}
	if err := in.studies(); err != nil {
		return err
	}
	tx.updateTallies()
	tx.recount(in.ours)
	// A submission that is under way has surveyed too little, and starts again when `submitted` changes.
	in.Added = tx.integer(`UPDATE sweeps SET seeds = ?, submitted = submitted + 1 WHERE id = ? RETURNING runs`,
		ours.Seeds.Union(theirs.Seeds).String(), in.ours) - ours.Runs
	in.Known = tx.integer(`SELECT runs FROM other.sweeps WHERE id = ?`, in.theirs) - in.Added
	in.unfinishedWork(theirs.State)
	return nil
}

// unfinishedWork notes what the other sweep still lacked, since its plans stay behind.
func (in *importer) unfinishedWork(state State) {
	tx := in.tx
	var seeds string
	var configs []int64
	if in.New || state != Cancelled {
		tx.each(`SELECT seeds, configs FROM other.set_aside WHERE sweep_id = ?1 UNION
			SELECT seeds, configs FROM other.plans p JOIN other.blocks b ON plan_id = p.id WHERE sweep_id = ?1 AND NOT b.exact`,
			[]any{in.theirs}, []any{&seeds, jsonOf(&configs)}, func() {
				for i, id := range configs {
					configs[i] = in.configIDs[id]
				}
				tx.exec(`INSERT INTO set_aside (sweep_id, seeds, configs) VALUES (?, ?, ?)`, in.ours, seeds, jsonOf(&configs))
			})
	}
	tx.countSetAside(in.ours)
	in.Missing = tx.integer(`SELECT set_aside FROM sweeps WHERE id = ?`, in.ours)
	switch {
	case !in.New:
	case state == Cancelled || state != Done && in.Missing == 0:
		tx.exec(`UPDATE sweeps SET state = 'cancelled' WHERE id = ?`, in.ours)
	case state == Done: // rankings take their defaults from a race
		columns := tx.columnsBut("races", "sweep_id", "fingerprint", "configs")
		tx.exec(`INSERT INTO races (sweep_id, fingerprint, configs, `+columns+`) SELECT ?, '', '[]', `+columns+`
			FROM other.races WHERE sweep_id = ?`, in.ours, in.theirs)
	}
}

func (in *importer) studies() error {
	tx := in.tx
	var s Study
	var theirs, ours []Study
	var problems []Problem
	tx.each(`SELECT id, problem_id, given_name, name, delta, configs, superseded FROM other.studies WHERE sweep_id = ? ORDER BY id`,
		[]any{in.theirs}, s.fields(), func() {
			theirs, problems = append(theirs, s), append(problems, Problem{ID: s.ProblemID, Name: s.GivenName})
		})
	meant := map[string]string{} // the problem that each name means in our sweep
	tx.each(selectStudies+` AND sweep_id = ? ORDER BY id`, []any{in.ours}, s.fields(), func() {
		if ours = append(ours, s); !s.Superseded {
			meant[s.GivenName] = s.ProblemID
		}
	})
	names := problemNames{owner: map[string]string{}, given: map[[2]string]string{}}
	tx.each(selectStudies, nil, s.fields(), func() { names.add(s) })

	columns := tx.columnsBut("studies", "id", "sweep_id", "name")
	for i, match := range MatchStudies(ours, problems) {
		their := theirs[i]
		if id := meant[their.GivenName]; match.ID == 0 && !their.Superseded && id != "" {
			return importConflict(fmt.Sprintf("in sweep %q it means another problem by %q (%s) than this database does (%s): "+
				"`tdsweep rm` the one that is wrong, or run either spec again with another name for the problem", in.Name, their.GivenName, their.ProblemID, id))
		}
		if match.ID == 0 {
			match = their
			match.Name = names.choose(problems[i])
			match.ID = tx.integer(`INSERT INTO studies (sweep_id, name, `+columns+`) SELECT ?, ?, `+columns+`
				FROM other.studies WHERE id = ? RETURNING id`, in.ours, match.Name, their.ID)
			names.add(match)
		}
		if match.Name != their.Name {
			if in.Renamed == nil {
				in.Renamed = map[string]string{}
			}
			in.Renamed[their.Name] = match.Name
		}
		tx.exec(`UPDATE studies SET delta = 0 WHERE id = ? AND delta <> ?`, match.ID, their.Delta)
		tx.exec(`INSERT INTO discounts SELECT ?, `+tx.columnsBut("discounts", "study_id")+` FROM other.discounts WHERE study_id = ?
			ON CONFLICT DO NOTHING`, match.ID, their.ID)
		if err := in.configs(their, match.ID); err != nil {
			return err
		}
	}
	return nil
}
