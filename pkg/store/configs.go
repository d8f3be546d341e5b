package store

import (
	"cmp"
	"context"
	"database/sql/driver"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

const predictionColumns = `gamma_max, gamma_stable, mse_asymptotic, bound, bound_total, bound_hp, bound_note`

// configColumns are the label, each axis under its own name, and each rule.
var configColumns = func() string {
	columns := []string{"label"}
	for _, a := range sweep.Axes {
		if columns = append(columns, quoteName(a.Name)); a.RuleColumn != "" {
			columns = append(columns, a.RuleColumn)
		}
	}
	return strings.Join(columns, ", ")
}()

// axisView gives the SQL for an axis's column in the views, and for its rule's, over configs c.
func axisView(a *sweep.Axis) (value, rule string) {
	value, rule = "c."+quoteName(a.Name), "c."+a.RuleColumn
	if !a.Numeric() {
		value = "CASE " + value
		for i, word := range a.Words() {
			value += fmt.Sprintf(" WHEN %d THEN '%s'", i, word)
		}
		value += " END"
	} else if a.Default == "none" {
		value = "nullif(" + value + ", 0)"
	}
	if a.Iterative {
		const unlessLSTD = "CASE WHEN c.algorithm <> %d THEN %s END"
		return fmt.Sprintf(unlessLSTD, td.LSTD, value), fmt.Sprintf(unlessLSTD, td.LSTD, rule)
	}
	return value, rule
}

// configFields binds configColumns to a configuration, for scanning and for loadValues.
func configFields(c *sweep.Config) []any {
	fields := []any{&c.Label}
	for i := range sweep.Axes {
		a := &sweep.Axes[i]
		if fields = append(fields, axisField{a, c}); a.RuleColumn != "" {
			fields = append(fields, a.RuleField(c))
		}
	}
	return fields
}

// axisField is a configuration's value on an axis, as stored: a name by its number, and `none` as 0.
type axisField struct {
	axis   *sweep.Axis
	config *sweep.Config
}

func (f axisField) Scan(column any) error {
	x, _ := column.(float64)
	if whole, ok := column.(int64); ok {
		x = float64(whole)
	}
	f.axis.Set(f.config, x, f.axis.Rule(f.config))
	return nil
}

func (f axisField) stored() float64 {
	if x := f.axis.Value(f.config); !math.IsInf(x, 1) {
		return x
	}
	return 0
}

func predictionFields(p *theory.Prediction) []any {
	return []any{orNaN{&p.GammaMax}, orNaN{&p.GammaStable}, orNaN{&p.Asymptotic}, orNaN{&p.Bound}, orNaN{&p.BoundTotal}, orNaN{&p.BoundHP}, &p.Note}
}

// loadValues sets each value to what its field now holds. It leaves alone those that are right
// already, as most are from one configuration to the next, since setting one allocates.
func loadValues(values, fields []any) {
	for i, field := range fields {
		switch field := field.(type) {
		case *string:
			loadValue(&values[i], *field)
		case *int64:
			loadValue(&values[i], *field)
		case *float64:
			loadValue(&values[i], *field)
		case axisField:
			loadValue(&values[i], field.stored())
		case *bool:
			loadValue(&values[i], *field)
		case orNaN:
			if math.IsNaN(*field.value) {
				values[i] = nil
			} else {
				loadValue(&values[i], *field.value)
			}
		}
	}
}

func loadValue[T comparable](slot *any, value T) {
	if old, ok := (*slot).(T); !ok || old != value {
		*slot = value
	}
}

// configRows gathers configurations into INSERT statements. Most columns hold one value throughout
// a grid, and binding is most of the cost, so a statement binds those only once.
type configRows struct {
	values  []any // row by row
	varies  []bool
	queries map[int]string // by the number of rows, for the columns that have varied so far
}

var insertedColumns = strings.Split("study_id, in_spec, "+configColumns+", "+predictionColumns, ", ")

const configsPerStatement = 1 << bulkDoublings

func (r *configRows) add(row []any) {
	for i := 0; i < len(row) && len(r.values) > 0; i++ {
		if !r.varies[i] && row[i] != r.values[i] {
			r.varies[i], r.queries = true, map[int]string{}
		}
	}
	r.values = append(r.values, row...)
}

// take returns the statement for the rows gathered so far, as an inserter of one long row.
func (r *configRows) take() *inserter {
	rows := len(r.values) / len(r.varies)
	in := &inserter{args: make([]driver.NamedValue, 0, len(r.varies)+rows*countTrue(r.varies))}
	var columns []string
	for _, varying := range []bool{false, true} {
		for row := 0; row < rows && (varying || row == 0); row++ {
			for i, value := range r.values[row*len(r.varies):][:len(r.varies)] {
				if r.varies[i] != varying {
					continue
				}
				if in.args = append(in.args, driver.NamedValue{Ordinal: len(in.args) + 1, Value: value}); row == 0 {
					columns = append(columns, insertedColumns[i])
				}
			}
		}
	}
	if r.queries[rows] == "" {
		n := countTrue(r.varies)
		row := "(?" + strings.Repeat(",?", n-1) + ")"
		r.queries[rows] = "INSERT OR FAIL INTO configs (" + strings.Join(columns, ", ") + ") SELECT " +
			strings.Repeat("?, ", len(columns)-n) + "* FROM (VALUES " + row + strings.Repeat(","+row, rows-1) + ")"
	}
	statements := []string{r.queries[rows]}
	in.bulkInsert, r.values = bulkInsert{len(in.args), func() []string { return statements }}, r.values[:0]
	return in
}

func countTrue(flags []bool) (n int) {
	for _, flag := range flags {
		if flag {
			n++
		}
	}
	return n
}

// configsPerTransaction holds the write lock for a fraction of a second.
const configsPerTransaction = 1 << 16

// inTurns does a long task in transactions of at most configsPerTransaction items, and lets other
// writers in between them.
func (db *DB) inTurns(ctx context.Context, items int, body func(tx *tx, from, to int) error) error {
	for from := 0; from < items; from += configsPerTransaction {
		if from > 0 {
			time.Sleep(lockGap)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		err := db.transact(lazy, func(tx *tx) error { return body(tx, from, min(items, from+configsPerTransaction)) })
		if err != nil {
			return err
		}
	}
	return nil
}

// A Describer gives configuration number i, and what theory says of it.
type Describer func(i int, c *sweep.Config, p *theory.Prediction) error

// StoreConfigs stores the configurations at the indexes fresh, in that order, and fills in their ids.
// The error is ErrConflict if the study has changed since it was read.
// Configurations show in no view until they have results, so a call cut short does no harm.
func (db *DB) StoreConfigs(ctx context.Context, study *Study, inSpec bool, fresh []int32, ids []int64, describe Describer) error {
	var config sweep.Config
	var prediction theory.Prediction
	fields := slices.Concat([]any{&study.ID, &inSpec}, configFields(&config), predictionFields(&prediction))
	row := make([]any, len(fields))
	rows := configRows{varies: make([]bool, len(fields)), queries: map[int]string{}}
	rows.varies[slices.Index(insertedColumns, quoteName("gamma"))] = true // VALUES needs a column
	return db.inTurns(ctx, len(fresh), func(tx *tx, from, to int) error {
		if tx.exec(`UPDATE studies SET configs = configs + ? WHERE id = ? AND configs = ? AND sweep_id IN (SELECT id FROM sweeps)`,
			to-from, study.ID, study.Configs) == 0 {
			return ErrConflict
		}
		study.Configs += int64(to - from)
		id := tx.integer(`SELECT coalesce(max(id), 0) FROM configs`) // SQLite gives each new row the greatest id plus one
		// One core makes the statements while another runs them.
		statements := make(chan *inserter, 8)
		var err error
		go func() {
			defer close(statements)
			for part := range slices.Chunk(fresh[from:to], configsPerStatement) {
				for _, i := range part {
					if err = describe(int(i), &config, &prediction); err != nil {
						return
					}
					id++
					ids[i] = id
					loadValues(row, fields)
					rows.add(row)
				}
				statements <- rows.take()
			}
		}()
		for in := range statements {
			in.tx = tx
			in.flush()
		}
		return err
	})
}

// ConfigState is what is stored of one configuration.
type ConfigState struct {
	ID         int64
	Config     sweep.Config
	Seeds      sweep.Seeds // those with a run
	ThetaSeeds sweep.Seeds // those whose run was computed with store_theta
	Exact      bool        // mse_exact is filled
	Listed     bool        // it has a row in summary

	Superseded, InSpec bool
	Dropped            string
}

// A StateFilter lets EachConfigState read less.
type StateFilter struct {
	Only      []int64    // if not nil, the ids of the only configurations to visit
	Constants *Constants // of the sweep, if known; configurations added since are not visited
}

// EachConfigState visits the configurations of a study in the order of their ids, but for those that
// are superseded for good. The ConfigState is reused.
func (db *DB) EachConfigState(ctx context.Context, studyID int64, filter StateFilter, visit func(*ConfigState)) error {
	var s ConfigState
	columns, fields := filter.Constants.varying(&s.Config)
	fields = append(fields, &s.ID, &seedsColumn{value: &s.Seeds}, &seedsColumn{value: &s.ThetaSeeds}, &s.Exact, &s.Listed, &s.Superseded, &s.InSpec, &s.Dropped)
	where, args := "study_id = ? AND superseded < 2", []any{studyID}
	if filter.Only != nil {
		where, args = where+" AND id IN (SELECT value FROM json_each(?))", append(args, jsonOf(&filter.Only))
	}
	if filter.Constants != nil {
		where, args = where+" AND id <= ?", append(args, filter.Constants.lastID)
	}
	return db.explain(eachRow(ctx, db.read, `SELECT `+strings.Join(append(columns, "id"), ", ")+`, seeds, theta_seeds,
			mse_exact NOT NULL, config_id NOT NULL, superseded, in_spec, coalesce(dropped, '')
		FROM configs LEFT JOIN tallies ON config_id = id WHERE `+where+` ORDER BY id`, args, fields, func() { visit(&s) }))
}

// StoredConfig is a configuration of a study.
type StoredConfig struct {
	sweep.Config
	StudyID int64
}

// Configs returns the configurations with those ids, in that order.
func (db *DB) Configs(ids []int64) ([]StoredConfig, error) {
	var c StoredConfig
	all, order, sorted := make([]StoredConfig, len(ids)), ascending(ids), slices.Sorted(slices.Values(ids))
	err := db.each(`SELECT `+configColumns+`, study_id FROM json_each(?) wanted CROSS JOIN configs c ON c.id = wanted.value`,
		[]any{jsonOf(&sorted)}, append(configFields(&c.Config), &c.StudyID),
		func() { all[order[0]], order = c, order[1:] })
	if err == nil && len(order) > 0 {
		err = db.errRemoved()
	}
	return all, err
}

// ascending returns the indexes of the ids from the least id to the greatest. Visited in that order,
// each page of a table is read or written once.
func ascending(ids []int64) []int {
	order := make([]int, len(ids))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(ids[a], ids[b]) })
	return order
}

