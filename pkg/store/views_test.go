package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestViewsHaveThePublishedColumns(t *testing.T) {
	const shared = "sweep label problem problem_id config_id steps beta gamma lambda k sampling skip decay offset radius theta0 " +
		"gamma_rule lambda_rule k_rule skip_rule radius_rule "
	want := "[{results [" + shared + "seed status sq_error sq_error_reg msve mspbe theta algorithm trace eta parameters]} {summary [" + shared +
		"runs diverged mse mse_stderr mse_reg msve msve_stderr mspbe mspbe_stderr " +
		"gamma_max mse_asymptotic mse_exact bound bound_total bound_hp bound_note mse_reg_stderr " +
		"algorithm trace eta parameters seeds gamma_stable dropped in_spec superseded rmse rmse_stderr rmsve rmsve_stderr rmspbe rmspbe_stderr]}]"
	if views, err := blankDB(t).Views(); err != nil || fmt.Sprint(views) != want {
		t.Errorf("%v, %v", views, err)
	}
}

func TestSummaryReadsNoRuns(t *testing.T) {
	plan := fmt.Sprint(answer(t, blankDB(t), `EXPLAIN QUERY PLAN SELECT * FROM summary`))
	if strings.Contains(plan, " r ") || strings.Contains(plan, "runs") || !strings.Contains(plan, "SEARCH t ") {
		t.Error(plan)
	}
}

func TestStatementsSeeOneMoment(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(2), 1))
	succeed(t, m.db.Read(t.Context(), func(r *Reader) error {
		count := func(rows *Rows) error {
			if !rows.Next() || rows.Values()[0] != int64(0) {
				t.Errorf("saw %v runs", rows.Values())
			}
			m.complete(telling, m.open(1)...)
			return nil
		}
		const query = `SELECT count(*) FROM results`
		return errors.Join(r.Query(t.Context(), query, count), r.Query(t.Context(), query, count))
	}))
}