// SetPredictions replaces the theory columns of a study's configurations, and records that they are those for delta.
func (db *DB) SetPredictions(ctx context.Context, studyID int64, delta float64, ids []int64, describe Describer, marks Marks) error {
	var prediction theory.Prediction
	var config sweep.Config
	var id int64
	fields := append(predictionFields(&prediction), &id)
	values := make([]any, len(fields))
	update := `UPDATE configs SET (` + predictionColumns + `) = (?` + strings.Repeat(", ?", len(fields)-2) + `) WHERE id = ?`
	err := db.inTurns(ctx, len(ids), func(tx *tx, from, to int) error {
		tx.exec(`UPDATE studies SET delta = 0 WHERE id = ?`, studyID)
		for i := from; i < to; i++ {
			if err := describe(i, &config, &prediction); err != nil {
				return err
			}
			id = ids[i]
			loadValues(values, fields)
			tx.exec(update, values...)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return db.transact(lazy, func(tx *tx) error {
		tx.mark(marks)
		tx.exec(`UPDATE studies SET delta = ? WHERE id = ?`, delta, studyID)
		return nil
	})
}

// listConfigs gives rows in summary to configurations that have an exact value and no run.
func (t *tx) listConfigs(ids []int64) {
	t.exec(`INSERT INTO tallies (config_id) SELECT value FROM json_each(?) WHERE true ON CONFLICT DO NOTHING`, jsonOf(&ids))
}
